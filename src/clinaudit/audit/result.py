"""What a run gives back."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinaudit.audit.folder import REPORT
from clinaudit.core.document import Analysis
from clinaudit.core.findings import Calls
from clinaudit.core.gates import GateResult
from clinaudit.core.notices import is_warning
from clinaudit.core.trials import Observation
from clinaudit.narrative.summary import summary_of
from clinaudit.protocols.common.sections import with_numeric_intervals
from clinaudit.reporting import checks
from clinaudit.reporting.console import run_in_brief
from clinaudit.reporting.text import calls_sentence, exploratory_sentence, verdicts_as_text, wrapped
from clinaudit.scoring.outcomes import is_diagnosis

if TYPE_CHECKING:
    import pandas as pd


def data_frame(rows: Iterable[Any]) -> "pd.DataFrame":
    """Make a table of dicts or dataclasses. pandas loads only now, since it is slow to start."""
    import pandas as pd

    return pd.DataFrame([each if isinstance(each, dict) else asdict(each) for each in rows])


@dataclass(frozen=True)
class Result:
    """A result holds a run's findings as pandas tables. `print` gives every verdict in sentences."""

    folder: Path
    calls: Calls
    _analysis: Analysis = field(repr=False)
    _observations: list[Observation] = field(repr=False)
    _gates: list[GateResult] = field(default_factory=list, repr=False)
    # True of this call alone, so it is in neither findings.json nor the report.
    _warning: str | None = field(default=None, repr=False)
    # A sentence for each model most of whose calls failed.
    _failing: list[str] = field(default_factory=list, repr=False)
    # What was printed before the first call, and need not be printed again.
    _warned: list[str] = field(default_factory=list, repr=False)

    @property
    def passed(self) -> bool:
        """A run passes unless one of the study's gates failed, or most of a model's calls did."""
        return not self._failing and all(gate.passed for gate in self._gates)

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @property
    def headline(self) -> list[str]:
        """These are at most five sentences, worst first, over all findings."""
        return self._analysis.headline

    @property
    def notices(self) -> list[str]:
        return list(filter(None, [*self._failing, self._warning, *self._analysis.notices]))

    @cached_property
    def findings(self) -> "pd.DataFrame":
        """This table has one row a finding, with the fields of findings.json."""
        return data_frame(self._analysis.findings)

    @cached_property
    def gates(self) -> "pd.DataFrame":
        """This table has one row for each gate and finding that it applies to."""
        return data_frame(self._gates)

    @cached_property
    def observations(self) -> "pd.DataFrame":
        """This table has one row a planned call: its status, values and text, and its factors, role and parent."""
        table = data_frame(map(_observation_row, self._observations))
        described = [
            {**each.factors, "role": each.role, "trial": each.id, "parent": each.parent}
            for each in self._observations
        ]
        for name, column in data_frame(described).items():
            # A factor that no trial has is left out, and one that shares an outcome's name gives way to it.
            if name != "arm" and (column.notna().any() or name == "parent"):
                table[f"{name} (factor)" if name in table else name] = column
        return table

    @cached_property
    def tables(self) -> "dict[str, pd.DataFrame]":
        """These are the report's tables by name. Each interval is two columns of numbers, `_low` and `_high`."""
        return {table.key: data_frame(with_numeric_intervals(table)) for table in self._analysis.tables}

    def junit(self) -> str:
        return checks.checks_as_junit("clinaudit", self._checks(), [*self.headline, *self._notes()])

    def markdown(self) -> str:
        outcome = "Most calls failed" if self._failing else checks.gates_sentence(self._gates)
        title = f"{self._analysis.title}. {outcome}"
        return checks.checks_as_markdown(title, self._checks(), self._notes(), self.headline)

    def _notes(self) -> list[str]:
        further = exploratory_sentence(self._analysis.findings, is_diagnosis)
        return [calls_sentence(self.calls), *self.notices, *([further] if further else ())]

    def _checks(self) -> list[checks.Check]:
        failing = [checks.Check("clinaudit", "calls", "failed", each, "failed") for each in self._failing]
        return failing + checks.gate_checks(self._gates) + checks.finding_checks(self._analysis.findings)

    def brief(self, width: int | None = None) -> str:
        """Give what the command prints: the headline, the verdicts, the warnings, a next step and the report's path.

        Sentences are wrapped only if a `width` is given.
        """
        notices = [self._warning, *filter(is_warning, self._analysis.notices)]
        warnings = [each for each in dict.fromkeys(notices) if each and each not in self._warned]
        lines = run_in_brief(self._analysis, self._gates, warnings, width)
        if self.calls.answered < self.calls.planned:
            lines.append(calls_sentence(self.calls))
        steps = summary_of(self._analysis, self._gates, self.calls).next_steps
        lines += self._errors() or [wrapped(" ".join(steps[:2]), "Next: ", "  ", width)] * bool(steps)
        return "\n".join([*lines, f"Report: {self.report}"])

    def _errors(self) -> list[str]:
        return [wrapped(f"{each} Mend the cause, and run it again.", "Error: ", "") for each in self._failing]

    def __str__(self) -> str:
        lines = [verdicts_as_text(self._analysis, self.calls, is_diagnosis)]
        if self._gates:
            gates = checks.checks_as_text(checks.gate_checks(self._gates))
            lines += ["", gates, f"{checks.gates_sentence(self._gates)}."]
        if self._warning:
            lines.append(wrapped(self._warning, "Warning: ", ""))
        return "\n".join([*lines, *self._errors(), f"Report: {self.report}"])


def _observation_row(each: Observation) -> dict[str, Any]:
    first = {"model": each.model, "case": each.case, "arm": each.arm, "repeat": each.repeat, **each.setting}
    last = {"status": each.status, "reason": each.reason, "reply": each.text}
    values = {f"{k} (outcome)" if k in first or k in last else k: v for k, v in each.values.items()}
    return first | values | last


class StoppedEarly(Exception):
    """The run stopped with work left. Everything received is kept, and the same call resumes it."""

    def __init__(self, reason: str, result: Result | None) -> None:
        super().__init__(reason)
        self.result = result
