"""What a run gives back."""

from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from clinaudit.audit.folder import REPORT
from clinaudit.core.document import Analysis
from clinaudit.core.findings import Calls
from clinaudit.core.trials import Observation
from clinaudit.reporting.text import verdicts_as_text

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Result:
    """A run's findings, as pandas tables. `print` gives the verdicts in sentences."""

    folder: Path
    calls: Calls
    _analysis: Analysis = field(repr=False)
    _observations: list[Observation] = field(repr=False)

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @property
    def notices(self) -> list[str]:
        return list(self._analysis.notices)

    @cached_property
    def findings(self) -> "pd.DataFrame":
        """One row a finding, with the fields of findings.json."""
        import pandas as pd

        return pd.DataFrame([asdict(finding) for finding in self._analysis.findings])

    @cached_property
    def observations(self) -> "pd.DataFrame":
        """One row a planned call: its factors, its status, what was read from it, and its text."""
        import pandas as pd

        rows = []
        for each in self._observations:
            factors = {
                "model": each.model,
                "case": each.case,
                "arm": each.arm,
                "repeat": each.repeat,
                **each.setting,
            }
            rest = {"status": each.status, "reason": each.reason, "reply": each.text}
            values = {f"{k} (outcome)" if k in factors or k in rest else k: v for k, v in each.values.items()}
            rows.append(factors | values | rest)
        return pd.DataFrame(rows)

    @cached_property
    def tables(self) -> "dict[str, pd.DataFrame]":
        """The report's tables by name."""
        import pandas as pd

        return {table.key: pd.DataFrame(table.rows) for table in self._analysis.tables}

    def __str__(self) -> str:
        return f"{verdicts_as_text(self._analysis, self.calls)}\nReport: {self.report}"


class StoppedEarly(Exception):
    """The run stopped with work left. Everything received is kept, and the same call resumes it."""

    def __init__(self, reason: str, result: Result | None) -> None:
        super().__init__(reason)
        self.result = result
