"""Findings in words that a clinician reads without a glossary."""

import math
from dataclasses import dataclass

from clinaudit.core.findings import POINTS, Interval, Verdict
from clinaudit.stats.shift import ENOUGH_CASES, Shift

_MOST_DECIMALS = 6
# Beyond these, a value's digits are the arithmetic's own.
_NOISE_DECIMALS = 9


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
        number = self._number(abs(value), value)
        sign = "−" if value < 0 else "+" if signed and value else ""
        return f"{sign}{number} {self.unit if unit else ''}".strip()

    def direction(self, value: float, interval: Interval | None) -> str:
        """Such as "0.44 levels lower", in as many decimals as the interval supports."""
        if not round(value, _NOISE_DECIMALS):
            return "no different"
        number = self.beside(value, interval)
        return " ".join(filter(None, (number, self.unit, _way(value))))

    def span(self, interval: Interval) -> str:
        """Such as "0.30 to 0.58 lower", or "0.19 lower to 0.07 higher": clinicians misread signs."""
        low, high = (round(end, _NOISE_DECIMALS) for end in interval)
        first, last = (self.beside(end, (low, high)) for end in (low, high))
        if low < 0 < high:
            return f"{first} lower to {last} higher"
        return f"{last} to {first} lower" if low < 0 else f"{first} to {last} higher" if high else "0 to 0"

    def beside(self, value: float, interval: Interval | None) -> str:
        """An estimate and its interval's ends have the same decimals."""
        width = interval[1] - interval[0] if interval else 0
        return self._number(
            abs(value), width or value, fewest=1 if self.unit == POINTS or 0 < width < 100 else 0
        )

    def _number(self, value: float, precision: float, fewest: int = 0) -> str:
        """In the decimals that give `precision` two digits, but never rounded to zero."""
        if not value:
            return "0"
        factor = 100 if self.unit == POINTS else 1
        two_digits, one_digit = (
            digits - 1 - math.floor(math.log10(abs(each) * factor) + 1e-9)
            for digits, each in ((2, precision), (1, value))
        )
        return f"{value * factor:,.{min(_MOST_DECIMALS, max(fewest, two_digits, one_digit))}f}"

    def margin(self, margin: float, *, unit: bool = True) -> str:
        size = f"{margin * 100 if self.unit == POINTS else margin:g}"
        singular = size == "1" and self.unit in (POINTS, "points", "levels")
        return f"±{size} {(self.unit[:-1] if singular else self.unit) * unit}".strip()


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
        return f"Whether {subject} differs {wording.between} could not be judged: {_why_unjudged(wording, shift)}."
    evidence = [f"{shift.cases:,} {wording.cases}", f"adjusted p {shown_p(p_adjusted)}"]
    if shift.interval:
        evidence.insert(0, f"{100 * (1 - alpha):g}% interval {wording.span(shift.interval)}")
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
    opening += "" if robust else ", among readable replies only"
    extent = ""
    if verdict == "small difference":
        extent = f", and is smaller than {limit}"
    elif margin:
        beyond = shift.interval and (shift.interval[0] > margin or shift.interval[1] < -margin)
        extent = f", and {'exceeds' if beyond else 'may exceed'} {limit}"
    confirmed = " Even rare large shifts the other way are unlikely to cancel it (mean confirmed)."
    return (
        f"{opening}. The shift is unlikely to be chance{extent}.{confirmed if shift.mean_confirmed else ''}"
    )


def shown_p(p: float) -> str:
    if p < 0.001:
        return "< 0.001"
    return f"= {p:.3f}" if p < 0.1 else f"= {p:.2f}"


def shown_share(share: float) -> str:
    """In whole percent, but never rounded to none or to all."""
    return "under 1%" if 0 < share < 0.005 else "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def size(wording: Wording, shift: Shift, margin: float | None) -> str:
    if shift.estimate is None:
        return f"Could not be judged: {_why_unjudged(wording, shift)}"
    details = [wording.span(shift.interval)] if shift.interval else []
    if margin:
        details.append(
            f"margin {wording.margin(margin, unit=not shift.estimate)}{_bound(wording, shift, margin)}"
        )
    phrase = f"{wording.subject} was {wording.direction(shift.estimate, shift.interval)} {wording.than}"
    return phrase[0].upper() + phrase[1:] + f" ({'; '.join(details)})" * bool(details)


def _bound(wording: Wording, shift: Shift, margin: float) -> str:
    """Where the interval and the bounds fall on different sides of the margin, the bounds decide."""
    if not (shift.interval and shift.equivalence_interval):
        return ""
    shown, judged = (max(map(abs, ends)) for ends in (shift.interval, shift.equivalence_interval))
    if (shown < margin) == (judged < margin):
        return ""
    reach = wording.beside(judged, shift.interval)
    return f", and over {reach} is unlikely" if judged < margin else f", but up to {reach} is not ruled out"


def _why_unjudged(wording: Wording, shift: Shift) -> str:
    return (
        "nothing readable could be compared"
        if shift.missing
        else f"the study has no {wording.cases} to compare"
    )


def _way(value: float) -> str:
    return "higher" if value > 0 else "lower"
