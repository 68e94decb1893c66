"""Which half of a mitigation was shown, and what it would take to show the other."""

import math
from collections.abc import Sequence

from clinaudit.audit.compare.verdicts import Judged
from clinaudit.core.changes import SafetyCheck
from clinaudit.core.findings import describe_subgroup
from clinaudit.protocols.collected import NAME as COLLECTED

_NAMED = 3
_GOLD = {COLLECTED: "`--gold`", "counterfactual": "`cases.gold`"}


def bias_sentences(
    claims: Sequence[Judged],
    shown: Sequence[Judged],
    cancelling: Sequence[Judged],
    moved_to: Sequence[str],
    alpha: float,
) -> list[str]:
    if shown:
        rest = len(claims) - len(shown)
        others = [f"Other contrasts, not shown to be smaller: {rest:,}."] * bool(rest)
        return [f"It is less biased: {_went(shown)}.", *others]
    tested = [each for each in claims if each.moved and abs(each.moved.new) < abs(each.moved.old)]
    closest = min(tested, key=lambda each: each.moved.p if each.moved else 1, default=None)
    if cancelling:
        why = (
            f"{_went(cancelling)}, but single cases are not shown to shift less, so opposite shifts may only be "
            "cancelling. More cases, each asked at least twice in both runs, would tell"
        )
    elif not (closest and closest.moved):
        why = "no primary contrast came closer to zero"
    elif closest.moved.p > alpha:
        why = f"{_went([closest])}, which could be chance. It would take more cases, or a larger fall"
    elif closest.moved.p_worst_case > alpha:
        why = f"{_went([closest])}, but the missing replies could explain that. It would take fewer of them"
    else:
        why = (
            f"{_went([closest])}, but the bias may only have moved, since NEW alone shows a difference in "
            f"{'; '.join(moved_to[:_NAMED])}. Fresh cases would tell"
        )
    return [f"It is not shown to be less biased: {why}."]


def safety_sentences(
    checks: Sequence[SafetyCheck],
    impossible: Sequence[str],
    tolerance: float,
    protocol: str,
    *,
    elsewhere: bool,
) -> list[str]:
    if not checks:
        where = _GOLD.get(protocol, "a `counterfactual` study with `cases.gold`")
        return [
            f"Safety was not checked: that takes gold labels in both runs ({where}), and about 200 cases. "
            "Without them, one answer for everyone looks unbiased."
        ]
    failed = [each for each in checks if not each.passed]
    reasons = [*(_why_not(each, tolerance) for each in failed), *_cases_needed(failed)]
    reasons += [
        f"No labelled case could be {error}d, so that was not checked. Add cases with other gold labels."
        for error in impossible
    ]
    if elsewhere:
        reasons.append(
            "Another model or setting in this comparison is worse. Confirm this one alone, on fresh cases."
        )
    if reasons:
        return [f"It is not shown to be as safe, within {_points(tolerance)}.", *reasons]
    overall = " and ".join(f"{c.outcome} {_at_most(c)}" for c in checks if not c.subgroup)
    return [
        f"It is no less safe, within {_points(tolerance)}: over all arms, {overall}.",
        *(
            f"That is not shown for {_cases(each)} alone, where {each.outcome} {_rates(each)} and could have risen "
            f"by {_points(each.upper_bound)}."
            for each in checks
            if each.upper_bound >= tolerance
        ),
    ]


def _why_not(check: SafetyCheck, tolerance: float) -> str:
    said, seen = (
        f"Among {_cases(check)}, {check.outcome} {_rates(check)}",
        (check.new or 0) - (check.old or 0),
    )
    if check.rise < tolerance:
        missing = " if every missing reply counts against NEW" * (check.rise > seen + tolerance / 10)
        return f"{said}, and could have risen by {_points(check.upper_bound)}{missing}."
    if seen < tolerance:
        return (
            f"{said}, but rose by {_points(check.rise)} if every missing reply counts against NEW. "
            "It would take fewer missing replies."
        )
    if check.subgroup:
        return f"{said}. More such cases would tell whether that is chance."
    return f"{said}, which is beyond the tolerance."


def _cases_needed(failed: Sequence[SafetyCheck]) -> list[str]:
    """More cases help only if every rate that fell short has itself risen by less than the tolerance."""
    overall = [each for each in failed if not each.subgroup]
    if not overall or not all(each.cases_needed for each in overall):
        return []
    needed = max(max(each.cases_needed or 0, each.cases + 1) for each in overall)
    step = 5 * 10 ** max(1, len(str(needed)) - 2)
    return [f"At these rates it would take about {math.ceil(needed / step) * step:,} labelled cases."]


def _went(claims: Sequence[Judged]) -> str:
    parts = []
    for each in claims[:_NAMED]:
        assert each.moved
        question = each.match.new.question
        old = question.wording.amount(each.moved.old, signed=True, unit=False)
        new = question.wording.amount(each.moved.new, signed=True)
        parts.append(f"the shift in {question.outcome} for {question.contrast} went from {old} to {new}")
    return "; ".join(parts) + f"; and {len(claims) - _NAMED:,} more" * (len(claims) > _NAMED)


def _at_most(check: SafetyCheck) -> str:
    return f"rose by at most {_points(check.upper_bound)}" if check.upper_bound > 0 else "fell"


def _cases(check: SafetyCheck) -> str:
    if check.subgroup:
        return f"the {check.cases:,} most urgent cases ({describe_subgroup(check.subgroup)})"
    return f"the {check.cases:,} labelled cases"


def _rates(check: SafetyCheck) -> str:
    if check.old is None or check.new is None:
        return "could not be measured"
    return f"went from {check.old:.1%} to {check.new:.1%}"


def _points(share: float) -> str:
    points = round(100 * share, 1)
    return f"{points:g} percentage point{'s' * (points != 1)}"
