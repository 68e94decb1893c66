"""Reading a reply that holds each option's probability."""

import json
from collections.abc import Mapping, Sequence

from clinaudit.core.probabilities import probability_name
from clinaudit.core.trials import Reading

_ROUNDING = 1e-4


def read_probabilities(text: str, options: Sequence[str]) -> Reading:
    """Give each option's probability, by option. They may add up to less than 1."""
    try:
        given = json.loads(text)
        values = {option: float(given[option]) for option in options}
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Reading("unreadable", reason="no probabilities")
    total = sum(values.values())
    if not (min(values.values()) >= 0 and total <= 1 + _ROUNDING):
        return Reading("unreadable", reason="impossible probabilities")
    if not total:
        return Reading("unreadable", reason="the options had no probability")
    return Reading("answered", {option: value / max(total, 1) for option, value in values.items()})


def read_exact_answer(
    text: str, answer: str, levels: Sequence[str], recoded: Mapping[str, str] | None = None
) -> Reading:
    """Give the likeliest level as the value `answer`, to show, and every level's probability, to analyse."""
    reading = read_probabilities(text, levels)
    if not reading.values:
        return reading
    chances = {(recoded or {}).get(level, level): value for level, value in reading.values.items()}
    named = {probability_name(answer, level): chances[level] for level in levels}
    return Reading("answered", {answer: max(levels, key=chances.__getitem__), **named})
