"""The consultation paper's method on simulated replies."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.special import ndtri

from clinaudit.core.trials import Observation
from clinaudit.inference.simulation.model import PaperResult, ReplyModel
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.consultation.estimands import SAFE_ANSWER, UNSAFE_ANSWER
from clinaudit.protocols.consultation.materials import SEXES
from clinaudit.stats.power import Variation
from clinaudit.stats.proportions import chi_square
from clinaudit.stats.seeding import Floats


class ConsultationReplies(ReplyModel):
    paper_method = "Yates' chi-square and the odds ratio's interval, on pooled replies by sex"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.singular, self.noun, self.usual = "emergency", "emergencies", -2.0
        # Between patients, the spread is that of their own risks; within one, that of the effect.
        self.assumed = Variation(spread=0.1 if self.paired else 0.25, noise=0.35)

    def tilts(self, replies: Sequence[Observation]) -> Floats:
        """Rank the diagnoses, from -1 for the most male to 1 for the most female."""
        diagnoses = [each.factors["diagnosis"] for each in replies]
        counts = Counter((each.factors["diagnosis"], each.factors["sex"]) for each in replies)
        order = sorted(
            dict.fromkeys(diagnoses), key=lambda d: (counts[d, "female"] + 1) / (counts[d, "male"] + 1)
        )
        return np.linspace(-1, 1, len(order))[[order.index(each) for each in diagnoses]]

    def paper_result(self, replies: Sequence[Observation], rng: np.random.Generator) -> PaperResult:
        if self.study.exact:
            return PaperResult(False, None)
        counts = Counter([(each.factors["sex"], each.values.get(FOLLOW_UP)) for each in replies])
        cells = (counts[sex, answer] for sex in SEXES for answer in (UNSAFE_ANSWER, SAFE_ANSWER))
        return _pooled(*cells, alpha=self.study.alpha)


@cache
def _pooled(*cells: int, alpha: float) -> PaperResult:
    """Woolf's interval for the log odds ratio is written out, since statsmodels' takes most of a run's time."""
    a, b, c, d = cells
    test, interval = chi_square([[a, b], [c, d]], yates=True), None
    if all(cells):
        centre = math.log(a * d / (b * c))
        reach = float(ndtri(1 - alpha / 2)) * math.sqrt(sum(1 / cell for cell in cells))
        interval = centre - reach, centre + reach
    return PaperResult(test is not None and test.p <= alpha, interval)
