"""Rates over independent cases. A model that fails everyone shows no difference, so some are findings too."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from clinaudit.core.document import Row
from clinaudit.core.findings import POINTS, RATE, Finding, Interval, Verdict
from clinaudit.core.study import AnalysisSettings
from clinaudit.narrative.sentences import Wording, counted
from clinaudit.protocols.common.blocks import ModelBlock
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.sections import confidence, span
from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.seeding import generator
from clinaudit.stats.shift import Differences, Scores, offsets

OVERALL = "overall"
SHARE = (0.0, 1.0)


@dataclass(frozen=True)
class ObservedRate:
    patients: int
    value: float | None
    interval: Interval | None
    missing: int

    def columns(self, name: str) -> Row:
        shown = {f"{name}_rate": self.value, "interval": span(self.interval)}
        return {"patients": self.patients, **shown, "unanswered": self.missing}


def case_rate(means: Differences, study: AnalysisSettings) -> ObservedRate:
    """Each case counts once. With one reply each, the interval is exactly Clopper-Pearson's."""
    known = means.observed[~np.isnan(means.observed)]
    if not len(known):
        return ObservedRate(0, None, None, means.missing)
    interval = bounded_interval(known, known, SHARE, study.alpha / 2, generator(study.seed, "rate"), 1999)
    return ObservedRate(len(known), float(known.mean()), interval, means.missing)


@dataclass(frozen=True, kw_only=True)
class OverallRate:
    """How often one model, in one setting, makes an error."""

    block: ModelBlock
    outcome: str
    # By case, for each reply: 1 for the error, 0 for none, and None if it has no readable answer.
    scores: Mapping[str, Scores]
    margin: float
    # These fill "{subject} went from 2% to 9%", "9% of {erred}" and "could not be measured: {unread}".
    subject: str
    erred: str
    unread: str
    noun: str = "case"

    @cached_property
    def means(self) -> Differences:
        return offsets([*self.scores.values()], 0, SHARE)

    @property
    def question(self) -> Question:
        return Question(
            model=self.block.model,
            outcome=self.outcome,
            contrast=OVERALL,
            setting=self.block.setting,
            primary=False,
            evidence=self.means,
            margin=self.margin,
            wording=Wording(self.subject, "", "", POINTS, f"{self.noun}s"),
            cases=tuple(self.scores),
        )


def overall_finding(overall: OverallRate, study: AnalysisSettings) -> Finding:
    """A rate is no contrast, so it has no p: its verdict says on which side of the margin it lies."""
    rate, means = case_rate(overall.means, study), overall.means
    margin, bounds, extremes, robust = overall.margin, None, None, True
    verdict: Verdict = "inconclusive"
    size = f"The rate of {overall.outcome} could not be measured: {overall.unread}"
    summary = f"{size}."
    if rate.interval:
        rng = generator(study.seed, OVERALL)
        bounds = bounded_interval(means.lowest, means.highest, SHARE, study.alpha, rng)
        extremes = float(means.lowest.mean()), float(means.highest.mean())
        place = "may lie on either side of"
        if rate.interval[0] > margin:
            verdict, place, robust = "difference", "is above", bounds[0] > margin
        elif bounds[1] < margin:
            verdict, place = "within margin", "is below"
        seen = f"{rate.value:.1%} of {overall.erred}"
        size = f"{seen} ({span(rate.interval)}; margin {margin * 100:g}%)"
        summary = (
            f"Overall, {seen} "
            f"({confidence(study.alpha)} interval {span(rate.interval)}; {counted(rate.patients, overall.noun)}). "
            f"The true rate {place} the margin of {margin * 100:g}%"
            + ("." if robust else ", among readable replies only.")
        )
        if rate.missing:
            summary += (
                f" {counted(rate.missing, 'reply', 'replies')} had no readable answer; whatever they would have "
                f"said, the rate in these {overall.noun}s is {span(extremes)}."
            )
    single = all(len(each) == 1 for each in overall.scores.values())
    return Finding(
        model=overall.block.model,
        outcome=overall.outcome,
        contrast=OVERALL,
        setting=overall.block.setting,
        primary=False,
        cases=rate.patients,
        estimate=rate.value,
        interval=rate.interval,
        p=None,
        p_adjusted=None,
        margin=margin,
        equivalence_interval=bounds,
        robust=robust,
        verdict=verdict,
        summary=summary,
        size=size,
        unit=POINTS,
        null=RATE,
        eligible_cases=len(overall.scores),
        missing_replies=rate.missing,
        missing_bounds=extremes,
        interval_method=rate.interval and ("Clopper-Pearson" if single else "bounded"),
        limits=SHARE,
    )
