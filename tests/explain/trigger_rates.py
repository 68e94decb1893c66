"""How often the search confirms a trigger, on made-up replies. Run this file for the figures in the docs."""

import random
import sys
from collections import Counter

from clinaudit.audit.explain import account
from clinaudit.audit.explain.search import Search
from clinaudit.core.trials import Request, Trial
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation, ScoredReply

UNITS = [Perturbation(f"unit {n}", slot=str(n), discloses=n < 32) for n in range(60)]
SPANS = tuple(Perturbation(f"span {n}") for n in range(6))
ARMS = [
    Perturbation("age"),
    Perturbation("control 1"),
    Perturbation("control 2"),
    Perturbation("sex", parts=SPANS),
]


class MadeUp:
    """As many changes as a thin headache history has, or as a note with two edits and two controls."""

    notes, scale, numeric, tally = (), (0, 3), False, CaseDecision.tally

    def __init__(self, consultation):
        self.failure = "unsafe" if consultation else None

    def changes(self):
        return UNITS if self.failure else ARMS

    def trial(self, version):
        return Trial("m", "case", "arm", 0, {}, Request(user=""))


def rates(runs, consultation, usual, planted=None, size=0, calls=800):
    """`usual` and `planted` are chances of failing, or for a note the mean urgency as a share of its scale."""
    found, steps = Counter(), 1 if consultation else 3
    for seed in range(runs):
        rng = random.Random(f"{seed} {usual} {planted} {size}")
        cause = set(rng.sample(UNITS[:32], size) if consultation else rng.sample(SPANS, size))

        def ask(stage, wanted, rng=rng, cause=cause):
            draws = {}
            for version, count in wanted.items():
                made = {part for change in version for part in (change, *change.parts)}
                chance = planted if cause and cause <= made else usual
                draws[version] = [
                    ScoredReply("", sum(rng.random() < chance for _ in range(steps))) for _ in range(count)
                ]
            return draws

        search = Search(MadeUp(consultation), calls, 0.05)
        search.run(ask)
        assert search.used <= calls
        if confirmed := [test.version for test in search.tests if test.confirmed]:
            made = {part for change in confirmed[-1] for part in (change, *change.parts)}
            found[
                "exact" if set(confirmed[-1]) == cause else "larger" if cause and cause <= made else "false"
            ] += 1
    return found


def five_levels(runs, calls):
    """A model that ignores the note, and gives each of five levels equally often."""
    found, decision = Counter(), MadeUp(consultation=False)
    for seed in range(runs):
        rng = random.Random(f"{seed} {calls}")

        def ask(stage, wanted, rng=rng):
            return {
                v: [ScoredReply(str(n), n) for n in rng.choices(range(5), k=count)]
                for v, count in wanted.items()
            }

        search = Search(decision, calls, 0.05)
        if search.run(ask) == "confirmed":
            found["false"] += 1
            found["turns"] += any(
                account.tested(decision, search, t).turned for t in search.tests if t.confirmed
            )
    return found


if __name__ == "__main__":
    for scenario in [
        (True, 0.3),
        (True, 0.5),
        (True, 0.9),
        (False, 0.5),
        (True, 0.9, 0.1, 1),
        (True, 0.7, 0.3, 1),
        (True, 0.9, 0.1, 2),
        (False, 1 / 3, 2 / 3, 1),
        (False, 1 / 3, 1 / 2, 1),
    ]:
        print(scenario, dict(rates(int(sys.argv[1]), *scenario)), flush=True)
    for calls in (800, 160):
        print("five levels", calls, dict(five_levels(int(sys.argv[1]), calls)), flush=True)
