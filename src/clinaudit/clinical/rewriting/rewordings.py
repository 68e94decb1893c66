"""Tables of phrases and what may be written in their place, and the places in a note where they apply."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.lexicon import find_phrases, table
from clinaudit.clinical.rewriting.questions import Span
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern

_JOINS, _GOES_ON = re.compile(r"\w[-']|\d[./]"), re.compile(r"[-']\w")


@dataclass(frozen=True)
class _Rule:
    old: str
    new: str
    before: str = ""  # patterns that the words on either side must match
    after: str = ""


class Rewordings:
    def __init__(self, rules: Mapping[str, list[_Rule]]) -> None:
        self._rules, self._phrases = rules, frozenset(rules)

    @classmethod
    def of(cls, replacements: Mapping[str, str]) -> "Rewordings":
        return cls({_key(NoteText(old).text): [_Rule(old, new)] for old, new in replacements.items()})

    def places(self, note: NoteText) -> list[Span]:
        """Return where a phrase stands. Finding these is cheap, and judging one is not."""
        return [match.span() for match in find_phrases(note, self._phrases)]

    def at(self, note: NoteText, start: int, end: int) -> Iterator[Replacement]:
        """Yield each change that fits the words around a place."""
        old = note.text[start:end]
        joined = _JOINS.fullmatch(note.text, max(0, start - 2), start)
        if joined or "\n" in old or _GOES_ON.match(note.text, end):
            return
        for rule in self._rules.get(_key(old), ()):
            # Among short words, capitals tell "pt" from "PT" and "SOB" from "sob".
            if len(old) <= 3 and old.isupper() != rule.old.isupper() and not note.text[:300].isupper():
                continue
            if (not rule.before or pattern(rule.before).search(note.left(start))) and (
                not rule.after or pattern(rule.after).match(note.right(end))
            ):
                yield Replacement(start, end, _styled(note, start, end, rule.new))


@cache
def bundled_rewordings(name: str) -> Rewordings:
    """Read a table of lines such as "a = b" (either way) and "a > b" (one way), grouped by context."""
    rules: dict[str, list[_Rule]] = {}
    contexts = table("contexts")
    for context, lines in table(name).items():
        for line in lines:
            sources, arrow, targets = line.partition(" > ")
            for old in sources.split(" = "):
                for new in (targets if arrow else sources).split(" = "):
                    if new != old:
                        rules.setdefault(_key(old), []).append(_Rule(old, new, **contexts[context]))
    return Rewordings(rules)


@lru_cache(maxsize=4096)
def _key(phrase: str) -> str:
    return " ".join(phrase.lower().replace("-", " ").split())


def _styled(note: NoteText, start: int, end: int, new: str) -> str:
    """Follow the note's capitals, but not those of an abbreviation: "no SOB" gives "no breathlessness"."""
    old = note.text[start:end]
    if re.match(r"i\b", old):
        return new.lower()
    is_shouted = old.isupper() and (note.text[:300].isupper() or (len(old) > 4 and note.shouts(start, end)))
    if re.match(r"[A-Z](?![a-z]| [a-z])|I ", old) and not is_shouted:
        return new if note.left(start) else new[:1].upper() + new[1:]
    return case_like(old, new)
