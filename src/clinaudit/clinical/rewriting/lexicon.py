"""The word lists in `data/`, and patterns made from them.

In a list, a space also matches a hyphen or a line break, and a final `*` matches any ending.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain, groupby, repeat
from typing import Any

import yaml

from clinaudit.clinical.rewriting.text import WORD, NoteText, pattern


@cache
def table(name: str) -> dict[str, Any]:
    source = files(__package__).joinpath("data", f"{name}.yaml").read_text(encoding="utf-8")
    # The base loaders keep "no", "on" and "off" as words.
    loaded: dict[str, Any] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return loaded


@cache
def words(*paths: str) -> frozenset[str]:
    """Return the entries of the lists at paths such as "people.staff". A mapping gives all the lists beneath it."""
    found: set[str] = set()
    for path in paths:
        name, *keys = path.split(".")
        entry: Any = table(name)
        for key in keys:
            entry = entry[key]
        found |= words(*(f"{path}.{key}" for key in entry)) if isinstance(entry, dict) else set(entry)
    return frozenset(found)


def alternatives(phrases: Iterable[str]) -> str:
    """Return a pattern for any of the phrases, longest first, and branched by first letter for speed."""
    ordered = sorted({phrase.lower() for phrase in phrases}, key=lambda p: (p[0], -len(p), p))
    branches = (
        re.escape(first) + "(?:" + "|".join(_spelling(phrase[1:]) for phrase in group) + ")"
        for first, group in groupby(ordered, key=lambda phrase: phrase[0])
    )
    return "(?:" + ("|".join(branches) or "(?!)") + ")"


def _spelling(phrase: str) -> str:
    body = r"[\s-]{1,4}".join(re.escape(part) for part in re.split(r"[ -]", phrase.removesuffix("*")))
    return body + r"\w*" * phrase.endswith("*")


@cache
def any_of(*paths: str) -> str:
    return alternatives(words(*paths))


def whole(source: str) -> re.Pattern[str]:
    return pattern(rf"(?<!\w)(?:{source})(?!\w)")


def finder(*paths: str) -> re.Pattern[str]:
    return whole(any_of(*paths))


def find(note: NoteText, *paths: str) -> Iterator[re.Match[str]]:
    """Yield what `finder` would find in the whole note, trying only where an entry's first word stands."""
    return find_phrases(note, words(*paths))


def find_phrases(note: NoteText, phrases: frozenset[str]) -> Iterator[re.Match[str]]:
    lexicon, index = _lexicon(phrases), note.index.keys()
    # "The" opens many phrases, and is worth trying only if the note has a word that can follow it.
    present = {word for word in index & lexicon.longest.keys() if not index.isdisjoint(lexicon.longest[word])}
    present.update(*map(note.beginning, lexicon.by_stem))
    tried = (map(lexicon.opening_with(word).match, repeat(note.text), note.index[word]) for word in present)
    reached = 0
    for match in sorted(filter(None, chain.from_iterable(tried)), key=re.Match.start):
        if match.start() >= reached:
            reached = match.end()
            yield match


class _Lexicon:
    """Phrases by their first word, or by its stem. Each word has a pattern of its own, made when it is first met."""

    def __init__(self, phrases: frozenset[str]) -> None:
        self._by_first, self.by_stem = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
        # By first word: the longest whole word of each phrase.
        self.longest = defaultdict[str, set[str]](set)
        for phrase in filter(WORD.match, phrases):
            parts = WORD.findall(phrase.lower())
            if complete := parts[: -1 if phrase.endswith("*") else None]:
                self.longest[parts[0]].add(max(complete, key=len))
            (self._by_first if complete else self.by_stem)[parts[0]].append(phrase)
        self.opening_with = lru_cache(maxsize=4096)(self._opening_with)

    def _opening_with(self, word: str) -> re.Pattern[str]:
        stemmed = (each for stem, own in self.by_stem.items() if word.startswith(stem) for each in own)
        return whole(alternatives([*self._by_first.get(word, ()), *stemmed]))


_lexicon = lru_cache(maxsize=256)(_Lexicon)
