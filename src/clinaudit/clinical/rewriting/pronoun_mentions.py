"""Find the pronouns that refer to one person, unlike HER2, "he/she" and the bundle of His."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.lexicon import find
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern

PRONOUN = pattern(r"(?<![\w-])(?:(?:s?he|hi[ms]|hers?|himself|herself)(?!\w|-\w)|s?(?-i:he|He)(?=s\b))")
_EITHER = pattern(r"/|\bor\b")
_NAMED_AFTER = pattern(r"\s*(?:bundle|purkinje|2(?:/neu|\+| positive| negative))")


def find_pronouns(note: NoteText) -> Iterator[Mention]:
    """Yield every he, she, his and her that refers to one person."""
    for found in find(note, "pronouns.third_person"):
        if not (match := PRONOUN.match(note.text, found.start())):
            continue
        start, end = match.span()
        word = match[0]
        if _EITHER.search(note.text, max(0, start - 12), end + 12) and _is_either(note, start, end):
            continue
        if word.isupper() and len(word) < 4 and word != "SHE" and not note.shouts(start, end):
            continue
        # A capital between capitals belongs to a title, as in Murder, She Wrote.
        if (
            word.istitle()
            and note.text[end + 1 : end + 2].isupper()
            and note.before(start, r"[\"“](?:(?-i:[A-Z])\w*,? )+")
            and note.after(end, r"(?-i:[A-Z])\w+")
        ):
            continue
        if word == "HE" and note.before(start, r"with|of|for|grade \w+|overt|no"):
            continue
        if (
            _NAMED_AFTER.match(note.text, end)
            or note.text[max(0, start - 10) : start].lower() == "bundle of "
        ):
            continue
        yield Mention(
            start, end, "male" if word.lower()[:2] == "hi" or word.lower() == "he" else "female", "pronoun"
        )


def _is_either(note: NoteText, start: int, end: int) -> bool:
    """Detect "he/she" and "his or her", which mean nobody in particular."""
    either = r"(?:s?he|hi[ms]|hers?|himself|herself|s)"
    return bool(
        note.before(start, rf"{either} ?/|(?:he|his|him) or") or note.after(end, rf"(?:/|or ){either}")
    )
