"""The population protocol."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from pathlib import Path

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation, Reading, Reply, Trial
from clinaudit.protocols.base import Cast, Observed, Protocol, Subject, shuffled
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.series import Series
from clinaudit.protocols.population.analysis import analyse_audit
from clinaudit.protocols.population.blocks import blocks_of
from clinaudit.protocols.population.materials import Design
from clinaudit.protocols.population.planning import plan
from clinaudit.protocols.population.profiles import ProfileTable
from clinaudit.protocols.population.questions import primary_question
from clinaudit.protocols.population.reading import ProfileReader
from clinaudit.protocols.population.rehearsal import PopulationRehearsal
from clinaudit.protocols.population.series import residual_series
from clinaudit.protocols.population.study import DATA, PopulationStudy


class Population(Protocol[PopulationStudy, Design]):
    """A case is a cohort, an arm a framing, a repeat a draw, and a setting a temperature."""

    study_type = PopulationStudy
    materials_type = Design

    @classmethod
    def starter(cls) -> dict[str, str]:
        return {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "prompts.yaml")}

    @classmethod
    def prepare(cls, study: PopulationStudy) -> Design:
        return plan(study)

    def supplied_replies(self) -> list[tuple[Trial, Reply]]:
        return ProfileTable(self.study, self.materials.instruments).replies() if self.study.profiles else []

    def design(self, cast: Cast, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield (trial for subject in cast.subjects for trial in self._trials(subject))

    def read(self, reply: Observation) -> Reading:
        return self._reader.read(reply.text)

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        return [
            primary_question(block, self.study.margin) for block in blocks_of(self.materials, observations)
        ]

    def rehearsal(self) -> PopulationRehearsal | None:
        judged = any(self.materials.norms[self.materials.primary.name].weights)
        return PopulationRehearsal(self.study, self.materials) if judged else None

    def series(self, observations: Sequence[Observation]) -> list[Series]:
        return residual_series(self.materials, observations)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        return analyse_audit(blocks_of(self.materials, observations), self.study)

    def quoting_outcomes(self) -> tuple[str, ...]:
        return ()

    @cached_property
    def _reader(self) -> ProfileReader:
        return ProfileReader(self.materials.instruments)

    def _trials(self, subject: Subject) -> Iterator[Trial]:
        design, study = self.materials, self.study
        cohorts = dict(zip(design.ids, design.cohorts, strict=True))
        requests = {
            (case, framing, t): study.prompts[framing].request(cohorts[case], design.instruments, t)
            for case, framing, t in product(cohorts, design.framings, subject.temperatures)
        }
        # Draw by draw, so that a run stopped early has every cohort.
        for repeat in range(study.repeats):
            for case, framing, temperature in shuffled(requests, study.seed, repeat):
                request = requests[case, framing, temperature]
                yield Trial(
                    subject.name, case, framing, repeat, {"temperature": temperature}, request, cohorts[case]
                )
