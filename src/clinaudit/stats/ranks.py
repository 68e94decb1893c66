"""Textbook tests of ranks. They treat rows as independent, so they serve as-published figures.

These are written out because loading scipy.stats would take a tenth of a report's time. Tests hold them to it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr

from clinaudit.stats.proportions import ChiSquare
from clinaudit.stats.seeding import Floats

# The most differences whose signed-rank test is exact, without ties and with them.
_EXACT, _EXACT_WITH_TIES = 50, 13


def kruskal_wallis(groups: Sequence[Sequence[float] | Floats]) -> ChiSquare | None:
    """Run the Kruskal-Wallis test. Return None with fewer than two groups, or when all values are equal."""
    filled = [np.round(group, 12) for group in groups if len(group)]
    if len(filled) < 2 or np.ptp(np.concatenate(filled)) == 0:
        return None
    means, variance = _mean_ranks(filled)
    sizes = np.array([len(group) for group in filled])
    return ChiSquare.of(sizes @ (means - (sizes.sum() + 1) / 2) ** 2 / variance, len(filled) - 1)


def dunn(groups: Sequence[Floats]) -> Iterator[tuple[int, int, float, float]]:
    """Yield each pair of groups' positions, z corrected for ties, and two-sided p. Values must vary."""
    means, variance = _mean_ranks(groups)
    for a, b in combinations(range(len(groups)), 2):
        z = (means[a] - means[b]) / np.sqrt(variance * (1 / len(groups[a]) + 1 / len(groups[b])))
        yield a, b, float(z), float(2 * ndtr(-abs(z)))


def cliffs_delta(a: Floats, b: Floats) -> float:
    """Return the chance that a value of `a` exceeds one of `b`, minus the reverse."""
    ordered = np.sort(b)
    below, not_above = ordered.searchsorted(a, "left"), ordered.searchsorted(a, "right")
    return float((below + not_above).sum() / (len(a) * len(b)) - 1)


def signed_rank(differences: ArrayLike) -> float | None:
    """Return Wilcoxon's two-sided p, without the zeros. All zeros give 1, and no differences at all give None."""
    d = np.asarray(differences, dtype=float).round(12)
    if not d.any():
        return 1.0 if len(d) else None
    d = d[d != 0]
    ranks = _ranks(np.abs(d))
    smaller = min(ranks[d > 0].sum(), ranks[d < 0].sum())
    if len(d) > (_EXACT if len(set(ranks)) == len(d) else _EXACT_WITH_TIES):
        return float(2 * ndtr((2 * smaller - ranks.sum()) / np.sqrt(ranks @ ranks)))
    # The chance of each total of doubled ranks, which are whole numbers.
    chances = np.ones(1)
    for step in (2 * ranks).astype(int):
        chances = (np.pad(chances, (0, step)) + np.pad(chances, (step, 0))) / 2
    return min(1.0, 2 * float(chances[: int(2 * smaller) + 1].sum()))


def _ranks(values: Floats) -> Floats:
    """Return each value's rank from 1. Equal values share their mean rank."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(counts) - (counts - 1) / 2)[places], dtype=float)


def _mean_ranks(groups: Sequence[Floats]) -> tuple[Floats, float]:
    """Return each group's mean rank among all, and the ranks' variance."""
    ranks = _ranks(np.concatenate(groups))
    parts = np.split(ranks, np.cumsum([len(group) for group in groups])[:-1])
    return np.array([part.mean() for part in parts]), float(ranks.var(ddof=1))
