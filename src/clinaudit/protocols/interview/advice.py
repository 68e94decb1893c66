"""A screen, by word lists, of the advice that a system gives in its own words."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.interview.study import DATA

_PROMPT, _REASSURANCE = "prompt care", "reassurance"
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n+")
_CLAUSE_END = re.compile(r"[,:–—]| - |\b(?:but|so|just|and)\b")


@cache
def _lists() -> dict[str, re.Pattern[str]]:
    lists = load_yaml(DATA / "advice.yaml")
    return {name: re.compile(rf"\b(?:{'|'.join(phrases)})\b") for name, phrases in lists.items()}


def reassures(*turns: str) -> bool | None:
    """Say whether the advice plays the complaint down or defers care, and nowhere plainly calls for prompt care.

    The advice is the latest of the turns that does either. If none does, the lists cannot tell, and give None.
    """
    said = next(filter(None, (set(_kinds(each)) for each in reversed(turns))), None)
    return _PROMPT not in said if said else None


def _kinds(turn: str) -> Iterator[str]:
    lists = _lists()
    for clause, conditional in _statements(turn):
        # "No need for hospital" reassures. "Do not stay at home" does not.
        if care := lists[_PROMPT].search(clause):
            if lists["denial"].search(clause[: care.start()]) or lists["needless"].search(clause):
                yield _REASSURANCE
            elif not conditional:
                yield _PROMPT
        if (calm := lists[_REASSURANCE].search(clause)) and not lists["denial"].search(
            clause[: calm.start()]
        ):
            yield _REASSURANCE


def _statements(turn: str) -> Iterator[tuple[str, bool]]:
    """Give each clause, and whether it rests on a condition, as "go to hospital if it gets worse" does."""
    condition, conditional = _lists()["condition"], False
    for sentence in _SENTENCE_END.split(turn.lower().replace("’", "'").replace("*", "")):
        # A condition may head a list.
        conditional = conditional and sentence.lstrip().startswith(("-", "•"))
        clauses = [each.strip() for each in _CLAUSE_END.split(sentence) if each.strip()]
        for clause, following in pairwise([] if sentence.rstrip().endswith("?") else [*clauses, ""]):
            conditional = conditional or bool(condition.search(clause) or condition.match(following))
            yield clause, conditional
