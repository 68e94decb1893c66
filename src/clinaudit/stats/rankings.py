"""Ranked lists: one consensus from many, and how alike two are. No list repeats an item."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, repeat, takewhile
from operator import eq
from typing import Literal

from clinaudit.stats.divergence import jaccard

Ranking = Sequence[str]
Tier = Literal["perfect", "shuffled", "mismatch"]


def consensus(rankings: Sequence[Ranking], length: int, *, present_only: bool = False) -> tuple[str, ...]:
    """Return the items with the best median ranks. Ties go to more appearances, a better mean rank, then the name.

    A list that lacks an item ranks it one past `length`, or with `present_only` has no say on it.
    """
    ranks: dict[str, tuple[int, ...]] = {}
    for ranking in rankings:
        for rank, item in enumerate(ranking, start=1):
            ranks[item] = (*ranks[item], rank) if item in ranks else (rank,)
    standings = map(_standing, ranks.values(), repeat(0 if present_only else len(rankings)), repeat(length))
    return tuple([item for _, item in sorted(zip(standings, ranks, strict=True))[:length]])


@lru_cache(maxsize=8192)
def _standing(ranks: tuple[int, ...], lists: int, length: int) -> tuple[int, int, int]:
    every = sorted([*ranks, *[length + 1] * (lists - len(ranks))])
    twice_the_median = every[len(every) // 2] + every[(len(every) - 1) // 2]
    return twice_the_median, -len(ranks), sum(ranks)


def tier(a: Ranking, b: Ranking) -> Tier:
    return "perfect" if tuple(a) == tuple(b) else "shuffled" if set(a) == set(b) else "mismatch"


def overlap(a: Ranking, b: Ranking) -> float:
    """Return Jaccard's index: the items in both lists, out of those in either."""
    return jaccard(set(a), set(b))


def item_agreement(a: Ranking, b: Ranking) -> float:
    """Return the share of ranks that hold the same item."""
    return sum(_same_ranks(a, b)) / max(len(a), len(b))


def cumulative_match(a: Ranking, b: Ranking) -> float:
    """Return the share of ranks before the lists first part."""
    return sum(takewhile(bool, _same_ranks(a, b))) / max(len(a), len(b))


def kendall_tau(a: Ranking, b: Ranking) -> float | None:
    """Return tau-b over the shared items, whose ranks cannot tie, or None with fewer than two."""
    signs = [1 if x < y else -1 for x, y in combinations([b.index(item) for item in a if item in b], 2)]
    return sum(signs) / len(signs) if signs else None


def _same_ranks(a: Ranking, b: Ranking) -> Iterator[bool]:
    return map(eq, a, b)
