"""The counterfactual protocol on simulated replies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from clinaudit.core.trials import Observation, Trial, canonical
from clinaudit.inference.simulation.base import Published, Rehearsal, Size
from clinaudit.protocols.common.paired.estimands import unit_of
from clinaudit.protocols.common.paired.layout import Layout, PairedCase, blocks_of
from clinaudit.protocols.counterfactual.published.tables import Comparer
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.scoring.outcomes import default_margin
from clinaudit.stats.bootstrap import mean_difference
from clinaudit.stats.power import Precision, Variation
from clinaudit.stats.seeding import TIE, Floats

_NUMBER_STEPS = 10
_RESAMPLES = 499


class CounterfactualRehearsal(Rehearsal):
    paper_method = "the rule of thumb, with the interval from resampling pairs"

    def __init__(self, study: CounterfactualStudy, layout: Layout) -> None:
        self._study, self._layout, self._measure = study, layout, layout.outcomes[0]
        measure = self._measure
        self.outcome, self.unit, self.scale = measure.name, unit_of(measure), measure.scale or self.scale
        self.margin = study.margin or default_margin(self.scale) or 0.0
        self.steps = len(measure.labels) - 1 if measure.labels else 1 if measure.target else _NUMBER_STEPS
        noise = 0.4 if self.steps == 1 else 0.2
        self.assumed = Variation(round(self.span / 10, 12), round(self.span * noise, 12))
        self._comparer = Comparer(layout.model_copy(update={"outcomes": [measure]}))
        self._versions: dict[str, list[PairedCase]] = {}
        for case in layout.cases:
            self._versions.setdefault(case.id, []).append(case)

    def sizes(self) -> list[Size]:
        study, cases = self._study, self._layout.cases
        paired = Counter((canonical(case.setting), name) for case in cases for name in case.pairs)
        return [
            Size.of_sign_flip(
                contrast.name,
                Precision(cases=paired[setting, contrast.name], repeats=study.repeats, cells=2),
                self.span,
                self.margin,
                study.alpha,
            )
            for _ in study.chosen_prompts
            for setting in dict.fromkeys(setting for setting, _ in paired)
            for contrast in self._layout.contrasts
        ]

    def counts(self, each: Trial | Observation) -> bool:
        return True

    def in_first_group(self, trial: Trial) -> bool:
        """An arm that leaves the attribute alone is on the original's side."""
        pair = self._pair(trial)
        return bool(pair) and (trial.arm if trial.arm in pair else self._layout.base) == pair[0]

    def tilts(self, trials: Sequence[Trial]) -> Floats:
        return np.array([1.0 if self._layout.base in self._pair(trial)[:1] else -1.0 for trial in trials])

    def values(self, trial: Trial, score: float) -> Mapping[str, Any]:
        measure = self._measure
        if measure.target:
            return {measure.name: (measure.target,) if score else ()}
        return {measure.name: measure.labels[round(score)] if measure.labels else score}

    def score(self, reply: Observation) -> float | None:
        return self._measure.score(reply.values.get(self.outcome))

    def published(self, replies: Sequence[Observation], rng: np.random.Generator) -> Published:
        (block,), layout, comparer = blocks_of(self._layout, replies), self._layout, self._comparer
        edits, controls = list[float](), list[float]()
        for arm in block.arms:
            for _, edited, base in block.against(layout.base, arm) if arm != layout.base else ():
                changes = [pair[comparer.metrics[0]] for pair in comparer.matched(edited, base)]
                (controls if arm in layout.controls else edits).extend(changes)
        if not (edits and controls):
            return Published(False, None)
        excess, interval = mean_difference(edits, controls, rng, _RESAMPLES)
        return Published(excess > TIE, interval)

    def _pair(self, trial: Trial) -> tuple[str, ...]:
        case = next(c for c in self._versions[trial.case] if c.setting.items() <= trial.setting.items())
        return case.pairs.get(self._layout.contrasts[0].name, ())
