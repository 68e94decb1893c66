"""Gaffke's bounds on the mean of values with known limits. Conservative, and free of any assumed shape."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv

from clinaudit.stats.seeding import DRAWS

_BLOCK_CELLS = 1_000_000


def lower_bound(
    values: ArrayLike, floor: float, tail: float, rng: np.random.Generator, draws: int = DRAWS
) -> float:
    """The `tail` quantile of a Dirichlet-weighted mean of the values and one more at the floor."""
    points, counts = np.unique(
        np.append(np.asarray(values, dtype=float), floor).round(12), return_counts=True
    )
    if len(points) == 1:
        return float(points[0])
    if len(points) == 2:
        # Two points make the weight a beta variable, so the bound is exact: Clopper-Pearson.
        return float(points[0] + (points[1] - points[0]) * betaincinv(counts[1], counts[0], tail))
    # Equal values share one gamma weight. With few distinct values that leaves room for more draws,
    # which steadies a bound that lies close to the margin. A caller who asks for few wants speed.
    rows = min(max(1, _BLOCK_CELLS // len(points)), draws if draws < DRAWS else 10 * DRAWS)
    means = []
    for _ in range(math.ceil(min(draws, DRAWS) / rows)):
        weights = rng.standard_gamma(counts, size=(rows, len(points)))
        # A product adds up short rows several times faster than `sum` does.
        means.append(weights @ points / (weights @ np.ones(len(points))))
    return float(np.quantile(np.concatenate(means), tail))


def bounded_interval(
    lowest: ArrayLike,
    highest: ArrayLike,
    limits: tuple[float, float],
    tail: float,
    rng: np.random.Generator,
    draws: int = DRAWS,
) -> tuple[float, float]:
    """Bounds from each case's lowest and highest possible value: the same array when nothing is missing."""
    return (
        lower_bound(lowest, limits[0], tail, rng, draws),
        0.0 - lower_bound(-np.asarray(highest, dtype=float), -limits[1], tail, rng, draws),
    )


def cases_for_margin(margin: float, limit: float, tail: float) -> int:
    """The fewest cases whose bounds fit inside the margin, even if no case shifts at all."""
    return 1 if margin >= limit else math.floor(math.log(tail) / math.log(1 - margin / limit)) + 1
