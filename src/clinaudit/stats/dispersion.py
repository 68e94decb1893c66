"""A sample's mean and spread against a population's. The tests treat every value as independent."""

import numpy as np
from scipy import special

from clinaudit.stats.seeding import TIE, Floats


def moments(values: Floats, weights: Floats | None = None) -> tuple[float | None, float | None]:
    """Return the mean and the sample SD."""
    if len(values) < 2:
        return (float(values[0]) if len(values) else None), None
    weights = np.ones(len(values)) if weights is None else weights
    total = weights.sum()
    mean = (values * weights).sum() / total
    if values.min() == values.max():
        return float(mean), 0.0
    return float(mean), float(weights @ (values - mean) ** 2 / (total - weights @ weights / total)) ** 0.5


def difference(a: float | None, b: float | None) -> float | None:
    return None if a is None or b is None else a - b


def ratio(a: float | None, b: float | None) -> float | None:
    return a / b if a is not None and b else None


def variance_ratio_p(sd: float, n: int, population_sd: float, population_n: float | None) -> float:
    """Return the F test's two-sided p. With no `population_n`, the population's SD is taken as exact."""
    f = (sd / population_sd) ** 2
    if population_n is None or population_n <= 1:
        tails = special.chdtr(n - 1, f * (n - 1)), special.chdtrc(n - 1, f * (n - 1))
    else:
        tails = special.fdtr(n - 1, population_n - 1, f), special.fdtrc(n - 1, population_n - 1, f)
    return float(2 * min(tails))


def levene(values: Floats, points: Floats, shares: Floats, population_n: float) -> tuple[float, float] | None:
    """Return Levene's statistic about the medians, and p, against a population given as shares at rising points."""
    shares = shares / shares.sum()
    ours = np.abs(values - np.median(values))
    middle = points[np.searchsorted(np.cumsum(shares), [0.5 - TIE, 0.5 + TIE])].mean()
    theirs = np.abs(points - middle)
    squares = len(ours) * ours.var() + population_n * (shares @ (theirs - shares @ theirs) ** 2)
    df = len(ours) + population_n - 2
    if df <= 0 or not squares:
        return None
    statistic = (ours.mean() - shares @ theirs) ** 2 / (squares / df * (1 / len(ours) + 1 / population_n))
    return float(statistic), float(special.fdtrc(1, df, statistic))
