"""How often two draws fall in different classes."""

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
    counts = np.unique(np.asarray(classes), return_counts=True)[1]
    return float(1 - (counts * (counts - 1)).sum() / (counts.sum() * (counts.sum() - 1)))
