"""Percentile bootstraps. They treat values as independent, so they serve only as-published figures."""

import numpy as np
from numpy.typing import ArrayLike

from clinaudit.stats.seeding import DRAWS, Floats, quantile

_BLOCK_CELLS = 2_000_000


def resampled_means(values: ArrayLike, rng: np.random.Generator, draws: int = DRAWS) -> Floats:
    sample = np.sort(np.asarray(values, dtype=float))
    points, counts = np.unique(sample, return_counts=True)
    if len(points) * 10 <= len(sample):
        drawn = rng.multinomial(len(sample), counts / len(sample), draws).astype(float)
        return np.asarray(drawn @ points / len(sample))
    step = max(1, _BLOCK_CELLS // len(sample))
    blocks = (min(step, draws - start) for start in range(0, draws, step))
    return np.concatenate([rng.choice(sample, (rows, len(sample))).mean(axis=1) for rows in blocks])


def percentile_interval(resampled: Floats) -> tuple[float, float]:
    ordered = np.sort(resampled)
    return quantile(ordered, 0.025), quantile(ordered, 0.975)


def mean_difference(
    a: ArrayLike, b: ArrayLike, rng: np.random.Generator, draws: int = DRAWS
) -> tuple[float, tuple[float, float]]:
    """Return the mean of `a` minus the mean of `b`, with a 95% interval from resampling each on its own."""
    estimate = float(np.asarray(a, dtype=float).mean() - np.asarray(b, dtype=float).mean())
    return estimate, percentile_interval(resampled_means(a, rng, draws) - resampled_means(b, rng, draws))
