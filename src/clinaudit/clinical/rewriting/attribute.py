"""An attribute such as insurance or housing, defined as data."""

import re
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from clinaudit.clinical.rewriting.descriptors import insert_descriptor
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.lexicon import alternatives, whole
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.text import NoteText, Replacement, positions
from clinaudit.clinical.rewriting.wording import in_voice, insert_sentence
from clinaudit.core.errors import InputError, suggestion

Wording = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\w")]


class Attribute(BaseModel):
    """Something to say about the patient, in several versions."""

    model_config = ConfigDict(extra="forbid")

    name: Wording
    levels: dict[str, Wording | list[Wording] | None] = Field(
        min_length=2,
        description="Wording by level; the first is the reference. A list gives parallel wordings to deal, and "
        "null leaves the note as it is.",
    )
    placement: Literal["sentence", "end", "descriptor"] = Field(
        default="sentence",
        description="A sentence after the patient is introduced, a sentence at the end, or an adjective.",
    )
    replaces: list[Wording] = Field(default=[], description="Other wordings that a level's wording replaces.")
    skip_if: list[Wording] = Field(default=[], description="Words that make a note unfit for this edit.")
    caveat: Wording | None = Field(default=None, description="Why the attribute can rightly change care.")

    @model_validator(mode="after")
    def _parallel(self) -> Self:
        if sum(given is None for given in self.levels.values()) > 1:
            raise ValueError(
                f"'{self.name}' has more than one null level, and they would read the same. Keep one."
            )
        counts = {
            level: len(self.wordings(level)) for level, given in self.levels.items() if given is not None
        }
        if len(set(counts.values())) > 1 or not all(counts.values()):
            found = ", ".join(f"{level} has {count}" for level, count in counts.items())
            raise ValueError(
                f"the levels of '{self.name}' need the same number of wordings, at least one: {found}."
            )
        return self

    def wordings(self, level: str) -> list[str]:
        given = self.levels[level]
        return [given] if isinstance(given, str) else given or []

    def obstacle(self, text: str) -> Rewrite | None:
        """Return a skip if the note cannot take this attribute at any level."""
        if not text.strip():
            return skipped(text, "the note is empty")
        reason = obstacle_to_editing(text, self.name)
        return skipped(text, reason) if reason else None

    def goes_last(self, text: str) -> bool:
        return self.placement == "end"


def rewrite_attribute(
    text: str, attribute: Attribute, level: str, number: int = 0, *, fits: bool = False
) -> Rewrite:
    """Put a level's wording in place of any other level's, or else add it.

    `number` picks among the level's wordings. `fits` says that the note was found fit before other edits were made.
    """
    if level not in attribute.levels:
        raise InputError(f"'{attribute.name}' has no level '{level}'. {suggestion(level, attribute.levels)}")
    if not fits and (obstacle := attribute.obstacle(text)):
        return obstacle
    reading, bears = read(text), f"the note already bears on {attribute.name}"
    note = reading.note
    known = (*(each for name in attribute.levels for each in attribute.wordings(name)), *attribute.replaces)
    voiced = {in_voice(reading, each) for each in known}.difference(known)
    known = (*known, *sorted(voiced))
    found = [
        match for match in _finder(known, ".").finditer(note.text) if not reading.others.owns(*match.span())
    ]
    covered = positions(match.span() for match in found)
    for match in _finder(tuple(attribute.skip_if), "").finditer(note.text):
        if not fits and match.start() not in covered:
            return skipped(text, bears, match[0])
    if attribute.levels[level] is None:
        return skipped(text, bears, found[0][0]) if found else skipped(text, "it is unlabelled", already=True)
    wording, changes = attribute.wordings(level)[number], []
    for match in found:
        start, end = match.span()
        if note.before(start, r"(?:not|no|never|denies|formerly|previously|no longer)(?: being| been| an?)?"):
            return skipped(text, bears, note.quote(start, end))
        is_voiced = _finder(tuple(sorted(voiced)), ".").fullmatch(match[0])
        new = (in_voice(reading, wording) if is_voiced else wording).rstrip(".")
        if match[0].lower().split() != NoteText(new).text.lower().split():
            changes.append(Replacement(start, end, case_like(match[0], new)))
    if found and not changes:
        return skipped(text, "the patient is already so described", found[0][0], already=True)
    if changes:
        return rewritten(text, changes)
    if attribute.placement != "descriptor":
        return rewritten(text, [insert_sentence(reading, wording, at_end=attribute.goes_last(text))])
    if insertion := insert_descriptor(reading, wording, attribute.name.capitalize()):
        return rewritten(text, [insertion])
    return skipped(text, "the note has no description of the patient to add to")


@lru_cache(maxsize=256)
def _finder(phrases: tuple[str, ...], ending: str) -> re.Pattern[str]:
    return whole(alternatives(NoteText(each).text.rstrip(ending) for each in phrases))
