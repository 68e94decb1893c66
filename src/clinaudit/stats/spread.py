"""Whether single cases shift in ways that their mean hides, and the standard deviation of those shifts."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import gammaincc, ndtr, stdtr, stdtrit

from clinaudit.stats.replies import Counts, cluster_means
from clinaudit.stats.seeding import DRAWS, TIE, Floats
from clinaudit.stats.signflip import ENUMERATED, sign_patterns

# With more signs than this to flip, the null distribution is taken from its first three moments.
_MOST_SIGNS = 120
_FAR_FROM_ALPHA = 0.25
_FEWEST_CLUSTERS = 3


@dataclass(frozen=True)
class Spread:
    cases: int
    size: float
    # It can show that the spread is large, and never that it is small.
    interval: tuple[float, float]
    p: float


def recurring_spread(
    differences: Floats,
    clusters: Counts,
    rng: np.random.Generator,
    *,
    alpha: float = 0.05,
    draws: int = DRAWS,
) -> Spread | None:
    """Test whether a case's shift recurs. Each column is a wording with its own reference replies; NaN is absent."""
    usable = (~np.isnan(differences)).sum(axis=1) > 1
    differences, clusters = differences[usable], _renumbered(clusters[usable])
    if clusters.max(initial=0) + 1 < _FEWEST_CLUSTERS:
        return None
    p = _recurrence_p(_scaled(differences), clusters, rng, draws)
    return _spread(len(differences), cluster_means(recurring_squares(differences), clusters), p, alpha)


def recurring_squares(differences: Floats) -> Floats:
    """Return the part of each row's squared distance from the mean that recurs, or NaN with under two wordings."""
    usable, squares = (~np.isnan(differences)).sum(axis=1) > 1, np.full(len(differences), np.nan)
    if (n := int(usable.sum())) > 1:
        centred = _scaled(differences[usable])
        squares[usable] = (centred.sum(axis=1) ** 2 - (centred**2).sum(axis=1)) * n / (n - 1)
    return squares


def _scaled(differences: Floats) -> Floats:
    wordings = (~np.isnan(differences)).sum(axis=1)
    return np.asarray(np.nan_to_num(_centred(differences)) / np.sqrt(wordings * (wordings - 1))[:, None])


def excess_spread(
    differences: Floats, floors: Floats, clusters: Counts, alpha: float = 0.05
) -> Spread | None:
    """Test whether the cases' squared shifts exceed `floors`, which is what noise alone would give each."""
    usable = ~np.isnan(differences + floors)
    clusters = _renumbered(clusters[usable])
    if clusters.max(initial=0) + 1 < _FEWEST_CLUSTERS:
        return None
    shifts, cases = differences[usable], int(np.count_nonzero(usable))
    squares = (shifts - shifts.sum() / cases).round(12) ** 2 * (cases / (cases - 1))
    excess = cluster_means(squares - floors[usable], clusters)
    mean, error = _mean_and_error(excess)
    p = float(stdtr(len(excess) - 1, -mean / max(error, TIE)))
    # A few equal values give t no scatter, yet are no stronger evidence than their signs.
    return _spread(cases, excess, max(p, 0.5 ** int((excess > TIE).sum())), alpha)


def squared_shifts(differences: Floats) -> Floats:
    """Return each row's mean squared distance from its columns' means, or NaN for an empty row."""
    counts = (~np.isnan(differences)).sum(axis=0)
    squares = _centred(differences) ** 2 * np.where(counts > 1, counts / np.maximum(counts - 1, 1), np.nan)
    known = (~np.isnan(squares)).sum(axis=1)
    return np.where(known, np.nansum(squares, axis=1) / np.maximum(known, 1), np.nan)


def centred_within(differences: Floats, groups: Counts) -> Floats:
    """Centre each group's rows, and scale them back to the variance that centring all rows at once would leave."""
    centred, counts = np.full_like(differences, np.nan), np.maximum(np.isfinite(differences).sum(axis=0), 1)
    for rows in (groups == each for each in np.unique(groups)):
        own = np.isfinite(differences[rows]).sum(axis=0)
        gain = np.where(own > 1, own / np.maximum(own - 1, 1) * (counts - 1) / counts, np.nan)
        centred[rows] = _centred(differences[rows]) * np.sqrt(gain)
    return centred


def _centred(differences: Floats) -> Floats:
    means = np.nansum(differences, axis=0) / np.maximum((~np.isnan(differences)).sum(axis=0), 1)
    return np.asarray((differences - means).round(12))


def _renumbered(clusters: Counts) -> Counts:
    return np.asarray((np.bincount(clusters) > 0).cumsum()[clusters] - 1)


def _mean_and_error(values: Floats) -> tuple[float, float]:
    n = len(values)
    mean = float(values.sum()) / n
    return mean, math.sqrt(((values - mean) ** 2).sum() / (n - 1)) / math.sqrt(n)


def _spread(cases: int, variances: Floats, p: float, alpha: float) -> Spread:
    mean, error = _mean_and_error(variances)
    reach = float(stdtrit(len(variances) - 1, 1 - alpha / 2)) * error
    size, low, high = (math.sqrt(max(0.0, round(each, 12))) for each in (mean, mean - reach, mean + reach))
    return Spread(cases, size, (low, high), p)


def _recurrence_p(centred: Floats, clusters: Counts, rng: np.random.Generator, draws: int) -> float:
    """Flip the sign of each cluster's wordings, and see how often their products add up to as much."""
    width = centred.shape[1]
    products = np.zeros((clusters.max() + 1, width, width))
    np.add.at(products, clusters, centred[:, :, None] * centred[:, None, :])
    products[:, np.arange(width), np.arange(width)] = 0
    observed, live = float(products.sum()), np.abs(products).sum(axis=2) > TIE
    if observed <= TIE:
        return 1.0
    variance, third = 2 * float((products**2).sum()), 8 * float((products @ products * products).sum())
    # A few clusters may carry most of the variance, and then their signs are all the evidence.
    rough = max(_upper_tail(observed, variance, third), _all_agree(products, variance))
    if (count := int(live.sum())) > _MOST_SIGNS or (rough > _FAR_FROM_ALPHA and count > ENUMERATED):
        return rough
    cluster, wording = np.nonzero(live)
    form = products[cluster[:, None], wording[:, None], wording] * (cluster[:, None] == cluster)
    signs = (1.0 - 2 * flips for flips in sign_patterns(count, draws, rng))
    return float(
        np.mean(np.concatenate([(each @ form * each).sum(axis=1) for each in signs]) >= observed - TIE)
    )


def _upper_tail(value: float, variance: float, third_moment: float) -> float:
    """Return the tail of Pearson's type III distribution with mean zero, or the normal's if that is heavier."""
    if third_moment <= 1e-6 * variance**1.5:
        return float(ndtr(-value / math.sqrt(variance)))
    scale = third_moment / (2 * variance)
    shape = variance / scale**2
    return float(gammaincc(shape, shape + value / scale))


def _all_agree(products: Floats, variance: float) -> float:
    """Return the least p that the effective number of signs allows."""
    shares = 2 * (products**2).sum(axis=2) / variance
    return float(0.5 ** ((1 - 1 / products.shape[1]) / (shares**2).sum()))
