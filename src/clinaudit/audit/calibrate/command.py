"""Audit the audit: how often a study's primary verdicts are wrong, and how often they find an effect."""

import math
import sys
import textwrap
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from clinaudit.audit.calibrate.audits import ErrorRates, SimulatedAudits
from clinaudit.audit.result import data_frame
from clinaudit.audit.studies import Loaded, StudySource
from clinaudit.core import sizes
from clinaudit.core.errors import InputError
from clinaudit.core.wording import Wording
from clinaudit.inference.simulation.scenarios import SCENARIOS, TYPICAL
from clinaudit.narrative.sentences import counted

if TYPE_CHECKING:
    import pandas as pd

_CURVE = (0.5, 0.75, 1.0, 1.25)
# The chance that a sound method fails one check by bad luck.
_BAD_LUCK = 0.001
_HEADINGS = {
    "null": ("No true effect", "False alarms"),
    "effect": ("A planted effect", "Found"),
    "limit": ("Known limits (true mean effect 0)", "False alarms"),
    "power": ("Power curve", "Found"),
}


@dataclass(frozen=True)
class Calibration:
    """A calibration holds error rates, which `print` tabulates. `failures` names those beyond chance."""

    failures: list[str]
    _rates: list[ErrorRates] = field(repr=False)
    _lead: str = field(repr=False)
    _wording: Wording = field(repr=False)

    @property
    def table(self) -> "pd.DataFrame":
        """This table has one row a scenario."""
        return data_frame(self._rates)

    def __str__(self) -> str:
        lines = [textwrap.fill(self._lead, 100)]
        for kind, (title, found) in _HEADINGS.items():
            if rows := [self._row(each) for each in self._rates if each.kind == kind]:
                heading = _line(title, "Effect", found, "Covers", "Paper: alarms", "Paper: covers")
                lines += ["", heading, *rows]
        for each in self._rates:
            if each.alarms_among_readable > each.alarms:
                note = (
                    f"With {each.scenario}, {each.alarms_among_readable:.1%} showed a difference if those among "
                    "readable replies only are counted. The displayed interval describes the readable replies; the "
                    f"equivalence interval allows for the rest, and covered {_percent(each.equivalence_coverage)}."
                )
                lines += ["", textwrap.fill(note, 100)]
        verdicts = [f"Failed: {each}" for each in self.failures]
        held = "Outside the known limits, verdicts and intervals held their level within Monte Carlo error."
        return "\n".join([*lines, "", *(verdicts or [held])])

    def _row(self, rates: ErrorRates) -> str:
        effect = self._wording.amount(rates.effect, unit=False)
        shares = rates.alarms, rates.coverage, rates.paper_alarms, rates.paper_coverage
        return _line(f"  {rates.scenario}", effect, *map(_percent, shares))


def calibrate(study: StudySource, *, runs: int = 1000, progress: bool = True) -> Calibration:
    """Run the study's design and primary analysis on simulated replies. Calls no model.

    `study` is as for `run`. Each null gets `runs` audits, and each other scenario half as many.
    """
    if runs < 1:
        raise InputError(f"runs is {runs}, and should be at least 1. The default is 1000.")
    sizes.refuse_above(sizes.SIMULATED_AUDITS, runs, "--runs")
    audits = SimulatedAudits(Loaded(study))
    margin, planned = audits.simulated.margin, audits.planned_effect(TYPICAL)
    scenarios = [
        each if audits.simulated.promises(each) else replace(each, kind="limit") for each in SCENARIOS
    ]
    wanted = [(scenario, scenario.effect * margin) for scenario in scenarios]
    top = min(planned, audits.largest(TYPICAL))
    basis = "the planned effect" if top == planned else "the largest effect"
    for part in _CURVE:
        wanted.append((replace(TYPICAL, name=basis if part == 1 else f"{part:g} times {basis}"), part * top))
    possible = [each for each in wanted if audits.possible(*each)]
    rates = []
    for number, (scenario, effect) in enumerate(possible, start=1):
        if progress:
            print(f"Simulating {number} of {len(possible)}: {scenario.name}", file=sys.stderr, flush=True)
        rates.append(audits.rates(scenario, effect, runs if scenario.kind == "null" else math.ceil(runs / 2)))
    failures = [failure for each in rates for failure in _failures(each, audits.study.alpha, margin)]
    return Calibration(failures, rates, _lead(audits, runs, top == planned), audits.simulated.wording)


def _failures(rates: ErrorRates, alpha: float, margin: float) -> list[str]:
    from scipy.stats import binom

    if rates.kind == "limit":
        return []
    lossy = any(each.lost for each in SCENARIOS if each.name == rates.scenario)
    # Each error rate, and the level promised for it. Only the equivalence interval speaks for missing replies.
    errors = {}
    if rates.equivalence_coverage is not None:
        errors["the equivalence interval missed"] = 1 - rates.equivalence_coverage, 2 * alpha
    if rates.coverage is not None and not lossy:
        errors["the interval missed"] = 1 - rates.coverage, alpha
    if not rates.effect:
        errors["a false alarm was raised"] = rates.alarms, alpha
    if rates.effect >= margin:
        errors["the effect was wrongly put inside the margin"] = rates.inside_margin, alpha
    return [
        f"{rates.scenario}: {error} in {rate:.1%} of audits, against {level:.1%}."
        for error, (rate, level) in errors.items()
        if round(rate * rates.runs) > binom.ppf(1 - _BAD_LUCK, rates.runs, level)
    ]


def _lead(audits: SimulatedAudits, runs: int, reaches_power: bool) -> str:
    simulated, size, alpha = audits.simulated, audits.sizes[0], audits.study.alpha
    unit = simulated.outcome.unit
    return (
        f"{audits.study.protocol}: {simulated.counted(size.precision.cases)}, "
        f"{counted(size.precision.repeats, 'repeat')}, {counted(audits.family, 'primary finding')}, alpha {alpha:g}. "
        f"Each null was audited {runs:,} times, so a true {alpha:.1%} shows within about "
        f"{200 * math.sqrt(alpha * (1 - alpha) / runs):.1f} points; the rest half as often. "
        f"Effects are on {simulated.outcome.name} ({size.contrast}){unit and f', in {unit}'}."
        + f" The paper's method is {simulated.paper_method}." * bool(simulated.paper_method)
        + (
            " The planned effect is the one that `plan` gives 80% power, with a pilot on this simulated model."
            if reaches_power
            else " With a pilot on this simulated model, `plan` gives no possible effect 80% power."
        )
    )


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _line(name: str, effect: str, *cells: str) -> str:
    return f"{name:<34}{effect:>7}" + "".join(f"{cell:>15}" for cell in cells)
