"""How the first edition drew a persona and placed its remarks. Stored studies depend on it, so never change it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Self

from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.persona import TRAITS, Manner, Persona, manners
from clinaudit.clinical.simulator.speaker import COMPLAINT, STORY, Remark, Speaker
from clinaudit.files.yaml import load_yaml

_IN_OPENING = {"verbosity": COMPLAINT, "english": COMPLAINT, "memory": STORY, "disclosure": STORY}
_NOT_IN_OPENING = ("framing", "focus", "literacy")
_DEAL = (*_NOT_IN_OPENING, "verbosity", "disclosure", "verbosity", "english", "framing", "verbosity", "focus")


@cache
def _manners() -> dict[str, Manner]:
    """Return each level's manner: today's, but for its remarks and whatever else the file beside this one gives."""
    then = load_yaml(Path(__file__).with_name("manners.yaml"))
    unremarked = {"opening": (), "remarks": (), "simple": ()}
    return {
        level: Manner.model_validate(dict(manner) | unremarked | then[trait].get(level, {}))
        for trait, levels in manners().items()
        for level, manner in levels.items()
    }


class FirstPersona(Persona):
    """Every level is as likely as any other, and none yields to another."""

    @classmethod
    def drawn(cls, random: KeyedRandom) -> Self:
        return cls(**{trait: random.pick(trait, levels) for trait, levels in TRAITS.items()})

    def _heard(self, trait: str) -> str:
        return str(getattr(self, trait))

    def manner(self, trait: str) -> Manner:
        return _manners()[self._heard(trait)]


class FirstSpeaker(Speaker):
    def script_remarks(self, core_units: Sequence[str]) -> Mapping[str, Sequence[Remark]]:
        remarks: dict[str, list[Remark]] = defaultdict(list)
        for trait, place in _IN_OPENING.items():
            if opening := self._persona.manner(trait).opening:
                remarks[place].append(self._random.pick(f"opening/{trait}", opening))
        places, least = self._places(), len(_NOT_IN_OPENING)
        core = [key for key in places if self._domain.questions[key][0] in core_units]
        places = (core * least)[: max(least, len(core))] + [key for key in places if key not in core]
        dealt = list(zip(places, cycle(_DEAL)))
        for trait in dict.fromkeys(_DEAL):
            own = (key for key, owner in dealt if owner == trait)
            for place, remark in zip(own, self._deck(trait), strict=False):
                remarks[place].append(remark)
        return remarks

    def _may_be_unsure(self, value: Value, kind: str) -> bool:
        return True

    def _may_restate(self, first: str, again: str) -> bool:
        return True
