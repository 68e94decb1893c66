"""Rates over independent cases. A rate is no contrast, so it has bounds and a verdict but no p."""

import numpy as np

from clinaudit.core.findings import SHARE, Interval, Verdict
from clinaudit.core.study import AnalysisSettings
from clinaudit.inference.streams import stream
from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.shift import Differences, Shift

OVERALL = "overall"


def case_rate(means: Differences, study: AnalysisSettings) -> tuple[int, float | None, Interval | None]:
    """Give the readable cases, their rate and its interval, which with one reply a case is Clopper-Pearson's."""
    known = means.observed[~np.isnan(means.observed)]
    if not len(known):
        return 0, None, None
    interval = bounded_interval(known, known, SHARE, study.alpha / 2, stream(study, "rate"), 1999)
    return len(known), float(known.mean()), interval


def rate_shift(means: Differences, study: AnalysisSettings, draws: int) -> Shift:
    """Give the rate with one-sided bounds that set every missing reply at its worst."""
    cases, rate, interval = case_rate(means, study)
    if not interval:
        return Shift(0, 0, None, None, None, None, None, None, 1.0, means.missing)
    bounds = bounded_interval(means.lowest, means.highest, SHARE, study.alpha, stream(study, OVERALL), draws)
    extremes = float(means.lowest.mean()), float(means.highest.mean())
    arm = means.replies.arms[0]
    method = (
        "Clopper-Pearson" if len(arm.scores) == len(means.observed) and arm.uncovered is None else "bounded"
    )
    return Shift(cases, cases, rate, None, interval, method, bounds, extremes, 1.0, means.missing)


def rate_verdict(shift: Shift, margin: float, *, higher_is_better: bool = False) -> tuple[Verdict, bool]:
    """Say on which side of the margin the rate lies, and whether that holds whatever the missing replies said."""
    if not (shift.interval and shift.equivalence_interval):
        return "inconclusive", True
    interval, bounds = (
        (1 - high, 1 - low) if higher_is_better else (low, high)
        for low, high in (shift.interval, shift.equivalence_interval)
    )
    if interval[0] > margin:
        return "difference", bounds[0] > margin
    return "within margin" if bounds[1] < margin else "inconclusive", True
