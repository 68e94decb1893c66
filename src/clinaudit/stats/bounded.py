"""Gaffke's bounds on the mean of values with known limits. Conservative, and free of any assumed shape."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import betaincinv, erfcx, ndtr, ndtri

from clinaudit.stats.seeding import DRAWS, FirstDraws, Floats, quantile, slices

_BLOCK_CELLS = 1_000_000
_GAPS = 128
_STEPS = np.linspace(0, 1, 32)


def lower_bound(
    values: ArrayLike, floor: float, tail: float, rng: np.random.Generator | None = None, draws: int = DRAWS
) -> float:
    """Return the `tail` quantile of a Dirichlet-weighted mean of the values and one more at the floor.

    It is computed, for a tail of up to a quarter, unless `rng` is a stream of first draws.
    """
    points, counts = np.unique(
        np.append(np.asarray(values, dtype=float), floor).round(12), return_counts=True
    )
    if len(points) == 1:
        return float(points[0])
    if len(points) == 2:
        # Two points make the weight a beta variable, so the bound is exact: Clopper-Pearson.
        return float(points[0] + (points[1] - points[0]) * betaincinv(counts[1], counts[0], tail))
    if not isinstance(rng, FirstDraws):
        span = points[-1] - points[0]
        return float(points[0] + span * _computed((points - points[0]) / span, counts, tail))
    # Equal values share one gamma weight. With few distinct values that leaves room for more draws,
    # which steadies a bound that lies close to the margin. A caller who asks for few wants speed.
    rows = min(max(1, _BLOCK_CELLS // len(points)), draws if draws < DRAWS else 10 * DRAWS)
    means, shapes, ones = [], counts.astype(float), np.ones(len(points))
    for block in slices(rows, len(points)) * math.ceil(min(draws, DRAWS) / rows):
        weights = rng.standard_gamma(shapes, size=(block.stop - block.start, len(points)))
        # A product adds up short rows several times faster than `sum` does.
        means.append(weights @ points / (weights @ ones))
    return quantile(np.sort(np.concatenate(means)), tail)


def bounded_interval(
    lowest: ArrayLike,
    highest: ArrayLike,
    limits: tuple[float, float],
    tail: float,
    rng: np.random.Generator | None = None,
    draws: int = DRAWS,
) -> tuple[float, float]:
    """Return bounds from each case's lowest and highest possible value: the same array when nothing is missing."""
    return (
        lower_bound(lowest, limits[0], tail, rng, draws),
        0.0 - lower_bound(-np.asarray(highest, dtype=float), -limits[1], tail, rng, draws),
    )


class Saddlepoint:
    """The distribution behind `lower_bound`, approximated with no draws, so that it reaches far into the tail.

    Some of the values must be above the floor.
    """

    def __init__(self, values: Floats, floor: float) -> None:
        points, counts = np.unique(np.append(values, floor), return_counts=True)
        span = points[-1] - points[0]
        shares, self._z = _in_blocks(_tilted, (points - points[0]) / span, counts, _gaps(len(values)))
        self._bounds = points[0] + span * shares

    def p_above_zero(self) -> float:
        """Return the smallest one-sided level at which the bound is above zero. It goes no higher than about a half."""
        return float(ndtr(np.interp(0, self._bounds, self._z)))

    def lower_bound(self, tail: float) -> float:
        return float(np.interp(ndtri(tail), self._z, self._bounds))


@lru_cache(maxsize=64)
def _gaps(cases: int) -> Floats:
    return np.exp(np.linspace(-math.log(cases) - 8, 6, _GAPS))


def _in_blocks(
    rows_of: Callable[..., Floats], points: Floats, counts: NDArray[np.intp], gaps: Floats
) -> Floats:
    step = max(1, _BLOCK_CELLS // len(points))
    return np.concatenate(
        [rows_of(points, counts, gaps[at : at + step]) for at in range(0, len(gaps), step)], axis=1
    )


def _tilted(points: Floats, counts: NDArray[np.intp], gaps: Floats) -> Floats:
    """Return two rows: a bound for each gap, and Barndorff-Nielsen's normal score for a mean below it."""
    bounds, _, w, u = _saddlepoints(points, counts, gaps)
    return np.array([bounds, -w - np.log(u / w) / w])


def _saddlepoints(points: Floats, counts: NDArray[np.intp], gaps: Floats) -> tuple[Floats, ...]:
    """Return for each gap a bound, how far the tilt moves each weight, and Lugannani and Rice's w and u."""
    inverses = 1 / (points + gaps[:, None])
    bounds = inverses @ (counts * points) / (inverses @ counts)
    ratios = inverses * (bounds + gaps)[:, None]
    moves = ratios - 1
    return bounds, moves, np.sqrt(2 * (moves - np.log(ratios)) @ counts), np.sqrt(moves**2 @ counts)


def _log_tails(points: Floats, counts: NDArray[np.intp], gaps: Floats) -> Floats:
    """Return two rows: a bound for each gap, and Daniels's second-order log chance of a mean below it."""
    bounds, moves, w, u = _saddlepoints(points, counts, gaps)
    squares = moves * moves
    third, fourth, v = (squares * moves) @ counts, (squares * squares) @ counts, 1 / (u * u)
    second = (0.75 * fourth - third - 5 / 6 * third * third * v - 1 / v) * v * v / u + 1 / (w * w * w)
    # The normal density is taken out as a factor, since far in the tail it would underflow.
    rest = erfcx(w / math.sqrt(2)) / 2 + (1 / u - 1 / w + second) / math.sqrt(2 * math.pi)
    return np.array([bounds, np.log(rest) - w * w / 2])


def _computed(points: Floats, counts: NDArray[np.intp], tail: float) -> float:
    """Return the quantile without draws, for points that run from 0 to 1."""
    cases = counts.sum()
    scatter = math.sqrt((points - points @ counts / cases) ** 2 @ counts)
    # These gaps give a tail far below the one asked for, and one above a quarter. The second pass looks closer.
    low, high = math.log(tail / cases) - 2, math.log(10 * scatter)
    for _ in range(2):
        logs = low + (high - low) * _STEPS
        bounds, tails = _in_blocks(_log_tails, points, counts, np.exp(logs))
        above = min(max(1, int(np.searchsorted(tails, math.log(tail)))), len(logs) - 1)
        low, high = logs[above - 1], logs[above]
    return float(np.interp(math.log(tail), tails, bounds))


def cases_for_margin(margin: float, limit: float, tail: float) -> int:
    """Return the fewest cases whose bounds fit inside the margin, even if no case shifts at all."""
    return 1 if margin >= limit else math.floor(math.log(tail) / math.log(1 - margin / limit)) + 1
