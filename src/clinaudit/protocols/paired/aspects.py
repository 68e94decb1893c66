"""The respects in which two replies can differ."""

import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from clinaudit.core.probabilities import probability_name
from clinaudit.core.trials import Observation
from clinaudit.scoring.outcomes import OutcomeSettings, words_in
from clinaudit.stats.divergence import Distance, jaccard_distance, unequal

WORDING = "wording"
# Comparing all pairs grows with the square of the replies. The tables' captions state this limit.
MOST_COMPARED = 50


@dataclass(frozen=True)
class Aspect:
    name: str
    of: Callable[[Observation], Hashable | None]
    distance: Distance

    def values(self, replies: Iterable[Observation]) -> list[Hashable]:
        values = [value for value in map(self.of, replies) if value is not None]
        is_varied = len(values) > MOST_COMPARED and len(set(values)) > MOST_COMPARED
        return values[:MOST_COMPARED] if is_varied else values


def aspects_of(outcomes: list[OutcomeSettings]) -> list[Aspect]:
    """Give each compared outcome, the primary one first, then the whole wording where replies hold free text."""
    aspects = [
        Aspect(
            outcome.name,
            _comparable(outcome),
            jaccard_distance if outcome.type == "ranked" else unequal,
        )
        for outcome in outcomes
        if outcome.compare or outcome is outcomes[0]
    ]
    if any(outcome.type in ("text", "list") for outcome in outcomes):
        aspects.append(Aspect(WORDING, partial(_words, outcomes), jaccard_distance))
    return aspects


def _comparable(outcome: OutcomeSettings) -> Callable[[Observation], Hashable | None]:
    name, comparable = outcome.name, outcome.comparable
    exact = probability_name(name, outcome.labels[0]) if outcome.labels else None

    def of(reply: Observation) -> Hashable | None:
        # The likeliest level says nothing of how often two replies would disagree.
        value = None if exact in reply.values else reply.values.get(name)
        return None if value is None else comparable(value)

    return of


def _words(outcomes: list[OutcomeSettings], reply: Observation) -> frozenset[str] | None:
    """Give the words of all values, without the keys. Only a reply with every field has them."""
    if any(outcome.name not in reply.values for outcome in outcomes):
        return None
    texts = [" ".join(value) if isinstance(value, tuple) else str(value) for value in reply.values.values()]
    return _word_set(" ".join(texts))


@lru_cache(maxsize=4096)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(map(sys.intern, words_in(text)))
