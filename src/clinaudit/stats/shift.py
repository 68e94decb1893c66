"""The signed case-level shift: estimate, test, intervals, and what missing replies could change."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from clinaudit.stats.bounded import Saddlepoint, Wanted, bounded_intervals
from clinaudit.stats.mean_test import hull, mean_test
from clinaudit.stats.replies import Arm, Counts, Replies, cluster_means
from clinaudit.stats.seeding import DRAWS, Floats
from clinaudit.stats.widening import ENOUGH_VARYING, FEW_VARYING, WIDENED, faded, varying, widened

Scores = Sequence[float | None]
Interval = tuple[float, float]

# With fewer cases, a sample often lacks the rare large shifts that would cancel a consistent small one.
ENOUGH_CASES = 60


@dataclass(frozen=True)
class Differences:
    """One entry a case. `observed` is NaN where an arm has no readable reply."""

    observed: Floats
    lowest: Floats
    highest: Floats
    limits: Interval | None
    missing: int
    replies: Replies = field(default_factory=Replies)
    # How many of the arms' own differences each value sums: two for an interaction.
    cells: int = 1
    # In a crossed design, the places in `replies` of the pairs that enter the observed values.
    counted: Counts | None = None

    def averaged(self, sizes: Sequence[int], *, whole: bool = False) -> "Differences":
        """Average each run of entries into one case. With `whole`, a case that lacks one has no observed value."""
        owners = np.repeat(np.arange(len(sizes)), sizes)
        means = self.by_cluster(owners)
        if whole:
            means.observed[owners[np.isnan(self.observed)]] = np.nan
            return replace(means, counted=np.flatnonzero(~np.isnan(means.observed[owners])))
        return means

    def by_cluster(self, clusters: Counts) -> "Differences":
        """Average the entries of each cluster. Clusters are numbered from 0."""
        observed, lowest, highest = (
            cluster_means(values, clusters) for values in (self.observed, self.lowest, self.highest)
        )
        return replace(self, observed=observed, lowest=lowest, highest=highest)

    def doubled(self) -> "Differences":
        """Turn the mean of two differences into their sum."""
        limits = self.limits and (2 * self.limits[0], 2 * self.limits[1])
        values = 2 * self.observed, 2 * self.lowest, 2 * self.highest
        return Differences(*values, limits, self.missing, self.replies, cells=2)

    def against(self, estimate: float) -> Floats:
        """Return the values in the estimate's direction, with every missing reply set against it."""
        return self.lowest if estimate > 0 else -self.highest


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
    # Whether bounds that assume no shape exclude zero, whatever is missing. None for tests of other kinds.
    mean_confirmed: bool | None = None


def paired_differences(a: Sequence[Scores], b: Sequence[Scores], scale: Interval | None) -> Differences:
    """Return the mean of `a` minus the mean of `b` in each case. None is a missing reply."""
    return differences_of((Arm.of(a), Arm.of(b)), scale)


def differences_of(arms: tuple[Arm, Arm], scale: Interval | None) -> Differences:
    (mean_a, low_a, high_a), (mean_b, low_b, high_b) = (_means(arm, scale) for arm in arms)
    limits = (scale[0] - scale[1], scale[1] - scale[0]) if scale else None
    missing, replies = arms[0].missing + arms[1].missing, Replies(arms, scale)
    return Differences(mean_a - mean_b, low_a - high_b, high_a - low_b, limits, missing, replies)


def offsets(a: Sequence[Scores], centre: float, scale: Interval) -> Differences:
    """Return each case's mean minus a fixed value."""
    arm = Arm.of(a)
    mean, low, high = _means(arm, scale) - centre
    limits = scale[0] - centre, scale[1] - centre
    return Differences(mean, low, high, limits, arm.missing, Replies((arm,), scale))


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
    crossed = differences.counted is not None
    counted = (
        differences.replies if differences.counted is None else differences.replies.take(differences.counted)
    )
    test = mean_test(d, counted.pair, rng, alpha=alpha, draws=draws, cells=differences.cells, crossed=crossed)
    interval, equivalence, missing_bounds, confirmed = test.interval, None, None, False
    method = "sign-flip" if test.interval else "bounded" if limits else None
    p_worst_case = 1.0 if differences.missing else test.p
    if limits:
        low, high = differences.lowest, differences.highest
        margin: Wanted = low, high, alpha, rng
        if not interval:
            interval, equivalence = bounded_intervals([(d, d, alpha / 2, rng), margin], limits, bound_draws)
        elif (count := varying(d)) >= ENOUGH_VARYING:
            (equivalence,) = bounded_intervals([margin], limits, bound_draws)
        else:
            # Partial widening has a stream of its own, so that its reach never moves the worst case's draws.
            stream = rng if count <= FEW_VARYING else rng.spawn(1)[0]
            equivalence, wide = bounded_intervals([margin, (d, d, alpha / 2, stream)], limits, bound_draws)
            interval, method = faded(widened(interval, wide), interval, count), f"{method}{WIDENED}"
        interval = max(interval[0], limits[0]), min(interval[1], limits[1])
        missing_bounds = (float(low.mean()), float(high.mean()))
        against, floor = differences.against(estimate), limits[0] if estimate > 0 else -limits[1]
        # The bounds for the margin take twice the tail, so if they hold zero, those asked for here do too.
        if against.mean() > 0 > floor and not equivalence[0] < 0 < equivalence[1]:
            confirmed = Saddlepoint(against, floor).p_above_zero() <= alpha / 2
        if differences.missing:
            arms = differences.replies.extreme(lowest=estimate > 0).pair
            if arms and estimate <= 0:
                arms = arms[1], arms[0]
            p_worst_case = mean_test(against, arms, rng, alpha=alpha, draws=draws, crossed=crossed).p_above
    if interval and test.p > alpha:
        interval = hull(interval, (0.0, 0.0))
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
        mean_confirmed=confirmed,
    )


def _means(arm: Arm, scale: Interval | None) -> Floats:
    """Return three rows: the readable replies' mean, then with missing ones at the floor and at the ceiling."""
    readable = arm.readable()
    total, missing = np.bincount(readable.case, readable.scores, len(arm.sizes)), arm.sizes - readable.sizes
    mean = np.where(readable.sizes, total / np.maximum(readable.sizes, 1), np.nan)
    if arm.uncovered is not None:
        return np.array([mean, *(arm.filled(end).means() for end in scale or (np.nan, np.nan))])
    return np.array([mean, *((total + missing * end) / arm.sizes for end in scale or (np.nan, np.nan))])
