"""What a design can detect, and how large it must be: a normal approximation with a safety allowance."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import chdtri, nctdtrinc, ndtr, ndtri, stdtrit

from clinaudit.stats.bounded import Saddlepoint
from clinaudit.stats.seeding import TIE

# Permutation tests on coarse scores fall a little short of the normal approximation.
_ALLOWANCE = 1.1
_MOST_REPEATS = 100
# A sample's own scatter is tried at these quantiles of its distribution.
_SCATTERS = (np.arange(9) + 0.5) / 9


@dataclass(frozen=True)
class Variation:
    """Two standard deviations: of the true effect between cases, and of the replies to one prompt."""

    spread: float
    noise: float
    # The least that an answer can move. Set it where the two were measured on replies that may lack the effect.
    step: float = 0.0
    # The standard deviation of the effect between an attribute's wordings, where several are dealt.
    wording: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Precision:
    """The estimate's variance is inflation * (spread² + cells * noise² / repeats) / cases + fixed."""

    cases: int
    repeats: int
    # 2 for a difference of two prompts, and 1/k for a mean of k prompts.
    cells: float
    # What unequal weights, or comparing separate groups, costs.
    inflation: float = 1.0
    # Variance that no number of cases removes, such as a baseline's own.
    fixed: float = 0.0
    # A t test's degrees of freedom, where unequal weights leave far fewer than there are cases.
    df: float | None = None
    # How many wordings the effect is tested over. They add wording² / phrasings, and leave few degrees of freedom.
    phrasings: int = 0

    def case_variance(self, variation: Variation, repeats: int | None = None) -> float:
        return variation.spread**2 + self.cells * variation.noise**2 / (repeats or self.repeats)


@dataclass(frozen=True)
class Power:
    """The power of one test. `alpha` is its level, after any correction."""

    precision: Precision
    variation: Variation
    alpha: float
    power: float = 0.8

    def detectable(self) -> float:
        """Return the smallest effect found with this power, or infinity if there are too few cases for any."""
        usable = self.precision.cases / _ALLOWANCE - self._spent
        if usable <= 0:
            return math.inf
        precision, variation = self.precision, self.variation
        scale = self._z**2 * precision.inflation / usable
        squared = scale * precision.case_variance(variation) + self._z**2 * self._fixed
        # Where there is a shortfall, effect² = squared + scale * shortfall, which is a quadratic.
        slope = scale * precision.cells / 2 * variation.step
        roots = np.roots([1, -slope, scale * precision.case_variance(variation, 1) - squared])
        return float(max([math.sqrt(squared), *roots[np.isreal(roots)].real]))

    def cases_needed(self, effect: float, repeats: int | None = None) -> int | None:
        """Return the cases needed to find the effect, or None if no number is enough."""
        room = (effect / self._z) ** 2 - self._fixed
        if room <= 0:
            return None
        variance = self.precision.case_variance(self.variation, repeats) + self._shortfall(effect)
        return math.ceil(_ALLOWANCE * (self.precision.inflation * variance / room + self._spent))

    def repeats_needed(self, effect: float) -> int | None:
        """Return the repeats needed with the cases at hand, or None if a hundred are not enough."""
        cases = self.precision.cases
        tried = range(1, _MOST_REPEATS + 1)
        return next((n for n in tried if (self.cases_needed(effect, n) or math.inf) <= cases), None)

    def _shortfall(self, effect: float) -> float:
        """Return the variance that a steady model lacks: to average 0.3 steps, 3 answers in 10 must move."""
        least = self.precision.cells / 2 * effect * self.variation.step
        return max(0.0, least - self.precision.case_variance(self.variation, 1))

    @property
    def _fixed(self) -> float:
        phrasings = self.precision.phrasings
        return self.precision.fixed + (self.variation.wording**2 / phrasings if phrasings else 0.0)

    @cached_property
    def _z(self) -> float:
        """How many standard errors the effect must be."""
        if phrasings := self.precision.phrasings:
            critical = stdtrit(phrasings - 1, 1 - self.alpha / 2)
            return float(nctdtrinc(phrasings - 1, 1 - self.power, critical))
        return float(ndtri(1 - self.alpha / 2) + ndtri(self.power))

    @property
    def _spent(self) -> float:
        """Cases that go on not knowing the variance: Guenther's correction, which is 2 at the 5% level."""
        precision = self.precision
        if precision.phrasings:
            return 0.0
        spent = precision.inflation * max(2.0, float(ndtri(1 - self.alpha / 2)) ** 2 / 2)
        if not precision.df:
            return spent
        t = float(stdtrit(precision.df, 1 - self.alpha / 2) + stdtrit(precision.df, self.power))
        return max(spent, precision.cases * (1 / _ALLOWANCE - (self._z / t) ** 2))


def chance_within(
    precision: Precision, variation: Variation, margin: float, limit: float, alpha: float
) -> float:
    """Return the chance that bounds on a mean of values within ±limit lie inside ±margin, if the true mean is zero."""
    cases, phrasings = precision.cases, precision.phrasings
    if cases < 2:
        return 0.0
    sd = math.sqrt(precision.case_variance(variation))
    error = max(math.sqrt(sd**2 / cases + (variation.wording**2 / phrasings if phrasings else 0)), TIE)
    scores = ndtri((np.arange(cases) + 0.5) / cases).round(1)
    scores, chances = scores / scores.std(ddof=1), []
    for quantile in _SCATTERS:
        seen = scores * sd * math.sqrt(chdtri(cases - 1, quantile) / (cases - 1))
        reach = -Saddlepoint(seen, -limit).lower_bound(alpha)
        if phrasings:
            scatter = error * math.sqrt(chdtri(phrasings - 1, quantile) / (phrasings - 1))
            reach = max(reach, scatter * float(stdtrit(phrasings - 1, 1 - alpha)))
        chances.append(max(0.0, 2 * ndtr((margin - reach) / error) - 1))
    return float(np.mean(chances))
