"""How long a model's calls will take: measured on a run folder, or else worked out from stated assumptions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clinaudit.audit.folder import opened
from clinaudit.audit.plan.costs import Costs
from clinaudit.models.base import Model
from clinaudit.models.remote import RemoteModel
from clinaudit.models.typed import TypedModel
from clinaudit.store.pace import seconds_a_call

# A convention for a hosted model that does not reason, and no measurement.
_FIRST_TOKEN_SECONDS, _TOKENS_A_SECOND = 1, 50
_DAY, _SECONDS_TO_TYPE = 86_400, 60


def with_running_times(costs: list[Costs], models: Sequence[Model[Any]], earlier: Path | None) -> list[Costs]:
    """Add each model's time. One of the same name in the run folder `earlier` sets its pace."""
    paces = {}
    if earlier:
        with opened(earlier, create=False) as record:
            paces = seconds_a_call(record)
    named = {model.name: model for model in models}
    times = (_running_time(named[each.model], each, paces.get(each.model)) for each in costs)
    return [
        replace(each, seconds=time, seconds_basis=basis)
        for each, (time, basis) in zip(costs, times, strict=True)
    ]


def _running_time(model: Model[Any], costs: Costs, pace: float | None) -> tuple[float | None, str]:
    if not (calls := costs.calls):
        return 0.0, "no call is left"
    if isinstance(model, TypedModel):
        return calls * _SECONDS_TO_TYPE, "assuming one typist, at a minute a row"
    if model.batch_wait is not None:
        return _DAY, "the most that a batch service takes"
    requests, allowed = model.per_minute
    found = []
    if pace is not None:
        found.append((calls * pace, "at the pace of the earlier run"))
    elif isinstance(model, RemoteModel):
        alone = calls * _FIRST_TOKEN_SECONDS + costs.output_tokens / _TOKENS_A_SECOND
        assumed = f"{model.concurrency} calls at once, each writing {_TOKENS_A_SECOND} tokens a second"
        found.append((alone / min(model.concurrency, calls), f"assuming {assumed}"))
    if requests:
        found.append((60 * calls / requests, "set by requests_per_minute"))
    if allowed:
        found.append((60 * (costs.input_tokens + costs.output_tokens) / allowed, "set by tokens_per_minute"))
    return max(found, default=(None, "measure it with --pilot"))


def in_words(seconds: float | None) -> str:
    if seconds is None:
        return "unknown"
    if seconds < 60:
        return "under a minute"
    amount, unit = (seconds / 60, "minute") if seconds < 5400 else (seconds / 3600, "hour")
    return f"about {round(amount):,} {unit}{'s' * (round(amount) != 1)}"
