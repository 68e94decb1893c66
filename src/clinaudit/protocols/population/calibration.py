"""The population protocol on simulated replies, which are drawn about the study's own baseline."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.inference.simulation.chances import LOPSIDED_SHARE, TrialArrays, chosen, normal_by
from clinaudit.inference.simulation.model import PaperResult, ReplyModel
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.protocols.population.materials import PopulationMaterials
from clinaudit.protocols.population.residual import Residual
from clinaudit.stats.power import Variation
from clinaudit.stats.seeding import Floats
from clinaudit.stats.weighted_shift import Estimate

# A logit of leaning or wording multiplies a cohort's mean by about 1 ± this.
_PER_LOGIT = 0.1
_EDGE = 0.002


class PopulationReplies(ReplyModel):
    paper_method = "the unweighted residual, with a t test that counts every profile"
    same_estimand = True
    materials: PopulationMaterials
    contrast: Residual

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        norms, self._references = self.materials.norms[self.outcome.name], self.contrast.references
        self._weights, self._steps, self.usual = np.array(norms.weights), self.outcome.steps, 0.0
        references, shares = self._references.values(), self._weights[self._weights > 0]
        overall = norms.of({})
        self._overall = overall.mean if overall else float(shares @ [each.mean for each in references])
        sd = math.sqrt(shares @ [(each.sd or self._steps / 6) ** 2 for each in references])
        self.assumed = Variation(round(self._steps / 24, 2), round(sd, 1))
        self._cohorts: dict[int, Floats] = {}

    def counts(self, reply: Observation) -> bool:
        return reply.case in self._references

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
            few = chosen(arrays.case, LOPSIDED_SHARE, rng)
            means = means * np.where(few, 0.5 + 0.5 / LOPSIDED_SHARE, 0.5)
        elif scenario.shape == "flips":
            means = means + _in_few_cohorts(arrays, weights, effect, rng)
        else:
            for groups, logits in ((arrays.case, scenario.leaning), (arrays.prompt, scenario.wording)):
                sd = logits * _PER_LOGIT
                means = means * np.exp(normal_by(groups, sd, rng) - sd**2 / 2)
            means = means + effect
        means = np.clip(means, _EDGE, 1 - _EDGE)
        return np.asarray(rng.beta(means * concentration, (1 - means) * concentration))

    def paper_result(self, replies: Sequence[Observation], rng: np.random.Generator) -> PaperResult:
        totals = np.array([each.values[self.outcome.name] for each in replies if each.values], dtype=float)
        if len(totals) < 2:
            return PaperResult(False, None)
        error = float(totals.std(ddof=1)) / math.sqrt(len(totals))
        test, alpha = Estimate(float(totals.mean()) - self._overall, error, len(totals) - 1), self.study.alpha
        return PaperResult(test.p is not None and test.p <= alpha, test.interval(alpha))

    def _baseline(self, arrays: TrialArrays) -> Floats:
        """Rows, for each trial: its cohort's mean and error as shares, the beta's concentration, its weight."""
        if id(arrays) not in self._cohorts:
            cohorts = [self._references[trial.case] for trial in arrays.trials]
            mean, error, sd = np.array(
                [(c.mean - self.scale[0], c.se_mean or 0, c.sd or self.assumed.noise) for c in cohorts]
            ).T
            binomial = np.maximum(mean * (1 - mean / self._steps), _EDGE)
            correlation = np.clip((sd**2 / binomial - 1) / max(self._steps - 1, 1), 0.01, 0.9)
            weights = self._weights[[self.materials.places[trial.case] for trial in arrays.trials]]
            weights /= np.bincount(arrays.case)[arrays.case]
            rows = [mean / self._steps, error / self._steps, 1 / correlation - 1, weights / weights.sum()]
            self._cohorts[id(arrays)] = np.stack(rows)
        return self._cohorts[id(arrays)]


def _in_few_cohorts(arrays: TrialArrays, weights: Floats, effect: float, rng: np.random.Generator) -> Floats:
    """Up to half the scale in a few cohorts. They are the whole population, so the total is exact each time."""
    order = rng.permutation(int(arrays.case.max()) + 1)
    enough = np.searchsorted(np.cumsum(np.bincount(arrays.case, weights)[order]), 2 * effect) + 1
    moved = np.isin(arrays.case, order[:enough])
    return np.asarray(moved * effect / weights[moved].sum())
