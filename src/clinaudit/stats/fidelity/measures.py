"""One figure of the simulated cohorts beside real people's: a share, a standard deviation, or a gap.

Two things say where the model's true figure may lie. One is how far real people stray when drawn through the
same design, which is exact for a faithful model at any size. The other is the model's own replies, which may
vary more. Each end is the further of the two.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import ClassVar, Protocol, Self

import numpy as np
from scipy.special import betaincinv, ndtr, ndtri

from clinaudit.stats.fidelity.cohorts import Cohorts, Whole, variances
from clinaudit.stats.seeding import TIE, FirstDraws, Floats, ranked, upper_tail
from clinaudit.stats.shift import Interval
from clinaudit.stats.weighted_shift import beta_above

# On the log scale, a ratio of zero stands here.
_SMALLEST_RATIO = 0.01
_KNOWN_QUANTILES = 96


class Source(Protocol):
    """A random generator, or something that gives chosen quantiles in place of draws."""

    def beta(self, a: float, b: float, size: int, /) -> Floats: ...
    def standard_t(self, df: float, size: int, /) -> Floats: ...


class _EvenlySpread:
    """Gives a beta distribution's quantiles at even steps, which is quicker than drawing from it and steadier."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def beta(self, a: float, b: float, size: int, /) -> Floats:
        scores, known = _normal_scores(size)
        return np.asarray(np.interp(scores, known, betaincinv(a, b, ndtr(known))))

    def standard_t(self, df: float, size: int, /) -> Floats:
        return self._rng.standard_t(df, size)


@lru_cache(maxsize=8)
def _normal_scores(size: int) -> tuple[Floats, Floats]:
    """Return the scores of so many even steps, and the few among which the others are interpolated."""
    scores = ndtri(np.arange(1, size + 1) / (size + 1))
    return scores, np.linspace(scores[0], scores[-1], _KNOWN_QUANTILES)


@dataclass(frozen=True)
class Draws:
    """Values that the model's true figure may have, for lower and for upper ends, and that real people's may."""

    low: Floats
    high: Floats
    real: Floats
    # Those that are set against the margin. The others give the p and its interval.
    bounding: "Draws | None" = None

    @property
    def p(self) -> float:
        return two_sided(self.low - self.real, self.high - self.real)


