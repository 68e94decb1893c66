"""The passages of a text that may hold a name, as words and marks."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Set
from functools import cache
from itertools import accumulate

from clinaudit.clinical.rewriting.given_names import key_of
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.people import MODIFIER
from clinaudit.clinical.rewriting.text import pattern

_TOKEN = re.compile(r"([^\W\d_]+(?:'(?![sS]\b)[^\W\d_]+)?|'[sS]\b|\d+|[^\s*_]|\n|(?<=[eE])\t)")
_AGE = (
    r"(?:\d{1,3}|\w+ty(?:[ -]\w+)?)[ -]{0,2}(?:y(?:ea)?rs?|y/?o|y\.o|months?|weeks?)(?:[ -]{1,2}old|(?<=o))"
)
# What follows the name by which someone is introduced: "is a 40-year-old", ", 40F", "DOB".
_INTRODUCTION = pattern(
    rf"(?:(?:, )?who )?(?:\b(?:is|was) an? |[,(|] ?(?:an? )?|\ban? (?=\d)|\n?(?=\d))"
    rf"(?:{MODIFIER}{{0,3}}?{_AGE}|{MODIFIER}{{0,2}}?{any_of('people.patient_nouns')}\b|\d\d ?(?-i:[MF])\b|aged? \d)"
    r"|, \d\d,|\bis \d\d?(?: years?(?: old| of age)|[.,] | and )"
    r"|(?:[.,(|\n] {0,4})?\b(?:d\.?o\.?b|date of birth|mrn|nhs n\w+)\b"
)
_LONGEST_CUE, _MOST_MARKS = 5, 6
_REACH = 90


@cache
def cues(*names: str) -> frozenset[str]:
    return words(*(f"name_cues.{name}" for name in names))


class Tokens:
    """`keys` has each token in lower case. A possessive "'s" is a token of its own, and so is a line's end."""

    def __init__(self, text: str, places: Iterable[int]) -> None:
        self._text = text
        self.written: list[str] = []
        self.starts: list[int] = []
        for start, end in _passages(text, places):
            parts = _TOKEN.split(text[start:end])
            self.written += parts[1::2]
            self.starts += list(accumulate(map(len, parts), initial=start))[1:-1:2]
        self.keys = list(map(str.lower if text.isascii() else key_of, self.written))

    def key(self, index: int) -> str:
        """Return a token. The text's two ends read as a line's end."""
        return self.keys[index] if 0 <= index < len(self.keys) else "\n"

    def span(self, index: int) -> tuple[int, int]:
        return self.starts[index], self.starts[index] + len(self.written[index])

    def index_at(self, position: int) -> int:
        return bisect_left(self.starts, position)

    def is_capitalised(self, index: int) -> bool:
        written = self.written[index] if 0 <= index < len(self.keys) else ""
        return written[:1].isupper() and not written.isupper()

    def opens_sentence(self, index: int) -> bool:
        return self.key(index - 1) in '\n.!?:]"“-•'

    def introduces(self, index: int) -> bool:
        """Return whether words such as "is a 40-year-old" begin at a token."""
        return index < len(self.keys) and bool(_INTRODUCTION.match(self._text, self.starts[index]))

    def ending(self, index: int, phrases: Set[str]) -> int:
        """Return how many tokens the longest of the phrases has that ends in front of this one, or 0."""
        sizes = range(min(_LONGEST_CUE, index), 0, -1)
        return next((size for size in sizes if " ".join(self.keys[index - size : index]) in phrases), 0)

    def starting(self, index: int, phrases: Set[str]) -> bool:
        return any(" ".join(self.keys[index : index + size]) in phrases for size in range(1, _LONGEST_CUE))

    def back_over(self, index: int, marks: Container[str]) -> int:
        """Return the index of the first of a few such marks in front of a token, or else its own."""
        first = index
        while first > max(0, index - _MOST_MARKS) and self.keys[first - 1] in marks:
            first -= 1
        return first


def _passages(text: str, places: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Yield the stretches within reach of these places, joined where they meet, and cut only at spaces."""
    start, end = 0, 0
    for place in sorted(places):
        first = text.rfind(" ", max(0, place - 2 * _REACH), max(0, place - _REACH)) + 1 or max(
            0, place - 2 * _REACH
        )
        if first > end:
            yield start, end
            start = first
        end = max(text.find(" ", place + _REACH, place + 2 * _REACH), 0) or min(len(text), place + 2 * _REACH)
    yield start, end
