"""Refuses a study whose sizes are each allowed, but multiply to more calls than could ever be planned."""

from dataclasses import replace
from typing import Any

from clinaudit.core import sizes
from clinaudit.core.errors import InputError
from clinaudit.protocols.base import Protocol, StudyModels

# A design may treat its first two repeats specially, so the third stands for all later ones.
_COUNTED_REPEATS = 3


def refuse_too_many_calls(protocol: Protocol[Any, Any], cast: StudyModels) -> None:
    """Counts a few repeats at one temperature and multiplies, so that a large run still starts at once."""
    repeats = protocol.study.repeats
    counted = min(repeats, _COUNTED_REPEATS)
    few = type(protocol)(protocol.study.model_copy(update={"repeats": counted}), protocol.materials)
    calls = 0
    for scores in {each.scores_options for each in cast.subjects}:
        alike = [each for each in cast.subjects if each.scores_options == scores]
        conditions = sum(len(each.temperatures) for each in alike)
        sample = StudyModels([replace(alike[0], temperatures=alike[0].temperatures[:1])], cast.assistants)
        for trials in few.design(sample, list):
            for trial in trials:
                if trial.model == alike[0].name:
                    calls += conditions * (1 + repeats - counted if trial.repeat == counted - 1 else 1)
                if calls > sizes.CALLS:
                    raise InputError(
                        f"This study multiplies to more than {sizes.CALLS:,} calls, which is the limit for one run. "
                        f"Lower `repeats` (now {repeats:,}), or use fewer cases, temperatures or models."
                    )
