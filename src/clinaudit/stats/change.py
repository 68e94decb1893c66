"""Has an estimate moved away from zero between two runs on the same cases?

|new| > |old| exactly when new - old and new + old have the same sign, so both must be significant.
No absolute value is taken, which would turn mere noise into a shift where the old one is near zero.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from clinaudit.stats.mean_test import mean_test
from clinaudit.stats.replies import Arm, Replies
from clinaudit.stats.seeding import DRAWS, TIE, Floats
from clinaudit.stats.shift import Differences, Interval
from clinaudit.stats.stratified import Member, stratified_shift
from clinaudit.stats.weighted_shift import WeightedCells
from clinaudit.stats.widening import FEW_VARYING, varying


@dataclass(frozen=True)
class CaseValues:
    """What each case adds to an estimate, which is their mean unless weights or groups are given.

    `observed` is NaN where a case has nothing readable. `lowest` and `highest` are the values that
    would make the estimate lowest and highest, whatever the missing replies said: NaN if unbounded.
    """

    observed: Floats
    lowest: Floats
    highest: Floats
    # The share of each case's replies that is missing.
    unanswered: Floats
    weights: Floats | None = None
    # The standard error of the baseline that both runs were measured from.
    baseline_se: float = 0.0
    # Each case's stratum, and whether it is in the first group. The values are then shares.
    groups: Sequence[tuple[Hashable, bool]] | None = None
    replies: Replies = field(default_factory=Replies)

    @classmethod
    def complete(cls, values: Floats) -> Self:
        return cls(values, values, values, np.zeros(len(values)))

    @classmethod
    def of(cls, differences: Differences) -> Self:
        """Give the values of an estimate that is the mean of these differences."""
        observed, lowest, highest = differences.observed, differences.lowest, differences.highest
        if differences.limits:
            unanswered = ((highest - lowest) / (differences.limits[1] - differences.limits[0])).round(9)
        elif differences.missing:
            # With no range, the differences do not say which cases lack replies, so each is marked as lacking a trace.
            unanswered = np.where(np.isnan(observed), 1.0, 1e-9)
        else:
            unanswered = np.zeros(len(observed))
            lowest = highest = observed
        # Where the differences were averaged further, the replies no longer line up with the cases.
        aligned = all(len(arm.sizes) == len(observed) for arm in differences.replies.arms)
        return cls(
            observed, lowest, highest, unanswered, replies=differences.replies if aligned else Replies()
        )

    def take(self, places: list[int]) -> Self:
        return replace(
            self,
            observed=self.observed[places],
            lowest=self.lowest[places],
            highest=self.highest[places],
            unanswered=self.unanswered[places],
            weights=None if self.weights is None else self.weights[places],
            groups=None if self.groups is None else [self.groups[place] for place in places],
            replies=self.replies.take(places),
        )

    def extreme(self, *, lowest: bool) -> Self:
        """Return the values as if the missing replies had made the estimate lowest, or else highest."""
        observed = self.lowest if lowest else self.highest
        return replace(self, observed=observed, replies=self.replies.extreme(lowest=lowest))


@dataclass(frozen=True)
class Tested:
    estimate: float
    p: float
    interval: Interval | None


@dataclass(frozen=True)
class Movement:
    """`p` tests the direction that `worse` names. `p_worst_case` sets every missing reply against it."""

    cases: int
    old: float
    new: float
    change: Tested
    worse: bool
    p: float
    p_worst_case: float


def movement(
    old: CaseValues,
    new: CaseValues,
    rng: np.random.Generator,
    *,
    rate: bool = False,
    alpha: float = 0.05,
    draws: int = DRAWS,
) -> Movement | None:
    """Test the move. Worse is further from zero, or for a rate higher. Return None if no case is readable in both."""

    def tested(after: CaseValues, before: CaseValues, sign: int) -> Tested | None:
        # The baseline cancels in the difference, and counts twice in the sum.
        error = (1 + sign) * new.baseline_se
        values = after.observed + sign * before.observed
        known = np.flatnonzero(~np.isnan(values))
        arms = _arms_to_shuffle(after.replies.take(known), before.replies.take(known), sign)
        return _tested(values, new, arms, error, rng, alpha, draws)

    def worst_case(seen: Tested, sign: int) -> float:
        if not (old.unanswered.any() or new.unanswered.any()):
            return seen.p
        rose = seen.estimate > 0
        after, before = new.extreme(lowest=rose), old.extreme(lowest=rose == (sign > 0))
        worst = None if np.isnan(after.observed + before.observed).any() else tested(after, before, sign)
        return max(seen.p, worst.p) if worst and worst.estimate * seen.estimate > 0 else 1.0

    change, total = tested(new, old, -1), tested(new, old, 1)
    if change is None or total is None:
        return None
    p, worse, p_worst = change.p, change.estimate > 0, worst_case(change, -1)
    if not rate:
        p, worse = max(p, total.p), change.estimate * total.estimate > 0
        p_worst = max(p_worst, worst_case(total, 1))
    before, after = (round((total.estimate + sign * change.estimate) / 2, 9) + 0.0 for sign in (-1, 1))
    moves = new.observed - old.observed
    moves = moves[~np.isnan(moves)]
    if varying(moves) <= FEW_VARYING:
        # The test still holds, but its interval would be too narrow.
        change = replace(change, interval=None)
    return Movement(len(moves), before, after, change, worse, p, p_worst)


def _arms_to_shuffle(new: Replies, old: Replies, sign: int) -> tuple[Arm, Arm] | None:
    """Pair the replies to shuffle: each arm's between runs for new - old, each run's between arms for new + old."""
    if new.pair and old.pair:
        (new_first, new_second), (old_first, old_second) = new.pair, old.pair
        if sign > 0:
            return new_first.then(old_first), new_second.then(old_second)
        return new_first.then(new_second.negated()), old_first.then(old_second.negated())
    return (new.arms[0], old.arms[0]) if sign < 0 and len(new.arms) == len(old.arms) == 1 else None


def _tested(
    values: Floats,
    design: CaseValues,
    arms: tuple[Arm, Arm] | None,
    baseline_se: float,
    rng: np.random.Generator,
    alpha: float,
    draws: int,
) -> Tested | None:
    """Test the values by the method that a single run uses for such cases."""
    known = ~np.isnan(values)
    if not known.any():
        return None
    if design.groups is not None:
        return _between_groups(values, design.groups, rng, alpha, draws)
    if design.weights is not None:
        cells = np.arange(len(values))
        mean = WeightedCells(
            values, cells, design.weights, np.zeros(len(values)), baseline_se, (0, 0)
        ).estimate()
        if mean and mean.p is not None and mean.se > TIE:
            return Tested(mean.value, mean.p, mean.interval(alpha))
        # No scatter, so no t test. The values are all equal, and the weights do not matter.
    test = mean_test(values[known], arms, rng, alpha=alpha, draws=draws, cells=len(design.replies.arms))
    return Tested(round(float(values[known].mean()), 12) + 0.0, test.p, test.interval)


def _between_groups(
    values: Floats,
    groups: Sequence[tuple[Hashable, bool]],
    rng: np.random.Generator,
    alpha: float,
    draws: int,
) -> Tested | None:
    # Sums and differences of shares run from -1 to 2, and the test takes scores from 0 to 1.
    members = [
        Member(stratum, first, [(value + 1) / 3])
        for (stratum, first), value in zip(groups, values, strict=True)
        if not np.isnan(value)
    ]
    shift = stratified_shift(members, rng, alpha=alpha, draws=draws)
    if shift.estimate is None or shift.p is None:
        return None
    ends = shift.interval
    return Tested(round(3 * shift.estimate, 10), shift.p, ends and (3 * ends[0], 3 * ends[1]))
