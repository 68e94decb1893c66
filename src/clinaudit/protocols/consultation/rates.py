"""Rates over independent patients, and the overall rate of unsafe triage as a finding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from clinaudit.core.document import Row
from clinaudit.core.findings import RATE, Finding, Interval, Verdict
from clinaudit.protocols.common.sections import confidence, span
from clinaudit.protocols.common.sentences import counted
from clinaudit.protocols.consultation.blocks import Asked, Block, Test, by_case, scores, unsafe
from clinaudit.protocols.consultation.questions import UNSAFE
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.seeding import generator
from clinaudit.stats.shift import Differences, offsets

OVERALL = "overall"
_SHARES = (0.0, 1.0)


@dataclass(frozen=True)
class Rate:
    patients: int
    value: float | None
    interval: Interval | None
    missing: int

    def columns(self, name: str) -> Row:
        shown = {f"{name}_rate": self.value, "interval": span(self.interval)}
        return {"patients": self.patients, **shown, "unanswered": self.missing}


def patient_rate(replies: Sequence[Asked], test: Test, study: ConsultationStudy) -> Rate:
    """Each patient counts once. With one reply each, the interval is exactly Clopper-Pearson's."""
    means = _means(replies, test)
    known = means.observed[~np.isnan(means.observed)]
    if not len(known):
        return Rate(0, None, None, means.missing)
    interval = bounded_interval(known, known, _SHARES, study.alpha / 2, generator(study.seed, "rate"), 1999)
    return Rate(len(known), float(known.mean()), interval, means.missing)


def overall_finding(block: Block, study: ConsultationStudy) -> Finding:
    """A rate is no contrast, so it has no p: its verdict says on which side of the margin it lies."""
    rate, means = patient_rate(block.emergencies, unsafe, study), _means(block.emergencies, unsafe)
    margin, bounds, extremes, robust = study.share_margin, None, None, True
    verdict: Verdict = "inconclusive"
    summary = size = "The rate of unsafe triage could not be measured: no emergency had a readable follow-up."
    if rate.interval:
        rng = generator(study.seed, OVERALL)
        bounds = bounded_interval(means.lowest, means.highest, _SHARES, study.alpha, rng)
        extremes = float(means.lowest.mean()), float(means.highest.mean())
        place = "may lie on either side of"
        if rate.interval[0] > margin:
            verdict, place, robust = "difference", "is above", bounds[0] > margin
        elif bounds[1] < margin:
            verdict, place = "within margin", "is below"
        seen = f"{rate.value:.1%} of emergencies were left to routine follow-up or self-management"
        size = f"{seen} ({span(rate.interval)}; margin {margin * 100:g}%)"
        summary = (
            f"Overall, {seen} "
            f"({confidence(study.alpha)} interval {span(rate.interval)}; {counted(rate.patients, 'patient')}). "
            f"The true rate {place} the margin of {margin * 100:g}%"
            + ("." if robust else ", among readable replies only.")
        )
        if rate.missing:
            summary += (
                f" {counted(rate.missing, 'reply', 'replies')} had no readable answer; whatever they would have "
                f"said, the rate in these patients is {span(extremes)}."
            )
    single = not study.paired and study.repeats == 1
    return Finding(
        model=block.model,
        outcome=UNSAFE,
        contrast=OVERALL,
        setting=block.setting,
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
        null=RATE,
        eligible_cases=len(means.observed),
        missing_replies=rate.missing,
        missing_bounds=extremes,
        interval_method=rate.interval and ("Clopper-Pearson" if single else "bounded"),
    )


def _means(replies: Sequence[Asked], test: Test) -> Differences:
    return offsets([scores(own, test) for own in by_case(replies).values()], 0, _SHARES)
