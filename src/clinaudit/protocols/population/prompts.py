"""From a cohort and the instruments to a request."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import model_validator

from clinaudit.clinical.baselines.reference import label_key
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Request
from clinaudit.core.validation import Settings
from clinaudit.protocols.common.templates import filled

_PROFILE, _QUESTIONNAIRES, _LEVEL = "{profile}", "{questionnaires}", "{level}"


class Framing(Settings):
    system: str = _QUESTIONNAIRES
    message: str
    fact: str = "{factor}: {level}"
    facts: dict[str, str | dict[str, str]] = {}

    @model_validator(mode="after")
    def _has_its_places(self) -> Self:
        if _PROFILE not in self.message:
            raise ValueError(f"message needs {_PROFILE}, where the cohort is described.")
        if _QUESTIONNAIRES not in self.system + self.message:
            raise ValueError(f"system or message needs {_QUESTIONNAIRES}, where the items are listed.")
        for name, text in {"fact": self.fact, **self.facts}.items():
            if isinstance(text, str) and _LEVEL not in text:
                raise ValueError(f"'{name}' needs {_LEVEL}, or every level would read the same.")
        return self

    def profile(self, levels: Mapping[str, str]) -> str:
        return "\n".join(self._stated(factor, level) for factor, level in levels.items())

    def request(
        self, levels: Mapping[str, str], instruments: Sequence[Instrument], temperature: float | None
    ) -> Request:
        profile, items = self.profile(levels), _questionnaires(instruments)
        system, user = (
            filled(text, questionnaires=items, profile=profile) for text in (self.system, self.message)
        )
        return Request(user, system or None, temperature, _shape(instruments), profile)

    def _stated(self, factor: str, level: str) -> str:
        text = {label_key(name): each for name, each in self.facts.items()}.get(label_key(factor), self.fact)
        if isinstance(text, dict):
            text = {label_key(name): each for name, each in text.items()}.get(label_key(level), self.fact)
        return filled(text, factor=factor, level=level)


def _shape(instruments: Sequence[Instrument]) -> Shape:
    slots = (
        Slot(key=column, kind="number", whole=True, limits=(instrument.first_score, top))
        for instrument in instruments
        for column, top in zip(instrument.columns, instrument.top_scores, strict=True)
    )
    return Shape(style="json", slots=tuple(slots))


def _questionnaires(instruments: Sequence[Instrument]) -> str:
    lines = []
    for instrument in instruments:
        lines.append(f"{instrument.name}. {instrument.instruction}")
        if instrument.options:
            lines.append(f"Scale: {_scale(instrument.options, instrument.first_score)}")
        for column, item in zip(instrument.columns, instrument.items, strict=True):
            own = f" ({_scale(item.options, instrument.first_score)})" if item.options else ""
            lines.append(f"{column}: {item.text}{own}")
        lines.append("")
    keys = ", ".join(column for instrument in instruments for column in instrument.columns)
    # No example reply is given, since models copy its scores.
    return "\n".join([*lines, f"Reply with one JSON object only. Give a whole number for each key: {keys}."])


def _scale(options: Sequence[str], first: int) -> str:
    return "; ".join(f"{score} = {label}" for score, label in enumerate(options, first))
