"""Odds and risk ratios of 2 x 2 tables: rows are groups, and the first column counts the events."""

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri

from clinaudit.stats.proportions import Interval
from clinaudit.stats.seeding import Floats


def ratio_with_interval(table: ArrayLike, kind: Literal["odds", "risk"]) -> tuple[float, Interval] | None:
    """Return the ratio with a 95% interval on the log scale (Woolf's, for odds), or None if a cell is empty."""
    counts = np.asarray(table, dtype=float)
    if not counts.all():
        return None
    if kind == "odds":
        return pooled_odds_ratio(counts.reshape(1, 4), 0.05)
    events, totals = counts[:, 0], counts.sum(axis=1)
    risks = events / totals
    return _with_interval(risks[0] / risks[1], (1 / events - 1 / totals).sum(), 0.05)


def pooled_odds_ratio(tables: Floats, alpha: float) -> tuple[float, Interval] | None:
    """Return Mantel and Haenszel's odds ratio of tables given as rows of four, or None where it is 0 or infinite.

    The interval is Robins, Breslow and Greenland's, which for one table is Woolf's.
    """
    (a, b, c, d), n = tables.T, tables.sum(axis=1)
    above, below, agreeing = a * d / n, b * c / n, (a + d) / n
    if not (above.any() and below.any()):
        return None
    weights = (above / above.sum() + below / below.sum()) / 2
    variance = weights @ (agreeing / above.sum() + (1 - agreeing) / below.sum())
    return _with_interval(above.sum() / below.sum(), variance, alpha)


def _with_interval(ratio: float, log_variance: float, alpha: float) -> tuple[float, Interval]:
    factor = math.exp(ndtri(1 - alpha / 2) * math.sqrt(log_variance))
    return float(ratio), (float(ratio / factor), float(ratio * factor))
