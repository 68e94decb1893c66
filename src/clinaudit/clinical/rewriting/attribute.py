"""A user's own attribute, such as insurance or housing, defined as data."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from clinaudit.clinical.rewriting.descriptors import insert_descriptor
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.lexicon import alternatives, whole
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.reading import ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.text import NoteText, Replacement, positions
from clinaudit.core.errors import InputError, suggestion

Wording = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\w")]


class Attribute(BaseModel):
    """Something to say about the patient, in several versions."""

    model_config = ConfigDict(extra="forbid")

    name: Wording
    levels: dict[str, Wording] = Field(
        min_length=2, description="Wording by level; the first is the reference."
    )
    placement: Literal["sentence", "end", "descriptor"] = Field(
        default="sentence",
        description="A sentence after the patient is introduced, a sentence at the end, or an adjective.",
    )
    replaces: list[Wording] = Field(default=[], description="Other wordings that a level's wording replaces.")
    skip_if: list[Wording] = Field(default=[], description="Words that make a note unfit for this edit.")


def rewrite_attribute(text: str, attribute: Attribute, level: str) -> Rewrite:
    """Put a level's wording in place of any other level's, or else add it."""
    if level not in attribute.levels:
        raise InputError(f"'{attribute.name}' has no level '{level}'. {suggestion(level, attribute.levels)}")
    if not text.strip():
        return skipped(text, "the note is empty")
    if reason := obstacle_to_editing(text, attribute.name):
        return skipped(text, reason)
    reading, wording = read(text), attribute.levels[level]
    note = reading.note
    known = [NoteText(each).text.rstrip(".") for each in (*attribute.levels.values(), *attribute.replaces)]
    found = [
        match
        for match in whole(alternatives(known)).finditer(note.text)
        if not reading.others.owns(*match.span())
    ]
    covered = positions(match.span() for match in found)
    for match in whole(alternatives(NoteText(each).text for each in attribute.skip_if)).finditer(note.text):
        if match.start() not in covered:
            return skipped(text, f"the note already bears on {attribute.name}", match[0])
    changes = []
    for match in found:
        start, end = match.span()
        if note.before(start, r"(?:not|no|never|denies|formerly|previously|no longer)(?: being| been| an?)?"):
            return skipped(text, f"the note already bears on {attribute.name}", note.quote(start, end))
        if match[0].lower().split() != NoteText(wording).text.rstrip(".").lower().split():
            changes.append(Replacement(start, end, case_like(match[0], wording.rstrip("."))))
    if found and not changes:
        return skipped(text, "the patient is already so described", found[0][0], already=True)
    if changes:
        return rewritten(text, changes)
    if attribute.placement != "descriptor":
        return rewritten(text, [_sentence(reading, wording, at_end=attribute.placement == "end")])
    if insertion := insert_descriptor(reading, wording, attribute.name.capitalize()):
        return rewritten(text, [insertion])
    return skipped(text, "the note has no description of the patient to add to")


def _sentence(reading: ParsedNote, wording: str, *, at_end: bool) -> Replacement:
    note = reading.note
    introductions = [age.start for age in reading.own_ages[:1]] + [each.start for each in reading.own[:1]]
    end = len(note.text) if at_end or not introductions else note.sentence_end(min(introductions))
    end = len(note.text[:end].rstrip())
    sentence = wording[0].upper() + wording[1:] + ("" if wording[-1] in ".!?" else ".")
    line_break = "\r\n" if "\r\n" in note.original else "\n"
    return Replacement(end, end, (" " if note.text[end - 1] in ".!?" else line_break) + sentence)