@dataclass(frozen=True)
class Measure(ABC):
    """The estimate is the model's figure minus real people's, or their ratio."""

    cohorts: Cohorts
    # With 2, the respondents of a second survey as large as the baseline's must pass the test too.
    surveys: int = field(default=1, kw_only=True)
    # The estimate of a faithful model.
    null: ClassVar[float] = 1.0
    method: ClassVar[str] = "reference draws"
    # Whether the test allows only for one more reply like the furthest seen, and not for one at the scale's end.
    bounds_reach_further: ClassVar[bool] = False

    @cached_property
    def coefficients(self) -> Floats:
        """What each cohort counts for. One with no readable reply counts for nothing."""
        weights = self.cohorts.weights * (self.cohorts.counts > 0)
        return np.asarray(weights / (weights.sum() or 1))

    @property
    def measurable(self) -> bool:
        return bool(self.coefficients.any())

    @cached_property
    def model(self) -> float:
        return self.figure(self.cohorts.shares)

    @cached_property
    def real(self) -> float:
        return self.figure(self.cohorts.real)

    @cached_property
    def real_error(self) -> float:
        return math.sqrt(self.cohorts.survey_variance(self.coefficients, self.influence(self.cohorts.real)))

    @property
    @abstractmethod
    def extremes(self) -> Interval:
        """The least and the most that the model's figure can be."""

    def figure(self, shares: Floats) -> float:
        return float(self.coefficients @ shares @ self.cohorts.scores)

    def influence(self, shares: Floats) -> Floats:
        """Return what a reply with each score adds to the figure."""
        return self.cohorts.scores

    def compared(self, model: Floats | float, real: Floats | float) -> Floats:
        return np.asarray(np.divide(model, real))

    def departure(self, model: Floats | float, real: Floats | float) -> Floats:
        """Return the distance from real people, on a scale where as far either way is as bad."""
        return np.asarray(np.log(np.maximum(self.compared(model, real), _SMALLEST_RATIO)))

    def figure_at(self, estimate: float) -> float:
        return estimate * self.real

    def estimate(self, alpha: float) -> float | None:
        return float(self.compared(self.model, self.real))

    def ends(self, draws: Draws, tail: float) -> Interval | None:
        return quantiles(self.compared(draws.low, draws.real), self.compared(draws.high, draws.real), tail)

    def by_cohort(self) -> Floats:
        """Return what the estimate would be if all cohorts departed as each does. NaN has no readable reply."""
        cohorts = self.cohorts
        if not self.measurable:
            return np.full(len(cohorts.weights), np.nan)
        ours, theirs = (each @ self.influence(each) for each in (cohorts.shares, cohorts.real))
        figures = np.clip(self.real + np.sign(self.coefficients) * (ours - theirs), *self.extremes)
        return np.where(cohorts.counts, self.compared(figures, self.real), np.nan)

    def draws(self, rng: np.random.Generator, count: int) -> Draws:
        by_design, normal = self._by_design(rng, count), rng.standard_normal(count)
        source = rng if isinstance(rng, FirstDraws) else _EvenlySpread(rng)
        designed = None if by_design is None else np.sort(by_design)

        def widest(*, bounding: bool) -> Floats:
            below, above = self.own_draws(source, count, bounding=bounding)
            high = _rising(above)
            low = high if below is above else _rising(below[::-1])
            if designed is not None:
                low, high = np.minimum(low, designed), np.maximum(high, designed)
            return np.stack([low, high]).clip(*self.extremes)

        tested = widest(bounding=False)
        bounds = widest(bounding=True) if self.bounds_reach_further else tested
        surveyed = self._real(normal * math.sqrt(self.surveys))
        return Draws(tested[0], tested[1], surveyed, Draws(bounds[0], bounds[1], self._real(normal)))

    def take(self, places: list[int]) -> Self:
        return replace(self, cohorts=self.cohorts.take(places))

    def filled(self, *, high: bool) -> Self:
        """Return the measure as if the unknown replies had made the estimate highest, or else lowest."""
        if not (cohorts := self.cohorts).unknown.any():
            return self
        seen = cohorts.seen + cohorts.unknown[:, None] * self._filling(high=high)
        return replace(self, cohorts=cohorts.completed(seen))

    def _filling(self, *, high: bool) -> Floats:
        return np.asarray(np.eye(len(self.cohorts.scores))[-1 if high else 0])

    def _real(self, normal: Floats) -> Floats:
        return np.asarray(self.real * np.exp(normal * self.real_error / self.real))

    def _by_design(self, rng: np.random.Generator, count: int) -> Floats | None:
        return np.asarray(self.model + self.real - self.cohorts.drawn(self.coefficients, rng, count)[0])

    def own_draws(self, rng: Source, count: int, *, bounding: bool) -> tuple[Floats, Floats]:
        """Reweight the replies at random, with one more at the scale's far end for what the sample may have missed."""
        cohorts, values = self.cohorts, self.influence(self.cohorts.shares)
        rows, columns = np.nonzero(cohorts.seen * self.coefficients[:, None])
        weights, top = self.coefficients[rows] / cohorts.counts[rows], values.max()
        if self.bounds_reach_further and not bounding:
            top = max(values[columns].max(), TIE)
        low, high = (
            rng.beta(*shape, count)
            if (shape := beta_above(each, weights, cohorts.seen[rows, columns]))
            else 1
            for each in (1 - values[columns] / top, values[columns] / top)
        )
        return np.full(count, top) * (1 - low), np.full(count, top) * high


