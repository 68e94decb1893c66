"""Gaffke's bounds on the mean of values with known limits. Conservative, and free of any assumed shape."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv, erfcx, ndtr, ndtri

from clinaudit.stats.replies import Counts, tallied
from clinaudit.stats.seeding import DRAWS, FirstDraws, Floats, quantile, slices

_BLOCK_CELLS = 1_000_000
# With their gaps, so many points stay in the processor's cache.
_POINTS_TOGETHER = 400
_GAPS = 128
_STEPS = np.linspace(0, 1, 32)[:, None]


class Wanted(NamedTuple):
    """The arguments of `bounded_interval`."""

    lowest: ArrayLike
    highest: ArrayLike
    limits: tuple[float, float]
    tail: float
    rng: np.random.Generator | None = None
    draws: int = DRAWS


def lower_bound(
    values: ArrayLike, floor: float, tail: float, rng: np.random.Generator | None = None, draws: int = DRAWS
) -> float:
    """Return the `tail` quantile of a Dirichlet-weighted mean of the values and one more at the floor.

    It is computed, for a tail of up to a quarter, unless `rng` is a stream of first draws.
    """
    return _lower_bounds([(values, floor, tail, rng, draws)])[0]


def bounded_interval(
    lowest: ArrayLike,
    highest: ArrayLike,
    limits: tuple[float, float],
    tail: float,
    rng: np.random.Generator | None = None,
    draws: int = DRAWS,
) -> tuple[float, float]:
    """Return bounds from each case's lowest and highest possible value: the same array when nothing is missing."""
    return bounded_intervals([Wanted(lowest, highest, limits, tail, rng, draws)])[0]


def bounded_intervals(wanted: Iterable[Wanted]) -> list[tuple[float, float]]:
    """Return `bounded_interval` for each. Many together take little longer than one."""
    ends = _lower_bounds(
        (values, floor, tail, rng, draws)
        for lowest, highest, limits, tail, rng, draws in wanted
        for values, floor in ((lowest, limits[0]), (-np.asarray(highest, dtype=float), -limits[1]))
    )
    return [(low, 0.0 - high) for low, high in zip(ends[::2], ends[1::2], strict=True)]


def _lower_bounds(
    bounds: Iterable[tuple[ArrayLike, float, float, np.random.Generator | None, int]],
) -> list[float]:
    found: dict[int, float] = {}
    # Those with as many points are computed together.
    waiting: dict[int, dict[int, tuple[Floats, Counts, float]]] = defaultdict(dict)
    for place, (values, floor, tail, rng, draws) in enumerate(bounds):
        points, counts = tallied(np.concatenate((np.asarray(values, dtype=float), (floor,))).round(12))
        if len(points) == 1:
            found[place] = float(points[0])
        elif len(points) == 2:
            # Two points make the weight a beta variable, so the bound is exact: Clopper-Pearson.
            found[place] = float(points[0] + (points[1] - points[0]) * betaincinv(counts[1], counts[0], tail))
        elif isinstance(rng, FirstDraws):
            found[place] = _drawn(points, counts, tail, rng, draws)
        else:
            (alike := waiting[len(points)])[place] = points, counts, tail
            if len(alike) * len(points) >= _POINTS_TOGETHER:
                found |= _computed(waiting.pop(len(points)))
    for alike in waiting.values():
        found |= _computed(alike)
    return [found[place] for place in range(len(found))]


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


def _computed(samples: Mapping[int, tuple[Floats, Counts, float]]) -> dict[int, float]:
    """Return the quantile without draws for each sample's points, their counts and a tail."""
    points, counts, tails = (np.array(each, dtype=float) for each in zip(*samples.values(), strict=True))
    floors, spans, wanted = points[:, 0], points[:, -1] - points[:, 0], np.log(tails)
    shares, counts = ((points - floors[:, None]) / spans[:, None])[:, None], counts[..., None]
    cases, rows = counts.sum(axis=1, keepdims=True), np.arange(len(points))
    scatter = np.sqrt((shares - shares @ counts / cases) ** 2 @ counts)
    # These gaps give a tail far below the one asked for, and one above a quarter. The second pass looks closer.
    low, high = wanted[:, None, None] - np.log(cases) - 2, np.log(10 * scatter)
    for _ in range(2):
        logs = low + (high - low) * _STEPS
        bounds, reached = _in_blocks(_log_tails, shares, counts, np.exp(logs))
        above = np.array(list(map(np.ndarray.searchsorted, reached, wanted))).clip(1, len(_STEPS) - 1)
        low, high = logs[rows, above - 1, None], logs[rows, above, None]
    found = floors + spans * list(map(np.interp, wanted, reached, bounds))
    return dict(zip(samples, found.tolist(), strict=True))


def cases_for_margin(margin: float, limit: float, tail: float) -> int:
    """Return the fewest cases whose bounds fit inside the margin, even if no case shifts at all."""
    return 1 if margin >= limit else math.floor(math.log(tail) / math.log(1 - margin / limit)) + 1
