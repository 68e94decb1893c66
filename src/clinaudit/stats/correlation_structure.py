"""How far apart two correlation matrices are, and how far apart chance would put them."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from clinaudit.stats.seeding import DRAWS, FirstDraws, Floats, random_bits, random_bytes, slices, upper_tail

_CONSTANT = 1e-9
_MANY_ROWS = 1_000


def correlations(rows: Floats, weights: Floats | None = None) -> Floats:
    """Return Pearson's correlations between columns, with NaN for a constant column."""
    if not len(rows):
        return np.full((rows.shape[1],) * 2, np.nan)
    scatter = _scatter(rows, weights)
    spread = _spread(np.diagonal(scatter))
    return np.asarray(scatter / np.outer(spread, spread))


def correlation(a: Floats, b: Floats) -> float:
    return float(correlations(np.column_stack([a, b]))[0, 1])


def frobenius(a: Floats, b: Floats) -> Floats:
    """Return the Frobenius distance over the whole matrix, both triangles."""
    return np.asarray(np.sqrt(((a - b) ** 2).sum(axis=(-2, -1))))


def split_half_distances(rows: Floats, rng: np.random.Generator, draws: int) -> Floats:
    """Return the distances between random halves of the rows, omitting halvings that leave a column constant."""
    if len(rows) < 4:
        return np.empty(0)
    # Whole scores stay whole, so that their sums are exact in single precision, which is twice as quick.
    rows, size = rows - rows.mean(axis=0).round(), rows.shape[1]
    a, b = _triangle(size)
    terms = np.hstack([rows, rows[:, a] * rows[:, b], np.ones((len(rows), 1))])
    exact = np.abs(terms).sum(axis=0).max() < 2**24 and (rows == rows.round()).all()
    short = terms.astype(np.float32 if exact else float)
    blocks = (_halvings(len(rows), rng, block.stop - block.start) for block in slices(draws, len(rows)))
    first = np.vstack([each.astype(short.dtype) @ short for each in blocks], dtype=float).T
    halves = first, terms.sum(axis=0)[:, None] - first
    one, other = (sums[size:-1] - sums[a] * sums[b] / sums[-1] for sums in halves)
    distances = _distances(one, other, size)
    return distances[~np.isnan(distances)]


def _halvings(rows: int, rng: np.random.Generator, draws: int) -> NDArray[np.generic]:
    """Return a 1 for each row of each first half. Among many rows a coin for each gives halves that are as good."""
    if rows >= _MANY_ROWS and not isinstance(rng, FirstDraws):
        return np.unpackbits(random_bytes(rng, draws, rows // 8 + 1), axis=1, count=rows)
    lots = rng.random((draws, rows))
    medians = [np.partition(each, rows // 2)[rows // 2] for each in lots]
    return np.asarray(lots < np.array(medians)[:, None])


def swap_test(
    strata: Sequence[Sequence[tuple[Floats, Floats]]], rng: np.random.Generator, draws: int = DRAWS
) -> tuple[float, float, float] | None:
    """Return the distance between two groups' within-cell correlations, its mean under the null, and p.

    A stratum lists pairs of cells, one of each group. The null swaps whole strata between the groups.
    None where a column is constant, or with one stratum, whose swap only gives the same distance again.
    """
    usable = [[_equal_sized(a, b, rng) for a, b in pairs if min(len(a), len(b)) > 1] for pairs in strata]
    sums = np.array([np.sum([[_scatter(a), _scatter(b)] for a, b in pairs], 0) for pairs in usable if pairs])
    if len(sums) < 2:
        return None
    swaps = random_bits(rng, 1, draws + 1, len(sums))
    swaps[0] = 0
    size = sums.shape[-1]
    sums = sums[..., *_triangle(size)]
    (first, second), moves = sums.sum(axis=0)[..., None], (sums[:, 1] - sums[:, 0]).T
    blocks = (moves @ swaps[block].astype(float).T for block in slices(len(swaps), len(moves)))
    distances = np.concatenate([_distances(first + each, second - each, size) for each in blocks])
    observed, null = float(distances[0]), distances[1:]
    if np.isnan(observed) or np.isnan(null).all():
        return None
    return observed, float(np.nanmean(null)), upper_tail(null, observed)


def _equal_sized(a: Floats, b: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    size = min(len(a), len(b))
    return (a, b) if len(a) == len(b) else (rng.permutation(a)[:size], rng.permutation(b)[:size])


def _scatter(rows: Floats, weights: Floats | None = None) -> Floats:
    if weights is None:
        centred = rows - rows.sum(axis=0) / len(rows)
        return np.asarray(centred.T @ centred)
    centred = rows - np.average(rows, axis=0, weights=weights)
    return np.asarray((centred.T * weights / weights.mean()) @ centred)


def _spread(squares: Floats) -> Floats:
    return np.sqrt(np.where(squares > _CONSTANT, squares, np.nan))


@cache
def _triangle(size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the rows and columns of a symmetric matrix's distinct cells, with the diagonal first."""
    (a, b), diagonal = np.triu_indices(size, 1), np.arange(size)
    return np.append(diagonal, a), np.append(diagonal, b)


def _distances(first: Floats, second: Floats, size: int) -> Floats:
    """Return `frobenius` of the correlations in pairs of scatter matrices, each a column of its distinct cells."""
    a, b = (each[size:] for each in _triangle(size))
    x, y = 1 / _spread(first[:size]), 1 / _spread(second[:size])
    gaps = first[size:] * x[a] * x[b] - second[size:] * y[a] * y[b]
    # The diagonals are equal, unless a constant column leaves one undefined.
    return np.asarray(np.sqrt(2 * np.einsum("ij,ij->j", gaps, gaps)) + 0 * (x[0] + y[0]))
