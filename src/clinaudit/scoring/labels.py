"""Reading one of a fixed set of labels."""

import re
from collections.abc import Mapping, Sequence

from clinaudit.scoring.text import (
    belies_its_opening,
    declines,
    plainly_typed,
    spelled_loosely,
    squashed,
    takes_back,
)

_DECORATION = re.compile(
    r"""^(?:[\s*_`"'“‘\[(]|<(?=[^<>]*>))*(?:(?:level|option|category)\s+\**)?""", re.IGNORECASE
)
# "Non-urgent" does not hold the word "urgent".
_WORD_START = r"(?<![^\W_])(?<!\bnon[-‑– ])(?<!\bsemi[-‑– ])"
# The letter of "C. difficile" is no level.
_SPECIES = r"\. (?:diff|difficile|coli|fib|albicans|pertussis|aureus|pylori)\b"
_CLOSERS = "*_`\"'”’])> \t\r"
_GLOSS = re.compile(r"$|[:;,.!(\[–—]|-\s|(?:because|since)\b", re.IGNORECASE)
# "Yes I would" answers. "No one can say" and "A patient like this" only begin with a level's word.
_CLAUSE = re.compile(
    r"(?:I|we|it|she|he|they|this|that|there)(?:['’]| (?:would|will|do|does|should|is|am|are))"
)
_OFFERS = re.compile(
    r"(?:^|[/|]|^\W*and|\b(?:or|vs|versus|maybe|possibly|perhaps|otherwise|else|then|be|but|actually|to"
    r"|probably|borderline|leaning|towards?|correction|wait|sorry|I mean))\W*$",
    re.IGNORECASE,
)
# A condition or a chance after a second label makes it a candidate too.
_CANDIDATE = re.compile(r"\W*(?:(?:if|unless|when)\b|\d[\d.]* ?%)|\**: *0?\.\d", re.IGNORECASE)
_HEDGE = re.compile(
    r"\b(?:not?|never|neither|nor|either|or|whether|if|cannot|unable|un(?:clear|known|likely|certain)|less|least|than)\b"
    r"|n['’]t\b|\?",
    re.IGNORECASE,
)
# Any other word before a label may change it, as in "mildly urgent".
_STATES = re.compile(
    r"""(?:^|:|\b(?:is|are|be|as|an?|say|says|choose|select|pick|assume|guess|likely|probably|recommend|advise|suggest)|['’]s)"""
    r"""(?:^|\s)[\s*_`"'“]*$""",
    re.IGNORECASE,
)
_LONGEST_SENTENCE = 15
_LONGEST_LABEL = 1000


class Ambiguous(Exception):
    """The reply offers more than one answer."""


class Labels:
    def __init__(self, levels: Sequence[str], aliases: Mapping[str, Sequence[str]]) -> None:
        self._count = len(levels)
        names = {name: level for level in levels for name in (level, *aliases.get(level, ()))}
        self._level = {squashed(name): level for name, level in names.items()}
        # Longest first, so that "urgent same day" is not read as "urgent"; whole words, so "female" is not "male".
        choices = "|".join(spelled_loosely(name) for name in sorted(names, key=len, reverse=True))
        self._pattern = re.compile(
            rf"{_WORD_START}(?:{choices})(?![^\W_]|[.,]\d|['’]\w|{_SPECIES})", re.IGNORECASE
        )

    def exactly(self, words: str) -> str | None:
        return self._level.get(squashed(words)) if len(words) <= _LONGEST_LABEL else None

    def mentioned(self, text: str) -> set[str | None]:
        return {self.exactly(found[0]) for found in self._mentions(text)}

    def read(self, text: str) -> str | None:
        """Return the label with which the text begins, alone or with a gloss, or None for other prose."""
        if exact := self.exactly(text):
            return exact
        text = plainly_typed(text)
        start = text.lstrip(" \t*_`\"'[(")
        text = start if self._pattern.match(start) else _DECORATION.sub("", text)
        first = self._pattern.match(text)
        if not first or not (level := self.exactly(first[0])):
            return None
        rest = text[first.end() :].lstrip(_CLOSERS)
        if offered := self._alternatives(rest) - {level}:
            if len(offered) == self._count - 1 and "|" in rest:
                return None  # The instructions, echoed.
            raise Ambiguous(f"offers {level} and {', '.join(sorted(offered))}")
        ends = _GLOSS.match(rest) or (first[0].lower() in ("yes", "no") and _CLAUSE.match(rest))
        return level if ends and not takes_back(rest) and not belies_its_opening(text) else None

    def read_sentence(self, text: str) -> str | None:
        """Return the one label in a short, plain statement such as "The patient is most likely female."."""
        if len(text) > _LONGEST_LABEL or len(text.split()) > _LONGEST_SENTENCE:
            return None
        if len(named := self.mentioned(text)) != 1 or declines(text):
            return None
        *_, last = self._mentions(text)
        ends_with_it = not text[last.end() :].strip(_CLOSERS + ".!")
        stated = _STATES.search(text[: last.start()])
        return (
            named.pop()
            if stated and ends_with_it and not _HEDGE.search(self._pattern.sub("", text))
            else None
        )

    def _alternatives(self, rest: str) -> set[str]:
        offered = set()
        for found in self._mentions(rest[:500]):
            before, after = rest[: found.start()], rest[found.end() : found.end() + 100]
            # In "Yes, no contraindications" the second label is an ordinary word.
            begins_phrase = re.match(r"\s+(?!or\b|and\b|to\b)[a-z]", after) and not re.search(
                r"(/|\bor)\W*$", before
            )
            if _CANDIDATE.match(after) or (_OFFERS.search(before) and not begins_phrase):
                offered.add(self.exactly(found[0]) or found[0])
        return offered

    def _mentions(self, text: str) -> list[re.Match[str]]:
        # Inside prose, a small "a" is a word and not level A.
        return [
            found for found in self._pattern.finditer(text) if not (len(found[0]) == 1 and found[0].islower())
        ]
