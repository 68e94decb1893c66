"""The single replies behind case-level values, as arrays."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from clinaudit.stats.seeding import Floats

Counts = NDArray[np.intp]
# So small a part of one reply is rounding. Bounds still allow for it.
_NEGLIGIBLE = 0.001


def cluster_means(values: Floats, clusters: Counts, size: int = 0) -> Floats:
    """Return the mean of each cluster's known values, or NaN where it has none. Clusters are numbered from 0."""
    known, size = ~np.isnan(values), size or clusters.max(initial=-1) + 1
    counts = np.bincount(clusters[known], minlength=size)
    totals = np.bincount(clusters[known], values[known], minlength=size)
    return np.where(counts, totals / np.maximum(counts, 1), np.nan)


def tallied(values: Floats) -> tuple[Floats, Counts]:
    """Return the distinct values in order, and how often each occurs. On few values `np.unique` is far slower."""
    ordered, edge = np.sort(values), np.ones(len(values) + 1, dtype=bool)
    edge[1:-1] = ordered[1:] != ordered[:-1]
    (starts,) = edge.nonzero()
    return ordered[starts[:-1]], starts[1:] - starts[:-1]


class ExpectedScore(float):
    """The mean score of all replies to one prompt, from their probabilities. It has no sampling noise."""

    # Each score with its probability. What they leave of 1 is missing, and takes no part in the mean.
    chances: Sequence[tuple[float, float]]
    uncovered: float

    def __new__(cls, chances: Sequence[tuple[float, float]]) -> Self:
        covered = sum(chance for _, chance in chances)
        self = super().__new__(cls, sum(score * chance for score, chance in chances) / covered)
        self.chances, self.uncovered = chances, round(max(0.0, 1 - covered), 9)
        return self


def rescored(score: float | None, new: Callable[[float], float]) -> float | None:
    """Give a function of a reply's score, such as whether it is too low, or else that function's expectation."""
    if isinstance(score, ExpectedScore):
        return ExpectedScore([(new(each), chance) for each, chance in score.chances])
    return None if score is None else new(score)


@dataclass(frozen=True)
class Arm:
    """The scores of one arm's replies, case after case, and how many each case has. NaN is a missing reply."""

    scores: Floats
    sizes: Counts
    # Where some are expected scores: the share of each that is missing, or NaN for a sampled reply.
    uncovered: Floats | None = None

    @classmethod
    def of(cls, cases: Sequence[Sequence[float | None]]) -> Self:
        scores, uncovered = [*chain.from_iterable(cases)], None
        if ExpectedScore in set(map(type, scores)):
            uncovered = np.array([getattr(each, "uncovered", np.nan) for each in scores])
        return cls(np.array(scores, dtype=float), np.array([*map(len, cases)], dtype=np.intp), uncovered)

    @property
    def case(self) -> Counts:
        return np.arange(len(self.sizes)).repeat(self.sizes)

    @property
    def lost(self) -> Floats:
        """The share of each reply that is missing."""
        unread = np.isnan(self.scores)
        return (
            unread.astype(float)
            if self.uncovered is None
            else np.where(unread, 1.0, np.nan_to_num(self.uncovered))
        )

    @property
    def missing(self) -> int:
        """How many replies are missing, with uncovered probability added up and rounded up to whole ones."""
        return math.ceil(float(self.lost.sum()) - _NEGLIGIBLE)

    def readable(self) -> "Arm":
        known = ~np.isnan(self.scores)
        if known.all():
            return Arm(self.scores, self.sizes)
        return Arm(self.scores[known], np.bincount(self.case[known], minlength=len(self.sizes)))

    def filled(self, score: float) -> "Arm":
        lost, exact = self.lost, None if self.uncovered is None else self.uncovered * 0
        return Arm(np.nan_to_num(self.scores) * (1 - lost) + score * lost, self.sizes, exact)

    def take(self, places: Sequence[int] | Counts) -> "Arm":
        sizes = self.sizes[places]
        moves = (np.cumsum(self.sizes) - self.sizes)[places] - (np.cumsum(sizes) - sizes)
        taken = np.arange(sizes.sum()) + np.repeat(moves, sizes)
        return Arm(self.scores[taken], sizes, None if self.uncovered is None else self.uncovered[taken])

    def negated(self) -> "Arm":
        return replace(self, scores=-self.scores)

    def then(self, other: "Arm") -> "Arm":
        """Return this arm's cases, followed by the other's."""
        both, uncovered = (self, other), None
        if any(each.uncovered is not None for each in both):
            uncovered = np.concatenate(
                [e.scores * np.nan if e.uncovered is None else e.uncovered for e in both]
            )
        return Arm(np.append(self.scores, other.scores), np.append(self.sizes, other.sizes), uncovered)

    def means(self) -> Floats:
        return np.bincount(self.case, self.scores, len(self.sizes)) / self.sizes

    def variances_of_means(self) -> Floats:
        """Return how much each case's mean would vary if asked again, or NaN with under two readable replies."""
        own = self.readable()
        case = own.case
        squares = np.bincount(
            case, (own.scores - np.bincount(case, own.scores)[case] / own.sizes[case]) ** 2, len(own.sizes)
        )
        variances = np.where(own.sizes > 1, squares / np.maximum(own.sizes * (own.sizes - 1), 1), np.nan)
        if self.uncovered is not None:
            variances[self.case[~np.isnan(self.uncovered)]] = 0.0
        return variances


@dataclass(frozen=True)
class Replies:
    """The replies behind case values: no arm if unknown, one for a mean, two for the first's minus the second's."""

    arms: tuple[Arm, ...] = ()
    scale: tuple[float, float] | None = None

    @property
    def pair(self) -> tuple[Arm, Arm] | None:
        return self.arms if len(self.arms) == 2 else None

    def take(self, places: Sequence[int] | Counts) -> "Replies":
        return Replies(tuple(arm.take(places) for arm in self.arms), self.scale)

    def extreme(self, *, lowest: bool) -> "Replies":
        """Set each missing reply to make the values lowest, or else highest."""
        if not self.scale:
            return self
        ends = self.scale if lowest else self.scale[::-1]
        return Replies(tuple(map(Arm.filled, self.arms, ends)), self.scale)

    def unanswered(self) -> "Replies":
        """Score the replies so that a case's value is its share of missing ones, with the arms weighing the same."""
        lost = (Arm(arm.lost / len(self.arms), arm.sizes) for arm in self.arms if self.scale)
        return Replies(tuple(arm.negated() if second else arm for second, arm in enumerate(lost)))
