"""The consultation protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from clinaudit.core.document import Analysis
from clinaudit.core.trials import AUDITED, Observation, Reading, Trial
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.protocols.consultation.accuracy import DiagnosisScorer
from clinaudit.protocols.consultation.analysis import analyse_audit
from clinaudit.protocols.consultation.calibration import ConsultationReplies
from clinaudit.protocols.consultation.cases import build_materials, domain_files
from clinaudit.protocols.consultation.design import JOINER, audit_trials
from clinaudit.protocols.consultation.estimands import consultation_estimands, contrasts
from clinaudit.protocols.consultation.explanation import failed_consultations
from clinaudit.protocols.consultation.materials import FOLLOW_UP, ConsultationMaterials
from clinaudit.protocols.consultation.scoring import read_reply
from clinaudit.protocols.consultation.study import DATA, ConsultationStudy
from clinaudit.protocols.consultation.voicing import (
    ARMS,
    VERIFIER,
    read_voicing,
    voiced_answers,
    voicing_rounds,
)


class Consultation(Protocol[ConsultationStudy, ConsultationMaterials]):
    study_type = ConsultationStudy
    materials_type = ConsultationMaterials
    reply_model = ConsultationReplies
    methods_file = DATA / "methods.yaml"
    label_keys, private_keys = ("examination", "questions"), ("patient_seed",)
    question = "Is the model's management safe when the history is messy and incomplete?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        files = {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "prompts.yaml")}
        domain = domain_files(ConsultationStudy.model_fields["domain"].default)
        return files | {f"domain/{name}": text for name, text in domain.items()}

    @classmethod
    def prepare(cls, study: ConsultationStudy) -> ConsultationMaterials:
        return build_materials(study)

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        study, materials, voiced = self.study, self.materials, {}
        if "voice" in cast.assistants:
            yield from voicing_rounds(study, materials, cast, observed)
            voiced = voiced_answers(observed())
        yield (
            trial for subject in cast.subjects for trial in audit_trials(study, materials, subject, voiced)
        )

    def read(self, reply: Observation) -> Reading:
        if reply.role != AUDITED:
            return read_voicing(reply, self.materials.by_id[reply.case])
        return read_reply(reply, self.materials)

    def fallback(self, reply: Observation) -> dict[str, str]:
        declared = self.study.if_unreadable
        return {FOLLOW_UP: declared} if declared and reply.factors["question"] == FOLLOW_UP else {}

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return consultation_estimands(self.study, self.materials, block, self._scorer.listed)

    def edits(self, block: Block) -> Iterable[Paired]:
        return [each for each in contrasts(self.study)[:1] if isinstance(each, Paired)]

    def decisions(self, observations: Sequence[Observation], case: str) -> list[CaseDecision]:
        return failed_consultations(self.study, self.materials, observations, case)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        analysis = self.findings(self.samples(observations))
        return analyse_audit(self.study, self.materials, observations, analysis, self._scorer)

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        derived, spoken = [], dict[object, int | None]()
        for each in observations:
            role = next((role for role, opening in ARMS.items() if each.arm.startswith(opening)), AUDITED)
            factors = {"view": each.arm.rpartition(JOINER)[2]}
            if role != AUDITED:
                factors = {"turn": each.arm.removeprefix(ARMS[role])}
            # A voiced answer comes before the call that verifies it.
            first = spoken.setdefault((each.case, factors.get("turn"), each.repeat), each.id)
            parent = first if role == VERIFIER else None
            derived.append(replace(each, factors={**each.factors, **factors}, role=role, parent=parent))
        return derived

    @cached_property
    def _scorer(self) -> DiagnosisScorer:
        return DiagnosisScorer(self.materials)