@dataclass(frozen=True)
class ShareRatio(Measure):
    """The share that scores 1 and not 0, over real people's."""

    # An error of the real share that the cohorts' sizes do not show.
    least_error: float = 0.0

    @property
    def extremes(self) -> Interval:
        return 0.0, 1.0

    @cached_property
    def real_error(self) -> float:
        return max(super().real_error, self.least_error)

    def _by_design(self, rng: np.random.Generator, count: int) -> Floats | None:
        # For one cohort the replies' own bounds are Clopper and Pearson's, which are exact.
        return super()._by_design(rng, count) if np.count_nonzero(self.coefficients) > 1 else None


@dataclass(frozen=True)
class Share(ShareRatio):
    """The share that scores 1 and not 0, minus real people's."""

    null = 0.0

    def compared(self, model: Floats | float, real: Floats | float) -> Floats:
        return np.asarray(np.subtract(model, real))

    departure = compared

    def figure_at(self, estimate: float) -> float:
        return estimate + self.real

    def _real(self, normal: Floats) -> Floats:
        return np.clip(self.real + normal * self.real_error, 0, 1)


@dataclass(frozen=True)
class Spread(Measure):
    """The ratio of standard deviations. The figures are variances."""

    # One unseen reply at the scale's end outweighs hundreds that are too alike, so it would hide them from the test.
    bounds_reach_further = True

    @property
    def measurable(self) -> bool:
        return self.cohorts.counts.sum() > 1 and self.real > TIE

    @property
    def extremes(self) -> Interval:
        return 0.0, self.cohorts.scores[-1] ** 2 / 4 * self._unbiased

    @cached_property
    def model(self) -> float:
        return self.figure(self.cohorts.shares) * self._unbiased

    def figure(self, shares: Floats) -> float:
        return float(self.coefficients @ shares @ self.influence(shares))

    def influence(self, shares: Floats) -> Floats:
        return np.asarray((self.cohorts.scores - self.coefficients @ shares @ self.cohorts.scores) ** 2)

    def compared(self, model: Floats | float, real: Floats | float) -> Floats:
        return np.asarray(np.sqrt(np.divide(model, real)))

    def figure_at(self, estimate: float) -> float:
        return estimate**2 * self.real

    @property
    def _unbiased(self) -> float:
        return 1 / max(TIE, 1 - float(self.coefficients**2 @ (1 / np.maximum(self.cohorts.counts, 1))))

    def _by_design(self, rng: np.random.Generator, count: int) -> Floats:
        means, squares = self.cohorts.drawn(self.coefficients, rng, count)
        drawn = np.maximum(squares - means**2, 0) * self._unbiased
        # A few real people may all score alike, as the model's did. That is a tie, and rounding must not break it.
        return np.asarray(self.real * (round(self.model, 9) + TIE) / (drawn.round(9) + TIE))

    def own_draws(self, rng: Source, count: int, *, bounding: bool) -> tuple[Floats, Floats]:
        low, high = super().own_draws(rng, count, bounding=bounding)
        return low * self._unbiased, high * self._unbiased

    def _filling(self, *, high: bool) -> Floats:
        """The variance is least with them at the mean, and most with them at the ends, drawing it to the middle."""
        cohorts, scores = self.cohorts, self.cohorts.scores
        each = cohorts.weights / np.maximum(cohorts.counts + cohorts.unknown, 1) / cohorts.weights.sum()
        known, unknown = float(each @ cohorts.seen @ scores), float(each @ cohorts.unknown)
        options = np.eye(len(scores))
        if not high:
            return np.asarray(options[round(known / (1 - unknown))])
        at_top = np.clip((0.5 - known / scores[-1]) / unknown, 0, 1)
        return np.asarray(at_top * options[-1] + (1 - at_top) * options[0])


