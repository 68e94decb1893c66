"""Intervals and tests for counts. Each treats the things counted as independent."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

Interval = tuple[float, float]


@dataclass(frozen=True)
class ChiSquare:
    statistic: float
    df: int
    p: float


@cache
def wilson(count: int, total: int, alpha: float = 0.05) -> Interval | None:
    """Return Wilson's interval for a share, or None if nothing was counted."""
    from scipy.stats import binomtest

    if not total:
        return None
    low, high = binomtest(count, total).proportion_ci(1 - alpha, method="wilson")
    return float(low), float(high)


def exact_binomial(count: int, total: int) -> float | None:
    """Return the two-sided p against one half. On a paired table's discordant pairs, this is McNemar's exact test."""
    from scipy.stats import binomtest

    return float(binomtest(count, total).pvalue) if total else None


@cache
def fisher(first: int, second: int, first_total: int, second_total: int) -> float:
    """Return the two-sided p of Fisher's exact test."""
    from scipy.stats import fisher_exact

    return float(
        fisher_exact(np.array([[first, first_total - first], [second, second_total - second]])).pvalue
    )


def chi_square(table: ArrayLike, *, yates: bool = False) -> ChiSquare | None:
    """Return Pearson's test of independence, without empty rows and columns, or None if fewer than 2 x 2 remain.

    Yates' correction applies only to a 2 x 2 table.
    """
    from scipy.stats import chi2_contingency

    counts = np.atleast_2d(np.asarray(table, dtype=float))
    counts = counts[counts.sum(axis=1) > 0][:, counts.sum(axis=0) > 0]
    if min(counts.shape) < 2:
        return None
    result = chi2_contingency(counts, correction=yates)
    return ChiSquare(float(result.statistic), int(result.dof), float(result.pvalue))
