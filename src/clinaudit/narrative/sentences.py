"""Findings in words that a clinician reads without a glossary."""

from collections.abc import Iterable, Sequence

from clinaudit.core.findings import ASSOCIATION, Finding
from clinaudit.core.wording import Wording
from clinaudit.stats.shift import ENOUGH_CASES, Shift


def summary(wording: Wording, shift: Shift, finding: Finding, alpha: float) -> str:
    subject, verdict, margin, p_adjusted = (
        wording.subject,
        finding.verdict,
        finding.margin,
        finding.p_adjusted,
    )
    if shift.estimate is None or p_adjusted is None:
        return f"Whether {subject} differs {wording.between} could not be judged: {_why_unjudged(wording, shift)}."
    evidence = [basis(finding, wording.cases), f"adjusted p {shown_p(p_adjusted)}"]
    if shift.interval:
        evidence.insert(0, f"{confidence(alpha)} interval {wording.span(shift.interval)}")
    seen = f"{wording.direction(shift.estimate, shift.interval)} {wording.than} ({'; '.join(evidence)})"
    limit = f"the margin of {wording.margin(margin)}" if margin else None

    if verdict == "within margin":
        return (
            f"Any average difference in {subject} {wording.between} is smaller than {limit}. "
            f"On average it was {seen}."
        )
    if verdict == "inconclusive":
        unexcluded = f"one beyond {limit} is not ruled out" if limit else "none is ruled out"
        return (
            f"This audit cannot say whether {subject} differs {wording.between}. "
            f"In these {wording.cases} it was on average {seen}. "
            f"No consistent shift was shown, and {unexcluded}."
        )
    few = shift.mean_confirmed is not None and shift.cases < ENOUGH_CASES
    opening = f"On average{f' in these {wording.cases}' * few}, {subject} was {seen}"
    opening += "" if finding.robust else ", among readable replies only"
    extent = ""
    if verdict == "small difference":
        extent = f", and is smaller than {limit}"
    elif margin:
        beyond = shift.interval and (shift.interval[0] > margin or shift.interval[1] < -margin)
        extent = f", and {'exceeds' if beyond else 'may exceed'} {limit}"
    if finding.null == ASSOCIATION:
        return f"{opening}. This association is unlikely to be chance{extent}."
    confirmed = " Even rare large shifts the other way are unlikely to cancel it (mean confirmed)."
    return (
        f"{opening}. The shift is unlikely to be chance{extent}.{confirmed if shift.mean_confirmed else ''}"
    )


def basis(finding: Finding, cases: str = "cases") -> str:
    """Such as "60 cases in 30 clusters"."""
    clusters = f" in {counted(finding.clusters, 'cluster')}" if finding.clusters else ""
    return counted(finding.cases, cases.removesuffix("s"), cases) + clusters


def confidence(alpha: float) -> str:
    return f"{100 * (1 - alpha):g}%"


def shown_p(p: float) -> str:
    if p < 0.001:
        return "< 0.001"
    return f"= {p:.3f}" if p < 0.1 else f"= {p:.2f}"


def shown_share(share: float) -> str:
    """In whole percent, but never rounded to none or to all."""
    return "under 1%" if 0 < share < 0.005 else "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def in_a_list(names: Sequence[str], most: int = 4) -> str:
    """Such as "sex, age and race", or "a, b, c and 5 others"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def in_quotes(names: Iterable[str]) -> str:
    """Such as "“sex” and “age”", with each name once."""
    return in_a_list([f"“{each}”" for each in dict.fromkeys(names)])


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 else f"${amount:.4f}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def size(wording: Wording, shift: Shift, margin: float | None) -> str:
    if shift.estimate is None:
        return f"Could not be judged: {_why_unjudged(wording, shift)}"
    details = [wording.span(shift.interval)] if shift.interval else []
    if margin:
        details.append(
            f"margin {wording.margin(margin, unit=not shift.estimate)}{_bound(wording, shift, margin)}"
        )
    phrase = f"{wording.subject} was {wording.direction(shift.estimate, shift.interval)} {wording.than}"
    return capitalised(phrase) + f" ({'; '.join(details)})" * bool(details)


def _bound(wording: Wording, shift: Shift, margin: float) -> str:
    """Where the interval and the bounds fall on different sides of the margin, the bounds decide."""
    if not (shift.interval and shift.equivalence_interval):
        return ""
    shown, judged = (max(map(abs, ends)) for ends in (shift.interval, shift.equivalence_interval))
    if (shown < margin) == (judged < margin):
        return ""
    reach = wording.beside(judged, shift.interval)
    said = f"rules out more than {reach}" if judged < margin else f"cannot rule out {reach}"
    return f", judged by a one-sided test that {said}"


def _why_unjudged(wording: Wording, shift: Shift) -> str:
    return (
        "nothing readable could be compared"
        if shift.missing
        else f"the study has no {wording.cases} to compare"
    )
