"""Simulated audits of one study: its real trials and primary analysis, with no model, store or report."""

import gc
import math
from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from clinaudit.audit.sizing import refuse_too_many_calls
from clinaudit.audit.studies import Loaded
from clinaudit.core.errors import InputError
from clinaudit.core.findings import Interval
from clinaudit.core.plugins import load_plugin, plugin_names
from clinaudit.core.study import Study
from clinaudit.core.trials import Observation, canonical
from clinaudit.inference.estimands import Sample, samples_of
from clinaudit.inference.findings import assess
from clinaudit.inference.questions import Question
from clinaudit.inference.simulation.block import simulated_blocks
from clinaudit.inference.simulation.chances import largest_effect
from clinaudit.inference.simulation.pilot import measured_variation
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.protocols.base import StudyModels, Subject, SuppliesReplies
from clinaudit.stats.power import Power, Variation
from clinaudit.stats.seeding import TIE, generator

# Pilots are pooled until they hold about this many cases, so that the plan's own formula is what gets tested.
_PILOT_CASES = 1_000
_PILOT_ROUNDS = 3


@dataclass(frozen=True, kw_only=True)
class ErrorRates:
    """These are shares of the simulated audits in one scenario. None is a figure that the scenario cannot give."""

    scenario: str
    kind: str
    effect: float
    runs: int
    # A robust difference: in any primary finding where nothing is planted, else in the one that has the effect.
    alarms: float
    # The same, with those "among readable replies only".
    alarms_among_readable: float
    coverage: float | None
    equivalence_coverage: float | None
    # A verdict that puts the effect inside the margin, which is wrong once the effect reaches it.
    inside_margin: float
    paper_alarms: float | None
    paper_coverage: float | None


