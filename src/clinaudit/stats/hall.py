"""Hall's t test of a mean, which corrects for skew: many small shifts one way and a few large ones the other."""

import math
from dataclasses import dataclass

from scipy.special import stdtr, stdtrit

from clinaudit.stats.seeding import Floats


@dataclass(frozen=True)
class HallTest:
    statistic: float
    p: float
    interval: tuple[float, float]


def hall_test(values: Floats, alpha: float = 0.05) -> HallTest:
    """Test that the mean is zero, and invert the test. The values must not all be equal."""
    n = len(values)
    mean = float(values.sum()) / n
    squares = (centred := values - mean) ** 2
    sd = math.sqrt(squares.sum() / (n - 1))
    error, skew = sd / math.sqrt(n), float(squares @ (centred / sd)) / sd**2 / n**1.5
    statistic, t = _corrected(mean / error, skew), float(stdtrit(n - 1, 1 - alpha / 2))
    interval = mean - error * _plain(t, skew), mean - error * _plain(-t, skew)
    return HallTest(statistic, float(2 * stdtr(n - 1, -abs(statistic))), interval)


def skewed_t_test(estimate: float, error: float, skew: float, degrees: float, alpha: float) -> HallTest:
    """Return a t test that Hall's correction may only weaken. `skew` is the estimate's own.

    The cubic goes flat under strong skew, and would hide a large effect, so it may at most halve the statistic.
    """
    plain, t = estimate / error, float(stdtrit(degrees, 1 - alpha / 2))
    sign = math.copysign(1, plain)
    size = min(abs(plain), max(abs(plain) / 2, sign * _corrected(plain, skew)))
    below, above = (min(2 * t, max(t, side * _plain(side * t, skew))) for side in (1, -1))
    interval = estimate - error * below, estimate + error * above
    return HallTest(sign * size, float(2 * stdtr(degrees, -size)), interval)


def _corrected(t: float, skew: float) -> float:
    return t + skew * t**2 / 3 + skew**2 * t**3 / 27 + skew / 6


def _plain(corrected: float, skew: float) -> float:
    """Return the cubic's root, in a form that holds at zero skew."""
    y = corrected - skew / 6
    root = math.cbrt(1 + skew * y)
    return 3 * y / (root**2 + root + 1)
