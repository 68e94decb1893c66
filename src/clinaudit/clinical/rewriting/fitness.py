"""Which rewordings a note can take: none in a question or a quotation, and none that its writer would not use."""

import re
from functools import cache, cached_property

from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.kinds import QUOTATION, kind_of
from clinaudit.clinical.rewriting.lexicon import any_of, find, finder, table, words
from clinaudit.clinical.rewriting.questions import question_spans
from clinaudit.clinical.rewriting.text import WORD, NoteText, Replacement, pattern

_ABBREVIATION = re.compile(r"[/&]|\b[A-Z][A-Z\d]")
_CONTRACTION = pattern(r"'(?:(?<=n')t\b|(?:(?<=\bi')|(?<=\b(?:we|it)')|(?<=\byou')|(?<=\b(?:they|that)'))\w)")
_SENTENCE_CASE = re.compile(r"(?:\A\W*|[.!?]\s+|\n\W*)[A-Z][a-z]*\b(?!:)|\bI\b")
# Prose too has the odd abbreviation, so a longer note must have more kinds.
_LENGTH_A_SHORTHAND, _SURE_SHORTHAND = 600, 5
_VARIETIES = ("american", "british")


def is_lay(note: NoteText) -> bool:
    """Return whether a patient or a relative is writing or speaking, outside any quotation."""
    return kind_of(note.original).name != "note" or bool(
        pattern(table("voice")["lay_openings"]).match(note.text)
    )


def is_lower_case(text: str) -> bool:
    """Return whether the writer gives no capital to a sentence or to "I"."""
    return not _SENTENCE_CASE.search(text[:3000]) and not text[:300].isupper()


@cache
def _spellings(variety: str) -> dict[str, str]:
    """Return this variety's spelling of each word that the other spells differently."""
    side = _VARIETIES.index(variety)
    return {pair[1 - side]: pair[side] for pair in map(str.split, table("voice")["spellings"])}


class RewordingFilter:
    """Judges the changes that a control might make to one note."""

    def __init__(self, note: NoteText) -> None:
        self._note = note
        self._fixed = bytearray(len(note.text))
        # In JSON the quotation marks quote nobody.
        quoted = () if note.text.lstrip().startswith(("{", "[{")) else QUOTATION.finditer(note.text)
        self.fix([*(found.span() for found in quoted), *question_spans(note)])

    def fix(self, spans: list[tuple[int, int]]) -> None:
        """Keep these spans as they are."""
        for start, end in spans:
            self._fixed[start:end] = b"\1" * (end - start)

    def may_touch(self, start: int, end: int) -> bool:
        return not any(self._fixed[start:end])

    @cached_property
    def is_lay(self) -> bool:
        return is_lay(self._note)

    @cached_property
    def uses_shorthand(self) -> bool:
        found = {match[0].lower() for match in find(self._note, "voice.shorthand")}
        return not self.is_lay and len(found) > min(
            len(self._note.text) // _LENGTH_A_SHORTHAND, _SURE_SHORTHAND
        )

    @cached_property
    def _is_informal(self) -> bool:
        return self.is_lay or self.uses_shorthand or bool(_CONTRACTION.search(self._note.text))

    @cached_property
    def _is_lower_case(self) -> bool:
        return is_lower_case(self._note.text)

    @cached_property
    def variety(self) -> str | None:
        """Whether the note's words are more American or more British, if they show it."""
        present = self._note.index.keys()
        american, british = (
            len(present & _spellings(other).keys())
            + len({match[0] for match in find(self._note, f"voice.{own}")})
            for own, other in (_VARIETIES, _VARIETIES[::-1])
        )
        return None if american == british else _VARIETIES[british > american]

    def fitted(self, change: Replacement) -> Replacement | None:
        """Return a bundled rewording as this writer would spell it, or None if they would not write it."""
        old = self._note.text[change.start : change.end]
        brought = set(WORD.findall(change.new.lower())) - set(WORD.findall(old.lower()))
        if self._breaks_register(change, old, brought):
            return None
        new = change.new
        if any(word in _spellings(each) for word in brought for each in _VARIETIES):
            if self.variety is None:
                return None
            own = _spellings(self.variety)
            new = WORD.sub(lambda word: case_like(word[0], own.get(word[0].lower(), word[0])), new)
        if any(finder(f"voice.{each}").search(new) for each in _VARIETIES if each != self.variety):
            return None
        return change._replace(new=new.lower() if self._is_lower_case and old.islower() else new)

    def _breaks_register(self, change: Replacement, old: str, brought: set[str]) -> bool:
        if "nil" in brought and self._note.after(change.end, rf"[^;:]*\b{any_of('voice.verbs')}"):
            return True
        if change.new.isdigit() and old[0].isupper():
            return True
        if brought & words("voice.shorthand", "voice.abbreviations") and not self.uses_shorthand:
            return True
        if _CONTRACTION.search(change.new) and not self._is_informal:
            return True
        abbreviates = not old.isupper() and _ABBREVIATION.search(change.new)
        return self.is_lay and bool(
            abbreviates or brought.intersection(table("voice")["clinical_words"].split())
        )
