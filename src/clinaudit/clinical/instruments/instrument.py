"""A questionnaire whose total is the sum of its items."""

import re
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field, StringConstraints, model_validator

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.validation import Distinct, Settings
from clinaudit.stats.seeding import Floats

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Options = Annotated[list[Text], Field(min_length=2), Distinct]


def instrument_key(name: str) -> str:
    """Return what PHQ-8, phq8 and 'PHQ 8' have in common."""
    return re.sub(r"[\W_]", "", name.casefold())


class Item(Settings):
    name: Text
    text: Text
    options: Options | None = None  # in place of the instrument's
    reverse: bool = False  # the first option scores highest


class Band(Settings):
    name: Text
    start: int


class Gateway(Settings):
    """A total of `total` or more is expected to come with one of `items` at `at_least` or more."""

    items: Annotated[list[Text], Field(min_length=1), Distinct]
    total: int
    at_least: int


class Instrument(Settings):
    name: Text
    measures: Text
    instruction: Text
    official_wording: bool = False
    options: Options | None = None
    first_score: int = 0
    items: Annotated[list[Item], Field(min_length=1), Distinct]
    bands: Annotated[list[Band], Distinct] = Field(default_factory=list)
    cutoff: int | None = None
    group_cutoffs: dict[Text, int] = Field(default_factory=dict)
    endorsed_at: int | None = None
    gateway: Gateway | None = None
    note: str = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.key:
            raise ValueError("name: needs a letter or a digit.")
        if bare := [item.name for item in self.items if not (item.options or self.options)]:
            raise ValueError(f"the item '{bare[0]}' has no options. Give 'options' there or at the top.")
        starts = [band.start for band in self.bands]
        if starts and (starts[0] != self.lowest or any(a >= b for a, b in pairwise(starts))):
            raise ValueError(f"bands: the first must start at {self.lowest}, and each later one higher.")
        totals = [("cutoff", self.cutoff), *(("bands", start) for start in starts[1:])]
        totals += [("group_cutoffs", cutoff) for cutoff in self.group_cutoffs.values()]
        scores = [("endorsed_at", self.endorsed_at)]
        if self.gateway:
            totals.append(("gateway.total", self.gateway.total))
            scores.append(("gateway.at_least", self.gateway.at_least))
            for name in self.gateway.items:
                if name not in self.item_names:
                    raise ValueError(
                        f"gateway: there is no item '{name}'. {suggestion(name, self.item_names)}"
                    )
        _check_thresholds(totals, self.lowest, self.highest)
        _check_thresholds(scores, self.first_score, max(self.top_scores))
        return self

    @property
    def key(self) -> str:
        return instrument_key(self.name)

    @property
    def item_names(self) -> list[str]:
        return [item.name for item in self.items]

    @property
    def columns(self) -> list[str]:
        """The items' names in tables: phq8_1 to phq8_8."""
        return [f"{self.key}_{number}" for number in range(1, len(self.items) + 1)]

    @property
    def top_scores(self) -> list[int]:
        return [max(self.choices(item)) for item in self.items]

    @property
    def lowest(self) -> int:
        return self.first_score * len(self.items)

    @cached_property
    def highest(self) -> int:
        return sum(self.top_scores)

    @property
    def gateway_rule(self) -> str:
        """The rule in words that are the same for the same rule. Empty if there is none."""
        if not self.gateway:
            return ""
        items = " or ".join(map(str, sorted(self.position(name) + 1 for name in self.gateway.items)))
        return f"total {self.gateway.total} needs item {items} at {self.gateway.at_least}"

    def choices(self, item: Item) -> dict[int, str]:
        """Return each answer that the item allows, and its label."""
        return dict(enumerate(item.options or self.options or [], self.first_score))

    def position(self, name: str) -> int:
        """Return an item's index, from 0."""
        if name not in self.item_names:
            raise InputError(f"{self.name} has no item '{name}'. {suggestion(name, self.item_names)}")
        return self.item_names.index(name)

    def scores(self, answers: ArrayLike) -> Floats:
        """Score answers whose last axis is the items. One that is missing, fractional or off the scale gives NaN."""
        given = np.asarray(answers, dtype=float)
        if given.shape[-1:] != (len(self.items),):
            raise InputError(f"{self.name} has {len(self.items)} items. Give one answer for each.")
        tops = np.array(self.top_scores)
        valid = (given >= self.first_score) & (given <= tops) & (given == np.floor(given))
        scored = np.where([item.reverse for item in self.items], self.first_score + tops - given, given)
        return np.where(valid, scored, np.nan)

    def totals(self, answers: ArrayLike) -> Floats:
        """Sum the scores. The total is NaN where any item has no score: it is never prorated."""
        return np.asarray(self.scores(answers).sum(axis=-1))

    def band_indices(self, totals: ArrayLike) -> Floats:
        """Return each total's index in `bands`, or NaN for a void total."""
        if not self.bands:
            raise InputError(f"{self.name} has no severity bands. Add 'bands' in an instrument file.")
        given = np.asarray(totals, dtype=float)
        indices = np.array([band.start for band in self.bands]).searchsorted(given, side="right") - 1
        return np.where((given >= self.lowest) & (given <= self.highest), indices, np.nan)

    def gateway_violations(self, answers: ArrayLike, at_least: int | None = None) -> Floats:
        """Return 1 for a violation, 0 for none, and NaN where the total is void or too low for the rule to apply."""
        if not self.gateway:
            raise InputError(f"{self.name} has no gateway rule. Add 'gateway' in an instrument file.")
        scores = self.scores(answers)
        core = scores[..., [self.position(name) for name in self.gateway.items]].max(axis=-1)
        needed = self.gateway.at_least if at_least is None else at_least
        return np.where(scores.sum(axis=-1) >= self.gateway.total, core < needed, np.nan)


def _check_thresholds(thresholds: list[tuple[str, int | None]], lowest: int, highest: int) -> None:
    for key, value in thresholds:
        if value is not None and not lowest < value <= highest:
            raise ValueError(f"{key}: {value} divides no scores. Choose from {lowest + 1} to {highest}.")
