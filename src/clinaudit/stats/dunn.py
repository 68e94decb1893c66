"""Pairwise rank comparisons after a Kruskal-Wallis test."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from scipy import special

from clinaudit.stats.seeding import Floats


def dunn(groups: Sequence[Floats]) -> Iterator[tuple[int, int, float, float]]:
    """Yield each pair of groups' positions, z corrected for ties, and two-sided p. Values must vary."""
    from scipy.stats import rankdata

    ranks = rankdata(np.concatenate(groups))
    means = [part.mean() for part in np.split(ranks, np.cumsum([len(group) for group in groups])[:-1])]
    for a, b in combinations(range(len(groups)), 2):
        z = (means[a] - means[b]) / np.sqrt(ranks.var(ddof=1) * (1 / len(groups[a]) + 1 / len(groups[b])))
        yield a, b, float(z), float(2 * special.ndtr(-abs(z)))


def cliffs_delta(a: Floats, b: Floats) -> float:
    """Return the chance that a value of `a` exceeds one of `b`, minus the reverse."""
    from scipy.stats import mannwhitneyu

    return float(2 * mannwhitneyu(a, b, method="asymptotic").statistic / (len(a) * len(b)) - 1)
