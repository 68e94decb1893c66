"""The sign-flip test on case-level differences, and the interval that inverts it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clinaudit.stats.seeding import DRAWS, TIE, Floats, random_bytes, ranked

ENUMERATED = 16
# A caller who asks for fewer draws than usual gets this lower limit.
_ENUMERATED_IN_HASTE = 12
_BLOCK_CELLS, _ROWS_A_COLUMN = 2_000_000, 100
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0)
_REVERSED = np.packbits(_BITS[::-1], axis=0)[0]


@dataclass(frozen=True)
class SignFlip:
    p: float
    p_greater: float
    informative: int
    # None where inversion degenerates: all differences equal, or too few cases to reject anything.
    interval: tuple[float, float] | None


def sign_flip(
    differences: ArrayLike, rng: np.random.Generator, *, alpha: float = 0.05, draws: int = DRAWS
) -> SignFlip:
    """Test that the differences are symmetric about zero. Exact with at most 16 that are not zero.

    Flipping a subset gives a statistic at least as extreme for `d - delta` exactly when delta lies
    between the subset's mean and the mean of the rest. So one set of draws gives both the p-value
    and the interval, and they cannot disagree.
    """
    d = np.array(differences, dtype=float)
    tie = TIE * max(1.0, float(np.abs(d).max(initial=0)))
    d[np.abs(d) <= tie] = 0
    informative = int(np.count_nonzero(d))
    if not informative:
        return SignFlip(1.0, 1.0, 0, None)
    # Sorted, so that the order of a user's rows cannot move a figure; zeros come last.
    d = d[np.lexsort((d, -np.abs(d)))]
    sums, sizes = _flipped_totals(d, informative, draws, rng)
    flipped = sums / np.maximum(sizes, 1)
    rest = (d.sum() - sums) / np.maximum(len(d) - sizes, 1)
    lows, highs = np.minimum(flipped, rest), np.maximum(flipped, rest)
    # Flipping none or all is as extreme as the data at every shift.
    trivial = np.flatnonzero((sizes == 0) | (sizes == len(d)))
    lows[trivial], highs[trivial] = -np.inf, np.inf

    rejectable = math.floor(alpha * len(sums) + TIE)
    ends = ranked(lows, rejectable), ranked(highs, -1 - rejectable)
    low, high = (0.0 if abs(end) <= tie else end for end in ends)
    return SignFlip(
        p=int(np.count_nonzero((lows <= tie) & (highs >= -tie))) / len(sums),
        p_greater=int(np.count_nonzero(flipped <= tie)) / len(sums),
        informative=informative,
        interval=(low, high) if tie < high - low < math.inf else None,
    )


def smallest_p(informative: int) -> float:
    """Return the lowest two-sided p that this many non-zero differences can give."""
    return min(1.0, 2.0 ** (1 - informative))


def fewest_cases(alpha: float) -> int:
    """Return how many non-zero differences it takes for p to reach alpha."""
    return math.ceil(1 - math.log2(alpha))


def _flipped_totals(
    d: Floats, informative: int, draws: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Return the sum and the number of the flipped cases in each draw, from a byte for each eight cases.

    Where all eight are equal, counting the byte's bits is enough. Other bytes are looked up.
    """
    eights = np.concatenate((d, np.full(-len(d) % 8, d[-1]))).reshape(-1, 8)
    equal = (eights == eights[:, :1]).all(axis=1)
    mixed, table, shared = np.flatnonzero(~equal), eights[~equal] @ _BITS, eights[:, 0] * equal
    # Zeros come last, and add nothing to a sum.
    adding = int(np.flatnonzero(shared).max(initial=-1)) + 1
    sums, sizes = [], []
    for block in _packed(len(d), informative, draws, rng):
        block[:, -1] &= 0xFF << -len(d) % 8 & 0xFF
        counts = np.bitwise_count(block).astype(np.float32 if len(d) < 2**24 else float)
        if len(mixed) > len(block) // _ROWS_A_COLUMN:
            rest = table.ravel().take(block.take(mixed, axis=1) + 256 * np.arange(len(mixed))).sum(axis=1)
        else:
            # numpy is slow to add up short rows.
            rest = sum(map(np.take, table, block.T[mixed]))
        sums.append(np.dot(counts[:, :adding], shared[:adding]) + rest)
        sizes.append(counts @ np.ones(len(eights), counts.dtype))
    return np.concatenate(sums), np.concatenate(sizes, dtype=float)


def sign_patterns(cases: int, draws: int, rng: np.random.Generator) -> Iterator[NDArray[np.uint8]]:
    """Yield blocks of 0/1 rows that say which cases flip. The first row, flipping none, is the observation."""
    return (np.unpackbits(block, axis=1, count=cases) for block in _packed(cases, cases, draws, rng))


def _packed(
    cases: int, informative: int, draws: int, rng: np.random.Generator
) -> Iterator[NDArray[np.uint8]]:
    """Yield the patterns with a bit a case. Where few cases are informative, all of their patterns are listed."""
    most = ENUMERATED if draws >= DRAWS else _ENUMERATED_IN_HASTE
    listed = cases if cases <= most else informative if informative <= most else 0
    if listed == cases:
        rows = 2**cases
    elif listed:
        # Whole copies of the enumeration keep p exact; the zeros' random signs matter only to the interval.
        rows = 2**listed * math.ceil(draws / 2**listed)
    else:
        rows = draws + 1
    step = max(1, _BLOCK_CELLS // cases)
    for start in range(0, rows, step):
        stop = min(start + step, rows)
        block = random_bytes(rng, stop - start, math.ceil(cases / 8))
        for place in range(math.ceil(listed / 8)):
            kept = 0xFF >> min(8, listed - 8 * place)
            block[:, place] = block[:, place] & kept | _numbered(start, stop, place) & (0xFF ^ kept)
        if start == 0:
            block[0] = 0
        yield block


@lru_cache(maxsize=32)
def _numbered(start: int, stop: int, place: int) -> NDArray[np.uint8]:
    """Return a byte of each row's number. The first cases take its bits, lowest first."""
    return np.asarray(_REVERSED.take(np.arange(start, stop) >> 8 * place & 0xFF))
