"""Series over shared x values: lines, points, bars side by side, or stacked bars on their side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, groupby

from clinaudit.core.document import Chart, Series
from clinaudit.reporting.drawing import axes
from clinaudit.reporting.drawing.axes import Scale, known, span_of
from clinaudit.reporting.drawing.lettering import LEADING, centred, widest, wrapped, write
from clinaudit.reporting.drawing.shapes import (
    INK,
    MARKERS,
    PALETTE,
    SOFT,
    Box,
    Dots,
    Line,
    Picture,
    Point,
    Text,
)

_SAFE_TO_UNSAFE = ["#0072B2", "#9CD0EE", "#E69F00", "#8A3000"]
_PLOT_HEIGHT, _SLIVER = 200, 1.5
_KEY_SIZE, _SWATCH = 11, 22
# Of the distance between bars: lines are set a little apart, so that one's intervals do not hide another's.
_DODGE = 0.25


@dataclass(frozen=True)
class _Drawn:
    """A series in the units of its axis, with its look."""

    series: Series
    values: list[float | None]
    intervals: list[list[float | None]]
    colour: str
    marker: Sequence[Point]


def draw_chart(picture: Picture, chart: Chart) -> None:
    def shown(values: Iterable[float | None]) -> list[float | None]:
        return [value and value * (100 if chart.percent else 1) if known(value) else None for value in values]

    looks = zip(chart.series, cycle(_SAFE_TO_UNSAFE if chart.ordered else PALETTE), cycle(MARKERS))
    drawn = [
        _Drawn(each, shown(each.values), [shown(ends or ()) for ends in each.intervals or ()], colour, marker)
        for each, colour, marker in looks
    ]
    if len(drawn) > 1 or chart.style == "points":
        _key(picture, chart, drawn)
    if chart.style == "stacked":
        _stacked(picture, chart, drawn)
        return
    reached = [value for each in drawn for values in (each.values, *each.intervals) for value in values]
    span = span_of([*reached, *shown(chart.limits or ())], from_zero=chart.style == "bars")
    up, left = axes.numbers_beside(picture, span, chart.y_axis, _PLOT_HEIGHT)
    places, slot = _columns(picture, chart, left, picture.width - axes.RIGHT_MARGIN)
    width = 0.8 * slot / max(1, len(drawn))
    for index, each in enumerate(drawn):
        apart = 1 if chart.style == "bars" else _DODGE * (bool(each.intervals) and not each.series.reference)
        xs = [x + apart * width * (index - (len(drawn) - 1) / 2) for x in places]
        points = [None if y is None else (x, up(y)) for x, y in zip(xs, each.values, strict=True)]
        _series(picture, chart, each, points, up(0), width)
        for x, ends in zip(xs, each.intervals, strict=False):
            line = [(x, up(end)) for end in ends if end is not None]
            picture.add(Line(line, INK if chart.style == "bars" else each.colour, 1.3))


def _columns(picture: Picture, chart: Chart, left: float, right: float) -> tuple[list[float], float]:
    """Draw the axis below. Return the place of each x, and the width of each one's column if they are names."""
    numbers = [x for x in chart.x if not isinstance(x, str)]
    if chart.style == "bars" or len(numbers) < len(chart.x):
        slot = (right - left) / max(1, len(chart.x))
        places = [left + slot * (column + 0.5) for column in range(len(chart.x))]
        picture.add(Line([(left, picture.height), (right, picture.height)], SOFT))
        axes.names_below(picture, _names(chart), left, right)
    else:
        across = Scale(span_of(numbers), left, right)
        places, slot = [across(x) for x in numbers], 0
        axes.numbers_below(picture, across, whole=all(float(x).is_integer() for x in numbers))
    axes.title_below(picture, chart.x_axis, left, right)
    return places, slot


def _series(
    picture: Picture, chart: Chart, each: _Drawn, points: Sequence[Point | None], zero: float, width: float
) -> None:
    present = [point for point in points if point]
    if chart.style == "bars":
        for x, y in present:
            # A value of zero leaves a sliver, which tells it from one that is missing.
            top = min(y, zero - _SLIVER * (y <= zero))
            picture.add(Box(x - width / 2, top, x + width / 2, max(y, zero), each.colour))
        return
    reference = each.series.reference
    if reference or chart.style == "lines":
        # A line stops where a value is missing.
        for _, stretch in groupby(points, bool):
            line = [point for point in stretch if point]
            picture.add(Line(line, INK if reference else each.colour, 1.8, dashed=reference))
    if not reference:
        picture.add(Dots(present, each.colour, each.marker, 3 if len(present) < 100 else 2.2))


def _stacked(picture: Picture, chart: Chart, drawn: Sequence[_Drawn]) -> None:
    stacks = [[each.values[row] or 0 for each in drawn] for row in range(len(chart.x))]
    span = (0, max(map(sum, stacks), default=0) or 1)
    write(picture, chart.x_axis, Text(0, 0, "", colour=SOFT), picture.width)
    rows, scale = axes.rows_by_numbers(picture, _names(chart), span, chart.y_axis)
    for row, stack in enumerate(stacks):
        total = 0.0
        for each, value in zip(drawn, stack, strict=True):
            start, end = scale(total), scale(total := total + value)
            if value:
                # A hair of white parts neighbours whose colours print alike.
                end -= min(0.7, (end - start) / 2)
                picture.add(axes.bar(start, end, rows.middle(row), min(0.75 * rows.pitch, 22), each.colour))


def _key(picture: Picture, chart: Chart, drawn: Sequence[_Drawn]) -> None:
    """The key stands above the plot, where it is seen first however tall the plot is."""
    x, top = 0.0, picture.height
    for each in drawn:
        lines = wrapped(each.series.label, picture.width - _SWATCH - 8, _KEY_SIZE)
        swatch = 12 if chart.style in ("bars", "stacked") else _SWATCH
        width, height = swatch + 5 + widest(lines, _KEY_SIZE), LEADING * _KEY_SIZE * max(1, len(lines)) + 3
        if x and x + width > picture.width:
            x, top = 0, picture.height
        y, middle = top + height / 2, x + swatch / 2
        if swatch < _SWATCH:
            picture.add(axes.bar(x, x + swatch, y, 10, each.colour))
        elif each.series.reference:
            picture.add(Line([(x, y), (x + swatch, y)], INK, 1.8, dashed=True))
        else:
            picture.add(Line([(x, y), (x + swatch, y)] if chart.style == "lines" else [], each.colour, 1.8))
            picture.add(Dots([(middle, y)], each.colour, each.marker, 3))
        picture.add(*centred(lines, Text(x + swatch + 5, y, "", size=_KEY_SIZE)))
        x += width + 10
        picture.height = max(picture.height, top + height)
    picture.height += 4


def _names(chart: Chart) -> list[str]:
    return [x if isinstance(x, str) else f"{x:g}" for x in chart.x]
