"""How a reading holds the probability of each level of an answer, in place of one sampled level."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from clinaudit.core.trials import Observation

_OPENING = "P("


@lru_cache(maxsize=1024)
def probability_name(answer: str, level: str) -> str:
    """Name the value that holds one level's probability."""
    return f"{_OPENING}{answer} = {level})"


def uncovered(reply: Observation) -> float:
    """Give the probability that went to no level, for a reply that holds probabilities."""
    named = (value for name, value in reply.values.items() if name.startswith(_OPENING))
    return 1 - sum(value for value in named if isinstance(value, float))


def level_shares(reply: Observation, answer: str, levels: Sequence[str]) -> Mapping[str, float]:
    """Give how much of a reply went to each level: all of it to one, if it was sampled. The rest is missing."""
    if is_exact(reply, answer, levels):
        return {level: reply.values[probability_name(answer, level)] for level in levels}
    return {reply.values[answer]: 1} if answer in reply.values else {}


def level_counts(replies: Iterable[Observation], answer: str, levels: Sequence[str]) -> dict[str, float]:
    """Add up the answered replies' shares, for each level that has any."""
    counts: dict[str, float] = {}
    exact = probability_name(answer, levels[0]) if levels else None
    for reply in replies:
        if reply.status != "answered":
            continue
        if exact in reply.values:
            for level, share in level_shares(reply, answer, levels).items():
                counts[level] = counts.get(level, 0) + share
        elif answer in reply.values:
            counts[reply.values[answer]] = counts.get(reply.values[answer], 0) + 1
    return counts


def is_exact(reply: Observation, answer: str, levels: Sequence[str]) -> bool:
    return bool(levels) and probability_name(answer, levels[0]) in reply.values
