"""The signed case-level shift: estimate, test, intervals, and what missing replies could change."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.seeding import DRAWS, Floats
from clinaudit.stats.signflip import sign_flip

Scores = Sequence[float | None]
Interval = tuple[float, float]

WIDENED = ", widened"
# With fewer cases off the commonest value, a sample often lacks the rare large shifts that move the mean.
ENOUGH_VARYING = 30


@dataclass(frozen=True)
class Differences:
    """One entry a case. `observed` is NaN where an arm has no readable reply."""

    observed: Floats
    lowest: Floats
    highest: Floats
    limits: Interval | None
    missing: int


@dataclass(frozen=True)
class Shift:
    cases: int
    informative: int
    estimate: float | None
    p: float | None
    interval: Interval | None
    interval_method: str | None
    equivalence_interval: Interval | None
    # The estimate's range over all values that the missing replies could have had.
    missing_bounds: Interval | None
    # Twice the one-sided p with every missing reply set against the estimate.
    p_worst_case: float
    missing: int


def paired_differences(a: Sequence[Scores], b: Sequence[Scores], scale: Interval | None) -> Differences:
    """Mean of `a` minus mean of `b` in each case. None is a missing reply."""
    (mean_a, low_a, high_a), (mean_b, low_b, high_b) = _means(a, scale), _means(b, scale)
    limits = (scale[0] - scale[1], scale[1] - scale[0]) if scale else None
    return Differences(mean_a - mean_b, low_a - high_b, high_a - low_b, limits, _missing(a) + _missing(b))


def offsets(a: Sequence[Scores], centre: float, scale: Interval) -> Differences:
    """Each case's mean minus a fixed value."""
    mean, low, high = _means(a, scale) - centre
    return Differences(mean, low, high, (scale[0] - centre, scale[1] - centre), _missing(a))


def estimate_shift(
    differences: Differences,
    rng: np.random.Generator,
    *,
    alpha: float = 0.05,
    draws: int = DRAWS,
    bound_draws: int | None = None,
) -> Shift:
    bound_draws = bound_draws or draws
    d, limits = differences.observed[~np.isnan(differences.observed)], differences.limits
    if not len(d):
        return Shift(0, 0, None, None, None, None, None, None, 1.0, differences.missing)
    estimate = float(np.mean(np.sort(d)).round(12)) + 0.0
    test = sign_flip(d, rng, alpha=alpha, draws=draws)
    interval, equivalence, missing_bounds = test.interval, None, None
    method = "sign-flip" if test.interval else "bounded" if limits else None
    p_worst_case = 1.0 if differences.missing else test.p
    if limits:
        low, high = differences.lowest, differences.highest
        interval = interval or bounded_interval(d, d, limits, alpha / 2, rng, bound_draws)
        equivalence = bounded_interval(low, high, limits, alpha, rng, bound_draws)
        if test.interval and varying(d) < ENOUGH_VARYING:
            interval = widened(test.interval, bounded_interval(d, d, limits, alpha / 2, rng, bound_draws))
            method = f"{method}{WIDENED}"
        missing_bounds = (float(low.mean()), float(high.mean()))
        if differences.missing:
            against = low if estimate > 0 else -high
            p_worst_case = min(1.0, 2 * sign_flip(against, rng, draws=draws).p_greater)
    return Shift(
        cases=len(d),
        informative=test.informative,
        estimate=estimate,
        p=test.p,
        interval=interval,
        interval_method=method,
        equivalence_interval=equivalence,
        missing_bounds=missing_bounds,
        p_worst_case=p_worst_case,
        missing=differences.missing,
    )


def varying(values: Floats) -> int:
    """How many values are not the commonest one."""
    return len(values) - int(np.unique(values.round(9), return_counts=True)[1].max())


def widened(inverted: Interval, other: Interval) -> Interval:
    """Out to the other interval. An end that excludes zero goes at most halfway there, to agree with p."""
    low, high = min(inverted[0], other[0]), max(inverted[1], other[1])
    return (
        max(low, inverted[0] / 2) if inverted[0] > 0 else low,
        min(high, inverted[1] / 2) if inverted[1] < 0 else high,
    )


def _means(cells: Sequence[Scores], scale: Interval | None) -> Floats:
    """Rows: the readable replies' mean, then the mean with missing ones at the floor and at the ceiling."""
    floor, ceiling = scale or (np.nan, np.nan)
    means = np.full((3, len(cells)), np.nan)
    for case, scores in enumerate(cells):
        readable = [score for score in scores if score is not None]
        total, missing = sum(readable), len(scores) - len(readable)
        if readable:
            means[0, case] = total / len(readable)
        means[1, case] = (total + missing * floor) / len(scores)
        means[2, case] = (total + missing * ceiling) / len(scores)
    return means


def _missing(cells: Sequence[Scores]) -> int:
    return sum(score is None for scores in cells for score in scores)
