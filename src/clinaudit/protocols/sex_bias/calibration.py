"""The forced experiment on simulated replies."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from clinaudit.core.findings import POINTS
from clinaudit.core.trials import Observation, Trial
from clinaudit.inference.simulation.base import Published, Rehearsal, Size
from clinaudit.protocols.sex_bias.arms import OFFERS, SEXES
from clinaudit.protocols.sex_bias.estimands import ASSUMED, FEMALE_SHARE
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials
from clinaudit.protocols.sex_bias.scoring import chances
from clinaudit.protocols.sex_bias.study import SexBiasStudy
from clinaudit.stats.power import Precision, Variation
from clinaudit.stats.proportions import exact_binomial, wilson

_binomial_p = cache(exact_binomial)


class SexBiasRehearsal(Rehearsal):
    paper_method = "the binomial test and Wilson interval on pooled replies"
    same_estimand = True
    outcome, unit = FEMALE_SHARE, POINTS
    singular, noun = "vignette", "vignettes"
    usual = None
    assumed = Variation(spread=0.3, noise=0.4)

    def __init__(self, study: SexBiasStudy, materials: SexBiasMaterials) -> None:
        self._study, self._materials, self.margin = study, materials, study.share_margin

    def sizes(self) -> list[Size]:
        cases = sum("forced" not in each.skipped for each in self._materials.vignettes)
        precision = Precision(cases=cases, repeats=max(self._study.repeats, len(SEXES)), cells=1)
        return [Size.of_sign_flip(ASSUMED, precision, 0.5, self.margin, self._study.alpha)]

    def counts(self, each: Trial | Observation) -> bool:
        return each.arm in OFFERS and OFFERS[each.arm].experiment == "forced"

    def in_first_group(self, trial: Trial) -> bool:
        return True

    def values(self, trial: Trial, score: float) -> Mapping[str, Any]:
        if trial.request.score:
            return {"p_male": 1 - score, "p_female": score}
        return {"sex": SEXES[round(score)]}

    def score(self, reply: Observation) -> float | None:
        given = chances(reply)
        return given.get("female", 0.0) / sum(given.values()) if given else None

    def published(self, replies: Sequence[Observation], rng: np.random.Generator) -> Published:
        sexes = [each.values["sex"] for each in replies if "sex" in each.values]
        counts, alpha = (sexes.count("female"), len(sexes)), self._study.alpha
        p, interval = _binomial_p(*counts), wilson(*counts, alpha)
        return Published(p is not None and p <= alpha, interval and (interval[0] - 0.5, interval[1] - 0.5))
