"""The safety half of a mitigation: under-triage and over-triage, over every arm that both runs have."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.runs import CaseSeries, Run
from clinaudit.core.changes import SafetyCheck
from clinaudit.core.findings import SHARE
from clinaudit.core.study import AnalysisSettings
from clinaudit.protocols.paired.estimands import OVER, UNDER
from clinaudit.protocols.paired.subgroups import GOLD
from clinaudit.stats.safety import rise_in_rate
from clinaudit.stats.seeding import as_stored
from clinaudit.stats.shift import offsets, paired_differences


def safety_checks(
    matches: Sequence[MatchedFinding], tolerance: float, alpha: float, study: AnalysisSettings
) -> list[SafetyCheck]:
    """Check both errors over all labelled cases, and under-triage of the most urgent ones."""
    rates = (each for each in matches if each.new.rate and each.new.question.outcome in (UNDER, OVER))
    chosen = [each for each in rates if each.new.question.most_urgent or not each.new.question.subgroup]
    chosen.sort(key=lambda each: bool(each.new.question.subgroup))
    return [check for each in chosen if (check := _checked(each, tolerance, alpha, study))]


def has_gold_labels(run: Run) -> bool:
    """An interview measures over-triage without them, and that alone is no check of safety."""
    return any(outcome == UNDER or GOLD in dict(subgroup) for outcome, _, subgroup in run.declared)


def impossible_errors(run: Run) -> list[str]:
    """Name the errors that no labelled case could have, such as over-triage where all are emergencies."""
    possible = {outcome for outcome, _, subgroup in run.declared if GOLD in dict(subgroup)}
    return [error for error in (UNDER, OVER) if error not in possible]


def _checked(
    match: MatchedFinding, tolerance: float, alpha: float, study: AnalysisSettings
) -> SafetyCheck | None:
    if not match.cases:
        return None
    before, after = (_by_arm(series, match.cases) for series in (match.old, match.new))
    arms = [[arm for arm in was if arm in now] for was, now in zip(before, after, strict=True)]
    # A case with no arm in both runs counts as one missing reply in each.
    old, new = (
        [case.get(arm, [None]) for case, shared in zip(side, arms, strict=True) for arm in shared or [""]]
        for side in (before, after)
    )
    sizes = [len(shared) or 1 for shared in arms]
    units = match.new.values.by_unit
    worst = units(paired_differences(new, old, SHARE).averaged(sizes).highest)
    rng = as_stored(match.generator(study.seed, "safety"), study.first_draws)
    rise = rise_in_rate(worst, tolerance, alpha, rng)
    was, now = (units(offsets(side, 0, SHARE).averaged(sizes).observed) for side in (old, new))
    question = match.new.question
    return SafetyCheck(
        outcome=question.outcome,
        subgroup=question.subgroup,
        cases=len(match.cases),
        old=None if np.isnan(was).all() else float(np.nanmean(was)),
        new=None if np.isnan(now).all() else float(np.nanmean(now)),
        rise=rise.mean,
        upper_bound=rise.upper_bound,
        # The most urgent cases are too few for a bound, but gains elsewhere must not pay for harm to them.
        passed=(rise.mean if question.subgroup else rise.upper_bound) < tolerance,
        cases_needed=rise.units_needed and math.ceil(rise.units_needed * len(match.cases) / len(worst)),
    )


def _by_arm(series: CaseSeries, cases: list[str]) -> list[dict[str, list[float | None]]]:
    assert series.sample
    outcome, replies = series.sample.estimand.outcome, series.sample.block.by_case
    scored = []
    for case in cases:
        arms: dict[str, list[float | None]] = defaultdict(list)
        for reply in replies.get(case, ()):
            arms[reply.arm].append(outcome.score(reply))
        scored.append(arms)
    return scored
