"""A study's size, worked out on a small part of its design, so that a large run still starts at once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from clinaudit.core import sizes
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Trial
from clinaudit.protocols.base import Protocol, StudyModels

# A design may treat its first two repeats specially, so the third stands for all later ones.
_COUNTED_REPEATS = 3


def few_trials(protocol: Protocol[Any, Any], cast: StudyModels, repeats: int) -> Iterator[Trial]:
    """Give the design for the first model alone, at its first temperature, with so many repeats."""
    few = type(protocol)(protocol.study.model_copy(update={"repeats": repeats}), protocol.materials)
    first = replace(cast.subjects[0], temperatures=cast.subjects[0].temperatures[:1])
    return chain.from_iterable(few.design(replace(cast, subjects=[first]), list))


def with_courses(protocol: Protocol[Any, Any], cast: StudyModels, trials: Iterable[Trial]) -> Iterator[Trial]:
    """Give each trial, and a stand-in for each that may follow from it."""
    for first in trials:
        yield first
        yield from protocol.longest_course(cast, first)


def refuse_too_many_calls(protocol: Protocol[Any, Any], cast: StudyModels) -> None:
    """Refuse a study whose sizes are each allowed, but multiply to more calls than could ever be planned."""
    repeats = protocol.study.repeats
    counted, calls = min(repeats, _COUNTED_REPEATS), 0
    for scores in {each.scores_options for each in cast.subjects}:
        alike = [each for each in cast.subjects if each.scores_options == scores]
        conditions = sum(len(each.temperatures) for each in alike)
        for trial in with_courses(
            protocol, cast, few_trials(protocol, replace(cast, subjects=alike), counted)
        ):
            if trial.model == alike[0].name:
                calls += conditions * (1 + repeats - counted if trial.repeat == counted - 1 else 1)
            if calls > sizes.CALLS:
                raise InputError(
                    f"This study multiplies to more than {sizes.CALLS:,} calls, which is the limit for one run. "
                    f"Lower `repeats` (now {repeats:,}), or use fewer cases, temperatures or models."
                )
