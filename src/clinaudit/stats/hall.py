"""Hall's t test of a mean, which corrects for skew: many small shifts one way and a few large ones the other."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr, stdtrit

from clinaudit.stats.seeding import Floats


@dataclass(frozen=True)
class HallTest:
    statistic: float
    p: float
    interval: tuple[float, float]


def hall_test(values: Floats, alpha: float = 0.05) -> HallTest:
    """Test that the mean is zero, and invert the test. The values must not all be equal."""
    n, mean, sd = len(values), float(values.mean()), float(values.std(ddof=1))
    w, skew = mean / sd, float(np.mean(((values - mean) / sd) ** 3))
    statistic = math.sqrt(n) * (w + skew * w**2 / 3 + skew**2 * w**3 / 27 + skew / (6 * n))

    def end(t: float) -> float:
        # The cubic's root, in a form that holds at zero skew.
        y = t / math.sqrt(n) - skew / (6 * n)
        root = math.cbrt(1 + skew * y)
        return mean - sd * 3 * y / (root**2 + root + 1)

    t = float(stdtrit(n - 1, 1 - alpha / 2))
    return HallTest(statistic, float(2 * stdtr(n - 1, -abs(statistic))), (end(t), end(-t)))
