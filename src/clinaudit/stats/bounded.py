"""Gaffke's bounds on the mean of values with known limits. Conservative, and free of any assumed shape."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv, erfcx, ndtr, ndtri

from clinaudit.stats.replies import Counts, tallied
from clinaudit.stats.seeding import DRAWS, FirstDraws, Floats, quantile, slices

_BLOCK_CELLS = 1_000_000
_GAPS = 128
_STEPS = np.linspace(0, 1, 32)[:, None]

# Each case's lowest and highest value, a tail and a stream.
Wanted = tuple[ArrayLike, ArrayLike, float, np.random.Generator | None]


class _Bound(NamedTuple):
    values: ArrayLike
    floor: float
    tail: float
    rng: np.random.Generator | None


def lower_bound(
    values: ArrayLike, floor: float, tail: float, rng: np.random.Generator | None = None, draws: int = DRAWS
) -> float:
    """Return the `tail` quantile of a Dirichlet-weighted mean of the values and one more at the floor.

    It is computed, for a tail of up to a quarter, unless `rng` is a stream of first draws.
    """
    return _lower_bounds([_Bound(values, floor, tail, rng)], draws)[0]


def bounded_interval(
    lowest: ArrayLike,
    highest: ArrayLike,
    limits: tuple[float, float],
    tail: float,
    rng: np.random.Generator | None = None,
    draws: int = DRAWS,
) -> tuple[float, float]:
    """Return bounds from each case's lowest and highest possible value: the same array when nothing is missing."""
    return bounded_intervals([(lowest, highest, tail, rng)], limits, draws)[0]


def bounded_intervals(
    wanted: Sequence[Wanted], limits: tuple[float, float], draws: int = DRAWS
) -> list[tuple[float, float]]:
    """Return `bounded_interval` for each. Several together take little longer than one."""
    bounds = []
    for lowest, highest, tail, rng in wanted:
        mirrored = -np.asarray(highest, dtype=float)
        bounds += [_Bound(lowest, limits[0], tail, rng), _Bound(mirrored, -limits[1], tail, rng)]
    ends = _lower_bounds(bounds, draws)
    return [(low, 0.0 - high) for low, high in zip(ends[::2], ends[1::2], strict=True)]


def _lower_bounds(bounds: Sequence[_Bound], draws: int) -> list[float]:
    found, left = {}, {}
    for place, (values, floor, tail, rng) in enumerate(bounds):
        points, counts = tallied(np.concatenate((np.asarray(values, dtype=float), (floor,))).round(12))
        if len(points) == 1:
            found[place] = float(points[0])
        elif len(points) == 2:
            # Two points make the weight a beta variable, so the bound is exact: Clopper-Pearson.
            found[place] = float(points[0] + (points[1] - points[0]) * betaincinv(counts[1], counts[0], tail))
        elif isinstance(rng, FirstDraws):
            found[place] = _drawn(points, counts, tail, rng, draws)
        else:
            left[place] = points, counts, tail
    if left:
        found.update(zip(left, _computed(list(left.values())), strict=True))
    return [found[place] for place in range(len(bounds))]


