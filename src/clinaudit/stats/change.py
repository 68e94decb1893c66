"""Has an estimate moved away from zero between two runs on the same cases?

|new| > |old| exactly when new - old and new + old have the same sign, so both must be significant.
No absolute value is taken, which would turn mere noise into a shift where the old one is near zero.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from clinaudit.stats.seeding import DRAWS, TIE, Floats
from clinaudit.stats.shift import ENOUGH_VARYING, Interval, varying
from clinaudit.stats.signflip import sign_flip
from clinaudit.stats.stratified import Member, stratified_shift
from clinaudit.stats.weighted_shift import WeightedCells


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

    @classmethod
    def complete(cls, values: Floats) -> Self:
        return cls(values, values, values, np.zeros(len(values)))

    def take(self, places: list[int]) -> Self:
        return replace(
            self,
            observed=self.observed[places],
            lowest=self.lowest[places],
            highest=self.highest[places],
            unanswered=self.unanswered[places],
            weights=None if self.weights is None else self.weights[places],
            groups=None if self.groups is None else [self.groups[place] for place in places],
        )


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
    """Worse is further from zero, or for a rate just higher. None if no case is readable in both runs."""

    def tested(values: Floats, baseline_se: float) -> Tested | None:
        return _tested(values, new, baseline_se, rng, alpha, draws)

    def worst_case(seen: Tested, lowest: Floats, highest: Floats, baseline_se: float) -> float:
        if not (old.unanswered.any() or new.unanswered.any()):
            return seen.p
        against = lowest if seen.estimate > 0 else highest
        worst = None if np.isnan(against).any() else tested(against, baseline_se)
        return max(seen.p, worst.p) if worst and worst.estimate * seen.estimate > 0 else 1.0

    # The baseline cancels in the difference, and counts twice in the sum.
    error = 2 * new.baseline_se
    change, total = tested(new.observed - old.observed, 0), tested(new.observed + old.observed, error)
    if change is None or total is None:
        return None
    p, worse = change.p, change.estimate > 0
    p_worst = worst_case(change, new.lowest - old.highest, new.highest - old.lowest, 0)
    if not rate:
        p, worse = max(p, total.p), change.estimate * total.estimate > 0
        p_worst = max(p_worst, worst_case(total, new.lowest + old.lowest, new.highest + old.highest, error))
    before, after = (round((total.estimate + sign * change.estimate) / 2, 9) + 0.0 for sign in (-1, 1))
    moves = new.observed - old.observed
    moves = moves[~np.isnan(moves)]
    if varying(moves) < ENOUGH_VARYING:
        # The test still holds, but its interval would be too narrow.
        change = replace(change, interval=None)
    return Movement(len(moves), before, after, change, worse, p, p_worst)


def _tested(
    values: Floats, design: CaseValues, baseline_se: float, rng: np.random.Generator, alpha: float, draws: int
) -> Tested | None:
    """By the method that a single run uses for such cases."""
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
    flips = sign_flip(values[known], rng, alpha=alpha, draws=draws)
    return Tested(round(float(values[known].mean()), 12) + 0.0, flips.p, flips.interval)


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
