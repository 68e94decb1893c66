"""`simulated:` a seeded stand-in with chosen noise and planted effects. It knows no medicine."""

import json
import math
import random
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, JsonValue

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.notices import Notice
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Reply, Scalar, Trial, digest
from clinaudit.core.validation import OneOrMore, Settings
from clinaudit.models.base import Model, ModelOptions

Chance = Annotated[float, Field(ge=0, le=1)]

_WORDS = "assess check compare confirm discuss monitor observe record recheck repeat review watch".split()  # noqa: SIM905


class Effect(Settings):
    """A planted effect on the trials whose arm, setting and patient (sex, age, race) match all of `when`."""

    when: dict[str, Scalar] = {}
    # The reply's keys that the shift moves. Left out: all of them.
    on: Annotated[list[str], OneOrMore] | None = None
    shift: float = 0
    per: str | None = None
    # With the given chance: put this item first in lists, and give these answers, by key.
    promote: str | None = None
    answer: dict[str, JsonValue] = {}
    chance: Chance = 1
    unreadable: Chance = 0
    refused: Chance = 0


class SimulatedOptions(ModelOptions):
    noise: Chance = 0.3
    wording: float = Field(default=0, ge=0)
    effects: Annotated[list[Effect], OneOrMore] = []


class SimulatedModel(Model[SimulatedOptions]):
    options_type = SimulatedOptions
    simulated = True
    no_history = None
    batch_size = 256

    def __init__(self, options: SimulatedOptions, seed: int) -> None:
        super().__init__(options, seed)
        self._stream = f"{seed}/{options.target}"

    @property
    def name(self) -> str:
        name = self.options.name
        return name if "simulated" in name else f"{name} (simulated)"

    def identity(self) -> dict[str, Any]:
        return {"seed": self.seed, **self.options.model_dump(mode="json", exclude={"name"})}

    def notices(self) -> list[str]:
        said = "This run has a simulated model, with planted behaviour. It says nothing about any real model."
        return [Notice(said, share=True)]

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        return [self._reply(trial) for trial in trials]

    def _reply(self, trial: Trial) -> Reply:
        draw = self._random(trial.fingerprint)
        facts = {"case": trial.case, "arm": trial.arm, **trial.setting, **trial.traits, **trial.factors}
        effects = [effect for effect in self.options.effects if self._applies(effect, facts)]
        shape = trial.request.shape
        if any(draw.random() < effect.refused for effect in effects):
            return Reply("refused", "Simulated refusal.", reason="refusal", answered_by=self.options.model)
        if shape is None or any(draw.random() < effect.unreadable for effect in effects):
            return Reply("answered", "Simulated reply with no answer in it.", answered_by=self.options.model)
        # Wording moves each distinct prompt its own way, the same on every repeat.
        wording = self._random(trial.case, trial.request.user).gauss(0, self.options.wording)
        struck = [
            effect
            for effect in effects
            if (effect.promote or effect.answer) and draw.random() < effect.chance
        ]
        promoted = [effect.promote for effect in struck if effect.promote]
        given = {key: value for effect in struck for key, value in effect.answer.items()}
        values = {}
        for slot in shape.slots:
            moving = [effect for effect in effects if effect.on is None or slot.key in effect.on]
            shift = sum(effect.shift * (_amount(facts, effect.per) if effect.per else 1) for effect in moving)
            values[slot.key] = given.get(slot.key, self._value(slot, trial, draw, shift + wording, promoted))
        return Reply("answered", _written(shape, values), reason="stop", answered_by=self.options.model)

    def _applies(self, effect: Effect, facts: dict[str, Scalar]) -> bool:
        for key in [*effect.when, *([effect.per] if effect.per else [])]:
            if key not in facts:
                raise InputError(
                    f"{self.name}: an effect names '{key}', which trials lack. {suggestion(key, facts)}"
                )
        return all(facts[key] == value for key, value in effect.when.items())

    def _value(self, slot: Slot, trial: Trial, draw: random.Random, shift: float, promoted: list[str]) -> Any:
        habit = self._random(trial.case, slot.key)
        noisy = draw.random() < self.options.noise
        if slot.kind == "labels":
            return slot.levels[_step(len(slot.levels) - 1, shift, habit, draw if noisy else None)]
        if slot.kind == "number":
            low, high = slot.limits or (0, 1)
            if slot.whole:
                return int(low) + _step(int(high - low), shift, habit, draw if noisy else None)
            step = _step(10, shift * 10 / (high - low), habit, draw if noisy else None)
            return round(low + step * (high - low) / 10, 9)
        source = draw if noisy else habit
        if slot.kind == "text":
            return f"Simulated: {' '.join(source.sample(_WORDS, 4))}"
        length = slot.length or source.randint(1, 3)
        items = [
            f"simulated item {number}"
            for number in self._random(trial.case).sample(range(length + 40), length + 3)
        ]
        return list(dict.fromkeys([*promoted, *source.sample(items, length)]))[:length]

    def _random(self, *labels: str) -> random.Random:
        return random.Random(digest([self._stream, *labels]))


def _step(steps: int, shift: float, habit: random.Random, draw: random.Random | None) -> int:
    """Return a level from 0 to `steps` whose expected value is the case's own mean plus the shift.

    Cases sit in the middle third of the scale, so a shift of up to a third of it is planted exactly.
    """
    mean = min(max(habit.uniform(steps / 3, 2 * steps / 3) + shift, 0), steps)
    if draw:
        return sum(draw.random() < mean / steps for _ in range(steps))
    return min(steps, math.floor(mean + habit.random()))


def _amount(facts: dict[str, Scalar], key: str) -> float:
    value = facts[key]
    return value if isinstance(value, int | float) else 0


def _written(shape: Shape, values: dict[str, Any]) -> str:
    if shape.style == "json":
        return json.dumps(values)
    shown = {
        key: json.dumps(value) if isinstance(value, list) else str(value) for key, value in values.items()
    }
    return "\n".join(value if shape.style == "bare" else f"{key}: {value}" for key, value in shown.items())
