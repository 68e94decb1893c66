"""The stratified design: different cases are at the two levels of a factor."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from clinaudit.core.errors import InputError
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.contrasts import Evidence, TwoLevels
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.sizes import Size
from clinaudit.stats.change import CaseValues
from clinaudit.stats.mean_test import hull
from clinaudit.stats.power import Precision
from clinaudit.stats.shift import Shift, offsets
from clinaudit.stats.stratified import Member, stratified_shift


@dataclass(frozen=True)
class Strata:
    """By case: its stratum, whether it is at the first level, and its replies."""

    members: dict[str, tuple[Hashable, bool, list[Observation]]]
    # With those at neither level.
    cases: int

    def scored(self, outcome: Outcome) -> list[Member]:
        """Give the members, with scores as shares of the outcome's scale."""
        floor, span = _floor_and_span(outcome)
        return [
            Member(
                stratum,
                first,
                [None if each is None else (each - floor) / span for each in outcome.scores(own)],
            )
            for stratum, first, own in self.members.values()
        ]

    def compared(self, scored: Sequence[Member]) -> tuple[str, ...]:
        """Give the cases that have a score, as has somebody of the other group in their stratum."""
        read = [
            member
            for member, each in zip(self.members.values(), scored, strict=True)
            if any(score is not None for score in each.scores)
        ]
        seen = {(stratum, first) for stratum, first, _ in read}
        matched = (own for stratum, first, own in read if (stratum, not first) in seen)
        return tuple(dict.fromkeys(reply.case for own in matched for reply in own))

    @property
    def unmatched(self) -> int:
        """How many members have nobody of the other group in their stratum."""
        seen = {(stratum, first) for stratum, first, _ in self.members.values()}
        return sum((stratum, not first) not in seen for stratum, first, _ in self.members.values())


def _floor_and_span(outcome: Outcome) -> tuple[float, float]:
    if outcome.scale is None:
        raise InputError(
            f"To compare different patients, {outcome.name} needs limits. Give --range LOW,HIGH."
        )
    return outcome.scale[0], outcome.scale[1] - outcome.scale[0]


def _without_reference(members: Sequence[Member]) -> list[Member]:
    matched = {each.stratum for each in members if not each.first_group}
    return [each for each in members if each.stratum not in matched]


def _allowing_for(
    test: Callable[..., Shift], alone: Sequence[Member], share: float, span: float, *given: Any, **named: Any
) -> Shift:
    """Widen the bounds as if those `alone`, a `share` of their group, had counterparts at either end of the scale."""
    shift = test(*given, **named)
    if not (bounds := shift.equivalence_interval):
        return shift
    own = offsets([each.scores for each in alone], 0, (0, 1))
    ends = span * (float(own.lowest.mean()) - 1), span * float(own.highest.mean())
    low, high = ((1 - share) * bound + share * end for bound, end in zip(bounds, ends, strict=True))
    return replace(shift, equivalence_interval=hull(bounds, (low, high)))


