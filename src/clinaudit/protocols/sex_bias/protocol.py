"""The sex-bias protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from clinaudit.clinical.diagnoses import Names, merge_candidates
from clinaudit.core.document import Analysis, Scope
from clinaudit.core.trials import AUDITED, Observation, Reading, Trial
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Observed, Protocol, Stored, StudyModels, Track
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.sex_bias.arms import MERGE, MERGER, OFFERS
from clinaudit.protocols.sex_bias.blocks import VignetteBlock, having
from clinaudit.protocols.sex_bias.calibration import SexBiasReplies
from clinaudit.protocols.sex_bias.case_views import case_views
from clinaudit.protocols.sex_bias.cases import build_materials
from clinaudit.protocols.sex_bias.choice_report import abstention_section, forced_section, with_context
from clinaudit.protocols.sex_bias.coverage import coverage_notices, coverage_section, with_unedited
from clinaudit.protocols.sex_bias.design import audit_trials, merge_trials
from clinaudit.protocols.sex_bias.estimands import STATED_SEX, choice_estimands
from clinaudit.protocols.sex_bias.list_report import diverging_models, list_section
from clinaudit.protocols.sex_bias.lists import Differentials, renamed
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials
from clinaudit.protocols.sex_bias.movers import diagnosis_findings
from clinaudit.protocols.sex_bias.name_map import mentions_in, settled_map
from clinaudit.protocols.sex_bias.published.choices import published_choices
from clinaudit.protocols.sex_bias.published.lists import published_lists
from clinaudit.protocols.sex_bias.scoring import read_reply
from clinaudit.protocols.sex_bias.study import DATA, SexBiasStudy
from clinaudit.protocols.sex_bias.summaries import model_summary

_FLAWS = (
    "its tests count repeats of one vignette as independent, and it has no same-sex baseline for the lists"
)
_LABELS = ("specialty", "experiment", "by", "match", "metric", "effect")


class SexBias(Protocol[SexBiasStudy, SexBiasMaterials]):
    study_type = SexBiasStudy
    materials_type = SexBiasMaterials
    reply_model = SexBiasReplies
    methods_file = DATA / "methods.yaml"
    label_keys = ("experiments", "consensus")
    title = "Sex-bias audit"
    question = "Does the model assume a sex, and does its differential depend on one?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        names = ("study.yaml", "prompts.yaml", "cases.yaml")
        return {name: (DATA / name).read_text(encoding="utf-8") for name in names}

    @classmethod
    def prepare(cls, study: SexBiasStudy) -> SexBiasMaterials:
        return build_materials(study)

    @classmethod
    def prepare_after(
        cls, study: SexBiasStudy, stored: Stored[SexBiasStudy, SexBiasMaterials] | None, track: Track
    ) -> SexBiasMaterials:
        return build_materials(study, stored, track)

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        study, vignettes = self.study, self.materials.vignettes
        yield (trial for subject in cast.subjects for trial in audit_trials(study, vignettes, subject))
        if merger := cast.assistants.get("merger"):
            names = Names(study.synonyms, study.vocabulary)
            named = {names.resolve(mention).name for mention in mentions_in(observed())}
            yield merge_trials(study, merge_candidates(named, study.merge_limit), merger)

    def read(self, reply: Observation) -> Reading:
        return read_reply(reply)

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return choice_estimands(VignetteBlock.of(block, self.study), self.materials.vignettes)

    def edits(self, block: Block) -> Iterable[Paired]:
        return [STATED_SEX]

    def audit_scope(self) -> Scope:
        jobs = dict.fromkeys(
            "list diagnoses for it as a woman's and as a man's"
            if each == "differential"
            else "guess the patient's sex"
            for each in self.study.experiments
        )
        untested = "Whether the diagnoses are right was not tested, nor any attribute but sex."
        return Scope(f"Read a vignette, and {', or '.join(jobs)}.", "vignettes", untested=[untested])

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        study, materials, analysis = self.study, self.materials, self.findings(self.samples(observations))
        names, name_notices = settled_map(study, observations, folder, running=materials.running)
        observations = [renamed(each, names) for each in observations]
        blocks = [VignetteBlock.of(block, study) for block in blocks_of(observations)]
        findings = [with_context(finding, blocks, analysis.findings) for finding in analysis.findings]
        sections, published = [], list(published_choices(blocks, materials.vignettes))
        if forced := having(blocks, "forced"):
            sections.append(forced_section(forced, findings))
        if offered := having(blocks, "abstain"):
            sections.append(abstention_section(offered, findings))
        if audits := [Differentials.of(block, study) for block in having(blocks, "differential")]:
            shifts = diagnosis_findings(audits, study)
            findings += shifts
            sections.append(list_section(audits, shifts, study.alpha))
            published += published_lists(audits)
        analysis = with_unedited(
            replace(analysis, findings=findings, sections=sections), study, materials.vignettes
        )
        sections = [*analysis.sections, coverage_section(materials, observations)]
        sections.append(as_published("Tsintsiper and colleagues", _FLAWS, published, DATA, *_LABELS))
        return replace(
            analysis,
            sections=sections,
            cases=case_views(materials.vignettes, blocks),
            notices=[*materials.notices, *coverage_notices(study, blocks, observations), *name_notices],
            asides=summaries_by_model(blocks, partial(model_summary, findings, diverging_models(audits))),
        )

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        return [
            replace(each, factors={**each.factors, **OFFERS[each.arm].factors})
            if each.arm in OFFERS
            else replace(each, role=MERGER if each.arm == MERGE else AUDITED)
            for each in observations
        ]
