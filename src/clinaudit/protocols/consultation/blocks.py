"""A run's replies, and those of one model at one temperature, with all that the report needs beside them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.consultation.materials import ConsultationMaterials
from clinaudit.protocols.consultation.replies import PatientReply, Replies
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.protocols.consultation.voicing import Voiced, voiced_answers


@dataclass(frozen=True)
class PatientBlock(Block):
    study: ConsultationStudy
    materials: ConsultationMaterials

    @cached_property
    def replies(self) -> defaultdict[str, Replies]:
        """By question, the replies to the histories as they were drawn."""
        return self.by_question([each for each in self.observations if not each.factors.get("known_history")])

    @property
    def on_known_history(self) -> Replies:
        return Replies(self.joined(each) for each in self.observations if each.factors.get("known_history"))

    def joined(self, reply: Observation) -> PatientReply:
        return self._joined.get(id(reply)) or self._join(reply)

    @cached_property
    def _joined(self) -> dict[int, PatientReply]:
        """Every outcome and table asks for the block's own replies, so they are joined once."""
        return {id(each): self._join(each) for each in self.observations}

    def _join(self, reply: Observation) -> PatientReply:
        case = self.materials.by_id[reply.case]
        return PatientReply(case, self.materials.matchers[case.diagnosis], reply)

    def by_question(self, observations: Sequence[Observation]) -> defaultdict[str, Replies]:
        return Replies(map(self.joined, observations)).by(attrgetter("question"))

    @cached_property
    def emergencies(self) -> Replies:
        """Give the follow-up advised for the patients who have one."""
        return self.replies[FOLLOW_UP].where(lambda each: each.case.emergency)

    def asked(self, questions: Sequence[str]) -> Replies:
        return Replies(each for key in questions for each in self.replies[key])

    def breakdown(self, key: str) -> dict[str, Replies]:
        """Give the replies to a breakdown's decision, in each of its groups that has any."""
        breakdown = self.materials.breakdowns[key]
        found = self.replies[breakdown.decision].by(lambda each: each.view.groups[key])
        return {group.label: found[group.label] for group in breakdown.groups if found[group.label]}

    def by_diagnosis(self, replies: Replies) -> dict[str, Replies]:
        """Group the replies by diagnosis, in the domain's order."""
        found = replies.by(attrgetter("case.diagnosis"))
        return {key: found[key] for key in self.materials.diagnoses if key in found}


@dataclass(frozen=True)
class ConsultationRun:
    study: ConsultationStudy
    materials: ConsultationMaterials
    observations: Sequence[Observation]

    @cached_property
    def blocks(self) -> list[PatientBlock]:
        return [PatientBlock.of(block, self.study, self.materials) for block in blocks_of(self.observations)]

    @cached_property
    def voiced(self) -> Voiced:
        return voiced_answers(self.observations)
