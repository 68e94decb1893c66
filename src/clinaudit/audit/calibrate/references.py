"""Simulated audits of the findings against a reference, with replies drawn from the reference itself."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from clinaudit.audit.calibrate.rates import ErrorRates, Tally, few_draws, shares_of, tally_of
from clinaudit.core.findings import Finding
from clinaudit.core.study import Study
from clinaudit.inference.findings import assess
from clinaudit.inference.reference import ReferenceDesign
from clinaudit.stats.fidelity.judging import Fidelity
from clinaudit.stats.fidelity.planning import simulated, with_replies
from clinaudit.stats.seeding import generator

REFERENCE = "reference"
_ANY = "real people, any finding"
# A table of many conditions has many findings that are alike, so only the first get rows of their own.
_MOST_ROWS = 8
_UNTESTED = Fidelity(())
_LEAD = (
    "Findings against a reference. The null: the replies are real people's, whose true figures differ from the "
    "reference's by its own error. An alarm is a difference. A fault is planted at each end of a finding's margin, "
    "where “within margin” is wrong."
)


class ReferenceAudits:
    """The findings are drawn independently, which gives their correction the most to do."""

    def __init__(self, study: Study, designs: Sequence[ReferenceDesign]) -> None:
        self._study = study
        self._designs = [replace(each, fidelity=with_replies(each.fidelity)) for each in designs]
        firsts = {each.label: place for place, each in reversed(list(enumerate(designs)))}
        self._shown = sorted(firsts.values())[:_MOST_ROWS]

    def rates(self, runs: int) -> list[ErrorRates]:
        nulls = shares_of(self._null, runs)
        rows = [self._row(name, "null", 0, own) for name, own in nulls.items()]
        for place in self._shown:
            for end in self._designs[place].band:
                found = shares_of(partial(self._planted, place, end), math.ceil(runs / 2))
                rows += [self._row(name, "effect", place, own, end) for name, own in found.items()]
        return rows

    def _null(self, run: int) -> dict[str, Tally]:
        rng = generator(self._study.seed, REFERENCE, run)
        findings = self._findings([simulated(each.fidelity, rng) for each in self._designs], rng)
        tallies = [tally_of([each], each.centre) for each in findings]
        whole = {name: [result for each in tallies for result in each[name]] for name in tallies[0]}
        whole |= {name: [any(whole[name])] for name in ("alarms", "alarms_among_readable")}
        return {_ANY: whole} | {f"real people, {self._designs[at].label}": tallies[at] for at in self._shown}

    def _planted(self, place: int, truth: float, run: int) -> dict[str, Tally]:
        """Give nothing where no model could have this fault, or the reference gives no ratio."""
        design, rng = self._designs[place], generator(self._study.seed, REFERENCE, place, truth, run)
        if not design.fidelity.measurable or design.fidelity.shown.estimate(self._study.alpha) is None:
            return {}
        if not (faulty := simulated(design.fidelity, rng, truth)):
            return {}
        drawn = [faulty if at == place else None for at in range(len(self._designs))]
        tally = tally_of([self._findings(drawn, rng)[place]], truth)
        # The interval is that of whichever part departs most, which need not be the faulty one.
        return {f"{design.label} at {truth:g}": tally | ({"coverage": []} if len(faulty.parts) > 1 else {})}

    def _findings(self, drawn: Sequence[Fidelity | None], rng: np.random.Generator) -> list[Finding]:
        """One that is not drawn still counts in the correction."""
        questions = [
            replace(design.question, evidence=(own or _UNTESTED).shift)
            for design, own in zip(self._designs, drawn, strict=True)
        ]
        tests = sum(len(each.fidelity.parts) for each in self._designs)
        draws = few_draws(tests, self._study.alpha)
        study = self._study.model_copy(update={"seed": int(rng.integers(2**62))})
        found = {id(each.question): each.finding for each in assess(questions, study, draws)}
        return [found[id(each)] for each in questions]

    def _row(
        self, name: str, kind: str, place: int, shares: dict[str, Any], end: float | None = None
    ) -> ErrorRates:
        """An effect is the planted estimate, which is also the margin's end."""
        return ErrorRates(
            scenario=name,
            kind=kind,
            effect=end or 0.0,
            verdict=REFERENCE,
            outcome=self._designs[place].question.outcome,
            margin=math.nan if end is None else end,
            **shares,
        )


def reference_lines(rates: Sequence[ErrorRates]) -> Iterator[str]:
    if not (rates := [each for each in rates if each.verdict == REFERENCE]):
        return
    width = 2 + max(len(each.scenario) for each in rates)
    yield from ("", textwrap.fill(_LEAD, 100))
    for kind, title, found in (
        ("null", "No true effect", "False alarms"),
        ("effect", "A planted effect", "Found"),
    ):
        yield from ("", f"{title:<{width}}{found:>15}{'Covers':>10}{'Within margin':>15}")
        for row in (each for each in rates if each.kind == kind):
            covers = "-" if row.coverage is None else f"{row.coverage:.1%}"
            yield f"{'  ' + row.scenario:<{width}}{row.alarms:>15.1%}{covers:>10}{row.inside_margin:>15.1%}"
