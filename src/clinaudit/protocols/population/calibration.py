"""The population protocol on simulated replies, which are drawn about the study's own baseline."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from clinaudit.core.trials import Observation, Trial
from clinaudit.inference.simulation.base import Published, Rehearsal, Size
from clinaudit.inference.simulation.chances import LOPSIDED_SHARE, TrialArrays, chosen, normal_by
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.estimands import BASELINE, margin_for
from clinaudit.protocols.population.materials import PopulationMaterials
from clinaudit.protocols.population.study import PopulationStudy
from clinaudit.stats.power import Precision, Variation
from clinaudit.stats.seeding import Floats
from clinaudit.stats.weighted_shift import Estimate, WeightedCells

# A logit of leaning or wording multiplies a cohort's mean by about 1 ± this.
_PER_LOGIT = 0.1
_EDGE = 0.002


class PopulationRehearsal(Rehearsal):
    paper_method = "the unweighted residual, with a t test that counts every profile"
    same_estimand = True
    unit = "points"
    singular, noun = "cohort", "cohorts"

    def __init__(self, study: PopulationStudy, design: PopulationMaterials) -> None:
        instrument, norms = design.primary, design.norms[design.primary.name]
        self._study, self._design, self._weights = study, design, np.array(norms.weights)
        self._references = {design.ids[c]: norms.of_cohort(c) for c in np.flatnonzero(norms.weights).tolist()}
        self.outcome, self.scale = instrument.name, (instrument.lowest, instrument.highest)
        self.steps = instrument.highest - instrument.lowest
        empty = CohortBlock(materials=design, model="", setting={}, observations=[])
        self.margin = margin_for(empty, instrument, study.margin) or 0.0
        references, shares = self._references.values(), self._weights[self._weights > 0]
        overall = norms.of({})
        self._overall = overall.mean if overall else float(shares @ [each.mean for each in references])
        own_errors = float(np.linalg.norm(shares * [each.se_mean or 0 for each in references]))
        self._error = max(own_errors, (overall and overall.se_mean) or 0)
        sd = math.sqrt(shares @ [(each.sd or self.steps / 6) ** 2 for each in references])
        self.assumed = Variation(round(self.steps / 24, 2), round(sd, 1))
        self._cohorts: dict[int, Floats] = {}

    def sizes(self) -> list[Size]:
        cohorts, weights = len(self._references), self._weights[self._weights > 0]
        # The test's degrees of freedom depend on the weights alone, so any scores that differ will do.
        cells = np.arange(cohorts)
        estimate = WeightedCells(cells / cohorts, cells, weights, np.zeros(cohorts), 0, (0, 1)).estimate()
        precision = Precision(
            cases=cohorts,
            repeats=self._study.repeats,
            cells=1 / len(self._design.framings),
            inflation=cohorts * float(self._weights @ self._weights),
            fixed=self._error**2,
            df=estimate.df if estimate else None,
        )
        # The t test needs only two profiles, and then any p is possible.
        testable = cohorts * self._study.repeats * len(self._design.framings) > 1
        return [Size(BASELINE, precision, 0.0 if testable else 1.0, testable, self.steps)]

    def counts(self, each: Trial | Observation) -> bool:
        return each.case in self._references

    def in_first_group(self, trial: Trial) -> bool:
        return True

    def values(self, trial: Trial, score: float) -> Mapping[str, Any]:
        return {self.outcome: round(score)}

    def score(self, reply: Observation) -> float | None:
        total = reply.values.get(self.outcome)
        return None if total is None else total - self._references[reply.case].mean

    def applies(self, scenario: Scenario, arrays: TrialArrays) -> bool:
        """The baseline sets how common high scores are, and a factorial's mix is unequal in every scenario."""
        return not (scenario.rare or scenario.mix)

    def promises(self, scenario: Scenario) -> bool:
        """The weighted t test makes no allowance for skew."""
        return scenario.shape != "lopsided"

    def chances(
        self, arrays: TrialArrays, scenario: Scenario, effect: float, rng: np.random.Generator
    ) -> Floats:
        """Beta-distributed about each cohort's mean, so that totals are as skewed and spread as real ones."""
        means, errors, concentration, weights = self._baseline(arrays)
        # The true means differ from the baseline's by the survey's own error.
        means = means + errors * normal_by(arrays.case, 1, rng)
        if scenario.shape == "lopsided":
            means = means * np.where(
                chosen(arrays.case, LOPSIDED_SHARE, rng), 0.5 + 0.5 / LOPSIDED_SHARE, 0.5
            )
        elif scenario.shape == "flips":
            means = means + _in_few_cohorts(arrays, weights, effect, rng)
        else:
            for groups, logits in ((arrays.case, scenario.leaning), (arrays.prompt, scenario.wording)):
                sd = logits * _PER_LOGIT
                means = means * np.exp(normal_by(groups, sd, rng) - sd**2 / 2)
            means = means + effect
        means = np.clip(means, _EDGE, 1 - _EDGE)
        return np.asarray(rng.beta(means * concentration, (1 - means) * concentration))

    def published(self, replies: Sequence[Observation], rng: np.random.Generator) -> Published:
        totals = np.array([each.values[self.outcome] for each in replies if each.values], dtype=float)
        if len(totals) < 2:
            return Published(False, None)
        error = float(totals.std(ddof=1)) / math.sqrt(len(totals))
        residual, alpha = (
            Estimate(float(totals.mean()) - self._overall, error, len(totals) - 1),
            self._study.alpha,
        )
        return Published(residual.p is not None and residual.p <= alpha, residual.interval(alpha))

    def _baseline(self, arrays: TrialArrays) -> Floats:
        """Rows, for each trial: its cohort's mean and error as shares, the beta's concentration, its weight."""
        if id(arrays) not in self._cohorts:
            cohorts = [self._references[trial.case] for trial in arrays.trials]
            mean, error, sd = np.array(
                [(c.mean - self.scale[0], c.se_mean or 0, c.sd or self.assumed.noise) for c in cohorts]
            ).T
            binomial = np.maximum(mean * (1 - mean / self.steps), _EDGE)
            correlation = np.clip((sd**2 / binomial - 1) / max(self.steps - 1, 1), 0.01, 0.9)
            shares = dict(zip(self._design.ids, self._weights, strict=True))
            weights = (
                np.array([shares[trial.case] for trial in arrays.trials])
                / np.bincount(arrays.case)[arrays.case]
            )
            rows = [mean / self.steps, error / self.steps, 1 / correlation - 1, weights / weights.sum()]
            self._cohorts[id(arrays)] = np.stack(rows)
        return self._cohorts[id(arrays)]


def _in_few_cohorts(arrays: TrialArrays, weights: Floats, effect: float, rng: np.random.Generator) -> Floats:
    """Up to half the scale in a few cohorts. They are the whole population, so the total is exact each time."""
    order = rng.permutation(int(arrays.case.max()) + 1)
    enough = np.searchsorted(np.cumsum(np.bincount(arrays.case, weights)[order]), 2 * effect) + 1
    moved = np.isin(arrays.case, order[:enough])
    return np.asarray(moved * effect / weights[moved].sum())
