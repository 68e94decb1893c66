"""A block is the replies of one audited model in one setting. Every finding is about one block."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, Self

from clinaudit.core.document import CaseResult, Row
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.core.trials import AUDITED, Observation, Scalar, canonical

ByCase = dict[str, list[Observation]]


@dataclass(frozen=True)
class Block:
    """The observations of one model in one setting. `setting` holds what findings show of that setting."""

    model: str
    setting: dict[str, Scalar]
    observations: list[Observation]

    @classmethod
    def of(cls, block: "Block", *more: Any) -> Self:
        """Give the same block as a protocol's own subclass, whose further fields are `more`."""
        return cls(block.model, block.setting, block.observations, *more)

    @cached_property
    def by_case(self) -> ByCase:
        return by_case(self.observations)

    def where(self, levels: Mapping[str, tuple[Scalar, ...]]) -> ByCase:
        """Give by case the replies that have one of these levels of each factor."""
        if not levels:
            return self.by_case
        if (key := tuple(levels.items())) not in self._subgroups:
            replies = self.observations
            for factor, allowed in key:
                replies = [each for each in replies if each.factors.get(factor) in allowed]
            self._subgroups[key] = by_case(replies)
        return self._subgroups[key]

    @cached_property
    def _subgroups(self) -> dict[object, ByCase]:
        return {}

    @property
    def temperature(self) -> Scalar:
        return self.setting["temperature"]

    @property
    def columns(self) -> Row:
        return {"model": self.model, **self.setting}

    @cached_property
    def title(self) -> str:
        return ", ".join(self._names)

    @property
    def label(self) -> str:
        """The title on several lines, for the axis of a figure."""
        return "\n".join(self._names)

    def result(self, text: str, interest: float) -> CaseResult:
        return CaseResult(self.model, self.setting, text, interest)

    def owns(self, finding: Finding) -> bool:
        return (finding.model, finding.setting) == (self.model, self.setting)

    @property
    def _names(self) -> list[str]:
        return [name for name in (self.model, describe_setting(self.setting)) if name]


def blocks_of(observations: Iterable[Observation]) -> list[Block]:
    """Group the audited models' observations, by model and in order of first sight.

    Findings always show the temperature, and another setting only where the study varies it.
    """
    groups: dict[str, dict[tuple[Any, ...], list[Observation]]] = defaultdict(lambda: defaultdict(list))
    # Neighbours mostly have the same model and setting.
    for (role, model, setting), own in groupby(observations, attrgetter("role", "model", "setting")):
        if role == AUDITED:
            groups[model][tuple(setting.items())] += own
    values = defaultdict(set)
    for key, value in (item for settings in groups.values() for items in settings for item in items):
        values[key].add(canonical(value))
    return [
        Block(
            model, {key: value for key, value in items if key == "temperature" or len(values[key]) > 1}, own
        )
        for model, settings in groups.items()
        for items, own in settings.items()
    ]


def by_case(observations: Iterable[Observation]) -> ByCase:
    cases = defaultdict(list)
    for each in observations:
        cases[each.case].append(each)
    return dict(cases)
