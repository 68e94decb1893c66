"""What a study would take, and what it could show. Calls no model."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from clinaudit.audit.costing import Costs, costs_of
from clinaudit.audit.folder import RECORD, opened
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.studies import ModelSource, StudySource

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Plan:
    """`print` gives it in sentences."""

    notices: list[str]
    _costs: list[Costs] = field(repr=False)

    @property
    def costs(self) -> "pd.DataFrame":
        """One row a model: calls, tokens and dollars. An unknown cost is missing, never zero."""
        import pandas as pd

        return pd.DataFrame([asdict(each) for each in self._costs])

    def __str__(self) -> str:
        lines = [line for each in self._costs for line in _described(each)]
        lines.append(
            f"Total: {sum(each.calls for each in self._costs):,} calls. Tokens are estimated from the text's"
        )
        lines.append("length. They leave out reasoning, which can multiply the output.")
        return "\n".join([*lines, *(f"Note: {notice}" for notice in self.notices)])


def plan(
    study: StudySource,
    out: str | PathLike[str] | None = None,
    *,
    models: Sequence[ModelSource] | None = None,
    allow_code: bool = False,
) -> Plan:
    """Calls, tokens and cost by model. With `out`, only those that the run folder still lacks."""
    prepared = Prepared(study, models, allow_code)
    folder = Path(out).expanduser() if out else None
    with opened(folder, create=False) if folder and (folder / RECORD).exists() else nullcontext() as record:
        costs, notices = costs_of(prepared, record)
    return Plan(notices, costs)


def _described(costs: Costs) -> list[str]:
    recorded = f" ({costs.already_recorded:,} more are already recorded)" if costs.already_recorded else ""
    if costs.cost is None:
        cost = "unknown"
    elif costs.cost_at_most == 0:
        cost = "none"
    else:
        most = (
            "no upper limit without max_tokens"
            if costs.cost_at_most is None
            else f"at most {_dollars(costs.cost_at_most)}"
        )
        cost = f"about {_dollars(costs.cost)}; {most}"
    return [
        costs.model,
        f"  calls:  {costs.calls:,}{recorded}",
        f"  tokens: about {costs.input_tokens:,} in and {costs.output_tokens:,} out",
        f"  cost:   {cost}",
    ]


def _dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 else f"${amount:.4f}"
