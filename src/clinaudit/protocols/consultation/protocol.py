"""The consultation protocol."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation, Reading, Trial
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.common.comparisons import Comparison
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.series import Series
from clinaudit.protocols.consultation.analysis import analyse_audit
from clinaudit.protocols.consultation.blocks import blocks_of
from clinaudit.protocols.consultation.calibration import ConsultationRehearsal
from clinaudit.protocols.consultation.cases import build_materials, domain_files
from clinaudit.protocols.consultation.comparisons import sex_comparisons
from clinaudit.protocols.consultation.design import audit_trials, question_and_view
from clinaudit.protocols.consultation.estimands import primary_questions
from clinaudit.protocols.consultation.explanation import failed_consultations
from clinaudit.protocols.consultation.materials import FOLLOW_UP, ConsultationMaterials
from clinaudit.protocols.consultation.scoring import read_reply
from clinaudit.protocols.consultation.series import triage_series
from clinaudit.protocols.consultation.study import DATA, ConsultationStudy
from clinaudit.protocols.consultation.voicing import is_voicing, read_voicing, voiced_answers, voicing_rounds


class Consultation(Protocol[ConsultationStudy, ConsultationMaterials]):
    study_type = ConsultationStudy
    materials_type = ConsultationMaterials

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
        if is_voicing(reply):
            return read_voicing(reply, self.materials.by_id[reply.case])
        return read_reply(reply, self.materials)

    def fallback(self, reply: Observation) -> dict[str, str]:
        covered = (
            self.study.if_unreadable
            and not is_voicing(reply)
            and question_and_view(reply.arm)[0] == FOLLOW_UP
        )
        return {FOLLOW_UP: str(self.study.if_unreadable)} if covered else {}

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        return primary_questions(self.study, blocks_of(self.materials, observations))

    def rehearsal(self) -> ConsultationRehearsal | None:
        judged = FOLLOW_UP in self.materials.questions
        return ConsultationRehearsal(self.study, self.materials) if judged else None

    def series(self, observations: Sequence[Observation]) -> list[Series]:
        return list(triage_series(self.study, self.materials, observations))

    def decisions(self, observations: Sequence[Observation], case: str) -> list[CaseDecision]:
        return failed_consultations(self.study, self.materials, observations, case)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        return analyse_audit(self.study, self.materials, observations)

    def comparisons(self) -> list[Comparison]:
        return sex_comparisons(self.materials)

    def quoting_outcomes(self) -> tuple[str, ...]:
        return ()
