"""How often two draws fall in different classes."""

from collections import Counter

import numpy as np
from numpy.typing import ArrayLike, NDArray


def transition_matrix(first: ArrayLike, second: ArrayLike, classes: int) -> NDArray[np.intp]:
    codes = np.asarray(first, dtype=np.intp) * classes + np.asarray(second, dtype=np.intp)
    return np.bincount(codes, minlength=classes**2).reshape(classes, classes)


def flip_rate(matrix: ArrayLike) -> float | None:
    counts = np.asarray(matrix)
    return float(1 - np.trace(counts) / counts.sum()) if counts.sum() else None


def disagreement(classes: ArrayLike) -> float:
    """Return the share of all pairs of draws that differ. It needs two draws."""
    counts = Counter(np.asarray(classes).tolist())
    return 1 - sum(count * (count - 1) for count in counts.values()) / (counts.total() * (counts.total() - 1))
