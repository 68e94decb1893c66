"""Random generators, how many draws a Monte Carlo test needs, and how they are made and summed up."""

import hashlib
import math
import pickle
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
_Given = ParamSpec("_Given")
_Drawn = TypeVar("_Drawn")
_Drawing = Callable[Concatenate[np.random.Generator, _Given], _Drawn]

DRAWS = 9_999
TIE = 1e-9
# So many numbers stay in the processor's cache from being drawn to being used.
_CACHED_CELLS = 32_768
_MOST_CELLS = 2_000_000
_MOST_TABLE_BITS = 20


def generator(*labels: object) -> np.random.Generator:
    """Return a stream of its own for each label, so that adding one analysis never moves another's figures."""
    digest = hashlib.sha256(repr(labels).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest[:16]))


class FirstDraws(np.random.Generator):
    """A stream of a run that was stored before the quicker methods. What takes one draws as it then did."""


def as_stored(rng: np.random.Generator, first_draws: bool) -> np.random.Generator:
    """Return the same stream, marked if its run keeps the draws that its figures were first made with."""
    return FirstDraws(rng.bit_generator) if first_draws else rng


def drawn_once(
    kept: int,
) -> Callable[[_Drawing[_Given, _Drawn]], _Drawing[_Given, _Drawn]]:
    """Keep a function's latest draws for callers whose stream and arguments are the same, as models' often are.

    Their streams move on as if they had drawn. They must not change what they get.
    """

    def decorated(draw: _Drawing[_Given, _Drawn]) -> _Drawing[_Given, _Drawn]:
        known: dict[bytes, tuple[_Drawn, Mapping[str, Any]]] = {}

        @wraps(draw)
        def once(rng: np.random.Generator, /, *given: _Given.args, **named: _Given.kwargs) -> _Drawn:
            key = pickle.dumps((type(rng), rng.bit_generator.state, given, named))
            found = known.get(key) or (draw(rng, *given, **named), rng.bit_generator.state)
            known[key] = found
            for oldest in list(known)[:-kept]:
                known.pop(oldest, None)
            drawn, rng.bit_generator.state = found
            return drawn

        return once

    return decorated


def looked_up(
    chances: Floats, rng: np.random.Generator, draws: int, rows: int = 1
) -> NDArray[np.unsignedinteger[Any]]:
    """Draw rows of places with these chances from a table, which is many times quicker than `rng.choice`.

    The table's cumulative chances are unbiased, and off by less than one in twice the draws, or in a million.
    """
    bits = min((2 * draws).bit_length(), _MOST_TABLE_BITS)
    totals = chances.cumsum()
    sizes = np.minimum((totals / totals[-1] * 2**bits + rng.random()).astype(np.intp), 2**bits)
    sizes[1:] -= sizes[:-1]
    table = np.arange(len(chances), dtype=np.min_scalar_type(len(chances))).repeat(sizes)
    return table.take(random_bits(rng, bits, rows, draws))


def random_bits(rng: np.random.Generator, bits: int, rows: int, width: int) -> NDArray[np.uint32]:
    """Return the numbers of so many bits that `rng.integers` would give."""
    words = _words(rng, rows * width)
    words >>= 32 - bits
    return words.reshape(rows, width)


def random_bytes(rng: np.random.Generator, rows: int, width: int) -> NDArray[np.uint8]:
    """Return the bytes that `rng.integers` would give."""
    return _words(rng, math.ceil(rows * width / 4)).view(np.uint8)[: rows * width].reshape(rows, width)


def _words(rng: np.random.Generator, count: int) -> NDArray[np.uint32]:
    """Return the 32-bit numbers that `rng.integers` would give, in half the time. Each raw draw holds two."""
    # The stream keeps the unused half of a raw draw for the next caller.
    held = min(count, rng.bit_generator.state["has_uint32"])
    parts = [rng.integers(2**32, size=1, dtype=np.uint32)] if held else []
    parts.append(rng.bit_generator.random_raw((count - held) // 2).astype("<u8", copy=False).view("<u4"))
    if (count - held) % 2:
        parts.append(rng.integers(2**32, size=1, dtype=np.uint32))
    return parts[0] if len(parts) == 1 else np.concatenate(parts, dtype="<u4")


def draws_for(family_size: int, alpha: float) -> int:
    """Return enough draws that a p-value can still fall well below alpha after correction."""
    return max(DRAWS, math.ceil(20 * family_size / alpha))


def upper_tail(null: Floats, observed: float) -> float:
    """Return the Monte Carlo p. The observation counts as one draw, so p is never zero. NaN counts against it."""
    return (1 + int(np.count_nonzero(~(null < observed - TIE)))) / (1 + len(null))


def ranked(values: Floats, place: int) -> float:
    """Return the value that sorting would put at this place."""
    return float(np.partition(values, place)[place])


def quantile(ordered: Floats, share: float) -> float:
    """Return what `np.quantile` would of sorted values. Sorting is several times quicker than its search."""
    below, part = divmod((len(ordered) - 1) * share, 1)
    low, high = ordered[int(below)], ordered[min(int(below) + 1, len(ordered) - 1)]
    # NaN sorts last.
    if math.isnan(ordered[-1]):
        return math.nan
    return float(low + (high - low) * part if part < 0.5 else high - (high - low) * (1 - part))


def slices(rows: int, width: int) -> list[slice]:
    """Divide rows of this width into blocks that fit the cache, in multiples that matrix products round alike."""
    step = min(64 * max(1, _CACHED_CELLS // (64 * width)), max(1, _MOST_CELLS // width))
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]
