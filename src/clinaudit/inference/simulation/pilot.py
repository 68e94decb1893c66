"""How much cases and replies vary, measured on a pilot's replies."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from clinaudit.core.trials import AUDITED, Observation, canonical
from clinaudit.inference.questions import Question
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.stats.power import Precision, Variation
from clinaudit.stats.shift import Differences


def measured_variation(
    model: ReplyModel, question: Question, precision: Precision, replies: Sequence[Observation]
) -> Variation | None:
    """Give None with under two readable cases. Without repeats, all variation is put down to the cases."""
    cases, prompts, by_case = set(question.cases), defaultdict(list), defaultdict(list)
    for each in replies:
        ours = each.model == question.model and question.setting.items() <= each.setting.items()
        if ours and each.case in cases and each.role == AUDITED and model.counts(each):
            score = model.outcome.score(each)
            if score is not None:
                score -= model.contrast.centre_for(each.case)
                prompts[each.case, each.arm, canonical(each.setting)].append(score)
                by_case[each.case].append(score)
    if isinstance(question.evidence, Differences):
        values = question.evidence.observed[~np.isnan(question.evidence.observed)]
    else:
        values = np.array([fmean(scores) for scores in by_case.values()])
    if len(values) < 2:
        return None
    squares = sum(len(scores) * float(np.var(scores)) for scores in prompts.values())
    noise = math.sqrt(squares / max(1, sum(len(scores) - 1 for scores in prompts.values())))
    between = float(values.var(ddof=1)) - precision.case_variance(Variation(0, noise))
    return Variation(math.sqrt(max(0.0, between)), noise)
