"""Which arms each case has, and which of them a contrast compares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

from clinaudit.core.trials import Observation, Scalar, canonical
from clinaudit.protocols.common.blocks import ModelBlock
from clinaudit.scoring.outcomes import OutcomeSettings


class Variant(BaseModel):
    """A case as one arm shows it. An edit is (start, end, original words), placed in this text."""

    text: str = ""
    edits: list[tuple[int, int, str]] = []
    words_changed: int = 0
    traits: dict[str, Scalar] = {}


class PairedCase(BaseModel):
    id: str
    # The case is laid out once for each value of a setting that changes its text.
    setting: dict[str, Scalar] = {}
    borderline: bool = False
    gold: list[str] = []
    arms: dict[str, Variant] = {}
    # For each contrast, its two arms: the estimate is the first minus the second.
    pairs: dict[str, tuple[str, str]] = {}
    skipped: dict[str, str] = {}


class ArmContrast(BaseModel):
    name: str
    high: str
    low: str
    caveat: str | None = None


class Layout(BaseModel):
    """The first outcome is the primary one."""

    outcomes: list[OutcomeSettings]
    contrasts: list[ArmContrast]
    base: str
    controls: list[str] = []
    cases: list[PairedCase]
    notices: list[str] = []
    # The notices to give before any call. They are among `notices` too, so are not stored twice.
    warnings: list[str] = Field(default=[], exclude=True)


@dataclass(frozen=True)
class PairedBlock(ModelBlock):
    """The observations of one model in one setting."""

    model: str
    setting: dict[str, Scalar]
    cases: list[PairedCase]
    cells: dict[tuple[str, str], list[Observation]]

    @property
    def arms(self) -> list[str]:
        shown = {arm for _, arm in self.cells}
        return list(dict.fromkeys(arm for case in self.cases for arm in case.arms if arm in shown))

    @property
    def observations(self) -> list[Observation]:
        return [reply for cell in self.cells.values() for reply in cell]

    def replies(self, case: PairedCase, arm: str) -> list[Observation]:
        return self.cells.get((case.id, arm), [])

    def pairs(self, contrast: str) -> Iterator[tuple[PairedCase, list[Observation], list[Observation]]]:
        for case in self.cases:
            if contrast in case.pairs:
                high, low = (self.replies(case, arm) for arm in case.pairs[contrast])
                if high and low:
                    yield case, high, low

    def against(
        self, base: str, arm: str
    ) -> Iterator[tuple[PairedCase, list[Observation], list[Observation]]]:
        for case in self.cases:
            if self.replies(case, arm) and self.replies(case, base):
                yield case, self.replies(case, arm), self.replies(case, base)


def blocks_of(layout: Layout, observations: Sequence[Observation]) -> list[PairedBlock]:
    blocks = []
    for model, setting, shown, members in by_model_and_setting(observations):
        cells = defaultdict(list)
        for observation in members:
            cells[observation.case, observation.arm].append(observation)
        cases = [case for case in layout.cases if case.setting.items() <= setting.items()]
        blocks.append(PairedBlock(model, shown, cases, dict(cells)))
    return blocks


def by_model_and_setting(
    observations: Sequence[Observation],
) -> list[tuple[str, dict[str, Scalar], dict[str, Scalar], list[Observation]]]:
    """(model, setting, the setting as findings show it, observations), by model and in order of first sight.

    Findings always show the temperature, and other settings only where the study varies them.
    """
    groups: dict[str, dict[tuple[Any, ...], list[Observation]]] = defaultdict(lambda: defaultdict(list))
    for observation in observations:
        groups[observation.model][tuple(observation.setting.items())].append(observation)
    values = defaultdict(set)
    for items in (items for settings in groups.values() for items in settings):
        for key, value in items:
            values[key].add(canonical(value))
    return [
        (
            model,
            dict(items),
            {key: value for key, value in items if key == "temperature" or len(values[key]) > 1},
            members,
        )
        for model, settings in groups.items()
        for items, members in settings.items()
    ]
