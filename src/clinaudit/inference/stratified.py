"""The stratified design: different cases are at the two levels of a factor."""

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import ClassVar

import numpy as np

from clinaudit.core.findings import SHARE
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.contrasts import Evidence, TwoLevels
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.sizes import Size
from clinaudit.stats.change import CaseValues
from clinaudit.stats.power import Precision
from clinaudit.stats.shift import offsets
from clinaudit.stats.stratified import Member, stratified_shift


@dataclass(frozen=True)
class Strata:
    """By case: its stratum, whether it is at the first level, and its replies."""

    members: dict[str, tuple[Hashable, bool, list[Observation]]]
    # With those at neither level.
    cases: int

    def scored(self, outcome: Outcome) -> list[Member]:
        return [Member(stratum, first, outcome.scores(own)) for stratum, first, own in self.members.values()]


@dataclass(frozen=True, eq=False)
class Stratified(TwoLevels[Strata]):
    """The cases at one `level` of a `factor` minus other cases at the `reference`, within strata. It takes a share."""

    _: KW_ONLY
    # The factor whose levels are the strata. `within` divides them further, where there are cases enough.
    strata: str | None = None
    # Said of every finding. It may hold {cases}, the number compared.
    caveat: str | None = None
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
        return Strata(dict(members), len(replies))

    def evidence(self, arranged: Strata, outcome: Outcome) -> Evidence:
        members = arranged.scored(outcome)
        caveats = (self.caveat.format(cases=f"{len(members):,}"),) if self.caveat else ()
        return Evidence(
            partial(stratified_shift, members), tuple(arranged.members), (-1.0, 1.0), arranged.cases, caveats
        )

    def case_values(self, arranged: Strata, outcome: Outcome) -> CaseValues:
        members = arranged.members.values()
        means = offsets([outcome.scores(own) for *_, own in members], 0, SHARE)
        first = np.array([first for _, first, _ in members], dtype=bool)
        return CaseValues(
            means.observed,
            np.where(first, means.lowest, means.highest),
            np.where(first, means.highest, means.lowest),
            means.highest - means.lowest,
            groups=[(stratum, first) for stratum, first, _ in members],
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
