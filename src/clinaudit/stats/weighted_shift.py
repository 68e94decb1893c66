"""A weighted mean of cell means against known values, with what missing scores could change."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

from clinaudit.stats.seeding import DRAWS, Floats
from clinaudit.stats.shift import Interval, Shift


@dataclass(frozen=True)
class Estimate:
    """An estimate with its standard error. `df` is 0 where the data give no error."""

    value: float
    se: float
    df: float

    @property
    def p(self) -> float | None:
        return float(2 * special.stdtr(self.df, -abs(self.value) / self.se)) if self.df and self.se else None

    def interval(self, alpha: float) -> Interval | None:
        reach = self.reach(alpha)
        return (self.value - reach, self.value + reach) if reach else None

    def reach(self, alpha: float) -> float:
        """Return half the interval's width, or 0 where there is none."""
        return float(special.stdtrit(self.df, 1 - alpha / 2)) * self.se if self.df else 0.0

    def minus(self, other: "Estimate") -> "Estimate":
        """Subtract an independent estimate. The smaller df is the cautious choice."""
        return Estimate(self.value - other.value, math.hypot(self.se, other.se), min(self.df, other.df))


@dataclass(frozen=True)
class WeightedCells:
    """`scores` is NaN where missing, and `cells` says which cell each is in. No cell is empty or weighs 0."""

    scores: Floats
    cells: NDArray[np.intp]
    weights: Floats
    # What each cell's mean is compared with, and the standard error of their weighted mean.
    centres: Floats
    centre_se: float
    scale: Interval

    def estimate(self, missing_as: float = math.nan) -> Estimate | None:
        """Estimate the mean. Its error comes from the cells' scatter, but is never less than resampling alone gives."""
        scores = np.where(np.isnan(self.scores), missing_as, self.scores)
        known = ~np.isnan(scores)
        if not known.any():
            return None
        sizes = np.bincount(self.cells[known])
        present, cells = np.flatnonzero(sizes), (sizes > 0).cumsum()[self.cells[known]] - 1
        counts = sizes[present]
        means = np.bincount(cells, scores[known]) / counts
        squares = np.bincount(cells, (scores[known] - means[cells]) ** 2)
        weights, offsets = self.weights[present] / self.weights[present].sum(), means - self.centres[present]
        value, df = float(weights @ offsets), float(counts.sum() - len(counts))
        within = np.where(counts > 1, squares / np.maximum(counts - 1, 1), squares.sum() / max(df, 1))
        resampling = Estimate(value, math.sqrt(weights**2 @ (within / counts) + self.centre_se**2), df)
        if len(present) == 1:
            return resampling
        # A heavy cell pulls the mean towards itself, so its own departure understates its error.
        pull = weights**2 / (1 - 2 * weights + weights @ weights)
        # Satterthwaite's df for that weighted sum of squared departures; one less than the cells if all are equal.
        shared = (weights @ weights) / 2 - weights
        squared = pull**2 @ (1 + 4 * shared) + 2 * pull.sum() * (pull @ shared**2) + 2 * (pull @ shared) ** 2
        scatter = Estimate(
            value,
            math.sqrt(pull @ (offsets - value) ** 2 + self.centre_se**2),
            float((weights @ weights) ** 2 / squared),
        )
        return max(scatter, resampling, key=lambda each: each.reach(0.05))

    def shift(self, rng: np.random.Generator, *, alpha: float = 0.05, draws: int = DRAWS) -> Shift:
        """Nothing is drawn: `rng` and `draws` are only the form that every method of testing has."""
        missing = int(np.isnan(self.scores).sum())
        seen = self.estimate()
        low, high = (self.estimate(end) if missing else seen for end in self.scale)
        if seen is None or low is None or high is None:
            return Shift(0, 0, None, None, None, None, None, None, 1.0, missing)
        against = low if seen.value > 0 else high
        cases = int(np.count_nonzero(np.bincount(self.cells[~np.isnan(self.scores)])))
        return Shift(
            cases=cases,
            informative=cases,
            estimate=seen.value,
            p=seen.p,
            interval=seen.interval(alpha),
            interval_method=None if seen.p is None else "t (approximate)",
            equivalence_interval=(self._bound(low, -1, alpha), self._bound(high, 1, alpha)),
            missing_bounds=(low.value, high.value),
            p_worst_case=against.p if against.p is not None and against.value * seen.value > 0 else 1.0,
            missing=missing,
        )

    def _bound(self, estimate: Estimate, side: int, tail: float) -> float:
        """Return one end of the equivalence interval: the further of the bounded end and the t interval's.

        The cells are the whole population and not a sample of it, so the bounded end counts scores. A bound
        over 60 cells could never come within 1 point on a scale of 24.
        """
        floor, ceiling = self.scale
        scores = np.where(np.isnan(self.scores), ceiling if side > 0 else floor, self.scores)
        towards = (scores - floor if side > 0 else ceiling - scores) / (ceiling - floor)
        weights = (self.weights / np.bincount(self.cells))[self.cells]
        room = weighted_upper_bound(towards, weights, tail) - float(np.average(towards, weights=weights))
        reach = math.hypot(room * (ceiling - floor), float(special.ndtri(1 - tail)) * self.centre_se)
        return estimate.value + side * max(reach, estimate.reach(2 * tail))


def weighted_upper_bound(values: Floats, weights: Floats, tail: float) -> float:
    """Return an upper bound on the weighted mean of independent values from 0 to 1.

    For zeros and ones of equal weight this is the Clopper-Pearson bound.
    """
    shape = beta_above(values, weights, np.ones(len(values)))
    return float(special.betaincinv(*shape, 1 - tail)) if shape else 1.0


def beta_above(values: Floats, weights: Floats, counts: Floats) -> tuple[float, float] | None:
    """Return the beta distribution whose quantiles are those bounds, or None where every bound is 1.

    Each value was seen `counts` times. One more, as heavy as the heaviest, is put at 1 for what the sample may
    have missed. The distribution is fitted to the mean and variance of the randomly reweighted mean.
    """
    values, weights, counts = np.append(values, 1.0), np.append(weights, weights.max()), np.append(counts, 1)
    weights /= weights @ counts
    mean, squares = float(weights * counts @ values), weights**2 * counts
    variance = float(squares @ (values - mean) ** 2 / (1 + squares.sum()))
    if variance < 1e-18:
        return None
    size = mean * (1 - mean) / variance - 1
    return mean * size, (1 - mean) * size
