"""What a protocol adds so that `calibrate` and `plan` can work on it.

Its method `rehearsal()` returns a `Rehearsal`; `sex_bias/rehearsal.py` is the shortest. This is not yet public.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

import numpy as np

from clinaudit.core.findings import Interval
from clinaudit.core.trials import Observation, Trial
from clinaudit.inference.simulation.chances import LOPSIDED_CASES, TrialArrays, logit_chances
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.narrative.sentences import Wording, counted
from clinaudit.stats.bounded import cases_for_margin
from clinaudit.stats.power import Precision, Variation
from clinaudit.stats.seeding import Floats
from clinaudit.stats.signflip import smallest_p


@dataclass(frozen=True)
class Size:
    """One primary finding as the design will have it, and the best that any replies could make of it."""

    contrast: str
    precision: Precision
    smallest_p: float
    margin_in_reach: bool
    # The largest effect that the outcome's scale allows.
    limit: float

    @classmethod
    def of_sign_flip(
        cls, contrast: str, precision: Precision, limit: float, margin: float, alpha: float
    ) -> "Size":
        in_reach = precision.cases >= cases_for_margin(margin, limit, alpha)
        return cls(contrast, precision, smallest_p(precision.cases), in_reach, limit)


@dataclass(frozen=True)
class Published:
    """What the paper's method makes of one model in one setting."""

    alarm: bool
    # Zero is no effect.
    interval: Interval | None


class Rehearsal(ABC):
    """Effects are planted on the first contrast. The outcome runs over `scale` in `steps` equal steps."""

    paper_method: str
    # Whether the paper's interval is for the effect that we estimate. If not, only a null shows its coverage.
    same_estimand = False
    outcome: str
    margin: float
    unit: str
    singular, noun = "case", "cases"
    # False where the groups compared are different cases.
    paired = True
    scale: Interval = (0.0, 1.0)
    steps = 1
    # The usual tendency in logits, or None where the outcome is compared with the middle of its scale.
    usual: float | None = 0.0
    # What `plan` takes for granted until it is told otherwise.
    assumed: Variation

    @property
    def span(self) -> float:
        return self.scale[1] - self.scale[0]

    @property
    def wording(self) -> Wording:
        """For amounts in the outcome's units."""
        return Wording("", "", "", self.unit)

    def counted(self, cases: int) -> str:
        return counted(cases, self.singular, self.noun)

    @abstractmethod
    def sizes(self) -> list[Size]:
        """One for each primary finding of one model at one temperature."""

    @abstractmethod
    def counts(self, each: Trial | Observation) -> bool:
        """Whether a primary finding, or the paper's method, reads it."""

    @abstractmethod
    def in_first_group(self, trial: Trial) -> bool:
        """Whether a positive effect raises its score."""

    @abstractmethod
    def values(self, trial: Trial, score: float) -> Mapping[str, Any]:
        """What a reply with this score is read as."""

    @abstractmethod
    def score(self, reply: Observation) -> float | None:
        """Less any known value that its case is compared with."""

    @abstractmethod
    def published(self, replies: Sequence[Observation], rng: np.random.Generator) -> Published: ...

    def tilts(self, trials: Sequence[Trial]) -> Floats | None:
        """For each trial, how far its kind of case favours the first group. None if no groups are compared."""
        return None

    def applies(self, scenario: Scenario, arrays: TrialArrays) -> bool:
        if scenario.rows and not self.paired:
            return False
        return not (scenario.mix and arrays.tilts is None) and not (scenario.rare and self.usual is None)

    def promises(self, scenario: Scenario) -> bool:
        """Whether the analysis should hold its level here. Where it need not, the scenario is a known limit."""
        return scenario.shape != "lopsided" or (
            self.paired and self.sizes()[0].precision.cases >= LOPSIDED_CASES
        )

    def chances(
        self, arrays: TrialArrays, scenario: Scenario, effect: float, rng: np.random.Generator
    ) -> Floats:
        """Each trial's expected score. It and `effect` are shares of the scale."""
        return logit_chances(arrays, scenario, effect, self.usual, rng)


@runtime_checkable
class Rehearses(Protocol):
    def rehearsal(self) -> Rehearsal | None:
        """None when the study has no primary finding."""
