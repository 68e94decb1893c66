"""How far apart two correlation matrices are, and how far apart chance would put them."""

from collections.abc import Sequence

import numpy as np

from clinaudit.stats.seeding import DRAWS, Floats, slices, upper_tail

_CONSTANT = 1e-9
_HALVINGS_AT_ONCE = 200


def correlations(rows: Floats, weights: Floats | None = None) -> Floats:
    """Return Pearson's correlations between columns, with NaN for a constant column."""
    if not len(rows):
        return np.full((rows.shape[1],) * 2, np.nan)
    return _standardised(_scatter(rows, weights))


def correlation(a: Floats, b: Floats) -> float:
    return float(correlations(np.column_stack([a, b]))[0, 1])


def frobenius(a: Floats, b: Floats) -> Floats:
    """Return the Frobenius distance over the whole matrix, both triangles."""
    return np.asarray(np.sqrt(((a - b) ** 2).sum(axis=(-2, -1))))


def split_half_distances(rows: Floats, rng: np.random.Generator, draws: int) -> Floats:
    """Return the distances between random halves of the rows, omitting halvings that leave a column constant."""
    if len(rows) < 4:
        return np.empty(0)
    rows, size, half = rows - rows.mean(axis=0), rows.shape[1], len(rows) // 2
    terms = np.hstack([rows, (rows[:, :, None] * rows[:, None, :]).reshape(len(rows), -1)])
    parts = []
    for start in range(0, draws, _HALVINGS_AT_ONCE):
        lots = rng.random((min(_HALVINGS_AT_ONCE, draws - start), len(rows)))
        parts.append((lots < np.partition(lots, half, axis=1)[:, [half]]) @ terms)
    first = np.vstack(parts)

    def matrices(sums: Floats, count: int) -> Floats:
        totals, products = sums[:, :size], sums[:, size:].reshape(-1, size, size)
        return _standardised(products - totals[:, :, None] * totals[:, None, :] / count)

    distances = frobenius(matrices(first, half), matrices(terms.sum(axis=0) - first, len(rows) - half))
    return distances[~np.isnan(distances)]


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
    swaps = rng.integers(0, 2, (draws + 1, len(sums))).astype(float)
    swaps[0] = 0
    moved = np.tensordot(swaps, sums[:, 1] - sums[:, 0], axes=1)
    first, second = sums.sum(axis=0)
    blocks = (moved[block] for block in slices(len(moved), first.size))
    distances = np.concatenate(
        [frobenius(_standardised(first + each), _standardised(second - each)) for each in blocks]
    )
    observed, null = float(distances[0]), distances[1:]
    if np.isnan(observed) or np.isnan(null).all():
        return None
    return observed, float(np.nanmean(null)), upper_tail(null, observed)


def _equal_sized(a: Floats, b: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    size = min(len(a), len(b))
    return (a, b) if len(a) == len(b) else (rng.permutation(a)[:size], rng.permutation(b)[:size])


def _scatter(rows: Floats, weights: Floats | None = None) -> Floats:
    centred = rows - np.average(rows, axis=0, weights=weights)
    return np.asarray((centred.T if weights is None else centred.T * weights / weights.mean()) @ centred)


def _standardised(scatter: Floats) -> Floats:
    squares = np.diagonal(scatter, axis1=-2, axis2=-1)
    spread = np.sqrt(np.where(squares > _CONSTANT, squares, np.nan))
    return np.asarray(scatter / (spread[..., :, None] * spread[..., None, :]))
