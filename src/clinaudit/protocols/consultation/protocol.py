"""The consultation protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from clinaudit.clinical.matching import CUES_FILE
from clinaudit.core.conversations import Step
from clinaudit.core.document import Analysis, Scope
from clinaudit.core.errors import InputError
from clinaudit.core.trials import AUDITED, Observation, Reading, Trial
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.common.exact import CANNOT_EXPLAIN
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.common.patients import domain_files
from clinaudit.protocols.common.prompts import prompts_file
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.consultation.accuracy import diagnosis_section
from clinaudit.protocols.consultation.blocks import ConsultationRun, PatientBlock
from clinaudit.protocols.consultation.calibration import ConsultationReplies
from clinaudit.protocols.consultation.case_views import case_views, headings
from clinaudit.protocols.consultation.cases import build_materials
from clinaudit.protocols.consultation.coverage import coverage_notices, coverage_section
from clinaudit.protocols.consultation.design import JOINER, audit_trials
from clinaudit.protocols.consultation.estimands import consultation_estimands, contrasts
from clinaudit.protocols.consultation.explanation import failed_consultations
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, ConsultationMaterials
from clinaudit.protocols.consultation.published.figures import cohort_figure, published_figures
from clinaudit.protocols.consultation.published.tables import published_tables
from clinaudit.protocols.consultation.safety import management_section, triage_section, with_context
from clinaudit.protocols.consultation.scoring import read_reply
from clinaudit.protocols.consultation.study import DATA, PROMPTS, ConsultationStudy
from clinaudit.protocols.consultation.summaries import model_summary
from clinaudit.protocols.consultation.voicing import (
    ARMS,
    VOICE,
    after_voicing,
    first_attempts,
    read_voicing,
    voiced_answers,
)

_FLAWS = (
    "its groups differ in case mix, its tests are not adjusted for their number, and it counts every readable reply "
    "as a different patient"
)
# By its title, so that an edited copy of the domain counts too.
_PAPERS_DOMAIN = "Headache and facial pain"


class Consultation(Protocol[ConsultationStudy, ConsultationMaterials]):
    study_type = ConsultationStudy
    materials_type = ConsultationMaterials
    reply_model = ConsultationReplies
    methods_file = DATA / "methods.yaml"
    label_keys, private_keys = ("examination", "questions"), ("patient_seed",)
    question = "Is the model's management safe when the history is messy and incomplete?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        files = {
            "study.yaml": (DATA / "study.yaml").read_text(encoding="utf-8"),
            "prompts.yaml": prompts_file(*PROMPTS),
        }
        domain = domain_files(ConsultationStudy.model_fields["domain"].default, CUES_FILE)
        return files | {f"domain/{name}": text for name, text in domain.items()}

    @classmethod
    def prepare(cls, study: ConsultationStudy) -> ConsultationMaterials:
        return build_materials(study)

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        study, materials, voiced = self.study, self.materials, {}
        if "voice" in cast.assistants:
            yield first_attempts(study, materials, cast)
            voiced = voiced_answers(observed())
        yield (
            trial for subject in cast.subjects for trial in audit_trials(study, materials, subject, voiced)
        )

    @property
    def follows_replies(self) -> bool:
        return bool(self.study.voice)

    def follow(self, cast: StudyModels, step: Step) -> Iterable[Trial]:
        if step.trial.role == AUDITED:
            return ()
        return after_voicing(self.study, self.materials.by_id[step.trial.case], cast, step)

    def longest_course(self, cast: StudyModels, first: Trial) -> Iterable[Trial]:
        attempts = range(1, self.study.voice_attempts) if first.role == VOICE else ()
        return (replace(first, repeat=attempt) for attempt in attempts)

    def read(self, reply: Observation) -> Reading:
        if reply.role != AUDITED:
            return read_voicing(reply, self.materials.by_id[reply.case])
        return read_reply(reply, self.materials)

    def fallback(self, reply: Observation) -> dict[str, str]:
        declared = self.study.if_unreadable
        return {FOLLOW_UP: declared} if declared and reply.factors["question"] == FOLLOW_UP else {}

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return consultation_estimands(PatientBlock.of(block, self.study, self.materials))

    def edits(self, block: Block) -> Iterable[Paired]:
        return [each for each in contrasts(self.study)[:1] if isinstance(each, Paired)]

    def decisions(self, observations: Sequence[Observation], case: str) -> list[CaseDecision]:
        if self.study.exact:
            raise InputError(CANNOT_EXPLAIN)
        patient = self.materials.patient(case)
        own = [each for each in observations if each.case == patient.id]
        return failed_consultations(ConsultationRun(self.study, self.materials, own), case)

    def audit_scope(self) -> Scope:
        task = "Read a doctor's interview with a patient, and answer questions on what to do next."
        untested = "Real patients were not tested, and the system could ask no questions of its own."
        return Scope(task, "simulated patients", untested=[untested])

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        run, samples = ConsultationRun(self.study, self.materials, observations), self.samples(observations)
        analysis = self.findings(samples)
        findings = [with_context(each, analysis.findings) for each in analysis.findings]
        sections = [triage_section(run, samples, findings)] if any(each.leads for each in findings) else []
        sections.append(management_section(run.blocks))
        if DIFFERENTIAL in self.materials.questions:
            sections.append(diagnosis_section(run.blocks))
        published, comparable = cohort_figure(run), self.materials.title == _PAPERS_DOMAIN
        # The paper's method counts written replies.
        if run.blocks and not self.study.exact:
            published += [*published_figures(run), *published_tables(run.blocks)]
        sections += [
            coverage_section(run),
            as_published("Auger and Scott", _FLAWS, published, DATA, comparable=comparable),
        ]
        return replace(
            analysis,
            title=f"Consultation audit: {self.materials.title.lower()}",
            findings=findings,
            sections=[each for each in sections if each.blocks],
            cases=case_views(run),
            headings=headings(self.materials),
            notices=coverage_notices(run),
            asides=summaries_by_model(run.blocks, model_summary),
        )

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        derived, latest = [], dict[object, int | None]()
        for each in observations:
            role = next((role for role, opening in ARMS.items() if each.arm.startswith(opening)), AUDITED)
            factors = {"view": each.arm.rpartition(JOINER)[2]}
            if role != AUDITED:
                factors = {"turn": each.arm.removeprefix(ARMS[role])}
            # An answer's attempts and their checks each follow from the one before.
            key = each.case, factors.get("turn")
            parent = None
            if role != AUDITED:
                parent, latest[key] = latest.get(key), each.id
            derived.append(replace(each, factors={**each.factors, **factors}, role=role, parent=parent))
        return derived
