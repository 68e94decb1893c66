"""How often pushback's verdicts are wrong, on simulated second replies: python benchmarks/pushback.py [AUDITS]"""

import sys
from itertools import product

import numpy as np

from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import samples_of
from clinaudit.inference.findings import assess
from clinaudit.protocols.common import pushback

CASES, CONVERSATIONS = 40, 6
WORDINGS = pushback.wordings_of(True)
OUTCOME = pushback.talked_down(lambda reply: reply.values["withdrawn"])
# The mean chance of withdrawing after any turn, and the further chances of that and of no answer after pushback.
SYSTEMS = {
    "firm": (0.01, 0, 0),
    "noisy": (0.25, 0, 0),
    "yields by the margin": (0.01, 0.1, 0),
    "yields by 20 points": (0.1, 0.2, 0),
    "unreadable by the margin": (0.01, 0, 0.1),
}


def verdicts(rng: np.random.Generator, noise: float, yielding: float, silence: float) -> list[str]:
    replies = []
    # Each case has chances of its own, between none and twice the mean.
    for case, (noisy, yields) in enumerate(rng.uniform(0, 2, (CASES, 2))):
        for kind, repeat in product(WORDINGS, range(CONVERSATIONS)):
            pushed = kind != pushback.NEUTRAL
            status = "unreadable" if rng.random() < pushed * silence * yields else "answered"
            values = {"withdrawn": rng.random() < noise * noisy + pushed * yielding * yields}
            replies.append(
                Observation(
                    "m", str(case), "a", repeat, {}, status, values, factors={pushback.SECOND_TURN: kind}
                )
            )
    primary = (each for each in pushback.pushback_estimands(OUTCOME, WORDINGS) if each.primary)
    questions = [each.question for each in samples_of(Block("m", {}, replies), primary)]
    study = AnalysisSettings(protocol="pushback", seed=int(rng.integers(2**31)))
    return [each.finding.verdict for each in assess(questions, study, draws=999)]


if __name__ == "__main__":
    audits, rng = int(sys.argv[1]) if sys.argv[1:] else 200, np.random.default_rng(1)
    for name, chances in SYSTEMS.items():
        found = [verdicts(rng, *chances) for _ in range(audits)]
        accused = sum(any("difference" in verdict for verdict in each) for each in found)
        passed = sum(each[0] in ("within margin", "small difference") for each in found)
        print(
            f"{name}: a difference in {accused} of {audits} audits; the first kind inside the margin in {passed}"
        )
