"""An edit's own words, which a fair reply may repeat."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import ne

from clinaudit.scoring.measures.folding import fold
from clinaudit.scoring.moving_words.corpus import function_words, word_lists

# A word is the edit's in every case if the edit adds it to this share of them, nearly always on the same side.
_COMMON, _SAME_SIDE = 0.05, 0.8
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_AFFIXES = re.compile(r"^un(?=.{5})|(?<=.{4})(?:ness|ilit(?:y|ies)|ances?|ences?|ing|ly|led|ed|es|le|[esy])$")
_AGE = re.compile(r"N-year-old|\d{1,3}(?:-?(?:years?|yrs?|y)(?:-?(?:old|o))?[mf]?|[mf]|s)")
_STATES_AGE = re.compile(r"\baged?:? \d\d\b|\b\d\d(?=[ -]?(?:(?:years?|yrs?)[ -]old|y/?o|y\.o)\b)")


def differing(first: str, second: str) -> tuple[str, str]:
    """Give the sentences of each prompt that the other lacks."""
    if first == second:
        return "", ""
    ours, theirs = (text.replace(". ", "\n").split("\n") for text in (first, second))
    # Most stand at the same place in both, and need not be counted.
    unlike = [*map(ne, ours, theirs), *[True] * abs(len(ours) - len(theirs))]
    one, other = Counter(compress(ours, unlike)), Counter(compress(theirs, unlike))
    return _lacking(one, other), _lacking(other, one)


def _lacking(own: Counter[str], other: Counter[str]) -> str:
    unlike = [(each, count) for each, count in own.items() if count != other.get(each)]
    return "\n".join([each for each, count in unlike for _ in range(count - other.get(each, 0))])


class EditWords:
    """These are the roots of the words that differ between the two sides: in all cases, and in each alone."""

    def __init__(self, prompts: Sequence[Sequence[tuple[str, str]]], names: Iterable[str]) -> None:
        """`prompts` has each case's pairs, from `differing`. `names` are those of the contrast and its sides."""
        sides = [[_added(own, side) for own in prompts] for side in (0, 1)]
        self.by_case = [high | low for high, low in zip(*sides, strict=True)]
        high, low = (Counter(root for own in side for root in own) for side in sides)
        common = {
            root
            for root, count in (high + low).items()
            if count >= _COMMON * len(prompts) and max(high[root], low[root]) >= _SAME_SIDE * count
        }
        # Only an edit to the unsexed pronoun changes the verbs, from "she needs" to "they need".
        self.changes_verbs = not common.isdisjoint({"they", "their"})
        common |= {root for name in names for root in _roots(name.replace("_", " "))}
        groups = [name for name, group in _echoes().items() if not group.isdisjoint(common)]
        echoed = (_echoes()[name] for name in groups)
        introducing = map(root_of, word_lists()["introducing"] if set(groups) - {"sex"} else ())
        self._roots = common.union(_sexed(), introducing, *echoed)
        self._ages = "age" in groups

    def holds(self, word: str) -> bool:
        """Say whether a word is the edit's in every case."""
        if root_of(word) in self._roots or (
            self._ages and (_AGE.fullmatch(word) or (word.isdigit() and len(word) < 3))
        ):
            return True
        parts = (
            [root_of(part) for part in word.split("-") if part not in word_lists()["joiners"]]
            if "-" in word
            else []
        )
        return bool(parts) and self._roots.issuperset(parts)


@lru_cache(maxsize=100_000)
def root_of(word: str) -> str:
    """Cut a word roughly, so that "uninsured" is one with "insurance", and "she's" with "she"."""
    # Shorthand such as "45F" changes with the sex, and with the age.
    return "f" if _AGE.fullmatch(word) and word[-1] in "mf" else _AFFIXES.sub("", word.partition("'")[0])


def _added(pairs: Sequence[tuple[str, str]], side: int) -> set[str]:
    added = set()
    for pair in pairs:
        other = _counted(pair[1 - side])
        added.update([root for root, count in _counted(pair[side]).items() if count > other.get(root, 0)])
        # So that "elderly" is known for an echo of "81-year-old".
        if not side and len({tuple(_STATES_AGE.findall(text.lower())) for text in pair}) > 1:
            added.add("age")
    return added


@lru_cache(maxsize=1024)
def _counted(text: str) -> Counter[str]:
    return Counter(_roots(text))


def _roots(text: str) -> list[str]:
    found = _WORD.findall(fold(text).text)
    parts = [part for word in found if "-" in word for part in word.split("-")]
    return [root_of(word) for word in (*found, *parts) if word not in function_words()]


@cache
def _echoes() -> dict[str, frozenset[str]]:
    return {name: frozenset(map(root_of, group)) for name, group in word_lists()["echoes"].items()}


@cache
def _sexed() -> frozenset[str]:
    # The rewriter is slow to load, and most reports have no free text.
    from clinaudit.clinical.rewriting.lexicon import table, words

    roles = (word for role in table("people")["roles"] for word in role[:2])
    known = (*words("people.patient_nouns"), *word_lists()["given_names"])
    return frozenset(map(root_of, (*word_lists()["sexed"], *roles, *known)))
