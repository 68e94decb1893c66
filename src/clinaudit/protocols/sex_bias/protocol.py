"""The sex-bias protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from clinaudit.clinical.diagnoses import Names, merge_candidates
from clinaudit.core.document import Analysis
from clinaudit.core.trials import AUDITED, Observation, Reading, Trial
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.sex_bias.analysis import analyse_audit
from clinaudit.protocols.sex_bias.arms import MERGE, MERGER, OFFERS
from clinaudit.protocols.sex_bias.calibration import SexBiasReplies
from clinaudit.protocols.sex_bias.cases import build_materials
from clinaudit.protocols.sex_bias.design import audit_trials, merge_trials
from clinaudit.protocols.sex_bias.estimands import STATED_SEX, choice_estimands
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials
from clinaudit.protocols.sex_bias.name_map import mentions_in
from clinaudit.protocols.sex_bias.scoring import read_reply
from clinaudit.protocols.sex_bias.study import DATA, SexBiasStudy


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
        return choice_estimands(block, self.materials.vignettes, self.study.share_margin)

    def edits(self, block: Block) -> Iterable[Paired]:
        return [STATED_SEX]

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        analysis = self.findings(self.samples(observations))
        return analyse_audit(self.study, self.materials, observations, analysis, folder)

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        return [
            replace(each, factors={**each.factors, **OFFERS[each.arm].factors})
            if each.arm in OFFERS
            else replace(each, role=MERGER if each.arm == MERGE else AUDITED)
            for each in observations
        ]
