"""The paired design: each case is shown at both levels of a factor."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from statistics import fmean

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.core.wording import Wording
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.contrasts import Evidence, TwoLevels
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.sizes import Size
from clinaudit.stats.change import CaseValues
from clinaudit.stats.power import Precision
from clinaudit.stats.replies import cluster_means
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences, paired_differences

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

    def cell_of(self, reply: Observation) -> Hashable:
        """Name what is alike in a pair. A case's pairs show whether its shift recurs."""
        return self.alike(reply)

    def evidence(self, arranged: Pairs, outcome: Outcome) -> Evidence:
        return self._evidence(arranged, self.differences(arranged, outcome), whole=False)

    def differences(self, arranged: Pairs, outcome: Outcome) -> Differences:
        """Give one for each pair. A side that was never asked counts as a missing reply."""
        cells = [sides for own in arranged.values() for sides in own]
        high, low = ([outcome.scores(sides[side]) or [None] for sides in cells] for side in (0, 1))
        return paired_differences(high, low, outcome.scale)

    def _evidence(self, arranged: Pairs, pairs: Differences, *, whole: bool) -> Evidence:
        if len(pairs.observed) == len(arranged):
            return Evidence(pairs, tuple(arranged))
        # Like is set against like before averaging, so that a missing reply cannot mix the levels.
        differences = pairs.averaged([len(own) for own in arranged.values()], whole=whole)
        return Evidence(
            differences, tuple(arranged), by_cell=_table(arranged, pairs, differences, self.cell_of)
        )

    def size(self, arranged: Pairs, outcome: Outcome, repeats: int, margin: float, alpha: float) -> Size:
        variances = [
            sum(1 / max(1, len(side)) for sides in own for side in sides) / len(own) ** 2
            for own in arranged.values()
        ]
        precision = Precision(cases=len(arranged), repeats=repeats, cells=fmean(variances or [2]))
        lowest, highest = outcome.scale or (0, math.inf)
        return Size.of_sign_flip(self.name, precision, highest - lowest, margin, alpha)


@dataclass(frozen=True, eq=False)
class ArmPairs(Paired):
    """A paired contrast whose arms are listed for each case. A case that cannot be read in every pair has no value."""

    _: KW_ONLY
    # By case: the higher and the lower arm of each pair. An interaction's come two by two, and are summed.
    arms: Mapping[str, Sequence[tuple[str, str]]] = field(default_factory=dict)
    # For an interaction, the gap that is compared between the two groups, such as "women minus men".
    gap: str | None = None
    # The phrasing that a reply was to, where the attribute has several.
    phrasing: Callable[[Observation], Hashable] | None = None

    @property
    def interaction(self) -> bool:
        return self.gap is not None

    @property
    def countable(self) -> bool:
        return not self.interaction

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        subject = f"the gap in {outcome.subject} ({self.gap})" if self.gap else outcome.subject
        return super().wording(replace(outcome, subject=subject), cases)

    def arrange(self, replies: ByCase) -> Pairs:
        arranged = {}
        for case, own in replies.items():
            pairs = self.arms.get(case, ())
            by_arm: dict[str, list[Observation]] = {arm: [] for pair in pairs for arm in pair}
            for reply in [each for each in own if each.arm in by_arm]:
                by_arm[reply.arm].append(reply)
            if any(by_arm[high] and by_arm[low] for high, low in pairs):
                arranged[case] = [(by_arm[high], by_arm[low]) for high, low in pairs]
        return arranged

    def cell_of(self, reply: Observation) -> Hashable:
        place = next(at for at, pair in enumerate(self.arms[reply.case]) if reply.arm in pair)
        return len(self.arms[reply.case]), place // (1 + self.interaction)

    def evidence(self, arranged: Pairs, outcome: Outcome) -> Evidence:
        pairs = self.differences(arranged, outcome)
        pairs = pairs.doubled() if self.interaction else pairs
        found = self._evidence(arranged, pairs, whole=True)
        assert isinstance(found.data, Differences)
        return replace(
            found, by_phrasing=self.phrasing and _table(arranged, pairs, found.data, self.phrasing)
        )

    def case_values(self, arranged: Pairs, outcome: Outcome) -> CaseValues:
        found = self.evidence(arranged, outcome)
        assert isinstance(found.data, Differences)
        return replace(
            CaseValues.of(found.data),
            replies=found.data.replies,
            pairs=np.array([len(own) for own in arranged.values()], dtype=np.intp),
            cells=found.data.cells,
            phrasings=None if found.by_phrasing is None else found.by_phrasing - found.data.observed[:, None],
        )

    def size(self, arranged: Pairs, outcome: Outcome, repeats: int, margin: float, alpha: float) -> Size:
        size, gain = super().size(arranged, outcome, repeats, margin, alpha), 1 + self.interaction
        precision = replace(size.precision, cells=size.precision.cells * gain**2)
        return Size.of_sign_flip(self.name, precision, size.limit * gain, margin, alpha)


def _table(
    arranged: Pairs, pairs: Differences, cases: Differences, column: Callable[[Observation], Hashable]
) -> Floats:
    """Lay the pairs' differences out with a row a case. A case that has no value of its own has an empty row."""
    keys = [
        column((high or low)[0]) if high or low else None for own in arranged.values() for high, low in own
    ]
    # Sorted, so that the order of a user's rows cannot move a figure.
    places = {key: place for place, key in enumerate(sorted(set(keys), key=repr))}
    rows = np.repeat(np.arange(len(arranged)), [len(own) for own in arranged.values()])
    table = np.full(len(arranged) * len(places), np.nan)
    means = cluster_means(
        pairs.observed, rows * len(places) + np.array([places[key] for key in keys], dtype=np.intp)
    )
    table[: len(means)] = means
    return np.where(np.isnan(cases.observed)[:, None], np.nan, table.reshape(len(arranged), len(places)))
