"""Small facts of English: capitals, "a" and "an", and numbers in words."""

import re
from collections.abc import Iterator, Sequence

from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.text import Replacement

_UNITS: list[str] = table("grammar")["units"]
_TENS: list[str] = table("grammar")["tens"]
# Adverbs in a row. A few nouns end as they do.
MANNER = r"(?: ?\w+ly\b(?<!family)(?<!belly)(?<!aly)(?<!supply)(?<!reply)(?<!assembly)){1,3}"
NUMBER = (
    r"(?:\d{1,3}(?:\.\d)?"
    rf"|(?:{'|'.join(_TENS)})(?:[\s-]{{1,3}}(?:{'|'.join(_UNITS[1:10])}))?|{'|'.join(_UNITS[::-1])})"
)
_ARTICLE = re.compile(r"(?<![\w/'-])(an?)\s+\Z", re.IGNORECASE)
_HESITATION = re.compile(
    r"(?i:(?: ?(?:,|\.\.\.)? (?:u[mh]+|erm?|(?:like|you know)(?= ?,))\b(?: ?(?:,|\.\.\.))?){1,3})"
)
_VOWEL_SOUND = re.compile(
    r"(?i:8|1[18](?!\d)|hour|honest|x-|(?!uni[a-z]*(?:lat|form|ver|que|on|t)|u[rst][aeiou]|eu|one\b|uk)[aeiou])"
)


def number_value(written: str) -> float:
    if written[0].isdigit():
        return float(written)
    parts = re.split(r"[\s-]+", written.casefold())
    return sum(_UNITS.index(part) if part in _UNITS else 20 + 10 * _TENS.index(part) for part in parts)


def number_like(model: str, value: int) -> str:
    """Return a number in digits or in words, as the model is written."""
    if model[0].isdigit() or value > 99:
        return str(value)
    if value < 20:
        return case_like(model, _UNITS[value])
    joint = " " if " " in model else "-"
    return case_like(model, _TENS[value // 10 - 2] + (joint + _UNITS[value % 10] if value % 10 else ""))


def case_like(model: str, new: str) -> str:
    if model.isupper() and len(model) > 1:
        return new.upper()
    return new[:1].upper() + new[1:] if model[:1].isupper() else new


def with_articles(text: str, changes: Sequence[Replacement]) -> Iterator[Replacement]:
    """Yield the changes, each after a change to the article in front of it where its first sound needs one."""
    done = 0
    for change in changes:
        lead = text[max(0, change.start - 12) : change.start]
        found = _ARTICLE.search(lead)
        start = change.start - len(found[0]) if found else -1
        if found and start >= done and _is_article(text, start, found[1]):
            following = change.new + text[change.end : change.end + 12]
            was_vowel, is_vowel = (
                bool(_VOWEL_SOUND.match(words))
                for words in (text[change.start : change.start + 20], following)
            )
            if was_vowel != is_vowel or (change.new[:2].isalpha() and not change.new[:2].isupper()):
                letters = re.sub("[^A-Za-z]", "", following)
                suffix = "N" if found[1].isupper() and letters[:5].isupper() and len(letters) > 3 else "n"
                yield Replacement(start, start + len(found[1]), found[1][0] + suffix * is_vowel)
        yield change
        done = change.end


def _is_article(text: str, start: int, word: str) -> bool:
    """Return False for the letter in "hepatitis A" and "vitamin A"."""
    return word != "A" or not re.search(r"[a-z] \Z", text[max(0, start - 2) : start])


def past_hesitation(text: str, end: int) -> int:
    """Return where a word ends, counting the "um" of "her, um, knee"."""
    return found.end() if (found := _HESITATION.match(text, end)) else end


def without_s(verb: str) -> str:
    """Return "deny" for "denies", and "watch" for "watches"."""
    plain = re.sub(r"(?<=\w[^aeiou])ies\Z", "y", re.sub(r"(?<=[cs]h|ss|zz|.x|go|do)(?<!\bach)es\Z", "", verb))
    return re.sub(r"(?<![sa])s\Z", "", plain)
