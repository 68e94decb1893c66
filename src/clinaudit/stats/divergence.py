"""How much more two arms' replies differ from each other than from their own repeats."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any

import numpy as np

from clinaudit.stats.seeding import DRAWS, FirstDraws, Floats, generator, upper_tail

Replies = Sequence[Hashable]
Distance = Callable[[Any, Any], float]

# Many replies of few kinds are dealt faster as counts.
_LARGEST_SPLIT, _FEW_KINDS = 120, 12
# With more cases than this, those whose replies fall alike are dealt together. The null distribution is the same.
_MANY_CASES = 5_000
# Over so many varying cases the total is near normal, so each needs only enough deals to show its own spread.
_ENOUGH_CASES, _FEW_DEALS = 30, 2_000
# A case with more of the variance than this shapes the total's tail, which few deals would cut short.
_LARGEST_PART = 0.1
# One value's count in a multinomial draw costs about as much as this many plain draws.
_COUNTING_COST = 10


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
        in_a, in_both = Counter(a), Counter([*a, *b])
        self._both, self._distances = np.array(list(in_both.values())), _distances(tuple(in_both), distance)
        self._sizes, self.varies = (len(a), len(b)), len(in_both) > 1
        across, within = self._means(np.array([in_a[reply] for reply in in_both], dtype=float))
        self.across, self.within = round(float(across), 12), round(float(within), 12) + 0.0
        self.excess = self.across - self.within

    @cached_property
    def pattern(self) -> Hashable:
        """Pairs with the same pattern have the same distribution when shuffled."""
        order = self._both.argsort(kind="stable")
        return (
            self._sizes,
            self._both[order].tobytes(),
            self._distances.take(order, 0).take(order, 1).tobytes(),
        )

    def shuffled(self, rng: np.random.Generator, draws: int, deals: int) -> Floats:
        """Return the excess after dealing the replies to the two arms at random, in up to so many `deals`."""
        if not self.varies:
            return np.zeros(draws)
        dealt = self._dealt(rng, min(deals, draws))
        return rng.choice(dealt, draws, replace=len(dealt) != draws)

    def shuffled_together(self, cases: int, rng: np.random.Generator, draws: int) -> Floats:
        """Return the total of `shuffled` over this many independent cases of its pattern."""
        dealt = self._dealt(rng, draws)
        # The true mean is zero, and a sample's error in it would add up over many cases. Among few, moving the
        # deals would break their ties with the data.
        if cases >= _ENOUGH_CASES:
            dealt -= dealt.mean()
        values, ways = np.unique(dealt.round(12), return_counts=True)
        if cases > _COUNTING_COST * len(values):
            return rng.multinomial(cases, ways / len(dealt), draws) @ values
        return sum((rng.choice(dealt, draws) for _ in range(cases)), np.zeros(draws))

    def _dealt(self, rng: np.random.Generator, draws: int) -> Floats:
        """Return the excess for every deal if there are few, else for `draws` random ones."""
        size, total = self._sizes[0], sum(self._sizes)
        if total > _LARGEST_SPLIT and len(self._both) <= _FEW_KINDS:
            counts = rng.multivariate_hypergeometric(self._both, size, draws).astype(float)
        else:
            # Dealing is the slow part, so cases share one table of deals. Each shuffles its replies before
            # applying the table and its results afterwards, which keeps the cases independent.
            kinds = rng.permutation(np.repeat(np.eye(len(self._both)), self._both, axis=0))
            counts = _splits(total, size, draws) @ kinds
        across, within = self._means(counts)
        return across - within

    def _means(self, a: Floats) -> tuple[Floats, Floats]:
        size_a, size_b = self._sizes
        from_all = self._distances @ self._both
        inside_a = (a @ self._distances * a) @ np.ones(len(from_all))
        across = a @ from_all - inside_a
        inside_b = from_all @ self._both - inside_a - 2 * across
        within = inside_a / (size_a * (size_a - 1)) + inside_b / (size_b * (size_b - 1))
        return across / (size_a * size_b), within / 2


@lru_cache(maxsize=256)
def _distances(replies: tuple[Hashable, ...], distance: Distance) -> Floats:
    found = np.zeros((len(replies), len(replies)))
    for i, j in combinations(range(len(replies)), 2):
        found[i, j] = found[j, i] = distance(replies[i], replies[j])
    return found


def excess_over_resampling(
    cases: Sequence[tuple[Replies, Replies]], distance: Distance, rng: np.random.Generator, draws: int = DRAWS
) -> Divergence | None:
    """Test that both prompts give one reply distribution. Return None if no case has two replies in each arm."""
    usable = [(a, b) for a, b in cases if min(len(a), len(b)) >= 2]
    if not usable:
        return None
    if len(usable) <= _MANY_CASES:
        pairs = [ArmPair(a, b, distance) for a, b in usable]
        null = _shuffled_total(pairs, rng, draws)
    else:
        pairs, null = list(_shared_pairs(usable, distance)), np.zeros(draws)
        patterns = [pair.pattern for pair in pairs]
        examples = dict(zip(patterns, pairs, strict=True))
        for pattern, count in Counter(patterns).items():
            null += examples[pattern].shuffled_together(count, rng, draws)
    return Divergence(
        cases=len(pairs),
        distance=float(np.mean([pair.across for pair in pairs])),
        floor=float(np.mean([pair.within for pair in pairs])),
        p=upper_tail(null, sum(pair.excess for pair in pairs)),
    )


def _shuffled_total(pairs: Sequence[ArmPair], rng: np.random.Generator, draws: int) -> Floats:
    """Return the total excess of each reshuffle. Few deals for each case will do, unless one outweighs the rest."""
    varying = [pair for pair in pairs if pair.varies]
    if len(varying) >= _ENOUGH_CASES and not isinstance(rng, FirstDraws):
        total, squares = np.zeros(draws), []
        for pair in varying:
            total += (own := pair.shuffled(rng, draws, _FEW_DEALS))
            squares.append(own @ own)
        if max(squares) <= _LARGEST_PART * sum(squares):
            return total
    return sum((pair.shuffled(rng, draws, draws) for pair in varying), np.zeros(draws))


def _shared_pairs(cases: Sequence[tuple[Replies, Replies]], distance: Distance) -> Iterator[ArmPair]:
    """Yield each case's pair, which is one object for all cases with the same replies in any order."""
    known: dict[Hashable, ArmPair] = {}
    for a, b in cases:
        if (key := (_tally(a), _tally(b))) not in known:
            known[key] = ArmPair(a, b, distance)
        yield known[key]


def _tally(replies: Replies) -> Hashable:
    return frozenset([(each, replies.count(each)) for each in set(replies)])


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
