"""Looking at a rate before all cases are in, so that a gross breach ends a study early. No early look can pass."""

import math

import numpy as np

from clinaudit.core.findings import SHARE, Interval
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import digest
from clinaudit.inference.questions import Question
from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.seeding import as_stored
from clinaudit.stats.shift import Differences

# The share of the independent units that each look sees, and the share of alpha that it spends.
LOOKS = {1 / 16: 0.05, 1 / 8: 0.05, 1 / 4: 0.05, 1 / 2: 0.05, 1.0: 0.8}


def units_seen(question: Question, share: float, seed: int) -> list[int]:
    """Give the numbers of the first units in an order that the seed alone decides."""
    names = question.units[0].tolist()
    order = sorted(range(len(names)), key=lambda number: digest([seed, "look", names[number]]))
    return order[: math.ceil(share * len(names))]


def cases_seen(question: Question, share: float, seed: int) -> set[str]:
    seen = np.isin(question.units[1], units_seen(question, share, seed))
    return {case for case, inside in zip(question.cases, seen.tolist(), strict=True) if inside}


def bounds_at(question: Question, share: float, study: AnalysisSettings) -> Interval:
    """Give a look's one-sided bounds on the rate. Each sets missing replies to the value that moves it outwards."""
    assert isinstance(question.evidence, Differences)
    units, seen = question.evidence.by_cluster(question.units[1]), units_seen(question, share, study.seed)
    rng = as_stored(question.generator(study.seed, "look"), study.first_draws)
    return bounded_interval(units.lowest[seen], units.highest[seen], SHARE, study.alpha * LOOKS[share], rng)