@dataclass(frozen=True)
class Gap(Measure):
    """The model's gap between two sides over the real one, both within strata of otherwise alike cohorts."""

    # For each cohort: 1 on the first side and -1 on the second, and its stratum.
    sides: Whole
    strata: Whole
    method = "Fieller, from reference draws"

    @cached_property
    def coefficients(self) -> Floats:
        """A stratum has Mantel and Haenszel's weight, which is small unless both sides are common in it."""
        weights = self.cohorts.weights * (self.cohorts.counts > 0)
        first, second = (np.bincount(self.strata, weights * (self.sides == side)) for side in (1, -1))
        shared = first * second / np.maximum(first + second, 1e-300)
        own = np.where(self.sides > 0, first[self.strata], second[self.strata])
        return np.asarray(
            self.sides * weights / np.maximum(own, 1e-300) * shared[self.strata] / (shared.sum() or 1)
        )

    @property
    def measurable(self) -> bool:
        return len(self.strata) > 0 and super().measurable

    @property
    def extremes(self) -> Interval:
        return -self.cohorts.scores[-1], self.cohorts.scores[-1]

    def shown_by_survey(self, alpha: float) -> bool:
        return abs(self.real) > max(float(ndtri(1 - alpha / 2)) * self.real_error, TIE)

    def compared(self, model: Floats | float, real: Floats | float) -> Floats:
        return np.asarray(np.divide(model, np.where(real, real, TIE)))

    def departure(self, model: Floats | float, real: Floats | float) -> Floats:
        return np.asarray(np.subtract(model, real))

    def estimate(self, alpha: float) -> float | None:
        return super().estimate(alpha) if self.shown_by_survey(alpha) else None

    def ends(self, draws: Draws, tail: float) -> Interval | None:
        """Fieller's limits, with the draws' own quantiles for normal ones. They hold 1 just when the test does."""
        ours, theirs = float(max(draws.low.var(), draws.high.var())), float(draws.real.var())
        model, real, found = self.model, self.real, []
        for end in quantiles(draws.low - draws.real, draws.high - draws.real, tail):
            q = (model - real - end) / math.sqrt(ours + theirs or TIE) * math.copysign(1, real)
            if (room := real**2 - q**2 * theirs) <= 0:
                return None
            found.append((model * real - q * math.sqrt(room * ours + model**2 * theirs)) / room)
        return min(found), max(found)

    def take(self, places: list[int]) -> Self:
        return replace(super().take(places), sides=self.sides[places], strata=self.strata[places])

    def _filling(self, *, high: bool) -> Floats:
        return np.asarray(np.eye(len(self.cohorts.scores))[np.where((self.sides > 0) == high, -1, 0)])

    def _real(self, normal: Floats) -> Floats:
        return self.real + normal * self.real_error

    def own_draws(self, rng: Source, count: int, *, bounding: bool) -> tuple[Floats, Floats]:
        """Welch's t. A cohort with one reply shows no variance, so real people's stands alone for it."""
        cohorts, df = self.cohorts, np.maximum(self.cohorts.counts - 1, 1)
        own = variances(np.where(cohorts.counts[:, None] > 1, cohorts.shares, cohorts.real), cohorts.scores)
        parts = self.coefficients**2 * own / df
        welch = parts.sum() ** 2 / (parts**2 @ (1 / df)) if parts.any() else 1
        drawn = self.model + math.sqrt(parts.sum()) * rng.standard_t(welch, count)
        return drawn, drawn


def _rising(values: Floats) -> Floats:
    """Quantiles that stand in for draws are in order already."""
    return values if (values[1:] >= values[:-1]).all() else np.sort(values)


def two_sided(low: Floats, high: Floats) -> float:
    """Return the p for zero, from draws for a lower and for an upper end."""
    return min(1.0, 2 * upper_tail(-low, 0), 2 * upper_tail(high, 0))


def quantiles(low: Floats, high: Floats, tail: float) -> Interval:
    """Return ends that leave out zero just when `two_sided` is at most twice `tail`."""
    rank = max(0, math.floor(tail * (len(low) + 1) + TIE) - 1)
    return ranked(low, rank), -ranked(-high, rank)
