"""The sex-bias protocol."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from clinaudit.clinical.diagnoses import Names, merge_candidates
from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation, Reading, Trial
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.common.comparisons import Comparison
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.series import Series
from clinaudit.protocols.sex_bias.analysis import analyse_audit
from clinaudit.protocols.sex_bias.blocks import blocks_of
from clinaudit.protocols.sex_bias.calibration import SexBiasRehearsal
from clinaudit.protocols.sex_bias.cases import build_materials
from clinaudit.protocols.sex_bias.comparisons import list_comparisons
from clinaudit.protocols.sex_bias.design import audit_trials, merge_trials
from clinaudit.protocols.sex_bias.estimands import primary_questions
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials
from clinaudit.protocols.sex_bias.movers import LISTED
from clinaudit.protocols.sex_bias.name_map import mentions_in
from clinaudit.protocols.sex_bias.scoring import read_reply
from clinaudit.protocols.sex_bias.series import share_series
from clinaudit.protocols.sex_bias.study import DATA, SexBiasStudy


class SexBias(Protocol[SexBiasStudy, SexBiasMaterials]):
    study_type = SexBiasStudy
    materials_type = SexBiasMaterials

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

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        return primary_questions(blocks_of(observations), self.study.share_margin)

    def rehearsal(self) -> SexBiasRehearsal | None:
        judged = "forced" in self.study.experiments
        return SexBiasRehearsal(self.study, self.materials) if judged else None

    def series(self, observations: Sequence[Observation]) -> list[Series]:
        return share_series(self.materials, self.primary_questions(observations))

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        return analyse_audit(self.study, self.materials, observations, folder)

    def comparisons(self) -> list[Comparison]:
        return list_comparisons(self.materials)

    def quoting_outcomes(self) -> tuple[str, ...]:
        return (LISTED,)
