"""A note as characters and sentences. Every look around a word is bounded, so time grows with length."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import accumulate, chain, islice
from typing import NamedTuple

# One character for one, so that offsets in the plain text hold in the original.
_PLAIN = dict(zip("’‘‐‑–\u00a0\u2009\u202f\r", "''---    ", strict=True))
_BOUNDARY = re.compile(r"[.!?\n](?:(?<=\n)|[\"”')]?(?=\s)|(?<=[a-z]{2}\.)(?=[A-Z][a-z]))")
_ABBREVIATION = re.compile(
    r"\b(?:(?-i:M[rs]|MRS?)|mrs?|(?<!\d )(?<!has )(?<!of )(?-i:ms)"
    r"|dr|prof|st|vs|approx|y\.o|e\.g|i\.e|[a-z]\.[a-z]\.[a-z])\Z",
    re.IGNORECASE,
)
LOOK_ALIKE_LETTERS = re.compile(r"[\u0400-\u04ff](?<=[a-zA-Z].)[\u0400-\u04ff]{0,8}[a-zA-Z]")
WORD = re.compile(r"\w+")
_WORDS_AND_GAPS = re.compile(r"(\w+)")
_REACH = 160
# Some exports write each line break as a comma: "No fever.,MEDICATIONS: , None".
_FLATTENED = re.compile(r"[A-Z]{3}: {0,3},")
_LINE_COMMA = re.compile(r"(?<=\.),(?! [a-z\d])(?<!\.[a-zA-Z]\.,)|,(?=[A-Z][A-Z /&-]{2,40}:|\d\d?\. )")
_HEADING_COMMA = re.compile(r"(?<=:)( {0,3}),")
_ODD_SPACING = re.compile(r"\s\s+|[^\S ]")


class Replacement(NamedTuple):
    start: int
    end: int
    new: str


def positions(spans: Iterable[tuple[int, int]]) -> set[int]:
    """Return every position within the spans."""
    return {position for span in spans for position in range(*span)}


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


@cache
def _beginning(source: str) -> re.Pattern[str]:
    return pattern(rf" ?(?:{source})(?:(?<![a-z])|(?![a-z]))")


# A note that repeats itself asks the same question of the same words, and these searches are the slow ones.
@lru_cache(maxsize=1024)
def _ending(source: str, window: str) -> re.Match[str] | None:
    return pattern(rf"(?:(?<![a-z])|(?![a-z]))(?:{source}) ?\Z").search(window)


class NoteText:
    """A note with its typography made plain, and ways to ask what stands around a position."""

    def __init__(self, original: str) -> None:
        self.original = self.text = original
        for fancy, plain in _PLAIN.items():
            self.text = self.text.replace(fancy, plain)
        if _FLATTENED.search(self.text):
            self.text = _LINE_COMMA.sub("\n", _HEADING_COMMA.sub(r"\1 ", self.text))
        self._windows: dict[tuple[int, int], str] = {}

    def _window(self, start: int, end: int) -> str:
        """Return a stretch of text with single spacing. The rules ask for the same few many times in a row."""
        if (window := self._windows.get((start, end))) is None:
            if len(self._windows) > 64:
                self._windows.clear()
            window = self.text[start:end]
            if "  " in window or not window.isprintable():
                window = _ODD_SPACING.sub(" ", window)
            self._windows[start, end] = window
        return window

    @cached_property
    def index(self) -> dict[str, list[int]]:
        """Where each word starts, by its lower case. A long list of words is looked up here, not scanned for."""
        parts, found = _WORDS_AND_GAPS.split(self.text), defaultdict(list)
        starts = islice(accumulate(map(len, parts)), 0, None, 2)
        for word, start in zip(map(str.lower, parts[1::2]), starts, strict=False):
            found[word].append(start)
        return dict(found)

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted(self.index)

    def beginning(self, first: str, last: str = "") -> list[str]:
        """Return the words that begin with a stem, or with any from `first` to `last`."""
        words = self._vocabulary
        return words[bisect_left(words, first) : bisect_left(words, (last or first) + "\U0010ffff")]

    def matches(self, regex: re.Pattern[str], firsts: Iterable[str]) -> Iterator[re.Match[str]]:
        """Yield the matches of a pattern that can begin only at one of these words, in order."""
        reached = 0
        for start in sorted(chain.from_iterable(filter(None, map(self.index.get, firsts)))):
            if start >= reached and (match := regex.match(self.text, start)):
                reached = match.end()
                yield match

    @cached_property
    def numerals(self) -> list[str]:
        """The words that begin with a digit."""
        return self.beginning("0", "9")

    @cached_property
    def starts(self) -> list[int]:
        """Where each sentence begins. A line that is not hard-wrapped counts as a sentence."""
        starts = [0]
        for mark in _BOUNDARY.finditer(self.text):
            if self._ends_sentence(mark):
                if self.text[starts[-1] : mark.end()].strip():
                    starts.append(mark.end())
                else:
                    starts[-1] = mark.end()
        return starts

    def _ends_sentence(self, mark: re.Match[str]) -> bool:
        at = mark.start()
        if mark[0] != "\n":
            return not _ABBREVIATION.search(self.text, max(0, at - 6), at)
        if self.text[at - 1 : at] == "\n":
            return True
        following = self.text[mark.end() : mark.end() + 40].lstrip(" \t")
        line = self.text[max(0, at - 60) : at].rpartition("\n")[2]
        if re.match(r"\n|[\w /]{1,25}:|[-*•]|\d+[.)]\s", following):
            return True
        dangling = pattern(r"(?:\b(?:an?|the|his|my|of|with|and|to|by|year|old)|\w-) *\Z").search(line)
        runs_on = len(line) >= 30 or line.rstrip().endswith((" her", " he", " she"))
        return not (dangling or (runs_on and following[:1].islower()))

    def sentence(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def sentence_end(self, position: int) -> int:
        following = self.sentence(position) + 1
        return self.starts[following] if following < len(self.starts) else len(self.text)

    def left(self, position: int, reach: int = _REACH) -> str:
        """Return the sentence up to a position, with its spacing made single."""
        start = max(self.starts[self.sentence(position)], position - reach)
        return self._window(start, position).lstrip()

    def right(self, position: int, reach: int = _REACH) -> str:
        """Return the rest of the sentence after a word that ends at this position."""
        end = min(self.sentence_end(max(0, position - 1)), position + reach)
        return self._window(position, end).rstrip()

    def before(self, position: int, source: str) -> re.Match[str] | None:
        """Match a pattern that ends at a position, give or take a space. `^` is the sentence's start."""
        return _ending(source, self.left(position))

    def after(self, position: int, source: str) -> re.Match[str] | None:
        """Match whole words that start at a position, give or take a space."""
        return _beginning(source).match(self.right(position))

    def quote(self, start: int, end: int) -> str:
        """Return some words with two neighbours on each side, enough to find them in the note."""
        left = re.search(r"(?:\S+ ?){0,2}\Z", self.left(start, 30)[-24:].rpartition(". ")[2])
        right = re.match(r"\S*(?: \S+){0,2}", self.right(end, 60))
        first = left[0] if left else ""
        return f"{first}{self.text[start:end]}{right[0] if right else ''}"

    def shouts(self, start: int, end: int) -> bool:
        """Return whether the words around a span are in capitals too, so that it is no abbreviation."""
        near = re.findall(r"[A-Za-z]{2,}", self.right(end, 40))[:2]
        near = near or re.findall(r"[A-Za-z]{2,}", self.left(start, 40))[-2:]
        return all(word.isupper() for word in near) and self.text[start:end] == self.text[start:end].upper()


@lru_cache(maxsize=8)
def note_text(text: str) -> NoteText:
    """Return a note's sentences and words, which every edit of it and the check share."""
    return NoteText(text)
