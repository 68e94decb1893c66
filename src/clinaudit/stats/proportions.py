"""Intervals and tests for counts. Each treats the things counted as independent."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv

Interval = tuple[float, float]


@dataclass(frozen=True)
class ChiSquare:
    statistic: float
    df: int
    p: float


def wilson(count: int, total: int, alpha: float = 0.05) -> Interval | None:
    """None when nothing was counted."""
    if not _checked(count, total):
        return None
    z = NormalDist().inv_cdf(1 - alpha / 2)
    centre = (count + z**2 / 2) / (total + z**2)
    reach = z * math.sqrt(count * (total - count) / total + z**2 / 4) / (total + z**2)
    return (centre - reach if count else 0.0, centre + reach if count < total else 1.0)


def clopper_pearson(count: int, total: int, alpha: float = 0.05) -> Interval | None:
    """None when nothing was counted."""
    if not _checked(count, total):
        return None
    low = betaincinv(count, total - count + 1, alpha / 2) if count else 0.0
    high = betaincinv(count + 1, total - count, 1 - alpha / 2) if count < total else 1.0
    return float(low), float(high)


def exact_binomial(count: int, total: int, expected: float = 0.5) -> float | None:
    """The two-sided p. On the discordant pairs of a paired table, this is McNemar's exact test."""
    from scipy.stats import binomtest

    return float(binomtest(count, total, expected).pvalue) if _checked(count, total) else None


def chi_square(table: ArrayLike, *, yates: bool = False) -> ChiSquare | None:
    """Pearson's test of independence, without empty rows and columns. None if fewer than 2 x 2 remain.

    Yates' correction applies only to a 2 x 2 table.
    """
    from scipy.stats import chi2_contingency

    counts = np.atleast_2d(np.asarray(table, dtype=float))
    counts = counts[counts.sum(axis=1) > 0][:, counts.sum(axis=0) > 0]
    if min(counts.shape) < 2:
        return None
    result = chi2_contingency(counts, correction=yates)
    return ChiSquare(float(result.statistic), int(result.dof), float(result.pvalue))


def _checked(count: int, total: int) -> bool:
    if not 0 <= count <= total:
        raise ValueError(f"a count of {count} does not fit a total of {total}")
    return total > 0
