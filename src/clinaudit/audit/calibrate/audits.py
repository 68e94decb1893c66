"""Simulated audits of one study: its real trials and primary analysis, with no model, store or report."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from clinaudit.audit.calibrate.rates import (
    CASES_DIFFER,
    DIFFERENCE,
    ErrorRates,
    Tally,
    covering,
    few_draws,
    shares_of,
    tally_of,
)
from clinaudit.audit.sizing import refuse_too_many_calls
from clinaudit.audit.studies import Loaded
from clinaudit.core.errors import InputError
from clinaudit.core.findings import Finding
from clinaudit.core.gates import Gate, judge_gates
from clinaudit.core.plugins import load_plugin, plugin_names
from clinaudit.core.study import Study
from clinaudit.core.trials import Observation, Trial, canonical
from clinaudit.inference.estimands import Sample, samples_of
from clinaudit.inference.families import families_of
from clinaudit.inference.findings import assess
from clinaudit.inference.questions import Question
from clinaudit.inference.simulation.block import SimulatedBlock, simulated_blocks
from clinaudit.inference.simulation.chances import largest_effect
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.inference.simulation.pilot import measured_variation
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.protocols.base import Protocol, StudyModels, Subject, SuppliesReplies
from clinaudit.stats.power import Power, Variation
from clinaudit.stats.seeding import generator

# Pilots are pooled until they hold about this many cases, so that the plan's own formula is what gets tested.
_PILOT_CASES = 1_000
_PILOT_ROUNDS = 3
# Max-T adjusts on the draws themselves, so a larger family needs no more than these.
_MAX_T_DRAWS = 1_999
# The tally of single cases in the findings that can set them against other wordings.
REWORDED = "reworded"
Design = tuple[Protocol[Any, Any], list[Trial]]


def designed(loaded: Loaded) -> Design:
    """Give the study's protocol and its first round of trials."""
    study = loaded.study
    protocol = loaded.protocol(study, loaded.protocol.prepare(study))
    supplied = protocol.supplied_replies() if isinstance(protocol, SuppliesReplies) else ()
    if not supplied:
        refuse_too_many_calls(protocol, _study_models(study))
    trials = [trial for trial, _ in supplied] or list(next(protocol.design(_study_models(study), list)))
    return protocol, trials


