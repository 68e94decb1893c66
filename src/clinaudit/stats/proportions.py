"""Intervals and tests for counts. Each treats the things counted as independent.

These are written out because loading scipy.stats would take a tenth of a report's time. Tests hold them to it.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, chdtrc, gammaln, ndtri

Interval = tuple[float, float]

# Tables whose log chances are this close are equally likely.
_EQUALLY_LIKELY = 1e-7


@dataclass(frozen=True)
class ChiSquare:
    statistic: float
    df: int
    p: float

    @classmethod
    def of(cls, statistic: float, df: int) -> "ChiSquare":
        return cls(float(statistic), df, float(chdtrc(df, max(0.0, statistic))))


def wilson(count: int, total: int, alpha: float = 0.05) -> Interval | None:
    """Return Wilson's interval for a share, or None if nothing was counted."""
    if not total:
        return None
    z = float(ndtri(1 - alpha / 2))
    centre, reach = count + z**2 / 2, z * math.sqrt(count * (total - count) / total + z**2 / 4)
    low, high = (centre - reach) / (total + z**2), (centre + reach) / (total + z**2)
    return low if count else 0.0, high if count < total else 1.0


def exact_binomial(count: int, total: int) -> float | None:
    """Return the two-sided p against one half. On a paired table's discordant pairs, this is McNemar's exact test."""
    if not total:
        return None
    fewer = min(count, total - count)
    return min(1.0, 2 * float(betainc(total - fewer, fewer + 1, 0.5)))


@cache
def fisher(first: int, second: int, first_total: int, second_total: int) -> float:
    """Return the two-sided p of Fisher's exact test."""
    events = first + second
    own = np.arange(max(0, events - second_total), min(events, first_total) + 1)
    cells = np.array([own, first_total - own, events - own, second_total - events + own])
    logs = -gammaln(cells + 1).sum(axis=0)
    chances = np.exp(logs - logs.max())
    return float(chances[logs <= logs[first - own[0]] + _EQUALLY_LIKELY].sum() / chances.sum())


def chi_square(table: ArrayLike, *, yates: bool = False) -> ChiSquare | None:
    """Return Pearson's test of independence, without empty rows and columns, or None if fewer than 2 x 2 remain.

    Yates' correction applies only to a 2 x 2 table.
    """
    counts = np.atleast_2d(np.asarray(table, dtype=float))
    counts = counts[counts.sum(axis=1) > 0][:, counts.sum(axis=0) > 0]
    if min(counts.shape) < 2:
        return None
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    df = (counts.shape[0] - 1) * (counts.shape[1] - 1)
    gaps = np.maximum(np.abs(counts - expected) - 0.5 * (yates and df == 1), 0)
    return ChiSquare.of((gaps**2 / expected).sum(), df)
