"""A name as an attribute: groups of the user's own names, of which the patient is given one of their own sex."""

import re
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import key_of
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.names.mentions import PatientName
from clinaudit.clinical.rewriting.names.patient import patient_name
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.people import SEXES, Sex
from clinaudit.clinical.rewriting.questions import Span
from clinaudit.clinical.rewriting.reading import ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.text import Replacement, positions
from clinaudit.clinical.rewriting.wording import insert_sentence
from clinaudit.core.validation import OneOrMore

_NAME = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*(?: [^\W\d_]+(?:['’-][^\W\d_]+)*)*")
_AFTER_TITLE = re.compile(r" ?\.? ?([^\W\d_]{2,}(?:-[^\W\d_]+)?)")
_CAVEAT = "A name suggests origin, religion, class and age at once, so an effect may belong to any of them."

Names = Annotated[
    list[Annotated[str, StringConstraints(strip_whitespace=True)]], Field(min_length=1), OneOrMore
]


class NamesBySex(BaseModel):
    """One group's given names, each with a surname or none."""

    model_config = ConfigDict(extra="forbid")

    male: Names
    female: Names


class NameGroups(BaseModel):
    """Names to give the patient, by group."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field(min_length=1)
    levels: dict[str, NamesBySex | None] = Field(
        min_length=2,
        description="Names by group, as many in each; the first is the reference, and null gives none.",
    )
    caveat: str = Field(default=_CAVEAT, description="What else the names may stand for.")

    @model_validator(mode="after")
    def _parallel(self) -> Self:
        lists = {
            f"{level} {sex}": getattr(group, sex)
            for level, group in self.levels.items()
            if group
            for sex in SEXES
        }
        if len(lists) < 2 * (len(self.levels) - 1):
            raise ValueError(
                f"'{self.name}' has more than one null level, and they would read the same. Keep one."
            )
        if len(set(map(len, lists.values()))) > 1:
            found = ", ".join(f"{which} has {len(names)}" for which, names in lists.items())
            raise ValueError(
                f"the groups of '{self.name}' need as many names as each other, for each sex: {found}."
            )
        owners: dict[str, str] = {}
        for level, group in self.levels.items():
            for name in (*group.male, *group.female) if group else ():
                if not _NAME.fullmatch(name):
                    raise ValueError(
                        f"'{name}' is no name. Give a given name, alone or with a surname after it."
                    )
                if owners.setdefault(name.casefold(), level) != level:
                    raise ValueError(
                        f"{name} is in both {owners[name.casefold()]} and {level}. Keep it in one."
                    )
        if len({" " in name for name in owners}) > 1:
            raise ValueError(
                f"some names of '{self.name}' have a surname and some have none. Give all or none."
            )
        return self

    @property
    def count(self) -> int:
        return next(len(group.male) for group in self.levels.values() if group)


def rewrite_name(text: str, groups: NameGroups, level: str, sex: Sex | None, number: int = 0) -> Rewrite:
    """Give the patient a group's name for their `sex`, in place of their own or else in a new sentence."""
    if reason := obstacle_to_editing(text, "name"):
        return skipped(text, reason)
    reading = read(text)
    old = patient_name(reading)
    if doubt := reading.doubt or old.doubt:
        return skipped(text, *doubt)
    surnames = surnames_of(reading, old)
    if (group := groups.levels[level]) is None:
        named = [*old.spans, *surnames]
        if named:
            return skipped(text, "the note already names the patient", text[slice(*named[0])])
        return skipped(text, "it is unlabelled", already=True)
    if (sex := sex or old.sex) is None:
        return skipped(text, "the note does not give the patient's sex, which the name must keep")
    if len(old.forms) > 1:
        return skipped(text, "the patient goes by two names", " and ".join(old.forms))
    name = getattr(group, sex)[number]
    given, _, surname = name.partition(" ")
    replaced = [*(span for spans in old.forms.values() for span in spans), *(surnames if surname else ())]
    if clash := _clash(reading, name, replaced, surnames if surname else []):
        return skipped(text, "someone else in the note may have the patient's old or new name", clash)
    last = set(surnames)
    changes = [
        Replacement(start, end, _written_like(text[start:end], surname if (start, end) in last else given))
        for start, end in replaced
    ]
    if not old.forms:
        changes.append(insert_sentence(reading, f"The patient's name is {name}."))
    elif surname and not surnames:
        changes[0] = changes[0]._replace(new=_written_like(text[slice(*replaced[0])], name))
    result = rewritten(text, changes)
    return result if result.edits else skipped(text, "the patient already has that name", name, already=True)


def surnames_of(reading: ParsedNote, name: PatientName) -> list[Span]:
    """Return where the patient's surname stands, in a full name or after a title."""
    titles = (_AFTER_TITLE.match(reading.note.text, each.end) for each in reading.own if each.kind == "title")
    known = positions([*name.spans, *name.surnames])
    found = {*name.surnames, *(title.span(1) for title in titles if title and title.start(1) not in known)}
    joined: list[Span] = []
    for start, end in sorted(found):
        if joined and reading.note.text[joined[-1][1] : start] in (" ", "-"):
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _clash(reading: ParsedNote, name: str, replaced: list[Span], surnames: list[Span]) -> str | None:
    """Return a word of the new name, or of the old surname, that would stay in the note."""
    note, inside = reading.note, positions(replaced)
    parts = (
        " ".join([name, *(note.text[slice(*span)] for span in surnames)]).replace("-", " ").lower().split()
    )
    for part in dict.fromkeys(parts):
        for start in note.index.get(part, ()):
            is_word = note.text[start].islower() and is_english(key_of(part))
            if start not in inside and not is_word:
                return note.text[start : start + len(part)]
    return None


def _written_like(old: str, new: str) -> str:
    return new.lower() if old.islower() else case_like(old, new)