def _drawn(points: Floats, counts: Counts, tail: float, rng: np.random.Generator, draws: int) -> float:
    # Equal values share one gamma weight. With few distinct values that leaves room for more draws,
    # which steadies a bound that lies close to the margin. A caller who asks for few wants speed.
    rows = min(max(1, _BLOCK_CELLS // len(points)), draws if draws < DRAWS else 10 * DRAWS)
    means, shapes, ones = [], counts.astype(float), np.ones(len(points))
    for block in slices(rows, len(points)) * math.ceil(min(draws, DRAWS) / rows):
        weights = rng.standard_gamma(shapes, size=(block.stop - block.start, len(points)))
        # A product adds up short rows several times faster than `sum` does.
        means.append(weights @ points / (weights @ ones))
    return quantile(np.sort(np.concatenate(means)), tail)


class Saddlepoint:
    """The distribution behind `lower_bound`, approximated with no draws, so that it reaches far into the tail.

    Some of the values must be above the floor.
    """

    def __init__(self, values: Floats, floor: float) -> None:
        points, counts = tallied(np.concatenate((values, (floor,))))
        span, weights = points[-1] - points[0], counts.astype(float)[:, None]
        shares, self._z = _in_blocks(_tilted, (points - points[0]) / span, weights, _gaps(len(values)))
        self._bounds = points[0] + span * shares

    def p_above_zero(self) -> float:
        """Return the smallest one-sided level at which the bound is above zero. It goes no higher than about a half."""
        return float(ndtr(np.interp(0, self._bounds, self._z)))

    def lower_bound(self, tail: float) -> float:
        return float(np.interp(ndtri(tail), self._z, self._bounds))


@lru_cache(maxsize=64)
def _gaps(cases: int) -> Floats:
    return np.exp(np.linspace(-math.log(cases) - 8, 6, _GAPS))[:, None]


def _in_blocks(
    figures_of: Callable[..., tuple[Floats, Floats]], points: Floats, counts: Floats, gaps: Floats
) -> Floats:
    """Return two figures for each gap. Points are a row, and counts and gaps columns. All three may be stacked."""
    step = max(1, _BLOCK_CELLS // points.size)
    blocks = (gaps[..., at : at + step, :] for at in range(0, gaps.shape[-2], step))
    return np.concatenate([figures_of(points, counts, each) for each in blocks], axis=-2)[..., 0]


def _tilted(points: Floats, counts: Floats, gaps: Floats) -> tuple[Floats, Floats]:
    """Return a bound for each gap, and Barndorff-Nielsen's normal score for a mean below it."""
    bounds, _, w, u = _saddlepoints(points, counts, gaps)
    return bounds, -w - np.log(u / w) / w


def _saddlepoints(points: Floats, counts: Floats, gaps: Floats) -> tuple[Floats, ...]:
    """Return for each gap a bound, how far the tilt moves each weight, and Lugannani and Rice's w and u."""
    inverses = 1 / (points + gaps)
    bounds = (inverses * points) @ counts / (inverses @ counts)
    ratios = inverses * (bounds + gaps)
    moves = ratios - 1
    return bounds, moves, np.sqrt((moves - np.log(ratios)) @ counts * 2), np.sqrt(moves**2 @ counts)


def _log_tails(points: Floats, counts: Floats, gaps: Floats) -> tuple[Floats, Floats]:
    """Return a bound for each gap, and Daniels's second-order log chance of a mean below it."""
    bounds, moves, w, u = _saddlepoints(points, counts, gaps)
    squares = moves * moves
    third, fourth, v = (squares * moves) @ counts, (squares * squares) @ counts, 1 / (u * u)
    second = (0.75 * fourth - third - 5 / 6 * third * third * v - 1 / v) * v * v / u + 1 / (w * w * w)
    # The normal density is taken out as a factor, since far in the tail it would underflow.
    rest = erfcx(w / math.sqrt(2)) / 2 + (1 / u - 1 / w + second) / math.sqrt(2 * math.pi)
    return bounds, np.log(rest) - w * w / 2


def _computed(samples: Sequence[tuple[Floats, Counts, float]]) -> list[float]:
    """Return the quantile without draws for each sample's points, their counts and a tail."""
    # A sample with fewer points is filled up with some that count for nothing.
    shares, counts = np.zeros((2, len(samples), max(len(points) for points, _, _ in samples)))
    for row, (points, own, _) in enumerate(samples):
        shares[row, : len(own)], counts[row, : len(own)] = (
            (points - points[0]) / (points[-1] - points[0]),
            own,
        )
    shares, counts, cases = shares[:, None], counts[..., None], counts.sum(axis=1)[:, None, None]
    wanted = [math.log(tail) for _, _, tail in samples]
    scatter = np.sqrt((shares - shares @ counts / cases) ** 2 @ counts)
    # These gaps give a tail far below the one asked for, and one above a quarter. The second pass looks closer.
    low, high = np.array(wanted)[:, None, None] - np.log(cases) - 2, np.log(10 * scatter)
    logs = low + (high - low) * _STEPS
    _, tails = _in_blocks(_log_tails, shares, counts, np.exp(logs))
    for row, (own, tail) in enumerate(zip(tails, wanted, strict=True)):
        above = min(max(1, int(own.searchsorted(tail))), len(own) - 1)
        low[row], high[row] = logs[row, above - 1 : above + 1]
    bounds, tails = _in_blocks(_log_tails, shares, counts, np.exp(low + (high - low) * _STEPS))
    return [
        float(points[0] + (points[-1] - points[0]) * np.interp(wanted[row], tails[row], bounds[row]))
        for row, (points, _, _) in enumerate(samples)
    ]


def cases_for_margin(margin: float, limit: float, tail: float) -> int:
    """Return the fewest cases whose bounds fit inside the margin, even if no case shifts at all."""
    return 1 if margin >= limit else math.floor(math.log(tail) / math.log(1 - margin / limit)) + 1
