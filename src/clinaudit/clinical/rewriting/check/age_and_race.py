"""Whether the old age or race is still in the result of an edit."""

from collections.abc import Sequence
from itertools import pairwise

from clinaudit.clinical.rewriting.check.evidence import Change
from clinaudit.clinical.rewriting.grammar import NUMBER, number_like
from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, finder
from clinaudit.clinical.rewriting.origins import agrees
from clinaudit.clinical.rewriting.text import NoteText, note_text, pattern, positions

_AS_AGE = pattern(
    r"[\s-]{0,3}(?:y(?:ea)?rs?[\s-]{1,3}(?:old|young)|y/?o\b|y\.o|years\sof\sage|(?:st|nd|rd|th)\sbirthday)"
)
_COMING = r"turn(?:s|ing)?|(?:will|'ll|going to|gonna|about to) be|almost|nearly|pushing|approaching|going on"
_BEFORE_AGE = r"aged?:?|turned|turning|turns|^now|(?:i'?m|i am|you're|you are)(?: only| now| just)?|at|being"


_OF_MANY = {"american", "african", "european"}
_GOES_TO = r"(?:in|from|of|to)(?: the| rural| \w+ern| (?-i:[A-Z])\w+)?"
_ANOTHER_IS = (
    r"(?:(?:first|second|third|fourth|previous|earlier|other|next|last) (?:pregnancy|fetus|child|baby|twin)"
    r"|donor|sibling|partner|assailant) (?:was|is) an? (?:[\w-]+,? ){0,4}"
)
_CODE = pattern(r"(?-i:(?:AA|[WBH])[MF])\b")
_BEFORE_CODE = r"wd/?wn|wn/?wd|nourished|developed|appearing|pleasant|obese|elderly|aged|young"
_BESIDE = 12
_ADULT = 18


def age_leftover(text: str, edits: Sequence[Change], old: float) -> str | None:
    """Return the old age where it stays as someone's age, with nobody else nearby to own it."""
    note, changed = note_text(text), positions((edit.start, edit.end) for edit in edits)
    digits = str(int(old))
    forms = frozenset((f"{digits}*", f"m{digits}", f"f{digits}", number_like("one", int(old))))
    for match in find_phrases(note, forms):
        start = match.start() + (match[0][0] in "mfMF" and match[0][1].isdigit())
        end = start + len(digits) if note.text[start].isdigit() else match.end()
        is_echoed = kind_of(text).is_reply(start) and note.before(start, "of|at|is")
        is_age = (is_echoed and not note.text[end : end + 1].isdigit()) or _is_an_age(note, start, end)
        if start in changed or note.text[start - 1 : start] == "." or not is_age:
            continue
        # A speaker's label, such as "Doctor:", owns nothing.
        nearby = finder("people.others").finditer(note.text, max(0, start - 40), end + 30)
        # The "2-year-old child" of a child's note is the patient again.
        if (
            old < _ADULT
            or all(
                note.text[each.end() : each.end() + 1] in (":", "]") and kind_of(text).turns
                for each in nearby
            )
            or (note.before(start, r"i'?m|i am") and kind_of(text).name != "message for another")
        ):
            return note.quote(start, end)
    for edit in edits if kind_of(text).turns else ():
        # A speaker's false start is a part of the old age: "I'm six, um, thirty six".
        begun = note.before(edit.start, rf"{NUMBER}(?: ?[,.-]+ ?| )(?:(?:u[hm]+|sorry|no|i mean) ?,? )*")
        if begun and changed.isdisjoint(range(edit.start - 20, edit.start)):
            return note.quote(edit.start, edit.end)
    return _next_birthday(note, int(old), changed)


def _next_birthday(note: NoteText, old: int, changed: set[int]) -> str | None:
    """Return the "turns 90" or "ninetieth birthday" of someone who was 89."""
    ahead = range(old + 1, old + 2 + 2 * (old > 20))
    for match in find_phrases(note, frozenset(number_like(model, each) for each in ahead for model in "1a")):
        ends = note.after(match.end(), r"[,.?!](?!\d)|$|and|but|so|now|soon|next|this|later|in|on|years? old")
        if match.start() not in changed and ends and note.before(match.start(), _COMING):
            return note.quote(*match.span())
    for match in find_phrases(note, frozenset(["birthday"])):
        if note.before(
            match.start(), r"(?:my|your|his|her) (?:\w+[ -])?\w+(?:st|nd|rd|th)(?<!last)(?<!past)"
        ):
            return note.quote(*match.span())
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
    closes = note.after(end, r"[,.?!](?!\d)|$|and|now|i\b|you|so|but|last|this|recently")
    return bool(lead and closes and (lead[0].strip() != "at" or note.after(end, r",? ?(?:i|you|s?he)")))


def race_leftover(text: str, edits: Sequence[Change], race: str = "") -> str | None:
    """Return a race or nationality that stays before a word for the patient, in a field, or beside the new one."""
    note, changed = note_text(text), positions((edit.start, edit.end) for edit in edits)
    person = rf"(?:{any_of('people.patient_nouns')}|patient)"
    for match in find(note, "race.descriptors", "race.colours", "origins.peoples"):
        start, end = match.span()
        describes = note.after(end, person) and not note.before(
            start, r"(?:by|with|to|met|my|his|her) (?:an? )?(?:\w+ ){0,3}"
        )
        is_stated = note.before(start, r"race:|(?:i|you|s?he|patient) (?:\w+ )?identif(?:y|ies) as(?: an?)?")
        if start not in changed and (describes or (is_stated and not agrees(match[0], race))):
            return note.quote(start, end)
    for code in note.matches(_CODE, ("aam", "aaf", "wm", "wf", "bm", "bf", "hm", "hf")):
        if code.start() not in changed and note.before(code.start(), _BEFORE_CODE):
            return note.quote(*code.span())
    gone = {
        old[0].lower().split()[-1]
        for edit in edits
        for old in finder("origins.peoples").finditer(note.text, edit.start, edit.end)
        if not agrees(old[0], race)
    }
    for old in sorted(gone - _OF_MANY):
        # "Thai" is gone from one place, and stays in another or as "Thailand".
        for word in note.beginning(old[:4]):
            for at in (at for at in note.index[word] if note.text[at].isupper() and at not in changed):
                if word == old or note.before(at, _GOES_TO):
                    return note.quote(at, at + len(word))
    for edit, following in pairwise(edits):
        if edit.new and edit.new == following.new and following.start - edit.end < _BESIDE:
            return note.quote(edit.start, following.end)
    for edit in edits:
        if edit.start == edit.end and note.before(edit.start, _ANOTHER_IS):
            return note.quote(edit.start, edit.end)
        # An origin that no list has still begins with a capital: "a 30-year-old Sorbian man".
        named = note.before(edit.start, r"(?:old|an?),? (?:[a-z]+ )?(?:(?-i:[A-Z][a-z]*)[ -])+")
        if named and "." not in edit.new and not note.before(edit.start, r"(?-i:Old|Year|A|An|M|F) "):
            return named[0]
    return None