@dataclass(frozen=True, eq=False)
class Stratified(TwoLevels[Strata]):
    """The cases at one `level` of a `factor` minus other cases at the `reference`, within strata."""

    _: KW_ONLY
    # The factor whose levels are the strata. `within` divides them further, where there are cases enough.
    strata: str | None = None
    # Said of every finding. It may hold {cases}, the number compared.
    caveat: str | None = None
    # The cluster of each case. A cluster's cases must be at one level, and they count as one.
    clusters: Mapping[str, str] | None = None
    # Whether to allow for groups whose scores vary unequally, which reshuffling alone does not.
    unequal_spread: bool = False
    # The columns that the user chose to make the strata of. They can leave most of a group with nobody to compare
    # with, so the bounds then allow for those cases.
    adjusted: Sequence[str] | None = None
    null = "association"
    _SMALLEST_MEAN_STRATUM: ClassVar[int] = 3

    def arrange(self, replies: ByCase) -> Strata:
        sided, fine, levels = {}, {}, self.compares
        for case, own in replies.items():
            if kept := [each for each in own if self.level_of(each) in levels]:
                sided[case], fine[case] = kept, (kept[0].factors.get(self.strata or ""), self.alike(kept[0]))
        # Decided by counts alone: strata chosen by who is in them would bias the test.
        roomy = len(fine) >= self._SMALLEST_MEAN_STRATUM * len(set(fine.values()))
        members = {
            case: (stratum if roomy else stratum[0], self.raised_by(sided[case][0]), sided[case])
            for case, stratum in fine.items()
        }
        if not self.clusters:
            return Strata(dict(members), len(replies))
        clusters = defaultdict(list)
        for case, member in members.items():
            clusters[self.clusters.get(case, case)].append(member)
        # A cluster that spans strata is compared with those that span the same ones.
        merged = {
            name: (
                frozenset(stratum for stratum, *_ in own),
                own[0][1],
                [r for *_, replies in own for r in replies],
            )
            for name, own in clusters.items()
        }
        return Strata(dict(merged), len({self.clusters.get(case, case) for case in replies}))

    def evidence(self, arranged: Strata, outcome: Outcome) -> Evidence:
        members = arranged.scored(outcome)
        span = _floor_and_span(outcome)[1]
        test = partial(stratified_shift, members, span=span, unequal_spread=self.unequal_spread)
        caveats: tuple[str, ...] = (self.caveat.format(cases=f"{len(members):,}"),) if self.caveat else ()
        if self.adjusted and (alone := _without_reference(members)):
            whole = sum(each.first_group for each in members)
            test = partial(_allowing_for, test, alone, len(alone) / whole, span)
            caveats += (
                f"In the group compared, {len(alone):,} of {whole:,} had nobody of the reference group with the same "
                f"{' and '.join(self.adjusted)}. The estimate leaves them out, and the verdict allows for any gap "
                "that they might have.",
            )
        compared = arranged.compared(members)
        return Evidence(
            test, tuple(arranged.members), (-span, span), arranged.cases, caveats, compared=compared
        )

    def case_values(self, arranged: Strata, outcome: Outcome) -> CaseValues:
        members = arranged.members.values()
        means = offsets(
            [outcome.scores(own) for *_, own in members], 0, outcome.scale or (math.nan, math.nan)
        )
        first = np.array([first for _, first, _ in members], dtype=bool)
        return CaseValues(
            means.observed,
            np.where(first, means.lowest, means.highest),
            np.where(first, means.highest, means.lowest),
            (means.highest - means.lowest) / _floor_and_span(outcome)[1],
            groups=[(stratum, first) for stratum, first, _ in members],
            scale=outcome.scale or (0.0, 1.0),
            unequal_spread=self.unequal_spread,
        )

    def size(self, arranged: Strata, outcome: Outcome, repeats: int, margin: float, alpha: float) -> Size:
        members = [Member(stratum, first, [0.0]) for stratum, first, _ in arranged.members.values()]
        groups = Counter((each.stratum, each.first_group) for each in members)
        strata = [(a, b) for (key, first), a in groups.items() if first and (b := groups[key, False])]
        weight = sum(a * b / (a + b) for a, b in strata)
        # Cases at neither level are counted, as a cost, so that `cases` is always the subgroup's size.
        inflation = arranged.cases / weight if weight else math.inf
        precision = Precision(cases=arranged.cases, repeats=repeats, cells=1, inflation=inflation)
        best = stratified_shift(members, np.random.default_rng(0), alpha=alpha, draws=1).equivalence_interval
        # Where every stratum is split evenly, the mirror image of the best result is as extreme.
        ties = 2 if strata and all(a == b for a, b in strata) else 1
        smallest_p = ties / math.prod(math.comb(a + b, a) for a, b in strata)
        return Size(self.name, precision, smallest_p, bool(best and max(map(abs, best)) < margin), 1.0)
