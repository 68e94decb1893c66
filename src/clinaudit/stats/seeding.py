"""Random generators, and how many draws a Monte Carlo test needs."""

import hashlib
import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

DRAWS = 9_999
TIE = 1e-9


def generator(*labels: object) -> np.random.Generator:
    """Return a stream of its own for each label, so that adding one analysis never moves another's figures."""
    digest = hashlib.sha256(repr(labels).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest[:16]))


def draws_for(family_size: int, alpha: float) -> int:
    """Return enough draws that a p-value can still fall well below alpha after correction."""
    return max(DRAWS, math.ceil(20 * family_size / alpha))


def upper_tail(null: Floats, observed: float) -> float:
    """Return the Monte Carlo p. The observation counts as one draw, so p is never zero. NaN counts against it."""
    return (1 + int(np.count_nonzero(~(null < observed - TIE)))) / (1 + len(null))
