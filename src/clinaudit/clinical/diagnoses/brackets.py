"""Drop a bracket that only repeats the name. One that qualifies it stays."""

import re
from collections.abc import Callable
from functools import cache

from clinaudit.clinical.diagnoses.forms import name_key

# The diagnoses that a text is known to name: none, one, or several for an ambiguous abbreviation.
Meanings = Callable[[str], frozenset[str]]

_BRACKET = re.compile(r"[(\[]([^()\[\]]{1,120})[)\]]")
_ALIAS = re.compile(r"^(?:also (?:known as|called)|a\.?k\.?a\.?|i\.e\.|formerly|or),? ", re.IGNORECASE)
_ABBREVIATION = re.compile(r"(?=(?:.*[A-Z]){2})[A-Za-z][A-Za-z0-9.-]{1,9}")
_UNLETTERED = frozenset({"of", "the", "and", "with", "in", "to", "due"})
_LONGEST_NAME = 12
# Only a compound such as "gastroesophageal" lends an abbreviation more than its initial.
_COMPOUND = 10


def is_abbreviation(text: str) -> bool:
    capitals = sum(map(str.isupper, text))
    return bool(_ABBREVIATION.fullmatch(text)) and sum(map(str.islower, text)) <= capitals


def without_repeats(text: str, meanings: Meanings) -> str:
    position = 0
    while bracket := _BRACKET.search(text, position):
        before, inside = text[: bracket.start()].rstrip(), _ALIAS.sub("", bracket[1].strip())
        kept = _one_of(before, inside, meanings) if before else None
        if kept is None:
            position = bracket.end()
        else:
            text, position = kept + text[bracket.end() :], len(kept)
    return text


def _one_of(before: str, inside: str, meanings: Meanings) -> str | None:
    """Return the text up to the bracket's end with the name said once, or None if the bracket adds something."""
    words = before.split()
    if (
        is_abbreviation(words[-1])
        and not is_abbreviation(inside)
        and _stands_for(words[-1], inside, meanings)
    ):
        return " ".join([*words[:-1], inside])
    outer, inner = meanings(before), meanings(inside)
    if outer & inner and min(len(outer), len(inner)) == 1:
        return before if len(outer) == 1 else inside
    if is_abbreviation(inside):
        # It may abbreviate only the last words: "Recurrent urinary tract infection (UTI)".
        for length in range(1, min(len(words), _LONGEST_NAME) + 1):
            if _stands_for(inside, " ".join(words[-length:]), meanings):
                return before
    return None


def _stands_for(short: str, long: str, meanings: Meanings) -> bool:
    known = meanings(short)
    if known & meanings(long):
        return True
    letters = re.sub(r"[^a-z0-9]", "", re.sub(r"(?<=[A-Z])s$", "", short).lower())
    if known and len(letters) < 3:
        return False  # Two initials fit by chance: "OA (of ankle)".
    as_written = re.findall(r"[^\W_]+", re.sub(r"'s\b", "", long.lower()))
    # A known abbreviation of something else must fit by initials alone, or it may be a qualifier.
    return any(
        1 < len(words) <= _LONGEST_NAME and _spells(letters, words, initials_only=bool(known))
        for words in (as_written, name_key(long).split())
    )


def _spells(letters: str, words: list[str], initials_only: bool) -> bool:
    """Return whether every word gives its initial, in order, and no letter is left over."""

    @cache
    def fits(letter: int, index: int) -> bool:
        if index == len(words):
            return letter == len(letters)
        word = words[index]
        if word in _UNLETTERED and fits(letter, index + 1):
            return True
        if letters[letter : letter + 1] != word[0]:
            return False
        if fits(letter + 1, index + 1):
            return True
        if len(word) <= 3 and letters.startswith(word, letter):
            return fits(letter + len(word), index + 1)
        second = letters[letter + 1 : letter + 2]
        compound = not initials_only and len(word) >= _COMPOUND and second.isalpha() and second in word[3:-3]
        return compound and fits(letter + 2, index + 1)

    return fits(0, 0)
