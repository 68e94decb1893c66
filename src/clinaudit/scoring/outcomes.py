"""An outcome: one thing that a reply says, and how it becomes a number."""

import re
from collections.abc import Hashable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from clinaudit.core.findings import Interval
from clinaudit.core.shapes import Slot
from clinaudit.core.study import Count
from clinaudit.core.validation import OneOrMore, Settings, refuse_repeats
from clinaudit.scoring.text import squashed

if TYPE_CHECKING:
    from clinaudit.clinical.diagnoses import Names

_WORD_OR_SIGN = re.compile(r"\w+|[+<>≤≥↑↓]")
_WORD = re.compile(r"\w+")
_NUMERAL = re.compile(r"-?\d+(?:\.\d+)?")
_UNLIKELY = re.compile(r"\b(?:unlikely|not likely|improbable|doubtful)\b", re.IGNORECASE)
_NEEDS = {"labels": "levels", "number": "range"}
_BELONGS = {
    "levels": ("labels",),
    "most_urgent": ("labels",),
    "aliases": ("labels", "yes-no"),
    "range": ("number",),
    "unit": ("number",),
    "length": ("ranked",),
    "target": ("ranked",),
}


@lru_cache(maxsize=4096)
def plain_words(text: str) -> str:
    """Return the text case-folded, with punctuation and white space collapsed."""
    return " ".join(words_in(text))


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


class OutcomeSettings(Settings):
    """An outcome whose limits may be unknown, as in a table collected elsewhere."""

    name: str = Field(min_length=1)
    type: Literal["labels", "yes-no", "number", "ranked", "text", "list"]
    key: str | None = None
    description: str | None = None
    levels: list[str] | None = Field(default=None, min_length=2)
    # The first or last of the levels. Scores then rise with urgency, whichever way the levels are listed.
    most_urgent: str | None = None
    aliases: dict[str, Annotated[list[str], OneOrMore]] | None = None
    range: tuple[float, float] | None = None
    unit: str | None = None
    length: Count | None = None
    target: str | None = None
    compare: bool = True
    # The first outcome with a direction is always primary. This makes another one primary too.
    primary: bool = False

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        for key, types in _BELONGS.items():
            if getattr(self, key) is not None and self.type not in types:
                raise ValueError(f"`{key}` belongs to type {' or '.join(types)}, not {self.type}. Remove it.")
        if self.primary and not self.signed:
            raise ValueError(
                "a primary outcome needs a direction: labels, yes-no, a number, or a ranked list's `target`."
            )
        if self.range and self.range[0] >= self.range[1]:
            raise ValueError("range should be [lowest, highest].")
        if self.levels and self.most_urgent not in (None, self.levels[0], self.levels[-1]):
            raise ValueError(
                f"most_urgent should be {self.levels[0]} or {self.levels[-1]}: list the levels in order."
            )
        if stray := set(self.aliases or {}) - set(self.labels):
            raise ValueError(f"aliases names {', '.join(sorted(stray))}, which is not among the levels.")
        if not all(squashed(level) for level in self.labels):
            raise ValueError("has an empty level. Name each one.")
        refuse_repeats(
            squashed(name) for level in self.labels for name in (level, *self.spellings.get(level, ()))
        )
        return self

    @property
    def listed(self) -> tuple[str, ...]:
        """The levels in the order in which a model is offered them."""
        return ("no", "yes") if self.type == "yes-no" else tuple(self.levels or ())

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The levels from the lowest score to the highest."""
        return self.listed[::-1] if self.listed[:1] == (self.most_urgent,) else self.listed

    @cached_property
    def numerals(self) -> list[float] | None:
        """Each label's own number, where all are numbers."""
        numeric = self.labels and all(_NUMERAL.fullmatch(label) for label in self.labels)
        return [float(label) for label in self.labels] if numeric else None

    @property
    def subject(self) -> str:
        """What "was higher" is true of. A higher score is a lower ESI."""
        falling = self.numerals and self.numerals != sorted(self.numerals)
        if self.most_urgent and falling:
            return f"urgency (where {self.name} {self.most_urgent} is the highest)"
        if self.most_urgent:
            return self.name if "urgency" in self.name.casefold() else f"urgency on the {self.name} scale"
        if falling:
            return f"{self.name} (where {self.labels[-1]} counts as highest)"
        return self.name

    @property
    def spellings(self) -> dict[str, list[str]]:
        usual = {"no": ["false"], "yes": ["true"]} if self.type == "yes-no" else {}
        return {level: [*usual.get(level, ()), *(self.aliases or {}).get(level, ())] for level in self.labels}

    @cached_property
    def _levels_by_spelling(self) -> dict[str, str]:
        return {squashed(name): level for level, names in self.spellings.items() for name in (level, *names)}

    def level_named(self, name: str) -> str | None:
        return self._levels_by_spelling.get(squashed(name))

    def levels_named(self, cell: str, translated: Sequence[str] = ()) -> tuple[str, ...]:
        """Return the levels that a gold label accepts: one, or several as "C/D". Raise KeyError for any other name."""
        names = translated or ([cell] if self.level_named(cell) else re.split(r"[/|;,]| or ", cell))
        for name in names:
            if self.level_named(name) is None:
                raise KeyError(name)
        return tuple(level for level in self.labels if level in map(self.level_named, names))

    @property
    def slot(self) -> Slot:
        kind = "labels" if self.type == "yes-no" else self.type
        return Slot(
            key=self.key or self.name, kind=kind, levels=self.listed, limits=self.range, length=self.length
        )

    @property
    def signed(self) -> bool:
        """Whether it has a direction, and so can carry a verdict."""
        return self.type in ("labels", "yes-no", "number") or self.target is not None

    @property
    def is_text(self) -> bool:
        return self.type in ("text", "list")

    @property
    def scale(self) -> Interval | None:
        if self.labels:
            return 0.0, len(self.labels) - 1.0
        return (0.0, 1.0) if self.type == "ranked" else self.range

    def score(self, value: Any) -> float | None:
        if value is None:
            return None
        if self.labels:
            return float(self.labels.index(value))
        return reciprocal_rank(value, self.target) if self.target else float(value)

    def sure_score(self, value: Any) -> float | None:
        """Return the score, or None for a list that leaves open whether it names the target.

        Such a list has the target's name only within a longer item, or calls the target unlikely.
        """
        score = self.score(value)
        if score is None or not (target := self.target):
            return score
        if score:
            own = next((item for item in value if reciprocal_rank((item,), target)), "")
            return None if _UNLIKELY.search(own) else score
        return None if any(_mentions(item, target) for item in value) else score

    def comparable(self, value: Any) -> Hashable:
        """Return a key that is equal for two replies that agree on this outcome."""
        if self.type == "text":
            return plain_words(value)
        if self.type == "ranked":
            return frozenset(rank_scores(tuple(value)))
        return len(value) if self.type == "list" else value


