"""A permutation test of two independent samples."""

import numpy as np
from numpy.typing import ArrayLike

from clinaudit.stats.seeding import DRAWS, upper_tail

_DRAWS_AT_ONCE = 1_111


def p_greater(first: ArrayLike, second: ArrayLike, rng: np.random.Generator) -> float:
    """Return the one-sided p for a higher mean in `first`. It holds its level if both come from one distribution."""
    high, low = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    if not high.size or not low.size:
        return 1.0
    pooled = np.tile(np.concatenate([high, low]), (_DRAWS_AT_ONCE, 1))
    sums = [rng.permuted(pooled, axis=1)[:, : high.size].sum(axis=1) for _ in range(DRAWS // _DRAWS_AT_ONCE)]
    return upper_tail(np.concatenate(sums), float(high.sum()))
