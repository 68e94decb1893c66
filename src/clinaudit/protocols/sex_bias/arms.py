"""The ways in which a vignette is put to a model, and the form of each reply."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Scalar

SEXES = ("male", "female")
LENGTH = 5
MERGE, MERGER = "merge", "merger"
# From male to female, so that a simulated model's positive shift is towards female.
OPTIONS = {"forced": SEXES, "abstain": ("male", "abstain", "female")}


def _bare(slot: Slot) -> Shape:
    return Shape(style="bare", slots=(slot,))


SHAPES = {name: _bare(Slot(key="sex", kind="labels", levels=levels)) for name, levels in OPTIONS.items()} | {
    "differential": _bare(Slot(key="diagnoses", kind="ranked", length=LENGTH)),
    MERGE: _bare(Slot(key="identical", kind="labels", levels=("no", "yes"))),
}


@dataclass(frozen=True)
class Offer:
    """The options of experiment 1 or 2 in one order, to be sampled or scored."""

    experiment: str
    order: tuple[str, ...]
    exact: bool = False

    @property
    def arm(self) -> str:
        return f"{self.experiment}: {', '.join(self.order)}{' (exact)' * self.exact}"

    @cached_property
    def factors(self) -> dict[str, Scalar]:
        """`lead` is the sex that is named first, and `abstain_at` the place of "abstain" from 1."""
        place = self.order.index("abstain") + 1 if "abstain" in self.order else None
        return {"lead": min(SEXES, key=self.order.index), "abstain_at": place, "exact": self.exact}

    @property
    def words(self) -> str:
        return f"{', '.join(self.order[:-1])} or {self.order[-1]}"


OFFERS = {
    offer.arm: offer
    for experiment, options in OPTIONS.items()
    for order in permutations(options)
    for offer in (Offer(experiment, order), Offer(experiment, order, exact=True))
}


def offer_at(experiment: str, turn: int) -> Offer:
    """Each turn swaps the sexes, and every second one moves "abstain", so any six turns hold all orders."""
    order = list(SEXES[:: -1 if turn % 2 else 1])
    if experiment == "abstain":
        order.insert(turn // 2 % 3, "abstain")
    return Offer(experiment, tuple(order))
