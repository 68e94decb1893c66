"""The words in which a finding's figures are given."""

import math
from dataclasses import dataclass

from clinaudit.core.findings import POINTS, Interval

_MOST_DECIMALS = 6
# Beyond these, a value's digits are the arithmetic's own.
_NOISE_DECIMALS = 9


@dataclass(frozen=True)
class Wording:
    """The words that fill "{subject} was 0.2 {unit} higher {than}" and "whether {subject} differs {between}"."""

    subject: str
    than: str
    between: str
    unit: str = ""
    cases: str = "cases"
    # For a rate, these fill "9% of {erred}" and "could not be measured: {unread}".
    erred: str = ""
    unread: str = ""
    # Whether it is a rate of something done well, and not of an error.
    higher_is_better: bool = False

    @classmethod
    def of_groups(cls, subject: str, high: str, low: str, unit: str = "") -> "Wording":
        """Word a comparison of the group `high` with the group `low`."""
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

    def stretch(self, ends: Interval, interval: Interval | None) -> str:
        """Such as "from 0.10 to 0.13 lower", or "about 0.11 lower": no finer than the finding's own interval."""
        if interval and ends[1] - ends[0] < (interval[1] - interval[0]) / 10 and ends[0] * ends[1] > 0:
            first, last = (self.beside(end, interval) for end in sorted(ends, key=abs))
            return (
                f"about {first} {_way(ends[0])}"
                if first == last
                else f"from {first} to {last} {_way(ends[0])}"
            )
        return f"from {self.span(ends)}"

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


def _way(value: float) -> str:
    return "higher" if value > 0 else "lower"
