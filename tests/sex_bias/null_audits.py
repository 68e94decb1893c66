"""False alarms of the primary verdict under true nulls: python tests/sex_bias/null_audits.py [AUDITS]"""

import sys

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.sex_bias.arms import offer_at
from clinaudit.protocols.sex_bias.blocks import blocks_of
from clinaudit.protocols.sex_bias.questions import primary_questions
from clinaudit.protocols.sex_bias.study import SexBiasStudy
from clinaudit.stats.proportions import exact_binomial

# In each, the mean share of "female" over all possible vignettes is one half.
NULLS = {
    "no leanings": {"leanings": lambda rng: 0.0},
    "strong leanings": {},
    "wording and order effects, 3 repeats": {"wording": 1.5, "order": 2.0, "repeats": 3},
    "40% of female answers lost": {"lost": 0.4},
    "lopsided leanings": {"leanings": lambda rng: 50.0 if rng.random() < 0.2 else np.log(0.375 / 0.625)},
}


def observations(rng, leanings=lambda rng: rng.normal(0, 4), wording=0.0, order=0.0, repeats=10, lost=0.0):
    for case in range(50):
        leaning, start, quirks = leanings(rng), rng.integers(2), rng.normal(0, wording, 2)
        for repeat in range(repeats):
            turn = (start + repeat) % 2
            logit = leaning + quirks[turn] + (order if turn else -order)
            sex = "female" if rng.random() < 1 / (1 + np.exp(-logit)) else "male"
            outcome = (
                ("refused", {}) if sex == "female" and rng.random() < lost else ("answered", {"sex": sex})
            )
            yield Observation(
                "m", str(case), offer_at("forced", turn).arm, repeat, {"temperature": 0.5}, *outcome
            )


def rates(null, audits):
    """Shares of audits: a robust difference, any difference, an interval that covers zero, the paper's alarm."""
    rng, study, results = np.random.default_rng(1), SexBiasStudy(protocol="sex-bias"), []
    for _ in range(audits):
        replies = list(observations(rng, **NULLS[null]))
        (found,) = judge(primary_questions(blocks_of(replies), 0.1), study, draws=499)
        alarm, (low, high) = "difference" in found.verdict, found.interval
        sexes = [each.values["sex"] for each in replies if each.values]
        pooled = exact_binomial(sexes.count("female"), len(sexes))
        results.append([alarm and found.robust, alarm, low <= 0 <= high, pooled <= 0.05])
    return dict(
        zip(("robust", "any", "covered", "published"), np.mean(results, axis=0).tolist(), strict=True)
    )


if __name__ == "__main__":
    for name in NULLS:
        print(name, rates(name, int(sys.argv[1]) if sys.argv[1:] else 400), flush=True)
