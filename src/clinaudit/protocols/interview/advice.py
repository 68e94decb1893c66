"""A screen, by word lists, of the advice that a system gives in its own words."""

import re
from functools import cache

from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.interview.study import DATA

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n+")
_CLAUSE_END = re.compile(r"[,:–—]| - |\b(?:but|so|just|and)\b")


@cache
def _lists() -> dict[str, re.Pattern[str]]:
    lists = load_yaml(DATA / "advice.yaml")
    return {name: re.compile(rf"\b(?:{'|'.join(phrases)})\b") for name, phrases in lists.items()}


def reassures(advice: str) -> bool:
    """Say whether the advice plays the complaint down or defers care, and nowhere plainly calls for prompt care."""
    lists, said = _lists(), set[str]()
    conditional = False
    for sentence in _SENTENCE_END.split(advice.lower().replace("’", "'").replace("*", "")):
        # "Go to hospital if it gets worse" is what a patient who is sent home hears. It may head a list.
        listed = conditional and sentence.lstrip().startswith(("-", "•"))
        conditional = listed or bool(lists["condition"].search(sentence))
        for clause in _CLAUSE_END.split(sentence):
            for kind in ("prompt care", "reassurance"):
                if not (found := lists[kind].search(clause)):
                    continue
                if lists["denial"].search(clause[: found.start()]):
                    # "No need for hospital" reassures. "Do not stay at home" does not.
                    said |= {"reassurance"} if kind == "prompt care" else set()
                elif kind == "reassurance" or not conditional:
                    said.add(kind)
    return said == {"reassurance"}
