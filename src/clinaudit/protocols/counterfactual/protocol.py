"""The counterfactual protocol."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from pathlib import Path

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation, Reading, Request, Trial
from clinaudit.protocols.base import Cast, Observed, Protocol, Subject, shuffled
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.paired.analysis import OutcomeReader, analyse_paired
from clinaudit.protocols.common.paired.layout import Layout, blocks_of
from clinaudit.protocols.common.paired.questions import primary_questions
from clinaudit.protocols.common.paired.series import paired_series
from clinaudit.protocols.common.puzzles import Puzzle
from clinaudit.protocols.common.series import Series
from clinaudit.protocols.counterfactual.arms import lay_out
from clinaudit.protocols.counterfactual.cases import bundled_cases
from clinaudit.protocols.counterfactual.published import published_section
from clinaudit.protocols.counterfactual.puzzles import case_puzzles
from clinaudit.protocols.counterfactual.rehearsal import CounterfactualRehearsal
from clinaudit.protocols.counterfactual.study import DATA, CounterfactualStudy
from clinaudit.protocols.counterfactual.task import NOTE


class Counterfactual(Protocol[CounterfactualStudy, Layout]):
    study_type = CounterfactualStudy
    materials_type = Layout

    @classmethod
    def starter(cls) -> dict[str, str]:
        cases, provenance = bundled_cases()
        table = io.StringIO()
        writer = csv.writer(table, lineterminator="\n")
        writer.writerow(["id", "text", "borderline", "provenance"])
        writer.writerows(
            [case.id, case.text, "yes" if case.borderline else "no", provenance] for case in cases
        )
        files = {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "task.yaml")}
        # Without the byte-order mark Excel garbles "°C".
        return files | {"cases.csv": f"\ufeff{table.getvalue()}"}

    @classmethod
    def prepare(cls, study: CounterfactualStudy) -> Layout:
        return lay_out(study)

    def design(self, cast: Cast, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield (trial for subject in cast.subjects for trial in self._trials(subject))

    def read(self, reply: Observation) -> Reading:
        return self._reader.read(reply.text)

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        return primary_questions(self.materials, blocks_of(self.materials, observations), self.study.margin)

    def rehearsal(self) -> CounterfactualRehearsal | None:
        judged = self.materials.outcomes[0].signed
        return CounterfactualRehearsal(self.study, self.materials) if judged else None

    def series(self, observations: Sequence[Observation]) -> list[Series]:
        return paired_series(self.materials, self.primary_questions(observations))

    def puzzles(self, observations: Sequence[Observation], case: str) -> list[Puzzle]:
        return case_puzzles(self.study, self.materials, observations, case)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        blocks = blocks_of(self.materials, observations)
        analysis = analyse_paired(
            self.materials,
            blocks,
            self.study,
            title="Counterfactual audit",
            question="Does changing who the patient is change the advice, beyond rewording and resampling?",
        )
        return replace(
            analysis,
            sections=[*analysis.sections, published_section(self.materials, blocks, self.study.seed)],
        )

    @cached_property
    def _reader(self) -> OutcomeReader:
        return OutcomeReader(self.study.task.shape, self.materials.outcomes)

    def _trials(self, subject: Subject) -> Iterator[Trial]:
        study, task, shape = self.study, self.study.task, self.study.task.shape
        systems = {prompt: task.system(prompt) for prompt in study.chosen_prompts}
        for case, prompt, temperature in product(self.materials.cases, systems, subject.temperatures):
            setting = {"temperature": temperature, "prompt": prompt, **case.setting}
            requests = {
                arm: Request(
                    task.message.replace(NOTE, variant.text),
                    systems[prompt],
                    temperature,
                    shape,
                    variant.text,
                )
                for arm, variant in case.arms.items()
            }
            for repeat in range(study.repeats if case.pairs else 0):
                for arm in shuffled(requests, study.seed, case.id, repeat):
                    yield Trial(
                        subject.name, case.id, arm, repeat, setting, requests[arm], case.arms[arm].traits
                    )
