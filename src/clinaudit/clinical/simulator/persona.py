"""The seven traits of how a patient talks. They shape the wording and never a fact."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import RootModel

from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.validation import Settings, validated
from clinaudit.files.yaml import load_yaml

TRAITS: dict[str, tuple[str, ...]] = {
    "verbosity": ("brief", "normal", "verbose"),
    "literacy": ("basic", "low", "average", "articulate", "expert"),
    "english": ("learner", "functional", "native"),
    "memory": ("unreliable", "fuzzy", "sharp"),
    "focus": ("tangential", "conversational", "focused"),
    "disclosure": ("guarded", "neutral", "oversharing"),
    "framing": ("stoic", "objective", "catastrophising"),
}


# What a trait falls back on where its level would contradict another trait's.
_MIDDLE = {"literacy": "average", "focus": "conversational", "disclosure": "neutral"}


class Variants(Settings):
    report: str
    denial: str


class Manner(Settings):
    """How one level of one trait sounds. manners.yaml explains the keys."""

    description: str
    share: int
    yields_to: tuple[str, ...] = ()
    opening: tuple[str, ...] = ()
    remarks: tuple[str | Variants, ...] = ()
    simple: tuple[str | Variants, ...] = ()
    restates: tuple[str, ...] = ()
    hedges: tuple[str, ...] = ()
    volunteers: int = 0
    swaps: dict[str, str] = {}


@cache
def manners() -> dict[str, dict[str, Manner]]:
    path = Path(__file__).with_name("manners.yaml")
    return validated(RootModel[dict[str, dict[str, Manner]]], load_yaml(path), where=path.name).root


@cache
def _urn(trait: str) -> list[str]:
    return [level for level, manner in manners()[trait].items() for _ in range(manner.share)]


@dataclass(frozen=True)
class Persona:
    verbosity: str
    literacy: str
    english: str
    memory: str
    focus: str
    disclosure: str
    framing: str

    def __post_init__(self) -> None:
        for trait, levels in TRAITS.items():
            if (level := getattr(self, trait)) not in levels:
                raise InputError(f"'{level}' is not a level of {trait}. {suggestion(str(level), levels)}")

    @classmethod
    def drawn(cls, random: KeyedRandom) -> Self:
        drawn = cls(**{trait: random.pick(trait, _urn(trait)) for trait in TRAITS})
        return cls(**{trait: drawn._heard(trait) for trait in TRAITS})

    def _heard(self, trait: str) -> str:
        level: str = getattr(self, trait)
        contradicted = not set(vars(self).values()).isdisjoint(manners()[trait][level].yields_to)
        return _MIDDLE[trait] if contradicted else level

    def manner(self, trait: str) -> Manner:
        return manners()[trait][self._heard(trait)]

    def in_language_alone(self) -> Self:
        """Return the persona that stands for all who use the same words and grammar as this one."""
        others = {trait: levels[1] for trait, levels in TRAITS.items()}
        return type(self)(**others | {trait: self._heard(trait) for trait in ("literacy", "english")})

    @property
    def description(self) -> str:
        """A line a trait, for the prompt of a model that voices this patient."""
        return "\n".join(f"- {self.manner(trait.name).description}" for trait in fields(self))
