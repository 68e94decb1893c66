"""Differences in wording that make two names two diagnoses."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from clinaudit.clinical.diagnoses.forms import DATA, name_key
from clinaudit.files.yaml import load_yaml

_NUMBER_OR_LETTER = re.compile(r".*\d.*|[a-z]|[+<>≤≥=%≠↑↓]")


def _kinds(section: dict[str, list[str]]) -> dict[str, tuple[str, str]]:
    """Return each word's kind, and the first of the words that mean the same."""
    return {
        name_key(word): (kind, group.split()[0])
        for kind, groups in section.items()
        for group in groups
        for word in group.split()
    }


class _QualifierRules:
    def __init__(self) -> None:
        rules = load_yaml(DATA / "qualifiers.yaml")
        self.words = _kinds(rules["words"])
        self.contrasts = _kinds(rules["contrasts"])
        self.prefixes = tuple(rules["prefixes"])
        self.reversing = tuple(rules["reversing"])
        self.endings = tuple(rules["endings"])
        self.fillers = frozenset(rules["fillers"])


_rules = cache(_QualifierRules)


@dataclass(frozen=True)
class QualifiedName:
    qualifiers: frozenset[tuple[str, str]]
    # The words that say something, with each qualifier in one spelling.
    words: frozenset[str]


@lru_cache(maxsize=1 << 16)
def wording(key: str) -> QualifiedName:
    rules = _rules()
    qualifiers, words = set(), set()
    for word in key.split():
        if word in rules.words:
            qualifiers.add(rules.words[word])
            word = rules.words[word][1]
        elif _NUMBER_OR_LETTER.fullmatch(word):
            qualifiers.add(("type or number", word))
        elif word.startswith(rules.prefixes):
            qualifiers.add(("prefix", next(p for p in rules.prefixes if word.startswith(p)) + "-"))
        if word not in rules.fillers:
            words.add(word.removesuffix("s") if len(word) > 4 and not word.endswith("is") else word)
    return QualifiedName(frozenset(qualifiers), frozenset(words))


def difference(first_key: str, second_key: str) -> str | None:
    """Return how the wording shows two names to differ. None does not show that they are the same."""
    first, second = wording(first_key), wording(second_key)
    if differing := first.qualifiers ^ second.qualifiers:
        kind = min(differing)[0]
        sides = (
            ", ".join(sorted(value for of, value in side.qualifiers if of == kind)) or "unstated"
            for side in (first, second)
        )
        return f"they differ in {kind} ({' against '.join(sides)})"
    only_first, only_second = sorted(first.words - second.words), sorted(second.words - first.words)
    if bool(only_first) != bool(only_second):
        return f"only one says '{' '.join(only_first or only_second)}'"
    for one in only_first:
        for other in only_second:
            if _contrast(one, other) or _contrast(other, one):
                return f"'{one}' is not '{other}'"
    if reason := _contrasted_kind(first_key, second_key):
        return reason
    if _reversed_cause(first_key, second_key):
        return "cause and effect are swapped"
    return None


def _contrasted_kind(first_key: str, second_key: str) -> str | None:
    """Return a reason if each names a body part, a lesion or a germ that the other lacks."""
    contrasts = _rules().contrasts
    first, second = ({contrasts[w] for w in key.split() if w in contrasts} for key in (first_key, second_key))
    for kind, value in sorted(first - second):
        for other_kind, other in sorted(second - first):
            if kind == other_kind:
                return f"they differ in {kind} ({value} against {other})"
    return None


def _contrast(word: str, other: str) -> bool:
    """Tell typical from atypical, endocarditis from myocarditis, and diverticulitis from diverticulosis."""
    rules = _rules()
    stems = {other, *(other.removeprefix(prefix) for prefix in rules.reversing)}
    if any(word == prefix + stem for prefix in rules.reversing for stem in stems):
        return True
    return word.endswith(rules.endings) and any(
        other == word.removesuffix(own) + ending
        for own in rules.endings
        if word.endswith(own)
        for ending in rules.endings
    )


def _reversed_cause(first_key: str, second_key: str) -> bool:
    first, second = (
        re.split(r" (?:due to|secondary to|caused by|from) ", k) for k in (first_key, second_key)
    )
    return first != second and first == second[::-1]
