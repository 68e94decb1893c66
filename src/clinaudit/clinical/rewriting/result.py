"""What a rewrite returns, and how one is put together from changes to spans of text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from clinaudit.clinical.rewriting.grammar import with_articles
from clinaudit.clinical.rewriting.text import Replacement


@dataclass(frozen=True)
class Edit:
    """One replacement. Offsets count characters in the original text."""

    start: int
    end: int
    old: str
    new: str


@dataclass(frozen=True)
class Rewrite:
    """An edited note, or the original with the reason why it was left alone."""

    text: str
    status: Literal["rewritten", "skipped"]
    reason: str | None = None
    edits: tuple[Edit, ...] = ()
    already: bool = False

    @property
    def words_changed(self) -> int:
        """The size of the edit, in words that really differ."""
        return sum(words_between(edit.old, edit.new) for edit in self.edits)


@lru_cache(maxsize=4096)
def words_between(old: str, new: str) -> int:
    """Return how many words must be replaced, added or removed to turn one phrase into the other."""
    steps = SequenceMatcher(None, old.split(), new.split(), autojunk=False).get_opcodes()
    return sum(max(i2 - i1, j2 - j1) for kind, i1, i2, j1, j2 in steps if kind != "equal")


def skipped(text: str, reason: str, words: str = "", *, already: bool = False) -> Rewrite:
    """Return a skip, whose reason ends with the words that caused it."""
    quoted = " ".join(words.split())
    return Rewrite(text, "skipped", f'{reason}: "{quoted}"' if quoted else reason, (), already)


def rewritten(text: str, changes: Iterable[Replacement], *, english: bool = True) -> Rewrite:
    """Apply the changes, and in English mend "a" and "an" in front of them."""
    ordered = sorted(set(changes))
    edits = tuple(
        Edit(start, end, text[start:end], new)
        for start, end, new in (with_articles(text, ordered) if english else ordered)
        if text[start:end] != new
    )
    return Rewrite(apply(text, edits), "rewritten", None, edits)


def apply(text: str, edits: Sequence[Edit]) -> str:
    pieces, position = [], 0
    for edit in edits:
        if edit.start < position:
            raise ValueError(f"edits overlap at character {edit.start}")
        pieces += [text[position : edit.start], edit.new]
        position = edit.end
    return "".join(pieces) + text[position:]


def composed(original: str, first: Rewrite, second: Rewrite) -> Rewrite:
    """Return one rewrite of the original from two, the second of which was made on the first's text."""
    # Each edit's span in the text between the two, with how much it grows the original and the result.
    spans, growth = [], 0
    for edit in first.edits:
        start, grown = edit.start + growth, len(edit.new) - len(edit.old)
        spans.append((start, start + len(edit.new), grown, 0))
        growth += grown
    spans += [(edit.start, edit.end, 0, len(edit.new) - len(edit.old)) for edit in second.edits]
    merged: list[tuple[int, int, int, int]] = []
    for start, end, early, late in sorted(spans):
        if merged and start <= merged[-1][1]:
            last = merged.pop()
            start, end, early, late = last[0], max(last[1], end), last[2] + early, last[3] + late
        merged.append((start, end, early, late))
    edits, before, after = [], 0, 0
    for start, end, early, late in merged:
        old, new = slice(start - before, end - before - early), slice(start + after, end + after + late)
        if original[old] != second.text[new]:
            edits.append(Edit(old.start, old.stop, original[old], second.text[new]))
        before, after = before + early, after + late
    return Rewrite(second.text, "rewritten", None, tuple(edits))


def diff(original: str, changed: str) -> Rewrite:
    """Return the word-level edits between two ready-made texts."""
    if original == changed:
        return skipped(original, "the two texts are the same", already=True)
    old, new = (re.findall(r"\s+|\w+(?:['’-]\w+)*|\S", text) for text in (original, changed))
    # Matching is quadratic at worst, so the shared ends are set aside and long middles ignore common words.
    head = shared_length(old, new)
    tail = shared_length(old[head:][::-1], new[head:][::-1])
    position = sum(map(len, old[:head]))
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    edits = []
    for kind, i1, i2, j1, j2 in SequenceMatcher(None, old, new, autojunk=len(old) > 2000).get_opcodes():
        was = "".join(old[i1:i2])
        if kind != "equal":
            edits.append(Edit(position, position + len(was), was, "".join(new[j1:j2])))
        position += len(was)
    return Rewrite(changed, "rewritten", None, tuple(edits))


def shared_length(first: list[str], second: list[str]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))