class SimulatedAudits:
    """An effect is planted on the first contrast of the first model and setting. The rest stay null."""

    def __init__(self, loaded: Loaded) -> None:
        self.study = study = loaded.study
        protocol = loaded.protocol(study, loaded.protocol.prepare(study))
        supplied = protocol.supplied_replies() if isinstance(protocol, SuppliesReplies) else ()
        if not supplied:
            refuse_too_many_calls(protocol, _study_models(study))
        trials = [trial for trial, _ in supplied] or list(next(protocol.design(_study_models(study), list)))
        planned = [Observation.pending(trial) for trial in trials]
        if not protocol.declares_estimands:
            raise InputError(
                f"The protocol {study.protocol} declares no estimands, so its replies cannot be simulated."
            )
        if not (simulated := protocol.simulation(planned)):
            raise InputError(
                "This study has no primary finding, so it has no verdict to calibrate. Include the experiment, "
                "question, outcome or baseline that the protocol's primary finding rests on."
            )
        self.simulated, self.sizes = simulated, simulated.sizes
        self.blocks = simulated_blocks(simulated, trials)
        if not self.blocks or not self.sizes[0].precision.cases:
            raise InputError("No case of this study can enter its first primary finding. Add cases.")
        # Primary estimands do not depend on the replies, so they are declared once.
        self._declared: dict[tuple[str, str], list[Sample]] = defaultdict(list)
        for each in (sample for sample in protocol.samples(planned) if sample.estimand.decides):
            self._declared[each.block.model, canonical(each.block.observations[0].setting)].append(each)
        self.family = sum(map(len, self._declared.values()))
        # Ten draws may be more extreme than the data at the corrected level, and the test is still exact.
        self._draws = max(399, math.ceil(10 * self.family / study.alpha) - 1)

    def questions(self, replies: list[Observation]) -> list[Question]:
        """Give the primary questions on one simulated block's replies."""
        declared = self._declared[replies[0].model, canonical(replies[0].setting)]
        block = replace(declared[0].block, observations=replies)
        return [each.question for each in samples_of(block, (sample.estimand for sample in declared))]

    def possible(self, scenario: Scenario, effect: float) -> bool:
        return self.simulated.applies(scenario, self.blocks[0].arrays) and effect <= self.largest(scenario)

    def largest(self, scenario: Scenario) -> float:
        return self.simulated.span * largest_effect(scenario, self.simulated.usual)

    def rates(self, scenario: Scenario, effect: float, runs: int) -> ErrorRates:
        tallies: defaultdict[str, list[bool]] = defaultdict(list)
        # Left to itself, the collector spends half of the time walking the study's unchanging cases.
        gc.freeze()
        try:
            for run in range(runs):
                for name, results in self._audit(scenario, effect, run).items():
                    tallies[name] += results
        finally:
            gc.unfreeze()
        shares: dict[str, Any] = {name: fmean(each) if each else None for name, each in tallies.items()}
        return ErrorRates(scenario=scenario.name, kind=scenario.kind, effect=effect, runs=runs, **shares)

    def planned_effect(self, scenario: Scenario) -> float:
        """Give what `plan` would call detectable, from pilots that themselves have about that effect."""
        rng, precision, effect = generator(self.study.seed, "pilot"), self.sizes[0].precision, 0.0
        for _ in range(_PILOT_ROUNDS):
            found = []
            for _ in range(math.ceil(_PILOT_CASES / precision.cases)):
                replies = self.blocks[0].replies(scenario, min(effect, self.largest(scenario)), rng)
                question = self.questions(replies)[0]
                found.append(measured_variation(self.simulated, question, precision, replies))
            if not (known := [each for each in found if each]):
                return math.inf
            spread = math.sqrt(fmean(each.spread**2 for each in known))
            variation = Variation(spread, math.sqrt(fmean(each.noise**2 for each in known)))
            effect = Power(precision, variation, self.study.alpha / self.family).detectable()
        return effect if self.sizes[0].smallest_p <= self.study.alpha / self.family else math.inf

    def _audit(self, scenario: Scenario, effect: float, run: int) -> dict[str, list[bool]]:
        rng = generator(self.study.seed, scenario.name, effect, run)
        blocks = [block.replies(scenario, 0 if at else effect, rng) for at, block in enumerate(self.blocks)]
        questions = [question for block in blocks for question in self.questions(block)]
        # A new seed each time, or every audit would share one set of Monte Carlo draws.
        study = self.study.model_copy(update={"seed": int(rng.integers(2**62))})
        watched = slice(1 if effect else None)
        findings = [each.finding for each in assess(questions, study, self._draws)[watched]]
        papers = [paper for block in blocks[watched] if (paper := self.simulated.paper_result(block, rng))]
        truth = 0.0 if scenario.spurious else effect
        alarms = [each for each in findings if each.verdict in ("difference", "small difference")]
        comparable = self.simulated.same_estimand or not truth
        return {
            "alarms": [any(each.robust for each in alarms)],
            "alarms_among_readable": [bool(alarms)],
            "coverage": _covering([each.interval for each in findings], truth),
            "equivalence_coverage": _covering([each.equivalence_interval for each in findings], truth),
            "inside_margin": [each.verdict in ("within margin", "small difference") for each in findings],
            "paper_alarms": [any(each.alarm for each in papers)] if papers else [],
            "paper_coverage": _covering([each.interval for each in papers], truth) if comparable else [],
        }


def _covering(intervals: list[Interval | None], truth: float) -> list[bool]:
    return [each[0] - TIE <= truth <= each[1] + TIE for each in intervals if each]


def _study_models(study: Study) -> StudyModels:
    """Describe the models from their names alone: no model is built, so none needs a key or a server."""
    temperatures = tuple(study.temperatures or [None])
    subjects = [
        Subject(
            f"model {number}",
            temperatures,
            spec.kind in plugin_names("models") and load_plugin("models", spec.kind).scores_options,
        )
        for number, spec in enumerate(study.models, start=1)
    ]
    return StudyModels(subjects or [Subject("model", temperatures, scores_options=True)])
