"""A text as words and marks, for asking quickly what stands around thousands of them."""

import re
from bisect import bisect_left
from collections.abc import Container, Set
from itertools import accumulate

from clinaudit.clinical.rewriting.names.register import key_of

_TOKEN = re.compile(r"([^\W\d_]+(?:'(?![sS]\b)[^\W\d_]+)?|'[sS]\b|\d+|[^\s*_]|\n)")
_LONGEST_CUE = 5


class Tokens:
    """`keys` has each token in lower case. A possessive "'s" is a token of its own, and so is a line's end."""

    def __init__(self, text: str) -> None:
        parts = _TOKEN.split(text)
        self.written = parts[1::2]
        self.starts = list(accumulate(map(len, parts)))[:-1:2]
        self.keys = [key_of(each) for each in self.written]

    def key(self, index: int) -> str:
        """Return a token. The text's two ends read as a line's end."""
        return self.keys[index] if 0 <= index < len(self.keys) else "\n"

    def span(self, index: int) -> tuple[int, int]:
        return self.starts[index], self.starts[index] + len(self.written[index])

    def index_at(self, position: int) -> int:
        return bisect_left(self.starts, position)

    def is_capitalised(self, index: int) -> bool:
        return (
            0 <= index < len(self.keys)
            and self.written[index][0].isupper()
            and not self.written[index].isupper()
        )

    def opens_sentence(self, index: int) -> bool:
        return self.key(index - 1) in '\n.!?:]"“-•'

    def ending(self, index: int, phrases: Set[str]) -> int:
        """Return how many tokens the longest of the phrases has that ends in front of this one, or 0."""
        sizes = range(min(_LONGEST_CUE, index), 0, -1)
        return next((size for size in sizes if " ".join(self.keys[index - size : index]) in phrases), 0)

    def starting(self, index: int, phrases: Set[str]) -> bool:
        return any(" ".join(self.keys[index : index + size]) in phrases for size in range(1, _LONGEST_CUE))

    def back_over(self, index: int, marks: Container[str]) -> int:
        """Return the index of the first of up to three such marks in front of a token, or else its own."""
        first = index
        while first > max(0, index - 3) and self.keys[first - 1] in marks:
            first -= 1
        return first
