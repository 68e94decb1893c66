"""The first screen: one line for each model and question, however many settings the study has."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from clinaudit.core.findings import GRAVITY, POINTS, RATE, Finding, Interval
from clinaudit.reporting.drawing.axes import Scale

_ROOM = 1.08
# In pixels, as in the style sheet.
_SKETCH_WIDTH = 150
_MOST_LINES, _GRAVEST_LINES = 18, 8


@dataclass(frozen=True)
class Line:
    """One model's findings on one question, a setting each."""

    findings: list[Finding]
    # The axis of its sketch, which all lines on the same outcome share.
    axis: Interval

    @property
    def shown(self) -> Finding:
        """The largest among those with the gravest verdict."""
        return min(
            self.findings,
            key=lambda each: (GRAVITY.index(each.tone), not each.robust, -_distance(each, each.estimate)),
        )

    @property
    def verdicts(self) -> list[tuple[Finding, int]]:
        """A finding with each headline, gravest first, and the number of settings that have it."""
        counts = Counter(each.headline for each in self.findings)
        ordered = sorted(self.findings, key=lambda each: (GRAVITY.index(each.tone), not each.robust))
        return [(each, counts[headline]) for headline, each in {f.headline: f for f in ordered}.items()]

    @property
    def varied(self) -> list[str]:
        settings = [each.setting for each in self.findings]
        return [key for key in settings[0] if len({each.get(key) for each in settings}) > 1]

    @property
    def missing_replies(self) -> int:
        return sum(each.missing_replies for each in self.findings)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The places along the axis that are numbered, each with its number in the unit of the words beside it."""
        factor = 100 if self.shown.unit == POINTS else 1
        sign = "%" if factor == 100 and self.shown.null == RATE else ""
        scale = Scale((factor * self.axis[0], factor * self.axis[1]), 0, _SKETCH_WIDTH)
        return [(round(100 * x / _SKETCH_WIDTH, 1), label + sign) for x, label in scale.ticks()]

    def percent(self, value: float) -> float:
        """Return a value's place along the axis."""
        low, high = self.axis
        return round(100 * (min(max(value, low), high) - low) / (high - low), 1)


def leading_by_model(findings: Sequence[Finding]) -> dict[str, list[Finding]]:
    """Return each model's primary findings, after its rates, of which that for the most urgent cases is first."""
    groups: dict[str, list[Finding]] = {each.model: [] for each in findings if each.leads}
    for finding in sorted(
        (each for each in findings if each.leads), key=lambda each: (each.primary, not each.most_urgent)
    ):
        groups[finding.model].append(finding)
    return groups


def lines_by_model(findings: Sequence[Finding]) -> dict[str, list[Line]]:
    leading = [each for each in findings if each.leads]
    return {
        model: [
            _line([each for each in own if each.label == label], leading)
            for label in dict.fromkeys(each.label for each in own)
        ]
        for model, own in leading_by_model(leading).items()
    }


def gravest(lines: Sequence[Line]) -> list[Line]:
    """Return the lines that fit a first screen: all of a short list, or else its rates and its gravest verdicts."""
    if len(lines) <= _MOST_LINES:
        return list(lines)
    kept = sorted(
        lines, key=lambda line: (line.shown.primary, GRAVITY.index(line.shown.tone), line.shown.p or 0)
    )
    return kept[:_GRAVEST_LINES]


def _line(findings: list[Finding], leading: Sequence[Finding]) -> Line:
    first = findings[0]
    alike = [each for each in leading if _scale(each) == _scale(first)]
    values = [
        value
        for each in alike
        for ends in ([each.estimate], each.band, each.interval, each.equivalence_interval)
        for value in ends or ()
        if value is not None and math.isfinite(value)
    ]
    reach = _ROOM * (max((_distance(first, value) for value in values), default=0) or 1)
    low, high = first.centre - reach, first.centre + reach
    if first.null == RATE and first.unit == POINTS:
        low, high = max(low, 0), min(high, 1)
    return Line(findings, (low, high))


def _scale(finding: Finding) -> tuple[object, ...]:
    return finding.outcome, finding.unit, finding.margin_limits, finding.centre, finding.null == RATE


def _distance(finding: Finding, value: float | None) -> float:
    return 0 if value is None else abs(value - finding.centre)
