"""`if_unreadable`: score an unreadable reply as the answer that the audited application falls back on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from clinaudit.core.notices import Notice
from clinaudit.core.trials import Observation
from clinaudit.inference.contrasts import TwoLevels
from clinaudit.protocols.base import Analyser
from clinaudit.stats.proportions import fisher
from clinaudit.store.history import fallback_came_late
from clinaudit.store.record import Record

# With more of a model's replies unreadable than this, an audit would measure the fallback and not the model.
_MOST = 1 / 3
# A gap between two groups' unreadable shares with a p below this is taken to be the model's doing.
_UNEVEN = 0.001


def with_fallback(analyser: Analyser[Any, Any], observations: list[Observation]) -> list[Observation]:
    """Give unreadable replies the fallback's values. They keep their status, so they are still counted."""
    if getattr(analyser.study, "if_unreadable", None) is None:
        return observations
    withheld = _withheld(analyser, observations)
    return [
        each.with_values(analyser.fallback(each))
        if each.status == "unreadable" and each.model not in withheld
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
    for model, reason in _withheld(analyser, observations).items():
        yield f"`if_unreadable` was not applied to {model}: {reason}."
    if fallback_came_late(record):
        yield changed_late("if_unreadable")


def changed_late(key: str) -> Notice:
    """Say that a setting of the analysis was chosen by someone who may have seen the replies."""
    return Notice(f"`{key}` was changed after the replies were collected.", share=True)


def _withheld(analyser: Analyser[Any, Any], observations: Sequence[Observation]) -> dict[str, str]:
    """Say, for each model whose unreadable replies are no rare accident, why its fallback is not applied."""
    covered, reasons = [each for each in observations if analyser.fallback(each)], {}
    for sample in analyser.samples(covered):
        estimand, contrast = sample.estimand, sample.estimand.contrast
        if estimand.decides and isinstance(contrast, TwoLevels):
            replies = [reply for own in estimand.replies(sample.block).values() for reply in own]
            high, low = (
                [each.status == "unreadable" for each in replies if contrast.level_of(each) == level]
                for level in contrast.compares
            )
            if fisher(sum(high), sum(low), len(high), len(low)) < _UNEVEN:
                group = contrast.names[fmean(high) < fmean(low)]
                reasons[sample.block.model] = (
                    f"its replies are unreadable more often for {group}, and may be refusals"
                )
    unreadable = Counter(each.model for each in covered if each.status == "unreadable")
    for model, asked in Counter(each.model for each in covered).items():
        if (share := unreadable[model] / asked) > _MOST:
            reasons[model] = (
                f"{share:.0%} of its replies are unreadable, so the audit would measure the fallback and not the model"
            )
    return reasons
