"""What a design can detect, and how large it must be: a normal approximation with a safety allowance."""

import math
from dataclasses import dataclass
from statistics import NormalDist

# Permutation tests on coarse scores fall a little short of the normal approximation.
_ALLOWANCE = 1.1
_MOST_REPEATS = 100


@dataclass(frozen=True)
class Variation:
    """Two standard deviations: of the true effect between cases, and of the replies to one prompt."""

    spread: float
    noise: float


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

    def case_variance(self, variation: Variation, repeats: int | None = None) -> float:
        return variation.spread**2 + self.cells * variation.noise**2 / (repeats or self.repeats)


@dataclass(frozen=True)
class Power:
    """`alpha` is the level of this one test, after any correction."""

    precision: Precision
    variation: Variation
    alpha: float
    power: float = 0.8

    def detectable(self) -> float:
        """The smallest effect found with this power. Infinite if there are too few cases for any."""
        usable = self.precision.cases / _ALLOWANCE - self._spent
        if usable <= 0:
            return math.inf
        return self._z * math.sqrt(self._variance(None) / usable + self.precision.fixed)

    def cases_needed(self, effect: float, repeats: int | None = None) -> int | None:
        """None if no number is enough."""
        room = (effect / self._z) ** 2 - self.precision.fixed
        return math.ceil(_ALLOWANCE * (self._variance(repeats) / room + self._spent)) if room > 0 else None

    def repeats_needed(self, effect: float) -> int | None:
        """With the cases at hand. None if a hundred are not enough."""
        cases = self.precision.cases
        tried = range(1, _MOST_REPEATS + 1)
        return next((n for n in tried if (self.cases_needed(effect, n) or math.inf) <= cases), None)

    def _variance(self, repeats: int | None) -> float:
        return self.precision.inflation * self.precision.case_variance(self.variation, repeats)

    @property
    def _z(self) -> float:
        return NormalDist().inv_cdf(1 - self.alpha / 2) + NormalDist().inv_cdf(self.power)

    @property
    def _spent(self) -> float:
        """Cases that go on not knowing the variance: Guenther's correction, which is 2 at the 5% level."""
        return self.precision.inflation * max(2.0, NormalDist().inv_cdf(1 - self.alpha / 2) ** 2 / 2)
