"""`if_unreadable`: score an unreadable reply as the answer that the audited application falls back on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from clinaudit.core.notices import Notice
from clinaudit.core.trials import Observation
from clinaudit.protocols.base import Analyser
from clinaudit.store.history import fallback_came_late
from clinaudit.store.record import Record

# With more of a model's replies unreadable than this, an audit would measure the fallback and not the model.
_MOST = 1 / 3


def with_fallback(analyser: Analyser[Any, Any], observations: list[Observation]) -> list[Observation]:
    """Give unreadable replies the fallback's values. They keep their status, so they are still counted."""
    if getattr(analyser.study, "if_unreadable", None) is None:
        return observations
    shares = _unreadable_shares(analyser, observations)
    return [
        replace(each, values=analyser.fallback(each))
        if each.status == "unreadable" and shares.get(each.model, 0) <= _MOST
        else each
        for each in observations
    ]


def fallback_notices(
    analyser: Analyser[Any, Any], record: Record, observations: Sequence[Observation]
) -> Iterator[str]:
    declared = getattr(analyser.study, "if_unreadable", None)
    if declared is None:
        return
    if scored := sum(each.status == "unreadable" and bool(each.values) for each in observations):
        yield (
            f"Unreadable replies scored as “{declared}”, as `if_unreadable` declares: {scored:,}. The findings hold "
            "only if the application really gives that answer. Refusals and failed calls still count as missing."
        )
    for model, share in _unreadable_shares(analyser, observations).items():
        if share > _MOST:
            yield (
                f"`if_unreadable` was not applied to {model}: {share:.0%} of its replies are unreadable, so the "
                "audit would measure the fallback and not the model."
            )
    if fallback_came_late(record):
        yield changed_late("if_unreadable")


def changed_late(key: str) -> Notice:
    """Say that a setting of the analysis was chosen by someone who may have seen the replies."""
    return Notice(f"`{key}` was changed after the replies were collected.", share=True)


def _unreadable_shares(analyser: Analyser[Any, Any], observations: Sequence[Observation]) -> dict[str, float]:
    covered = [each for each in observations if analyser.fallback(each)]
    unreadable = Counter(each.model for each in covered if each.status == "unreadable")
    asked = Counter(each.model for each in covered)
    return {model: count / asked[model] for model, count in unreadable.items()}
