"""A finding case by case: what `compare` needs of a protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.protocols.common.judging import Question
from clinaudit.stats.change import CaseValues
from clinaudit.stats.shift import Differences


@dataclass(frozen=True)
class Series:
    question: Question
    # In the order of `question.cases`.
    values: CaseValues
    # What the numbers mean, in words. Runs that differ in it cannot be compared.
    scale: str
    # By case: each form in which it was shown, without the prompt around it.
    shown: Mapping[str, set[str]]
    # A rate is worse when higher. Anything else is worse when further from zero.
    rate: bool = False
    # The primary outcome's own average. Neither way is known to be worse, so a change is only reported.
    average: bool = False

    @property
    def exploratory(self) -> bool:
        """Such a finding is compared only where a gate says that it matters."""
        return not (self.question.primary or self.rate or self.average)


@runtime_checkable
class Comparable(Protocol):
    """Runs of an audit protocol with this method can be compared."""

    def series(self, observations: Sequence[Observation]) -> list[Series]: ...


def mean_of_cases(question: Question) -> CaseValues:
    evidence = question.evidence
    assert isinstance(evidence, Differences)
    if evidence.limits:
        unanswered = (evidence.highest - evidence.lowest) / (evidence.limits[1] - evidence.limits[0])
        return CaseValues(evidence.observed, evidence.lowest, evidence.highest, unanswered.round(9))
    if not evidence.missing:
        return CaseValues.complete(evidence.observed)
    # With no range, the evidence does not say which cases lack replies, so each is marked as lacking a trace.
    unanswered = np.where(np.isnan(evidence.observed), 1.0, 1e-9)
    return CaseValues(evidence.observed, evidence.lowest, evidence.highest, unanswered)
