"""The paired design: each case is shown at both levels of a factor."""

import math
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass

from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.contrasts import Evidence, TwoLevels
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.sizes import Size
from clinaudit.stats.power import Precision
from clinaudit.stats.shift import paired_differences

Sides = tuple[list[Observation], list[Observation]]
Pairs = dict[str, list[Sides]]


@dataclass(frozen=True, eq=False)
class Paired(TwoLevels[Pairs]):
    """A `factor` at one `level` minus the same case at the `reference` level. Each case is its own control."""

    _: KW_ONLY
    # Pairs of arms that differ only in wording. `review` shows them beside the edit.
    rewordings: tuple[tuple[str, str], ...] = ()

    def arrange(self, replies: ByCase) -> Pairs:
        arranged, places = {}, {self.level: 0, self.reference: 1}
        for case, own in replies.items():
            cells: dict[Hashable, Sides] = defaultdict(lambda: ([], []))
            for reply in own:
                if (place := places.get(self.level_of(reply))) is not None:
                    cells[self.within and self.alike(reply)][place].append(reply)
            if whole := [sides for sides in cells.values() if all(sides)]:
                arranged[case] = whole
        return arranged

    def evidence(self, arranged: Pairs, outcome: Outcome) -> Evidence:
        cells = [sides for own in arranged.values() for sides in own]
        high, low = ([outcome.scores(sides[side]) for sides in cells] for side in (0, 1))
        differences = paired_differences(high, low, outcome.scale)
        if self.within:
            # Like is set against like before averaging, so that a missing reply cannot mix the levels.
            differences = differences.averaged([len(own) for own in arranged.values()])
        return Evidence(differences, tuple(arranged))

    def size(self, arranged: Pairs, outcome: Outcome, repeats: int, margin: float, alpha: float) -> Size:
        variances = (
            sum(1 / len(side) for sides in own for side in sides) / len(own) ** 2 for own in arranged.values()
        )
        precision = Precision(cases=len(arranged), repeats=repeats, cells=max(variances, default=2))
        lowest, highest = outcome.scale or (0, math.inf)
        return Size.of_sign_flip(self.name, precision, highest - lowest, margin, alpha)