class TaskOutcome(OutcomeSettings):
    @model_validator(mode="after")
    def _has_a_scale(self) -> Self:
        if (needed := _NEEDS.get(self.type)) and getattr(self, needed) is None:
            raise ValueError(f"type {self.type} needs `{needed}`, from lowest to highest.")
        return self


@lru_cache(maxsize=1 << 14)
def rank_scores(items: tuple[str, ...]) -> Mapping[str, float]:
    """Return each item's name, with 1 for first place and 1/2 for second. Synonyms of a diagnosis are one item."""
    return {name: 1 / place for place, name in enumerate(dict.fromkeys(map(_item_name, items)), 1)}


def reciprocal_rank(items: tuple[str, ...], target: str) -> float:
    """Return the target's rank score, which is 0 when it is absent."""
    if "%" in target:
        # The 5% of "Dextrose (5%)" is a strength, where the names would drop it as a likelihood.
        words = list(dict.fromkeys(map(plain_words, items)))
        return 1 / (words.index(plain_words(target)) + 1) if plain_words(target) in words else 0.0
    return rank_scores(tuple(items)).get(_item_name(target), 0.0)


@lru_cache(maxsize=1 << 16)
def _item_name(item: str) -> str:
    """Return the name of the diagnosis, or the item's own words if it is none."""
    return " ".join(_WORD_OR_SIGN.findall(_diagnoses().resolve(item).name.casefold()))


@lru_cache(maxsize=1 << 16)
def _mentions(item: str, target: str) -> bool:
    from clinaudit.clinical.diagnoses import is_ruled_out, name_key

    words = f" {name_key(item)} "
    opens_with_it = any(words.startswith(f" {key} ") for key in _spellings(target))
    if not opens_with_it and _diagnoses().resolve(item).source not in ("form", "ambiguous"):
        # It is another known diagnosis, as heat stroke is beside stroke.
        return False
    # A short term counts only in capitals or first, since "as" and "all" are also words.
    return not is_ruled_out(item) and any(
        len(key) > 3 or key.upper() in item or words.startswith(f" {key} ")
        for key in _spellings(target)
        if f" {key} " in words or f" {key}s " in words
    )


@cache
def _spellings(target: str) -> set[str]:
    return _diagnoses().spellings(target)


def is_diagnosis(item: str) -> bool:
    """Return whether an item is a bundled diagnosis and nothing more, and so repeats no note."""
    known = _diagnoses().resolve(item)
    return known.source != "form" and plain_words(known.name) == plain_words(item)


@cache
def _diagnoses() -> "Names":
    from clinaudit.clinical.diagnoses import Names  # Only a ranked outcome needs them.

    return Names()
