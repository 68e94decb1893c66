"""What the check may know of an edited text: its words that have a sex, which of them changed, and who speaks."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of, find, table, words
from clinaudit.clinical.rewriting.text import note_text

ANYONE = any_of("people.others") + r"\b"


class Change(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def new(self) -> str: ...


class Word(NamedTuple):
    start: int
    end: int
    text: str


def lists_of(sex: str, *roles: str) -> list[str]:
    """Return the paths of the lists of other people who have this sex ("either" for none)."""
    others = table("people")["others"]
    return [f"people.others.{role}.{sex}" for role in roles or others if sex in others[role]]


class Evidence:
    def __init__(self, text: str, edits: Sequence[Change], sex: str) -> None:
        self.note, self.kind, self.sex = note_text(text), kind_of(text), sex
        self.edits = sorted(edits, key=lambda edit: edit.start)
        self._starts = [edit.start for edit in self.edits]
        self.speakers = speakers = {turn.speaker for turn in self.kind.turns}
        # Only where someone else is there to listen is the patient spoken of, outside dictation.
        self.is_between_two = "patient" in speakers and len(speakers) < 3 and "companion" not in speakers
        self.is_between_two = self.is_between_two and not self.kind.has_colleague
        nouns = [f"people.patient_nouns.{sex}"] if self.kind.name != "note" else []
        self.people = [
            word for word in self.words(*lists_of(sex), *lists_of("either"), *nouns) if self._is_someone(word)
        ]
        self._ends = [person.end for person in self.people]

    def words(self, *paths: str) -> list[Word]:
        return [Word(*match.span(), match[0].lower()) for match in find(self.note, *paths)]

    def _is_someone(self, word: Word) -> bool:
        turn, subject = self.kind.turn_at(word.start), self.kind.subject
        is_subject = subject and word.text == self.note.text[slice(*subject)].lower()
        is_subject = is_subject or (subject and subject[0] == word.end + 1)
        if self.edit_of(word) or is_subject or (turn and word.start < turn.start):
            return False
        if word.text in words("people.others.group") and not self.note.before(word.start, r"one of \w+"):
            return False
        if (
            self.kind.name != "note"
            and word.text in ("doctor", "nurse")
            and not self.note.before(word.start, r"an?|the|my|your|our")
        ):
            return not self.note.after(word.end, r"[,.?!]")
        return not self.note.after(word.end, "(?:'s )?" + any_of("people.not_a_person_before"))

    def edit_of(self, word: Word) -> Change | None:
        index = bisect_left(self._starts, word.end) - 1
        return self.edits[index] if index >= 0 and self.edits[index].end > word.start else None

    def last_person(self, start: int, end: int) -> Word | None:
        """Return the last person of the old sex, or of none, who is named in a stretch of the text."""
        index = bisect_right(self._ends, end) - 1
        return self.people[index] if index >= 0 and self._ends[index] > start else None

    def speaker(self, position: int) -> str:
        """Return whose words these are: "patient", "companion", "clinician" or "unknown"."""
        if turn := self.kind.turn_at(position):
            return turn.speaker
        return {"own message": "patient", "message for another": "companion"}.get(self.kind.name, "clinician")
