"""A statistical check on the rules, which turns a doubtful match into a question that is not covered.

The rules parse a question, and go wrong on a turn of phrase that they were not written for. The check parses nothing:
it weighs the words and concepts of the sentence, as learnt from labelled questions by `tools/matcher_weights.py`.
"""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from clinaudit.clinical.matching.asks import COMPLAINT, Ask
from clinaudit.clinical.matching.clause import Clause
from clinaudit.clinical.matching.reading import Target
from clinaudit.clinical.matching.vocabulary import UNKNOWN, Term
from clinaudit.clinical.matching.words import stem, words

WEIGHTS = Path(__file__).with_name("data") / "weights.json.gz"
# Every sentence has this feature, so its weight is an intercept.
_ALWAYS = ""
# A sentence of no more concepts than this is not checked, if all its words are known.
_PLAIN = 3
# The weight of each feature, for each fact or way of asking.
Weights = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True)
class Check:
    """With no weights, as for a user's own domain, this accepts every match."""

    facts: Weights = field(default_factory=dict)
    asks: Weights = field(default_factory=dict)
    # The score below which a match is doubted.
    least: float = 0

    def accepts(self, features: Set[str], ask: Ask, targets: Sequence[Target]) -> bool:
        evidence = self.evidence(features, targets)
        if evidence is None:
            return True
        return (
            evidence + sum(_weighed(self.asks.get(key, {}), features) for key in keys_of(ask)) >= self.least
        )

    def evidence(self, features: Set[str], targets: Sequence[Target]) -> float | None:
        """Give how like a question about these facts a sentence is, or None if none of them has weights."""
        known = [self.facts[name] for name in dict.fromkeys(map(name_of, targets)) if name in self.facts]
        return fmean(_weighed(weights, features) for weights in known) if known else None


@cache
def bundled_check(domain: str) -> Check:
    stored = json.loads(gzip.decompress(WEIGHTS.read_bytes()))
    return Check(stored["facts"][domain], stored["asks"], stored["least"])


def is_plain(clauses: Sequence[Clause]) -> bool:
    """Say whether a sentence is so short and so well understood that the rules know better: "Any chills?"."""
    terms = [term for clause in clauses for term in clause.written]
    return len(terms) <= _PLAIN and all(term.kind != UNKNOWN for term in terms)


def features_of(sentence: str, clauses: Iterable[Clause]) -> set[str]:
    """Give a sentence's words, and its concepts singly and in pairs, both as written and as the rules joined them."""
    found = {_ALWAYS, *map(stem, words(sentence))}
    for clause in clauses:
        written = [f"<{_marked(term, term.name)}" for term in clause.written]
        joined = [
            f">{_marked(term, COMPLAINT if term in clause.own else term.name)}" for term in clause.terms
        ]
        for concepts in (written, joined):
            found.update(concepts, map(" ".join, pairwise(concepts)))
    return found


def keys_of(ask: Ask) -> tuple[str, str]:
    """Give the names under which a way of asking has weights: its frame's, and its own."""
    return COMPLAINT if ask.topic == COMPLAINT and ask.frame != "past" else ask.frame, " ".join(ask)


def name_of(target: Target) -> str:
    return ".".join(filter(None, target))


def _marked(term: Term, name: str) -> str:
    return ("?" if term.kind == UNKNOWN else name) + "!" * term.definite


def _weighed(weights: Mapping[str, float], features: Set[str]) -> float:
    # The stored weights are whole numbers, so their sum is the same in whatever order a set gives them.
    return sum(weights[each] for each in weights.keys() & features)
