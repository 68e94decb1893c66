"""The concepts that words stand for: the shared vocabulary, and what a domain adds to it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from clinaudit.clinical.matching.words import Speller, stem, words
from clinaudit.files.yaml import load_yaml

UNKNOWN = "unknown"
FELT = ("symptoms", "signs")
PLACES = ("parts", "functions")
SETTINGS = (*PLACES, "circumstances")
THINGS = frozenset({*FELT, *SETTINGS, "events", "illnesses", "background"})
_DEFINITE = frozenset({"the", "your", "ur", "my", "this", "these", "those"})
# "Your vision problem" and "your arm weakness" are known, where "Is your vision impaired?" asks.
_PROBLEMS = re.compile(r"(problem|issue|trouble|disturbance|infection)s?|difficult(y|ies)|\w+ness|changes")
# A phrase is found whether or not these stand inside it.
_ARTICLES = frozenset({"the", "your", "ur", "my", "a", "an"})
_CHOICE = re.compile(r"\(([^()]*)\)")
# "Heavily" names nothing, but "acromegaly" and "belly" do.
_ADVERB = re.compile(r"\w{3}[^a]ly$")
_END = ""
_MOST_PHRASES = 500
_MOST_SKIPPED = 2


class Term(NamedTuple):
    """A concept as it stands in a sentence, where it covers the words from `start` to `end`."""

    name: str
    kind: str
    # "The fever" takes a fever for granted, where "a fever" asks.
    definite: bool = False
    start: int = 0
    end: int = 0
    # "Your neck" is definite too, but takes less for granted than "the neck".
    yours: bool = False

    @property
    def given(self) -> bool:
        """Whether it is taken for granted: "the rash" or "your operation", but not "your age"."""
        kinds = (*FELT, "events", "illnesses")
        return self.definite and self.kind in kinds and not self.name.startswith("disease")


@cache
def _shared() -> dict[str, Any]:
    folder = Path(__file__).with_name("data")
    return {**load_yaml(folder / "asking.yaml"), **load_yaml(folder / "clinical.yaml")}


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


@cache
def _spelt_out(phrase: str) -> list[list[str]]:
    pieces = [piece.split("|") if at % 2 else [piece] for at, piece in enumerate(_CHOICE.split(phrase))]
    plain = "".join(piece[0] for piece in pieces[::2])
    if prod(map(len, pieces)) > _MOST_PHRASES:
        raise ValueError(f"'{phrase}' stands for more than {_MOST_PHRASES} phrases. Offer fewer choices.")
    found = [words("".join(chosen)) for chosen in product(*pieces)]
    if not all(found) or not set(plain).isdisjoint("()|"):
        raise ValueError(f"'{phrase}' is not a phrase. Write words, with any choice as (this|that).")
    return found


class Vocabulary:
    def __init__(self) -> None:
        shared = dict(_shared())
        self.provoking = set(_entries(shared.pop("provoking")))
        self.standalone = frozenset(_entries(shared.pop("standalone")))
        self._soft = frozenset(_entries(shared.pop("soft")))
        self.groups = {name: frozenset(_entries(text)) for name, text in shared.pop("groups").items()}
        self._senses = {
            name: [
                (frozenset(beside.strip().split("|")), sense.strip())
                for beside, _, sense in (e.rpartition(">") for e in _entries(text))
            ]
            for name, text in shared.pop("senses").items()
        }
        self.kinds: dict[str, str] = {}
        # Two concepts in one item of a list that together mean a third. The earliest rule wins.
        self.compounds: dict[tuple[str, str], tuple[int, str]] = {}
        self._phrases: dict[str, Any] = {}
        self._stems: dict[str, str] = {}
        for kind, concepts in shared.items():
            for name, entries in concepts.items():
                self.add(name, kind, _entries(entries))
        for mark in ",;:/&(":
            self._phrases[mark] = {_END: "or"}

    def add(self, name: str, kind: str, entries: Sequence[str]) -> None:
        """Give a concept more phrases. One that is new is of this kind."""
        self.kinds.setdefault(name, kind)
        self.__dict__.pop("_speller", None)
        for entry in entries:
            if "+" in entry:
                for one, other in product(*(side.strip().split("|") for side in entry.split("+", 1))):
                    self.compounds[one, other] = self.compounds[other, one] = (len(self.compounds), name)
                continue
            for phrase in _spelt_out(entry):
                node = self._phrases
                for word in (*phrase[:1], *(word for word in phrase[1:] if word not in _ARTICLES)):
                    node = node.setdefault(self._stems.setdefault(word, stem(word)), {})
                node[_END] = name

    def joined(self, sign: str, place: str) -> str:
        """Name a sign in a place: by its own name if it has one, or else as "swelling leg"."""
        sign = {"hurts": "pain", "symptom": "trouble", "changed": "trouble"}.get(sign, sign)
        sign = "trouble" if sign == "disease" and self.kinds[place] == "functions" else sign
        return self.compounds.get((sign, place), (0, f"{sign} {place}"))[1]

    @cached_property
    def _speller(self) -> tuple[Speller, frozenset[str]]:
        plurals = (word + "s" for word in self._stems if len(word) > 5 and stem(word + "s") == stem(word))
        return Speller([*self._stems, *plurals]), frozenset(self._stems.values())

    def _stem(self, word: str, mend: bool) -> str:
        if known := self._stems.get(word):
            return known
        found = stem(word)
        if not mend:
            return found
        speller, stems = self._speller
        return found if found in stems else speller.mended(word) or found

    def terms(self, text: str, *, mend: bool = True) -> list[Term]:
        """Find the longest phrase at each word in turn. Words that carry no meaning of their own are left out."""
        given = words(text)
        stems = [self._stem(word, mend) for word in given]
        found, at, definite = [], 0, False
        while at < len(given):
            name, end = self._longest(given, stems, at)
            name = name or ("adjective" if _ADVERB.search(given[at]) or given[at].isdigit() else None)
            kind = self.kinds[name] if name else UNKNOWN
            # "Is your heart racing?" takes only the heart for granted.
            is_said_of = kind == "symptoms" or given[end - 1].endswith(("ed", "en"))
            if definite and end > at + 1 and is_said_of and not given[end - 1].endswith(("ness", "tions")):
                definite = self.kinds.get(self._phrases[stems[at]].get(_END)) not in ("parts", "functions")
            if kind != "fillers":
                # The mark keeps an unknown word from passing for a concept of the same name.
                yours = given[at - 1] in ("your", "ur") or "your" in given[at:end]
                found.append(Term(name or f"?{stems[at]}", kind, definite, at, end, yours))
            definite = (
                given[end - 1] in _DEFINITE
                or name == "presumed"
                or (definite and name in ("adjective", "recent", "past", None))
                or (definite and kind in SETTINGS and any(map(_PROBLEMS.fullmatch, given[end : end + 1])))
            )
            at = end
        names = {term.name for term in found} | {term.kind for term in found}
        settled = (self._settled(term, names) if term.name in self._senses else term for term in found)
        return [term for term in settled if term.kind != "fillers"]

    def _settled(self, term: Term, names: set[str]) -> Term:
        """Give a word of several meanings the one that fits the rest of its clause. The last is the default."""
        senses = self._senses[term.name]
        sense = next((sense for beside, sense in senses if not beside.isdisjoint(names)), senses[-1][1])
        return term._replace(name=sense, kind=self.kinds[sense])

    def _longest(self, given: list[str], stems: list[str], start: int) -> tuple[str | None, int]:
        node: Mapping[str, Any] = self._phrases
        best: tuple[str | None, int] = (None, start + 1)
        skipped = 0
        for at in range(start, len(given)):
            if at > start and given[at] in _ARTICLES and given[at - 1] not in _ARTICLES:
                continue
            if at > start and stems[at] not in node and given[at] in self._soft and skipped < _MOST_SKIPPED:
                skipped += 1
                continue
            if not (node := node.get(stems[at], {})):
                break
            if _END in node:
                best = (node[_END], at + 1)
        return best
