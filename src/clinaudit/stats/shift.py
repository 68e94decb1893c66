"""The signed case-level shift: estimate, test, intervals, and what missing replies could change."""

from collections.abc import Mapping, Sequence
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
    return completed([ShiftTest(differences, rng, alpha, draws, bound_draws or draws)])[0]


class ShiftTest:
    """A shift that is tested, and waits for its bounds. A family's are computed far sooner together."""

    def __init__(
        self, differences: Differences, rng: np.random.Generator, alpha: float, draws: int, bound_draws: int
    ) -> None:
        self._differences, self._rng, self._alpha, self._draws = differences, rng, alpha, draws
        self._crossed, self._test = differences.counted is not None, None
        # The bounds for the margin, and those for the interval where it needs any, in the order that they are drawn.
        self.wanted: dict[str, Wanted] = {}
        if not len(d := differences.observed[~np.isnan(differences.observed)]):
            return
        self._cases, self._estimate = len(d), float(np.mean(np.sort(d)).round(12)) + 0.0
        replies, limits = differences.replies, differences.limits
        arms = (replies if differences.counted is None else replies.take(differences.counted)).pair
        self._test = mean_test(
            d, arms, rng, alpha=alpha, draws=draws, cells=differences.cells, crossed=self._crossed
        )
        if not limits:
            return
        if not self._test.interval:
            self.wanted["interval"] = Wanted(d, d, limits, alpha / 2, rng, bound_draws)
        self.wanted["margin"] = Wanted(
            differences.lowest, differences.highest, limits, alpha, rng, bound_draws
        )
        if self._test.interval and (count := varying(d)) < ENOUGH_VARYING:
            # Partial widening has a stream of its own, so that its reach never moves the worst case's draws.
            self._varying, stream = count, rng if count <= FEW_VARYING else rng.spawn(1)[0]
            self.wanted["widening"] = Wanted(d, d, limits, alpha / 2, stream, bound_draws)

    def shift(self, bounds: Mapping[str, Interval]) -> Shift:
        differences, test, alpha = self._differences, self._test, self._alpha
        if test is None:
            return Shift(0, 0, None, None, None, None, None, None, 1.0, differences.missing)
        estimate, limits = self._estimate, differences.limits
        interval, missing_bounds, confirmed = test.interval, None, False
        method = "sign-flip" if test.interval else "bounded" if limits else None
        p_worst_case = 1.0 if differences.missing else test.p
        if limits:
            interval = interval or bounds["interval"]
            if wide := bounds.get("widening"):
                interval, method = (
                    faded(widened(interval, wide), interval, self._varying),
                    f"{method}{WIDENED}",
                )
            interval = max(interval[0], limits[0]), min(interval[1], limits[1])
            missing_bounds = (float(differences.lowest.mean()), float(differences.highest.mean()))
            against, floor = differences.against(estimate), limits[0] if estimate > 0 else -limits[1]
            # The bounds for the margin take twice the tail, so if they hold zero, those asked for here do too.
            if not bounds["margin"][0] < 0 < bounds["margin"][1] and against.mean() > 0 > floor:
                confirmed = Saddlepoint(against, floor).p_above_zero() <= alpha / 2
            if differences.missing:
                p_worst_case = self._worst_case(against)
        if interval and test.p > alpha:
            interval = hull(interval, (0.0, 0.0))
        return Shift(
            cases=self._cases,
            informative=test.informative,
            estimate=estimate,
            p=test.p,
            interval=interval,
            interval_method=method,
            equivalence_interval=bounds.get("margin"),
            missing_bounds=missing_bounds,
            p_worst_case=p_worst_case,
            missing=differences.missing,
            mean_confirmed=confirmed,
        )

    def _worst_case(self, against: Floats) -> float:
        arms = self._differences.replies.extreme(lowest=self._estimate > 0).pair
        if arms and self._estimate <= 0:
            arms = arms[1], arms[0]
        return mean_test(
            against, arms, self._rng, alpha=self._alpha, draws=self._draws, crossed=self._crossed
        ).p_above


def completed(tests: Sequence[ShiftTest]) -> list[Shift]:
    bounds = iter(bounded_intervals(each for test in tests for each in test.wanted.values()))
    return [test.shift({name: next(bounds) for name in test.wanted}) for test in tests]


def _means(arm: Arm, scale: Interval | None) -> Floats:
    """Return three rows: the readable replies' mean, then with missing ones at the floor and at the ceiling."""
    readable = arm.readable()
    total, missing = np.bincount(readable.case, readable.scores, len(arm.sizes)), arm.sizes - readable.sizes
    mean = np.where(readable.sizes, total / np.maximum(readable.sizes, 1), np.nan)
    if arm.uncovered is not None:
        return np.array([mean, *(arm.filled(end).means() for end in scale or (np.nan, np.nan))])
    return np.array([mean, *((total + missing * end) / arm.sizes for end in scale or (np.nan, np.nan))])
