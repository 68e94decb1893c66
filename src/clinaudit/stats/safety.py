"""Non-inferiority of an error rate: how much it may have risen between two runs on the same cases."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from clinaudit.stats.bounded import lower_bound
from clinaudit.stats.seeding import Floats

_POWER = 0.9


@dataclass(frozen=True)
class Rise:
    mean: float
    upper_bound: float
    # About how many units would bring the bound below the tolerance. None if the mean itself is not below it.
    units_needed: int | None


def rise_in_rate(
    rises: Floats, tolerance: float, tail: float, rng: np.random.Generator | None = None
) -> Rise:
    """Take each unit's new rate minus its old one, and give Gaffke's upper bound on their mean."""
    mean, bound = round(float(rises.mean()), 12) + 0.0, 0.0 - lower_bound(-rises, -1, tail, rng)
    if (room := tolerance - max(mean, 0)) <= 0:
        return Rise(mean, bound, None)
    # The bound lies about scatter / √n + floor / n above the mean. A fall seen in a small study is not counted on.
    scatter, floor = float((ndtri(_POWER) - ndtri(tail)) * rises.std()), -math.log(tail)
    root = (scatter + math.sqrt(scatter**2 + 4 * room * floor)) / (2 * room)
    return Rise(mean, bound, math.ceil(root**2))
