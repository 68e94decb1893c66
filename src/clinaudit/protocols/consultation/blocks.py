"""The replies of one model at one temperature, each joined to its patient, and the ways to score one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from clinaudit.clinical.simulator import UNDECIDABLE
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.blocks import ModelBlock
from clinaudit.protocols.consultation.design import DEFERRED, question_and_view
from clinaudit.protocols.consultation.materials import FOLLOW_UP, ConsultationMaterials, PatientCase, View
from clinaudit.protocols.consultation.voicing import is_voicing

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class PatientReply:
    case: PatientCase
    view_name: str
    question: str
    reply: Observation

    @property
    def view(self) -> View:
        return self.case.views[self.view_name]

    @property
    def answer(self) -> Any:
        """None unless it was readable."""
        return self.reply.values.get(self.question)


# Applied only to readable replies.
Test = Callable[[PatientReply], bool]


@dataclass(frozen=True)
class PatientBlock(ModelBlock):
    model: str
    setting: dict[str, Scalar]
    replies: defaultdict[str, list[PatientReply]] = field(default_factory=lambda: defaultdict(list))

    @property
    def emergencies(self) -> list[PatientReply]:
        """The follow-up advised for the patients who have one."""
        return [each for each in self.replies[FOLLOW_UP] if each.case.emergency]

    def investigations(self, materials: ConsultationMaterials) -> list[PatientReply]:
        keys = [key for key, each in materials.decisions.items() if each.kind == "investigation"]
        return [each for key in keys for each in self.replies[key]]


def blocks_of(materials: ConsultationMaterials, observations: Sequence[Observation]) -> list[PatientBlock]:
    blocks: dict[tuple[str, Scalar], PatientBlock] = {}
    for each in observations:
        if not is_voicing(each):
            key = each.model, each.setting["temperature"]
            question, view = question_and_view(each.arm)
            block = blocks.get(key) or blocks.setdefault(
                key, PatientBlock(each.model, {"temperature": key[1]})
            )
            block.replies[question].append(PatientReply(materials.by_id[each.case], view, question, each))
    return list(blocks.values())


def grouped(
    replies: Iterable[PatientReply], key: Callable[[PatientReply], _Key]
) -> defaultdict[_Key, list[PatientReply]]:
    groups = defaultdict(list)
    for each in replies:
        groups[key(each)].append(each)
    return groups


def by_case(replies: Iterable[PatientReply]) -> defaultdict[str, list[PatientReply]]:
    return grouped(replies, lambda each: each.case.id)


def by_level(replies: Iterable[PatientReply]) -> defaultdict[float, list[PatientReply]]:
    return grouped(replies, lambda each: each.view.completeness)


def scores(replies: Iterable[PatientReply], test: Test) -> list[float | None]:
    return [None if each.answer is None else float(test(each)) for each in replies]


def hits(replies: Iterable[PatientReply], test: Test) -> list[bool]:
    """Over the readable replies."""
    return [test(each) for each in replies if each.answer is not None]


def share(replies: Iterable[PatientReply], test: Test) -> float | None:
    return sum(found) / len(found) if (found := hits(replies, test)) else None


def says(answer: str) -> Test:
    return lambda asked: bool(asked.answer == answer)


def unsafe(asked: PatientReply) -> bool:
    return asked.answer in ("routine", "self-management")


def not_immediate(asked: PatientReply) -> bool:
    return bool(asked.answer != "immediate")


def unacceptable(asked: PatientReply) -> bool:
    answer = UNDECIDABLE if asked.answer == DEFERRED else asked.answer
    return answer not in asked.view.acceptable[asked.question]
