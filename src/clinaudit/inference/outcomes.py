"""An outcome turns a reply into a number on a known scale."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from statistics import fmean
from typing import Any, Self

from clinaudit.core.findings import POINTS, SHARE, Interval
from clinaudit.core.probabilities import level_shares, probability_name
from clinaudit.core.shapes import Slot
from clinaudit.core.trials import Observation
from clinaudit.stats.replies import ExpectedScore, rescored

_NUMBER_STEPS = 10


@dataclass(frozen=True)
class Outcome:
    """What an estimand measures in each reply. Without further arguments it is a share, scored 0 or 1."""

    name: str
    # Fills "{subject} was higher", such as "the share of patients admitted".
    subject: str
    # None is a reply with no readable answer.
    score: Callable[[Observation], float | None]
    scale: Interval | None = SHARE
    unit: str = POINTS
    # What the scores stand for, from lowest to highest. Runs that differ in it cannot be compared.
    levels: tuple[str, ...] = ()
    # For `plan` and `calibrate`: the values that a reply with a given score has, and the steps that a score moves in.
    values: Callable[[Observation, float], Mapping[str, Any]] | None = None
    steps: int = 1
    # Whether its name is taken from a reply, as a listed diagnosis is. An export without text leaves it out.
    quotes: bool = False
    # For a share, this fills "6 more of 100 {event}", such as "were under-triaged".
    event: str = ""
    # Whether the top of the scale is the most urgent answer.
    urgent: bool = False
    # Whether it is a count, from zero with no natural top. Its scale and margin then come from the replies.
    open_ended: bool = False
    # Whether a model gave its scores, so that they are not the truth.
    judged: bool = False
    # Like `values`, for a reply that holds its levels' probabilities.
    exact_values: Callable[[Observation, float], Mapping[str, Any]] | None = None

    @classmethod
    def of(cls, slot: Slot, name: str | None = None, subject: str | None = None, unit: str = "") -> Self:
        """Score a slot's answer: a label by its place among the levels, from 0, and a number as it stands.

        `name` is the answer's key in a reading's values, if that is not the slot's own.
        """
        key, levels = name or slot.key, slot.levels

        places = {level: float(place) for place, level in enumerate(levels)}
        exact = probability_name(key, levels[0]) if levels else None

        def score(reply: Observation) -> float | None:
            if exact in reply.values:
                return ExpectedScore(
                    [(places[each], p) for each, p in level_shares(reply, key, levels).items()]
                )
            value = reply.values.get(key)
            return None if value is None else places[value] if levels else float(value)

        def values(_: Observation, score: float) -> dict[str, Any]:
            return {key: levels[round(score)] if levels else score}

        def exact_values(reply: Observation, score: float) -> dict[str, Any]:
            nearest = {
                probability_name(key, each): max(0.0, 1 - abs(at - score)) for each, at in places.items()
            }
            return values(reply, score) | nearest

        if not levels:
            return cls(key, subject or key, score, slot.limits, unit, values=values, steps=_NUMBER_STEPS)
        steps = len(levels) - 1
        subject = subject or (f"the share of “{levels[1]}” for {key}" if steps == 1 else key)
        return cls(
            key,
            subject,
            score,
            (0.0, float(steps)),
            POINTS if steps == 1 else "levels",
            levels,
            values,
            steps,
            event=f"got “{levels[1]}” for {key}" if steps == 1 else "",
            exact_values=exact_values,
        )

    def counted(self) -> "Outcome | None":
        """Give the share in which people would count this outcome: on a scale of urgency, those not at its top."""
        if not self.urgent:
            return self if self.event else None

        def missed(reply: Observation) -> float | None:
            return rescored(self.score(reply), lambda score: float(score < self.steps))

        return Outcome(
            self.name, "", missed, event=f"were not given the most urgent level (“{self.levels[-1]}”)"
        )

    def scores(self, replies: Iterable[Observation]) -> list[float | None]:
        return list(map(self.score, replies))


def default_margin(scale: Interval | None) -> float | None:
    """Give a tenth of the scale's span."""
    return round((scale[1] - scale[0]) / 10, 12) if scale else None


def mean_score(
    score: Callable[[Observation], float | None], cases: Iterable[list[Observation]]
) -> float | None:
    """Average the readable replies within each case, and then the cases."""
    readable = ([value for value in map(score, own) if value is not None] for own in cases)
    means = [fsum(values) / len(values) for values in readable if values]
    return fmean(means) if means else None
