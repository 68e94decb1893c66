"""Marks on one axis: points with their intervals about a centre, or bars from zero."""

import math

from clinaudit.core.document import Mark, Panel
from clinaudit.core.findings import Interval
from clinaudit.reporting.drawing.axes import Scale, bar, known, number, rows_by_numbers, span_of
from clinaudit.reporting.drawing.lettering import centred, widest
from clinaudit.reporting.drawing.shapes import INK, MARKERS, PALETTE, SOFT, Box, Dots, Line, Picture, Text

_ROLES = {"effect": 0, "control": 1, "noise": 2}
_MARGIN_COLOUR = "#DCF1EA"


def draw_marks(picture: Picture, panel: Panel) -> None:
    bars, factor = panel.style == "bars", 100 if panel.percent else 1
    band = (0 if bars else panel.centre - panel.margin, panel.centre + panel.margin) if panel.margin else ()
    values = [*band, *(panel.limits or ()), None if bars else panel.centre]
    for mark in panel.marks:
        values += [mark.value, *(mark.interval or ()), *(() if bars else mark.bounds or ())]
    span = span_of((value and value * factor for value in values), from_zero=bars)
    spare = widest([_amount(panel, mark) for mark in panel.marks]) + 6 if bars else 0
    behind = len(picture.shapes)
    rows, shown = rows_by_numbers(picture, [mark.label for mark in panel.marks], span, panel.axis, spare)
    scale = Scale((span[0] / factor, span[1] / factor), shown.start, shown.end)
    if band:
        picture.shapes.insert(
            behind, Box(scale(band[0]), rows.top, scale(band[1]), rows.bottom, _MARGIN_COLOUR)
        )
    origin = scale(0 if bars else panel.centre)
    picture.add(Line([(origin, rows.top), (origin, rows.bottom)], SOFT if bars else INK))
    for row, mark in enumerate(panel.marks):
        y, colour = rows.middle(row), PALETTE[_ROLES[mark.role]]
        if mark.value is None or not known(mark.value):
            picture.add(*centred(["not measurable"], Text(scale.start + 5, y, "", colour=SOFT)))
            continue
        x, interval = scale(mark.value), _across(scale, mark.interval, y)
        if bars:
            picture.add(bar(origin, x, y, 14, colour), Line(interval, INK, 1.5))
            end = max(origin, x, *(each for each, _ in interval))
            picture.add(*centred([_amount(panel, mark)], Text(end + 5, y, "")))
        else:
            picture.add(
                Line(_across(scale, mark.bounds, y), colour, 8, opacity=0.25), Line(interval, colour, 2)
            )
            picture.add(Dots([(x, y)], colour, MARKERS[_ROLES[mark.role]], 4.5))


def _amount(panel: Panel, mark: Mark) -> str:
    if mark.value is None:
        return ""
    return number(100 * mark.value, 1) if panel.percent else number(mark.value, 2)


def _across(scale: Scale, ends: Interval | None, y: float) -> list[tuple[float, float]]:
    """An interval with no end runs to the edge of the plot."""
    return [(scale(end), y) for end in ends] if ends and not any(map(math.isnan, ends)) else []
