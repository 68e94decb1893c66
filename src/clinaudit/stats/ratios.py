"""Odds and risk ratios of a 2 x 2 table: rows are groups, and the first column counts the events."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from clinaudit.stats.proportions import Interval


def ratio_with_interval(table: ArrayLike, kind: Literal["odds", "risk"]) -> tuple[float, Interval] | None:
    """Return the ratio with a 95% interval on the log scale (Woolf's, for odds), or None if a cell is empty."""
    from statsmodels.stats.contingency_tables import Table2x2

    counts = np.asarray(table, dtype=float)
    if not counts.all():
        return None
    fitted = Table2x2(counts)
    low, high = fitted.oddsratio_confint() if kind == "odds" else fitted.riskratio_confint()
    return float(fitted.oddsratio if kind == "odds" else fitted.riskratio), (float(low), float(high))
