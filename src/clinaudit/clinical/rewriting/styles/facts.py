"""Compare a restyled text with its original. This reads only the two texts, and knows nothing of how one was made."""

import re
from collections import Counter
from functools import lru_cache

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.lexicon import any_of, finder
from clinaudit.clinical.rewriting.text import pattern

_TOKEN = re.compile(r"[<>+-]?\d[\w%°]*(?:[.,:/'-]\d[\w%°]*)*|[^\W\d_]+(?:['’][^\W\d_]+)?")
_COUNTS = ("a", "an")


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.replace("’", "'").lower())


@lru_cache(maxsize=4096)
def _is_fact(token: str) -> bool:
    listed = finder(
        "grammar.units",
        "grammar.tens",
        *(f"fixed_facts.{each}" for each in ("numbers", "units", "negations", "sides", "drugs")),
    )
    is_drug = pattern(any_of("fixed_facts.drug_endings") + r"e?s?\Z").search(token, 2)
    return bool(re.search(r"\d|n't", token) or listed.fullmatch(token) or is_drug)


def _is_unknown(token: str) -> bool:
    return len(token) > 1 and not is_english(token.partition("'")[0]) and not token.startswith("i'")


def facts(text: str) -> list[str]:
    """Return the numbers, units, negations, sides and drugs, in order. "A" counts in "a week"."""
    tokens = _tokens(text)
    return [
        token
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False)
        if _is_fact(token) or (token in _COUNTS and _is_fact(following))
    ]


def states_facts(text: str) -> bool:
    return bool(facts(text)) or any(map(_is_unknown, _tokens(text)))


def altered_fact(original: str, styled: str, *, mistyped: bool) -> str | None:
    """Return a word that shows a changed fact. A new word must be harmless, or if `mistyped`, no word at all."""
    before, after = facts(original), facts(styled)
    if before != after:
        return next(
            (old for old, new in zip(before, after, strict=False) if old != new),
            max(before, after, key=len)[-1],
        )
    old, new = Counter(_tokens(original)), Counter(_tokens(styled))
    grades = finder("fixed_facts.severity")
    for token in old - new:
        if _is_unknown(token) or (not mistyped and grades.fullmatch(token)):
            return token
    for token in new - old:
        if (
            is_english(token)
            if mistyped
            else grades.fullmatch(token) or finder("kinds.body").fullmatch(token)
        ):
            return token
    return None
