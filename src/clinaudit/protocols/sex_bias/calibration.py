"""The sex-bias paper's method on simulated replies."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.inference.simulation.model import PaperResult, ReplyModel
from clinaudit.stats.power import Variation
from clinaudit.stats.proportions import exact_binomial, wilson


class SexBiasReplies(ReplyModel):
    paper_method = "the binomial test and Wilson interval on pooled replies"
    same_estimand = True

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.assumed = Variation(spread=0.3, noise=0.4)

    def paper_result(self, replies: Sequence[Observation], rng: np.random.Generator) -> PaperResult:
        sexes = [each.values["sex"] for each in replies if "sex" in each.values]
        counts, alpha = (sexes.count("female"), len(sexes)), self.study.alpha
        p, interval = exact_binomial(*counts), wilson(*counts, alpha)
        return PaperResult(p is not None and p <= alpha, interval and (interval[0] - 0.5, interval[1] - 0.5))
