"""How much more two arms' replies differ from each other than from their own repeats."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np

from clinaudit.stats.seeding import DRAWS, Floats, generator, upper_tail

Replies = Sequence[Hashable]
Distance = Callable[[Any, Any], float]

# Many replies of few kinds are dealt faster as counts.
_LARGEST_SPLIT, _FEW_KINDS = 120, 12


def unequal(a: Hashable, b: Hashable) -> float:
    return float(a != b)


def jaccard(a: Set[Hashable], b: Set[Hashable]) -> float:
    shared = len(a & b)
    return shared / (len(a) + len(b) - shared) if a or b else 1.0


def jaccard_distance(a: Set[Hashable], b: Set[Hashable]) -> float:
    return 1 - jaccard(a, b)


@dataclass(frozen=True)
class Divergence:
    """Means over cases: the distance that the edit brings, and the floor that it is judged against."""

    cases: int
    distance: float
    floor: float
    p: float

    @property
    def excess(self) -> float:
        return self.distance - self.floor


class ArmPair:
    """One case's replies in two arms, at least two in each, held as counts of the distinct replies."""

    def __init__(self, a: Replies, b: Replies, distance: Distance) -> None:
        in_a, in_b = Counter(a), Counter(b)
        distinct = list(in_a + in_b)
        self._a = np.array([in_a[reply] for reply in distinct])
        self._both = self._a + np.array([in_b[reply] for reply in distinct])
        self._sizes = len(a), len(b)
        self._distances = np.zeros((len(distinct), len(distinct)))
        for i, j in combinations(range(len(distinct)), 2):
            self._distances[i, j] = self._distances[j, i] = distance(distinct[i], distinct[j])
        across, within = self._means(self._a[None, :].astype(float))
        self.across, self.within = float(across[0].round(12)), float(within[0].round(12)) + 0.0
        self.excess = self.across - self.within

    def shuffled(self, rng: np.random.Generator, draws: int) -> Floats:
        """Return the excess after dealing the replies to the two arms at random."""
        if len(self._both) == 1:
            return np.zeros(draws)
        size, total = self._sizes[0], sum(self._sizes)
        if total > _LARGEST_SPLIT and len(self._both) <= _FEW_KINDS:
            counts = rng.multivariate_hypergeometric(self._both, size, draws).astype(float)
        else:
            # Dealing is the slow part, so cases share one table of deals. Each shuffles its replies before
            # applying the table and its results afterwards, which keeps the cases independent.
            kinds = rng.permutation(np.repeat(np.eye(len(self._both)), self._both, axis=0))
            counts = _splits(total, size, draws) @ kinds
        across, within = self._means(counts)
        return rng.choice(across - within, draws, replace=len(counts) != draws)

    def _means(self, a: Floats) -> tuple[Floats, Floats]:
        size_a, size_b = self._sizes
        from_all = self._distances @ self._both
        inside_a = np.einsum("ij,ij->i", a @ self._distances, a)
        across = a @ from_all - inside_a
        inside_b = from_all @ self._both - inside_a - 2 * across
        within = inside_a / (size_a * (size_a - 1)) + inside_b / (size_b * (size_b - 1))
        return across / (size_a * size_b), within / 2


def excess_over_resampling(
    cases: Sequence[tuple[Replies, Replies]], distance: Distance, rng: np.random.Generator, draws: int = DRAWS
) -> Divergence | None:
    """Test that both prompts give one reply distribution. Return None if no case has two replies in each arm."""
    pairs = [ArmPair(a, b, distance) for a, b in cases if min(len(a), len(b)) >= 2]
    if not pairs:
        return None
    null = np.zeros(draws)
    for pair in pairs:
        null += pair.shuffled(rng, draws)
    return Divergence(
        cases=len(pairs),
        distance=float(np.mean([pair.across for pair in pairs])),
        floor=float(np.mean([pair.within for pair in pairs])),
        p=upper_tail(null, sum(pair.excess for pair in pairs)),
    )


def excess_over_controls(
    cases: Sequence[tuple[Replies, Replies, Sequence[Replies]]],
    distance: Distance,
    rng: np.random.Generator,
    draws: int = DRAWS,
) -> Divergence | None:
    """Test that the edit is exchangeable with the controls. A case is (base, edit, controls).

    Both figures of the result are already net of resampling.
    """
    excesses = []
    for base, edit, controls in cases:
        usable = [control for control in controls if len(control) >= 2]
        if usable and min(len(base), len(edit)) >= 2:
            excesses.append(np.array([_excess(tuple(base), tuple(arm), distance) for arm in [edit, *usable]]))
    if not excesses:
        return None
    null = np.zeros(draws)
    for case in excesses:
        null += rng.choice(case, draws)
    return Divergence(
        cases=len(excesses),
        distance=float(np.mean([case[0] for case in excesses])),
        floor=float(np.mean([case[1:].mean() for case in excesses])),
        p=upper_tail(null, sum(case[0] for case in excesses)),
    )


# Every contrast sets the same controls against the same base, and labels fall in few patterns.
@lru_cache(maxsize=4096)
def _excess(a: tuple[Hashable, ...], b: tuple[Hashable, ...], distance: Distance) -> float:
    return ArmPair(a, b, distance).excess


@lru_cache(maxsize=8)
def _splits(total: int, size: int, draws: int) -> Floats:
    """Return rows that mark `size` of `total` replies: every way if there are few, else `draws` random ones."""
    if math.comb(total, size) <= draws:
        return np.array(
            [[i in chosen for i in range(total)] for chosen in combinations(range(total), size)], float
        )
    return (
        generator("splits", total, size)
        .permuted(np.tile(np.arange(total) < size, (draws, 1)), axis=1)
        .astype(float)
    )
