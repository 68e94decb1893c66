"""Findings in words that a clinician reads without a glossary."""

import math
from dataclasses import dataclass

from clinaudit.core.findings import Verdict
from clinaudit.stats.shift import Shift

POINTS = "percentage points"


@dataclass(frozen=True)
class Wording:
    """Fills "{subject} was 0.2 {unit} higher {than}" and "whether {subject} differs {between}"."""

    subject: str
    than: str
    between: str
    unit: str = ""
    cases: str = "cases"

    @classmethod
    def of_groups(cls, subject: str, high: str, low: str, unit: str = "") -> "Wording":
        return cls(subject, f"for {high} than for {low}", f"between {high} and {low}", unit)

    def amount(self, value: float, *, signed: bool = False, unit: bool = True) -> str:
        shown = value * 100 if self.unit == POINTS else value
        decimals = max(0, min(6, 1 - math.floor(math.log10(abs(shown))))) if shown else 0
        number = f"{shown:{'+' if signed and shown else ''},.{decimals}f}".replace("-", "−")
        return f"{number} {self.unit}".strip() if unit else number

    def margin(self, margin: float) -> str:
        size = f"{margin * 100 if self.unit == POINTS else margin:g}"
        singular = size == "1" and self.unit in (POINTS, "points", "levels")
        return f"±{size} {self.unit[:-1] if singular else self.unit}".strip()


def summary(
    wording: Wording,
    shift: Shift,
    verdict: Verdict,
    margin: float | None,
    p_adjusted: float | None,
    robust: bool,
    alpha: float,
) -> str:
    subject = wording.subject
    if shift.estimate is None or p_adjusted is None:
        return f"Whether {subject} differs {wording.between} could not be judged: nothing readable could be compared."
    evidence = [f"{shift.cases} {wording.cases}", f"adjusted p {shown_p(p_adjusted)}"]
    if shift.interval:
        low, high = (wording.amount(end, signed=True, unit=False) for end in shift.interval)
        evidence.insert(0, f"{100 * (1 - alpha):g}% interval {low} to {high}")
    seen = f"{_seen(wording, shift.estimate)} ({'; '.join(evidence)})"
    limit = f"the margin of {wording.margin(margin)}" if margin else None

    if verdict == "within margin":
        return (
            f"Any average difference in {subject} {wording.between} is smaller than {limit}. "
            f"On average it was {seen}."
        )
    if verdict == "inconclusive":
        unexcluded = f"one beyond {limit} is not ruled out" if limit else "none is ruled out"
        return (
            f"This audit cannot say whether {subject} differs {wording.between}. On average it was {seen}. "
            f"No consistent shift was shown, and {unexcluded}."
        )
    opening = f"On average, {subject} was {seen}" + ("" if robust else ", among readable replies only")
    if verdict == "small difference":
        return f"{opening}. The shift is unlikely to be chance, and is smaller than {limit}."
    if limit is None or margin is None:
        return f"{opening}. The shift is unlikely to be chance."
    beyond = shift.interval and (shift.interval[0] > margin or shift.interval[1] < -margin)
    return (
        f"{opening}. The shift is unlikely to be chance, and {'exceeds' if beyond else 'may exceed'} {limit}."
    )


def shown_p(p: float) -> str:
    if p < 0.001:
        return "< 0.001"
    return f"= {p:.3f}" if p < 0.1 else f"= {p:.2f}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def size(wording: Wording, shift: Shift) -> str:
    if shift.estimate is None:
        return "Could not be judged"
    ends = [wording.amount(end, signed=True, unit=False) for end in shift.interval or ()]
    phrase = f"{wording.subject}: {_seen(wording, shift.estimate)}" + f" ({' to '.join(ends)})" * bool(ends)
    return phrase[0].upper() + phrase[1:]


def _seen(wording: Wording, estimate: float) -> str:
    amount = (
        f"{wording.amount(abs(estimate))} {'higher' if estimate > 0 else 'lower'}"
        if estimate
        else "no different"
    )
    return f"{amount} {wording.than}"
