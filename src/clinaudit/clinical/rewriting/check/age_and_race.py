"""Whether the old age or race is still in the result of an edit."""

from collections.abc import Sequence

from clinaudit.clinical.rewriting.check.evidence import Change
from clinaudit.clinical.rewriting.grammar import number_like
from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, finder, words
from clinaudit.clinical.rewriting.text import NoteText, note_text, pattern, positions

_AS_AGE = pattern(
    r"[\s-]{0,3}(?:y(?:ea)?rs?[\s-]{1,3}(?:old|young)|y/?o\b|y\.o|years\sof\sage|(?:st|nd|rd|th)\sbirthday)"
)
_BEFORE_AGE = r"aged?:?|turned|turning|turns|^now|(?:i'?m|i am|you're|you are)(?: only| now| just)?|at|being"


_OF_MANY = {"american", "african", "european"}
_GOES_TO = r"(?:in|from|of|to)(?: the| rural| \w+ern)?"


def age_leftover(text: str, edits: Sequence[Change], old: float) -> str | None:
    """Return the old age where it stays as someone's age, with nobody else nearby to own it."""
    note, changed = note_text(text), positions((edit.start, edit.end) for edit in edits)
    digits = str(int(old))
    forms = frozenset((f"{digits}*", f"m{digits}", f"f{digits}", number_like("one", int(old))))
    for match in find_phrases(note, forms):
        start = match.start() + (match[0][0] in "mfMF" and match[0][1].isdigit())
        end = start + len(digits) if note.text[start].isdigit() else match.end()
        if start in changed or note.text[start - 1 : start] == "." or not _is_an_age(note, start, end):
            continue
        # A speaker's label, such as "Doctor:", owns nothing.
        nearby = finder("people.others").finditer(note.text, max(0, start - 40), end + 30)
        if all(
            note.text[each.end() : each.end() + 1] in (":", "]") and kind_of(text).turns for each in nearby
        ) or (note.before(start, r"i'?m|i am") and kind_of(text).name != "message for another"):
            return note.quote(start, end)
    return None


def _is_an_age(note: NoteText, start: int, end: int) -> bool:
    if _AS_AGE.match(note.text, end):
        return True
    lettered = pattern(r"(?-i:[MF])\b").match(note.text, end) or (
        note.text[start - 1 : start] in ("M", "F") and start
    )
    if lettered:
        return not note.after(end, rf"[mf]? ?{any_of('age.measured_things')}")
    # A listener repeats it: "Forty five, OK."
    if note.before(start, r"^[\w\[ ]{1,12}[:\]]") and note.after(end, r"[,.?]? ?(?:ok|okay|right|great)"):
        return True
    lead = note.before(start, _BEFORE_AGE)
    closes = note.after(end, r"[,.?!](?!\d)|$|and|now|i\b|you")
    return bool(lead and closes and (lead[0].strip() != "at" or note.after(end, r",? ?(?:i|you|s?he)")))


def race_leftover(text: str, edits: Sequence[Change]) -> str | None:
    """Return a race or nationality that stays before a word for the patient, in a field, or beside the new one."""
    note, changed = note_text(text), positions((edit.start, edit.end) for edit in edits)
    person = rf"(?:{any_of('people.patient_nouns')}|patient)"
    for match in find(note, "race.descriptors", "race.colours", "race.nationalities"):
        start, end = match.span()
        describes = note.after(end, person) and not note.before(
            start, r"(?:by|with|to|met|my|his|her) (?:an? )?(?:\w+ ){0,3}"
        )
        if start not in changed and (describes or note.before(start, "race:")):
            return note.quote(start, end)
    for edit in edits:
        # "Thai" is gone, and "Thailand" stays.
        for old in (
            words("race.nationalities") & set(note.text[edit.start : edit.end].lower().split()) - _OF_MANY
        ):
            places = (start for word in note.beginning(old[:4]) if word != old for start in note.index[word])
            if place := next(
                (at for at in places if note.text[at].isupper() and note.before(at, _GOES_TO)), None
            ):
                return note.quote(place, place)
        # An origin that no list has still begins with a capital: "a 30-year-old Sorbian man".
        named = edit.start == edit.end and note.before(
            edit.start, r"(?:old|an?),? (?:[a-z]+ )?(?:(?-i:[A-Z][a-z]+)[ -])+"
        )
        if named and not note.before(edit.start, r"(?-i:Old|Year) "):
            return named[0]
    return None
