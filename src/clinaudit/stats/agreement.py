"""Krippendorff's alpha for categories: agreement beyond chance, with any number of raters and gaps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from clinaudit.stats.seeding import Floats

_DRAWS = 2_000
# With fewer clusters than this, a bootstrap interval is far too narrow.
FEWEST_CLUSTERS = 20


@dataclass(frozen=True)
class Agreement:
    # The number of items with two ratings or more.
    items: int
    observed: float
    # None where every rating is the same, so that chance agreement is perfect too.
    alpha: float | None
    interval: tuple[float, float] | None


def agreement(
    counts: Sequence[Sequence[int]], clusters: Sequence[str], rng: np.random.Generator, tail: float = 0.025
) -> Agreement | None:
    """Measure agreement. `counts` has a row an item and a column a category. The interval resamples clusters.

    None if no item has two ratings.
    """
    table = np.asarray(counts, dtype=float)
    shared = table.sum(axis=-1) >= 2
    if not shared.any():
        return None
    table = table[shared]
    matches = (table * (table - 1)).sum(axis=1) / (table.sum(axis=1) - 1)
    names, members = np.unique(np.asarray(clusters)[shared], return_inverse=True)
    sums = np.zeros((len(names), 1 + table.shape[1]))
    np.add.at(sums, members, np.column_stack([matches, table]))
    alpha, interval = float(_alphas(sums.sum(axis=0, keepdims=True))[0]), None
    if len(names) >= FEWEST_CLUSTERS:
        times_drawn = rng.multinomial(len(names), np.full(len(names), 1 / len(names)), _DRAWS)
        drawn = _alphas(times_drawn.astype(np.float64) @ sums)
        # Where resamples are often undefined, or all alike, their spread says nothing.
        if np.isnan(drawn).mean() < tail and np.nanmax(drawn) > np.nanmin(drawn):
            low, high = np.nanquantile(drawn, [tail, 1 - tail])
            interval = float(low), float(high)
    return Agreement(
        len(table), float(matches.sum() / table.sum()), None if np.isnan(alpha) else alpha, interval
    )


def _alphas(sums: Floats) -> Floats:
    """Return alpha for each row, which holds the matching coincidences and then each category's ratings."""
    total = sums[:, 1:].sum(axis=1)
    expected = (total**2 - (sums[:, 1:] ** 2).sum(axis=1)) / (total - 1)
    return np.asarray(1 - (total - sums[:, 0]) / np.where(expected > 0, expected, np.nan))
