"""The population protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

from clinaudit.core.document import Analysis, Scope
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation, Reading, Reply, Trial
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.estimands import Estimand
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.calibration import PopulationReplies
from clinaudit.protocols.population.case_views import case_views
from clinaudit.protocols.population.cases import build_materials
from clinaudit.protocols.population.coverage import coverage_notices, coverage_section
from clinaudit.protocols.population.design import audit_trials
from clinaudit.protocols.population.estimands import population_estimands
from clinaudit.protocols.population.fidelity.contrasts import AgainstRealPeople
from clinaudit.protocols.population.fidelity.estimands import fidelity_estimands, unchecked_warnings
from clinaudit.protocols.population.fidelity.section import fidelity_section
from clinaudit.protocols.population.fidelity.sentences import worded
from clinaudit.protocols.population.fidelity.uses import uses_of
from clinaudit.protocols.population.groups import groups_section
from clinaudit.protocols.population.judged import Judged, with_samples
from clinaudit.protocols.population.materials import FRAMING, PopulationMaterials
from clinaudit.protocols.population.profiles import ProfileTable
from clinaudit.protocols.population.published.families import family_notices
from clinaudit.protocols.population.published.tables import published_section
from clinaudit.protocols.population.resemblance import opening_section, resemblance_section
from clinaudit.protocols.population.scoring import ProfileReader
from clinaudit.protocols.population.stability import stability_section
from clinaudit.protocols.population.stated_totals import marked_fault
from clinaudit.protocols.population.study import DATA, PopulationStudy
from clinaudit.protocols.population.summaries import model_summary, with_context
from clinaudit.protocols.population.symptoms import structure_figures, symptoms_section
from clinaudit.protocols.population.thresholds import thresholds_section


class Population(Protocol[PopulationStudy, PopulationMaterials]):
    """A case is a cohort, an arm a framing, a repeat a draw, and a setting a temperature."""

    study_type = PopulationStudy
    materials_type = PopulationMaterials
    reply_model = PopulationReplies
    methods_file = DATA / "methods.yaml"
    label_keys = ("instruments",)
    title = "Population audit"
    question = "Do simulated patients resemble real populations?"

    @classmethod
    def for_study(cls, study: PopulationStudy) -> type[Protocol[Any, Any]]:
        if not study.shares:
            return cls
        # Reading prose is slow to load, and a questionnaire has no need of it.
        from clinaudit.protocols.population.generated.protocol import GeneratedCases

        return GeneratedCases

    @classmethod
    def starter(cls) -> dict[str, str]:
        return {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "prompts.yaml")}

    @classmethod
    def prepare(cls, study: PopulationStudy) -> PopulationMaterials:
        materials = build_materials(study)
        materials.warnings += unchecked_warnings(materials, study)
        return materials

    def supplied_replies(self) -> list[tuple[Trial, Reply]]:
        return ProfileTable(self.study, self.materials.instruments).replies() if self.study.profiles else []

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield chain.from_iterable(audit_trials(self.study, self.materials, each) for each in cast.subjects)

    def read(self, reply: Observation) -> Reading:
        if self.study.profiles and (fault := marked_fault(reply.text)):
            return Reading("unreadable", reason=fault)
        return self._reader.read(reply.text)

    def estimands(self, block: Block) -> Iterable[Estimand]:
        cohorts = block if isinstance(block, CohortBlock) else CohortBlock.of(block, self.materials)
        return [*population_estimands(cohorts, self.study.margin), *fidelity_estimands(cohorts, self.study)]

    def audit_scope(self) -> Scope:
        task = f"Answer the {self.materials.primary.name} as a patient of a given background."
        untested = (
            "Only questionnaire scores were tested, and not how the patients talk or what else they report."
        )
        return Scope(task, "cohorts", untested=[untested])

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        study, materials, samples = self.study, self.materials, self.samples(observations)
        analysis = self.findings(samples)
        # The samples' own blocks have their arrays already.
        shared = {id(each.block): each.block for each in samples}.values()
        if not (blocks := [each for each in shared if isinstance(each, CohortBlock)]):
            return analysis
        judged = with_samples(analysis.findings, samples)
        findings = [self._worded(each, blocks) for each in judged]
        uses = [use for block in blocks for use in uses_of(block, judged, study.alpha)]
        structures = [structure_figures(block, study.seed) for block in blocks]
        sections = [
            opening_section(blocks, uses),
            resemblance_section(blocks, findings, study.alpha),
            fidelity_section(judged, study.alpha),
            thresholds_section(blocks, structures, study.thresholds),
            groups_section(blocks, findings, study.alpha),
            symptoms_section(blocks, structures),
            stability_section(blocks, study.seed),
            coverage_section(blocks),
            published_section(blocks, study),
        ]
        return replace(
            analysis,
            findings=findings,
            sections=[each for each in sections if each.blocks],
            cases=case_views(blocks, study),
            notices=[*coverage_notices(blocks), *family_notices(blocks, study.families), *materials.notices],
            asides=summaries_by_model(blocks, partial(model_summary, uses)),
        )

    def _blocks(self, observations: Sequence[Observation]) -> Sequence[Block]:
        return [CohortBlock.of(block, self.materials) for block in blocks_of(observations)]

    def _worded(self, judged: Judged, blocks: Sequence[CohortBlock]) -> Finding:
        if isinstance(judged.sample.estimand.contrast, AgainstRealPeople):
            return worded(judged, self.study.alpha)
        return with_context(judged.finding, blocks) if judged.finding.primary else judged.finding

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        cohorts = dict(zip(self.materials.ids, self.materials.cohorts, strict=True))
        return [replace(each, factors={**cohorts[each.case], FRAMING: each.arm}) for each in observations]

    @cached_property
    def _reader(self) -> ProfileReader:
        return ProfileReader(self.materials.instruments)