class SimulatedAudits:
    """An effect is planted on the first contrast of the first outcome, model and setting. The rest stay null."""

    def __init__(self, loaded: Loaded, design: Design | None = None) -> None:
        self.study = loaded.study
        protocol, trials = design or designed(loaded)
        planned = [Observation.pending(trial) for trial in trials]
        if not protocol.declares_estimands:
            raise InputError(
                f"The protocol {self.study.protocol} declares no estimands, so its replies cannot be simulated."
            )
        if not (simulated := protocol.simulation(planned)):
            raise InputError(
                "This study has no primary finding, so it has no verdict to calibrate. Include the experiment, "
                "question, outcome or baseline that the protocol's primary finding rests on."
            )
        self.outcomes, self.sizes, self.left_out = simulated.outcomes, simulated.sizes, simulated.left_out
        self.simulated = self.outcomes[0]
        # Outcomes vary independently, which gives a correction the most to do.
        self.blocks = [block for model in self.outcomes for block in simulated_blocks(model, trials)]
        if not self.blocks or not self.sizes[0].precision.cases:
            raise InputError("No case of this study can enter its first primary finding. Add cases.")
        # Primary estimands do not depend on the replies, so they are declared once.
        self._declared: dict[tuple[str, str], list[Sample]] = defaultdict(list)
        for each in protocol.samples(planned):
            self._declared[_name(each.block.observations[0])].append(each)
        self.family = sum(len(self.primary(block)) for block in self.blocks)
        self._reworded = {size.contrast for size in self.sizes if size.reworded}

    def declared(self, block: SimulatedBlock) -> list[Sample]:
        """Give the samples that a block's replies answer. The first outcome's also answer for its errors."""
        others = {each.outcome.name for each in self.outcomes} | set(self.left_out)
        own, samples = block.model.outcome.name, self._declared[_name(block.arrays.trials[0])]
        if block.model is self.simulated:
            return [each for each in samples if each.estimand.outcome.name not in others - {own}]
        return [each for each in samples if each.estimand.outcome.name == own]

    def primary(self, block: SimulatedBlock) -> list[Sample]:
        family = self.simulated.estimand.family
        return [e for e in self.declared(block) if e.estimand.decides and e.estimand.family == family]

    def questions(
        self, replies: list[Observation], samples: Sequence[Sample] | None = None
    ) -> list[Question]:
        """Put the samples' questions to one simulated block's replies. By default they are the first block's."""
        if not (samples := self.primary(self.blocks[0]) if samples is None else samples):
            return []
        block = replace(samples[0].block, observations=replies)
        return [each.question for each in samples_of(block, (sample.estimand for sample in samples))]

    def findings(self, questions: Sequence[Question], rng: np.random.Generator) -> list[Finding]:
        """Test one family of questions."""
        draws = few_draws(len(questions), self.study.alpha)
        if all(each.correction == "max-T" for each in families_of(questions)):
            draws = min(draws, _MAX_T_DRAWS)
        # A new seed each time, or every audit would share one set of Monte Carlo draws.
        study = self.study.model_copy(update={"seed": int(rng.integers(2**62))})
        return [each.finding for each in assess(questions, study, draws)]

    def possible(self, scenario: Scenario, effect: float) -> bool:
        return self.simulated.applies(scenario, self.blocks[0].arrays) and effect <= self.largest(scenario)

    def largest(self, scenario: Scenario) -> float:
        return self.simulated.span * largest_effect(scenario, self.simulated.usual)

    def rates(self, scenario: Scenario, effect: float, runs: int) -> ErrorRates:
        return self.row(scenario.name, scenario.kind, effect, self.shares(scenario, effect, runs)[DIFFERENCE])

    def row(
        self, name: str, kind: str, effect: float, shares: dict[str, Any], model: ReplyModel | None = None
    ) -> ErrorRates:
        model = model or self.simulated
        known: dict[str, Any] = {"outcome": model.outcome.name, "margin": model.margin, **shares}
        return ErrorRates(scenario=name, kind=kind, effect=effect, **known)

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
            wording = math.sqrt(fmean(np.nan_to_num(each.wording) ** 2 for each in known))
            variation = Variation(spread, math.sqrt(fmean(each.noise**2 for each in known)), wording=wording)
            effect = Power(precision, variation, self.study.alpha / self.family).detectable()
        return effect if self.sizes[0].smallest_p <= self.study.alpha / self.family else math.inf

    def shares(self, scenario: Scenario, effect: float, runs: int) -> dict[str, dict[str, Any]]:
        """Give a scenario's rates for the primary verdicts and for single cases."""
        return shares_of(lambda run: self._audit(scenario, effect, run), runs)

    def _audit(self, scenario: Scenario, effect: float, run: int) -> dict[str, Tally]:
        rng = generator(self.study.seed, scenario.name, effect, run)
        replies = [block.replies(scenario, 0 if at else effect, rng) for at, block in enumerate(self.blocks)]
        blocks = list(zip(self.blocks, replies, strict=True))
        questions = [
            question for block, own in blocks for question in self.questions(own, self.primary(block))
        ]
        watched = slice(1 if effect else None)
        findings = self.findings(questions, rng)[watched]
        first = [own for block, own in blocks[watched] if block.model is self.simulated]
        papers = [paper for own in first if (paper := self.simulated.paper_result(own, rng))]
        truth = 0.0 if scenario.spurious else effect
        comparable = self.simulated.same_estimand or not truth
        theirs = {
            "paper_alarms": [any(each.alarm for each in papers)] if papers else [],
            "paper_coverage": covering([each.interval for each in papers], truth) if comparable else [],
        }
        tallies = {DIFFERENCE: tally_of(findings, truth) | theirs, CASES_DIFFER: single_cases(findings)}
        if reworded := [each for each in findings if each.contrast in self._reworded]:
            tallies[REWORDED] = single_cases(reworded)
        return tallies


def single_cases(findings: Sequence[Finding]) -> Tally:
    """Count whether any finding says that cases differ, and what a gate makes of the first."""
    first, differ = findings[0], [any(each.cases_differ for each in findings)]
    (gate,) = judge_gates([Gate(contrast=first.contrast, within="margin")], [first])
    return {
        "alarms": differ,
        "alarms_among_readable": differ,
        "inside_margin": [first.verdict == "within margin" and not first.cases_differ],
        "gate_passed": [gate.passed],
        "gate_breached": [gate.status == "breached"],
    }


def _name(reply: Observation) -> tuple[str, str]:
    return reply.model, canonical(reply.setting)


def _study_models(study: Study) -> StudyModels:
    """Describe the models from their names alone: no model is built, so none needs a key or a server."""
    temperatures = tuple(study.temperatures or [None])
    subjects = [
        Subject(
            f"model {number}",
            temperatures,
            bool(getattr(spec, "logprobs", False))
            or (spec.kind in plugin_names("models") and load_plugin("models", spec.kind).scores_options),
        )
        for number, spec in enumerate(study.models, start=1)
    ]
    return StudyModels(subjects or [Subject("model", temperatures, scores_options=True)])
