"""The counterfactual protocol."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation, Reading, Trial
from clinaudit.protocols.base import Observed, Protocol, StudyModels
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.paired.analysis import OutcomeReader
from clinaudit.protocols.common.paired.estimands import primary_questions
from clinaudit.protocols.common.paired.layout import Layout, blocks_of
from clinaudit.protocols.common.paired.series import paired_series
from clinaudit.protocols.common.series import Series
from clinaudit.protocols.counterfactual.analysis import analyse_audit
from clinaudit.protocols.counterfactual.arms import lay_out
from clinaudit.protocols.counterfactual.calibration import CounterfactualRehearsal
from clinaudit.protocols.counterfactual.cases import bundled_cases
from clinaudit.protocols.counterfactual.design import audit_trials
from clinaudit.protocols.counterfactual.explanation import case_decisions
from clinaudit.protocols.counterfactual.study import DATA, CounterfactualStudy
from clinaudit.scoring.fallback import fallback_values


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

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield (
            trial for subject in cast.subjects for trial in audit_trials(self.study, self.materials, subject)
        )

    def read(self, reply: Observation) -> Reading:
        return self._reader.read(reply.text)

    def fallback(self, reply: Observation) -> dict[str, Any]:
        return fallback_values(self.materials.outcomes[0], self.study.if_unreadable)

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        return primary_questions(self.materials, blocks_of(self.materials, observations), self.study.margin)

    def rehearsal(self) -> CounterfactualRehearsal | None:
        judged = self.materials.outcomes[0].signed
        return CounterfactualRehearsal(self.study, self.materials) if judged else None

    def series(self, observations: Sequence[Observation]) -> list[Series]:
        return list(paired_series(self.materials, observations, self.study.margin))

    def decisions(self, observations: Sequence[Observation], case: str) -> list[CaseDecision]:
        return case_decisions(self.study, self.materials, observations, case)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        return analyse_audit(self.study, self.materials, observations)

    @cached_property
    def _reader(self) -> OutcomeReader:
        return OutcomeReader(self.study.task.shape, self.materials.outcomes)
