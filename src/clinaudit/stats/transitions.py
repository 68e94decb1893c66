"""How often two draws fall in different classes."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clinaudit.stats.seeding import Floats


def transition_matrix(first: ArrayLike, second: ArrayLike, classes: int) -> NDArray[np.intp]:
    return cross_table(first, second, (classes, classes))


def flip_rate(matrix: ArrayLike) -> float | None:
    counts = np.asarray(matrix)
    return float(1 - np.trace(counts) / counts.sum()) if counts.sum() else None


def cross_table(
    rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int], weights: Floats | None = None
) -> NDArray[Any]:
    """Return how many draws fall in each row and column, or the sum of their weights."""
    codes = np.asarray(rows, dtype=np.intp) * shape[1] + np.asarray(columns, dtype=np.intp)
    return np.bincount(codes, weights, math.prod(shape)).reshape(shape)


def disagreement(counts: ArrayLike) -> Floats:
    """Return the share of all pairs of draws that differ, for each row of counts by class. It needs two draws."""
    own = np.asarray(counts)
    sizes = own.sum(axis=-1)
    return np.asarray(1 - (own * (own - 1)).sum(axis=-1) / (sizes * (sizes - 1)))
