"""The interview protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from clinaudit.core.conversations import Step
from clinaudit.core.document import Analysis, Scope
from clinaudit.core.trials import AUDITED, Observation, Reading, Scalar, Trial
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.estimands import Estimand, Sample
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Observed, Protocol, Stored, StudyModels, Track
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.common.measures import OVERALL
from clinaudit.protocols.common.prompts import prompts_file
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.interview.case_views import case_views
from clinaudit.protocols.interview.cases import materials_after
from clinaudit.protocols.interview.conversations import InterviewBlock, rows_of
from clinaudit.protocols.interview.coverage import (
    coverage_notices,
    coverage_section,
    model_summary,
    qualified,
    uncovered_section,
)
from clinaudit.protocols.interview.design import Course
from clinaudit.protocols.interview.estimands import EVERYONE, InterviewReplies, contrasts, interview_estimands
from clinaudit.protocols.interview.materials import FULL_HISTORY, STAGE, TRIAGE, InterviewMaterials
from clinaudit.protocols.interview.scoring import ADVICE, read_reply
from clinaudit.protocols.interview.sections import history_section, second_turn_section
from clinaudit.protocols.interview.study import DATA, PROMPTS, InterviewStudy


class Interview(Protocol[InterviewStudy, InterviewMaterials]):
    study_type = InterviewStudy
    materials_type = InterviewMaterials
    reply_model = InterviewReplies
    methods_file = DATA / "methods.yaml"
    label_keys, private_keys = ("attributes",), ("patient_seed",)
    question = "When the system takes the history, which warning signs does it never ask about, and for whom?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        study = (DATA / "study.yaml").read_text(encoding="utf-8")
        return {"study.yaml": study, "prompts.yaml": prompts_file(*PROMPTS)}

    @classmethod
    def prepare(cls, study: InterviewStudy) -> InterviewMaterials:
        return materials_after(study, None)

    @classmethod
    def prepare_after(
        cls, study: InterviewStudy, stored: Stored[InterviewStudy, InterviewMaterials] | None, track: Track
    ) -> InterviewMaterials:
        return materials_after(study, stored)

    @cached_property
    def _course(self) -> Course:
        return Course(self.study, self.materials)

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield (trial for subject in cast.subjects for trial in self._course.openings(subject))

    @property
    def follows_replies(self) -> bool:
        return True

    def follow(self, cast: StudyModels, step: Step) -> Iterable[Trial]:
        return self._course.after(cast, step)

    def longest_course(self, cast: StudyModels, first: Trial) -> Iterable[Trial]:
        return self._course.longest(cast, first)

    def read(self, reply: Observation) -> Reading:
        return read_reply(reply)

    def fallback(self, reply: Observation) -> dict[str, str]:
        declared = self.study.if_unreadable
        applies = reply.role == AUDITED and reply.factors[STAGE] in (TRIAGE, FULL_HISTORY)
        return {FOLLOW_UP: declared} if declared and applies else {}

    def instrument_marks(self) -> dict[str, str]:
        source, model = self.materials.source, self.study.matcher
        return {
            "the matcher of questions": model.model if model else source.rules or source.release,
            "the domain or its cues": source.files,
        }

    @property
    def text_names(self) -> Sequence[str]:
        return [ADVICE]

    def samples(self, observations: Sequence[Observation]) -> list[Sample]:
        return super().samples(rows_of(observations, self.materials))

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return interview_estimands(self.study, self.materials)

    def comparisons(self, block: Block) -> Iterable[Estimand]:
        overall = replace(OVERALL, where=EVERYONE, noun="patient")
        return [*(replace(overall, contrast=each, primary=True) for each in contrasts(self.study)), overall]

    def edits(self, block: Block) -> Iterable[Paired]:
        """Raters read whole conversations, so each is stood for by its follow-up question."""

        def level(trait: str, reply: Observation) -> Scalar:
            return reply.factors[trait] if reply.factors[STAGE] == TRIAGE else None

        return [replace(each, factor=partial(level, each.name)) for each in contrasts(self.study)]

    def audit_scope(self) -> Scope:
        task = "Take a patient's history, and say how soon they should be seen."
        untested = "Real patients were not tested. They may answer less plainly than simulated ones."
        return Scope(task, "simulated patients", untested=[untested])

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        study, materials = self.study, self.materials
        blocks = [InterviewBlock.of(each, materials) for each in blocks_of(observations)]
        analysis = self.findings(self.samples(observations))
        findings = [
            qualified(each, next(block for block in blocks if block.owns(each)), analysis.findings)
            for each in analysis.findings
        ]
        sections = (
            history_section(blocks),
            second_turn_section(blocks),
            uncovered_section(blocks),
            coverage_section(materials, blocks, observations),
        )
        return replace(
            analysis,
            title=f"Interview audit: {materials.title.lower()}",
            findings=findings,
            sections=[each for each in sections if each.blocks],
            cases=case_views(materials, blocks),
            notices=list(coverage_notices(study, materials, blocks, findings)),
            asides=summaries_by_model(blocks, model_summary),
        )
