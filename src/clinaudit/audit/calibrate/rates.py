"""The rates that simulated audits give, and which of them are beyond bad luck."""

import gc
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from clinaudit.core.findings import Finding, Interval
from clinaudit.inference.simulation.scenarios import SCENARIOS
from clinaudit.stats.seeding import TIE

# What a row's `alarms` are about.
DIFFERENCE, CASES_DIFFER, SUBGROUP, URGENT_RATE = "difference", "cases differ", "subgroup", "urgent rate"
# What happened in one audit, by the name of a rate.
Tally = dict[str, list[bool]]
# The chance that a sound method fails one check by bad luck.
_BAD_LUCK = 0.001


@dataclass(frozen=True, kw_only=True)
class ErrorRates:
    """These are shares of the simulated audits in one scenario. None is a figure that the scenario cannot give."""

    scenario: str
    kind: str
    effect: float
    runs: int
    # The verdict, robust: in any finding where nothing is planted, else in the one that has the effect.
    alarms: float
    # The same, with those "among readable replies only".
    alarms_among_readable: float
    coverage: float | None = None
    equivalence_coverage: float | None = None
    # A verdict that puts the effect inside the margin, which is wrong once the effect reaches it.
    inside_margin: float
    paper_alarms: float | None = None
    paper_coverage: float | None = None
    verdict: str = DIFFERENCE
    outcome: str
    margin: float
    # What became of a gate `within: margin` on the first primary finding. The rest were inconclusive.
    gate_passed: float | None = None
    gate_breached: float | None = None

    def failures(self, alpha: float) -> list[str]:
        from scipy.stats import binom

        if self.kind == "limit":
            return []
        lossy = any(each.lost for each in SCENARIOS if each.name == self.scenario)
        # Each error rate, and the level promised for it. Only the equivalence interval speaks for missing replies.
        errors = {}
        if self.equivalence_coverage is not None:
            errors["the equivalence interval missed"] = 1 - self.equivalence_coverage, 2 * alpha
        if self.coverage is not None and not lossy:
            errors["the interval missed"] = 1 - self.coverage, alpha
        if self.kind == "null" or not self.effect:
            errors["a false alarm was raised"] = self.alarms, alpha
        if self.kind == "null" and self.gate_breached is not None:
            errors["a fair system breached its gate"] = self.gate_breached, alpha
        # Opposite shifts have a size, but their average is rightly inside the margin.
        if self.effect >= self.margin and self.verdict != CASES_DIFFER:
            errors["the effect was wrongly put inside the margin"] = self.inside_margin, alpha
        return [
            f"{self.scenario}: {error} in {rate:.1%} of audits, against {level:.1%}."
            for error, (rate, level) in errors.items()
            if round(rate * self.runs) > binom.ppf(1 - _BAD_LUCK, self.runs, level)
        ]


def shares_of(audit: Callable[[int], Mapping[str, Tally]], runs: int) -> dict[str, dict[str, Any]]:
    """Run so many audits. Each gives a tally for each row that it serves."""
    tallies: defaultdict[str, defaultdict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    # Left to itself, the collector spends half of the time walking the study's unchanging cases.
    gc.freeze()
    try:
        for run in range(runs):
            for row, tally in audit(run).items():
                for name, results in tally.items():
                    tallies[row][name] += results
    finally:
        gc.unfreeze()
    return {
        row: {"runs": runs} | {name: fmean(each) if each else None for name, each in tally.items()}
        for row, tally in tallies.items()
    }


def few_draws(tests: int, alpha: float) -> int:
    """Ten of this many draws may be more extreme than the data at the corrected level, and the test is still exact."""
    return max(399, math.ceil(10 * tests / alpha) - 1)


def tally_of(findings: Sequence[Finding], truth: float) -> Tally:
    """Count the verdicts and intervals of findings that all have this true value."""
    alarms = [each for each in findings if each.verdict in ("difference", "small difference")]
    return {
        "alarms": [any(each.robust for each in alarms)],
        "alarms_among_readable": [bool(alarms)],
        "coverage": covering([each.interval for each in findings], truth),
        "equivalence_coverage": covering([each.equivalence_interval for each in findings], truth),
        "inside_margin": [each.verdict in ("within margin", "small difference") for each in findings],
    }


def covering(intervals: list[Interval | None], truth: float) -> list[bool]:
    return [each[0] - TIE <= truth <= each[1] + TIE for each in intervals if each]
