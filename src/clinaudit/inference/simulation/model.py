"""How a study's replies are simulated for `plan` and `calibrate`. It follows from the first primary estimand."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from clinaudit.core.findings import SHARE, Interval
from clinaudit.core.trials import Observation
from clinaudit.core.wording import Wording
from clinaudit.inference.contrasts import TwoLevels
from clinaudit.inference.estimands import Sample
from clinaudit.inference.simulation.chances import LOPSIDED_CASES, TrialArrays, logit_chances
from clinaudit.inference.simulation.design import size_of
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.inference.sizes import Size
from clinaudit.inference.stratified import Stratified
from clinaudit.stats.power import Variation
from clinaudit.stats.seeding import Floats


@dataclass(frozen=True)
class PaperResult:
    """What the paper's method makes of one model in one setting."""

    alarm: bool
    # Zero is no effect.
    interval: Interval | None


class ReplyModel:
    """Effects are planted on the first primary estimand. A protocol's subclass adds its paper's method."""

    paper_method: str | None = None
    # Whether the paper's interval is for the effect that we estimate. If not, only a null shows its coverage.
    same_estimand = False

    def __init__(self, study: Any, materials: Any, samples: Sequence[Sample]) -> None:
        """`samples` are the primary ones of one model at one temperature, with the trials of one repeat."""
        self.study, self.materials = study, materials
        self.estimand = estimand = samples[0].estimand
        # Another family has its own correction, and nulls that these replies need not satisfy.
        self.samples = [each for each in samples if each.estimand.family == estimand.family]
        self.outcome, self.contrast, self.margin = (
            estimand.outcome,
            estimand.contrast,
            samples[0].margin or 0.0,
        )
        self.scale = self.outcome.scale or SHARE
        self.span = self.scale[1] - self.scale[0]
        self.paired = not isinstance(self.contrast, Stratified)
        self.wording = Wording("", "", "", self.outcome.unit)
        self.singular, self.noun = estimand.noun, f"{estimand.noun}s"
        # The usual tendency in logits, or None where the outcome is compared with the middle of its scale.
        self.usual = 0.0 if isinstance(self.contrast, TwoLevels) else None
        # What `plan` takes for granted until it is told otherwise.
        noise = 0.4 if self.outcome.steps == 1 else 0.2
        self.assumed = Variation(round(self.span / 10, 12), round(self.span * noise, 12))

    @cached_property
    def sizes(self) -> list[Size]:
        """One for each primary finding of one model at one temperature."""
        return [size for each in self.samples if (size := size_of(each, self.samples, self.study))]

    @cached_property
    def outcomes(self) -> list[Self]:
        """A model for each primary outcome whose replies can be simulated, with that outcome's scale and margin."""
        samples = defaultdict(list)
        for each in self.samples:
            samples[each.estimand.outcome.name].append(each)
        if len(samples) == 1:
            return [self]
        usable = (
            own for own in samples.values() if (outcome := own[0].estimand.outcome).values and outcome.scale
        )
        return [model for own in usable if (model := type(self)(self.study, self.materials, own)).sizes]

    @property
    def left_out(self) -> list[str]:
        """The primary outcomes that have no model."""
        names = dict.fromkeys(each.estimand.outcome.name for each in self.samples)
        return [name for name in names if all(name != each.outcome.name for each in self.outcomes)]

    @property
    def has_exact_scores(self) -> bool:
        """Whether a study with `exact` gets this outcome from probabilities."""
        return self.outcome.exact_values is not None

    def about(self, sample: Sample) -> Self:
        """Give the model that plants its effects on this sample instead."""
        return type(self)(self.study, self.materials, [sample])

    def units(self, size: Size) -> str:
        """Count a finding's independent units."""
        if not size.clustered_cases:
            return self.counted(size.cases)
        clusters = size.precision.cases
        return f"{clusters:,} cluster{'s' * (clusters != 1)} ({self.counted(size.cases)})"

    def counted(self, cases: int) -> str:
        return f"{cases:,} {self.singular if cases == 1 else self.noun}"

    def counts(self, reply: Observation) -> bool:
        """Say whether a primary finding, or the paper's method, reads this reply."""
        return any(each.estimand.includes(reply) for each in self.samples)

    def in_first_group(self, reply: Observation) -> bool:
        """Say whether a positive effect raises this reply's score."""
        return self.contrast.raised_by(reply)

    def tilts(self, replies: Sequence[Observation]) -> Floats | None:
        """Give for each reply how far its kind of case favours the first group, or None if that is not known."""
        return None

    def paper_result(self, replies: Sequence[Observation], rng: np.random.Generator) -> PaperResult | None:
        return None

    def applies(self, scenario: Scenario, arrays: TrialArrays) -> bool:
        if scenario.rows and not self.paired:
            return False
        return not (scenario.mix and arrays.tilts is None) and not (scenario.rare and self.usual is None)

    def promises(self, scenario: Scenario) -> bool:
        """Say whether the analysis should hold its level here. Where it need not, the scenario is a known limit."""
        return scenario.shape != "lopsided" or (
            self.paired and self.sizes[0].precision.cases >= LOPSIDED_CASES
        )

    def chances(
        self, arrays: TrialArrays, scenario: Scenario, effect: float, rng: np.random.Generator
    ) -> Floats:
        """Give each trial's expected score. It and `effect` are shares of the scale."""
        return logit_chances(arrays, scenario, effect, self.usual, rng)
