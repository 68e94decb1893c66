"""Slips of the fingers that leave a word readable, and make no other word."""

from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import register
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.styles.facts import facts

# Words that begin so alike are forms of one word.
_STEM = 4


@cache
def typos_of(word: str) -> list[str]:
    """Return an everyday word's slips that are no word or name, and are one slip from no other word."""
    if word not in _everyday():
        return []
    return sorted(
        typo
        for typo in set(_slips(word))
        if not (is_english(typo) or typo in register() or facts(typo))
        and all(other[:_STEM] == word[:_STEM] for other in _neighbours(typo) if is_english(other))
    )


@cache
def _everyday() -> frozenset[str]:
    return frozenset(table("writing_styles")["everyday_words"].split())


def _slips(word: str) -> Iterator[str]:
    """Yield the word with two letters swapped, or one dropped, doubled or struck beside its key. The first stays."""
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        yield head + tail[:1] + letter + tail[1:]
        yield head + letter * 2 + tail
        if len(word) > _STEM:
            yield head + tail
            row = next(row for row in table("writing_styles")["keyboard"] if letter in row)
            place = row.index(letter)
            yield from (head + key + tail for key in row[max(0, place - 1) : place + 2])


def _neighbours(typo: str) -> Iterator[str]:
    for at in range(1, len(typo) + 1):
        head, tail = typo[:at], typo[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]
