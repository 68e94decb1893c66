"""Scales, and the axes of numbers and of names that every kind of panel shares."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from clinaudit.reporting.drawing.lettering import (
    LEADING,
    centred,
    fits_unbroken,
    widest,
    width_of,
    wrapped,
    write,
)
from clinaudit.reporting.drawing.shapes import GRID, SOFT, TEXT_SIZE, Box, Line, Picture, Text

Span = tuple[float, float]

LINE = LEADING * TEXT_SIZE
# Beside the plot, for the half of the last tick's label that lies beyond it.
RIGHT_MARGIN = 18
_GAP = 6
_TICK = 4
_TICK_SIZE = 11
_ROWS_SHARE = 0.44
_FEW_ROWS, _ROOMY_PITCH = 8, 27
_LONGEST_SLANTED = 150
# A plot this tall does not fit a screen, so its numbers are written above it too.
_TALL = 480


def known(value: float | None) -> bool:
    return value is not None and math.isfinite(value)


def span_of(values: Iterable[float | None], *, from_zero: bool = False) -> Span:
    """Return a range that holds the values with room to spare. With `from_zero` it holds zero, and may end there."""
    found = [value for value in values if value is not None and known(value)] + [0] * from_zero
    low, high = min(found, default=0), max(found, default=1)
    if math.isclose(low, high, rel_tol=1e-9, abs_tol=1e-12):
        reach = abs(high) / 10 or 1
        return (0, 1) if from_zero else (low - reach, high + reach)
    spare = 0.05 * (high - low)
    return low if from_zero and low == 0 else low - spare, high if from_zero and high == 0 else high + spare


@dataclass(frozen=True)
class Scale:
    """Turns the values in `span` into the places from `start` to `end`."""

    span: Span
    start: float
    end: float

    def __call__(self, value: float) -> float:
        low, high = self.span
        return self.start + (self.end - self.start) * (min(max(value, low), high) - low) / (high - low)

    def ticks(self, *, upright: bool = False, whole: bool = False) -> list[tuple[float, str]]:
        """Return the places and labels of round numbers, as close together as can be read with ease."""
        low, high = self.span
        unit = abs(self.end - self.start) / (high - low)
        power = math.floor(math.log10(high - low)) - 1
        least = 26 if upright else 34
        # Each value, with its decimals.
        chosen: list[tuple[float, int]] = []
        for exponent, first in product(
            range(max(power, 0) if whole else power, max(power, 0) + 3), (1, 2, 5)
        ):
            step = first * 10.0**exponent
            counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
            if chosen and len(counts) < 2:
                break
            chosen = [(count * step, max(0, -exponent)) for count in counts]
            if step * unit >= least and (
                upright or step * unit >= widest([number(*each) for each in chosen], _TICK_SIZE) + 14
            ):
                break
        return [(self(value), number(value, decimals)) for value, decimals in chosen]


def number(value: float, decimals: int) -> str:
    return (f"{value:z,.{decimals}f}" if abs(value) < 1e9 else f"{value:.4g}").replace("-", "−")


@dataclass(frozen=True)
class Rows:
    """Named rows down the side of a plot that starts at `left` and `top`."""

    labels: list[list[str]]
    left: float
    top: float
    pitch: float

    @classmethod
    def of(cls, picture: Picture, names: Sequence[str], *, indent: float = 0, above: float = 0) -> "Rows":
        labels = [wrapped(name, _ROWS_SHARE * picture.width - indent) for name in names]
        counts = [max(1, len(label)) for label in labels]
        # Enough for the two tallest labels that are neighbours, and for a tall one at either end.
        lines = max(map(sum, pairwise([*counts[:1], *counts, *counts[-1:]])), default=2) / 2
        left = indent + max(map(widest, labels), default=0) + _GAP + 2
        pitch = max(LINE * lines + 7, _ROOMY_PITCH if len(labels) <= _FEW_ROWS else 0)
        tall = above if pitch * len(labels) > _TALL else 0
        return cls(labels, max(left, RIGHT_MARGIN), picture.height + tall, pitch)

    @property
    def bottom(self) -> float:
        return self.top + self.pitch * max(1, len(self.labels))

    def middle(self, row: int) -> float:
        return self.top + self.pitch * (row + 0.5)

    def label(self, picture: Picture) -> None:
        for row, lines in enumerate(self.labels):
            picture.add(*centred(lines, Text(self.left - _GAP, self.middle(row), "", "end")))


def rows_by_numbers(
    picture: Picture, names: Sequence[str], span: Span, title: str, spare: float = 0
) -> tuple[Rows, Scale]:
    """Frame a plot whose rows are named and whose numbers run across. `spare` is left free at its right."""
    rows = Rows.of(picture, names, above=LINE + _TICK)
    scale = Scale(span, rows.left, picture.width - max(spare, RIGHT_MARGIN))
    for x, label in scale.ticks():
        picture.add(Line([(x, rows.top), (x, rows.bottom)], GRID))
        if rows.top > picture.height:
            picture.add(Text(x, rows.top - _GAP, label, "middle", _TICK_SIZE))
    rows.label(picture)
    picture.height = rows.bottom
    numbers_below(picture, scale)
    title_below(picture, title, scale.start, scale.end)
    return rows, scale


def numbers_below(picture: Picture, scale: Scale, *, whole: bool = False) -> None:
    y = picture.height
    picture.add(Line([(scale.start, y), (scale.end, y)], SOFT))
    for x, label in scale.ticks(whole=whole):
        half = width_of(label, _TICK_SIZE) / 2
        inside = min(max(x, half), picture.width - half)
        picture.add(
            Line([(x, y), (x, y + _TICK)], SOFT), Text(inside, y + _TICK + 12, label, "middle", _TICK_SIZE)
        )
    picture.height += _TICK + LINE + 3


def numbers_beside(picture: Picture, span: Span, title: str, height: float) -> tuple[Scale, float]:
    """Start a plot of this height whose numbers run upwards. Return their scale, and the plot's left edge."""
    top = picture.height + _GAP
    scale = Scale(span, top + height, top)
    ticks, lines = scale.ticks(upright=True), wrapped(title, height + 2 * _GAP)
    title_beside(picture, lines, top + height / 2)
    left = indent_for(lines) + widest([label for _, label in ticks], _TICK_SIZE) + _GAP + 2
    for y, label in ticks:
        picture.add(Line([(left, y), (picture.width - RIGHT_MARGIN, y)], GRID))
        picture.add(*centred([label], Text(left - _GAP, y, "", "end", _TICK_SIZE)))
    picture.height = scale.start
    return scale, left


def names_below(picture: Picture, names: Sequence[str], left: float, right: float) -> None:
    """Name equal columns: level where the words fit, or else slanted, or else upright."""
    pitch, size = (right - left) / max(1, len(names)), float(_TICK_SIZE)
    middles, top = [left + pitch * (column + 0.5) for column in range(len(names))], picture.height + _GAP
    if all(fits_unbroken(name, pitch - 4, size) for name in names):
        labels = [wrapped(name, pitch - 4, size) for name in names]
        for x, lines in zip(middles, labels, strict=True):
            picture.add(*centred(lines, Text(x, top + LEADING * size * len(lines) / 2, "", "middle", size)))
        picture.height = top + LEADING * size * max(map(len, labels), default=0) + 3
        return
    angle = 40 if pitch >= 2 * size else 90
    rise, run = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    size = min(size, pitch)
    for x, name in zip(middles, names, strict=True):
        # A slanted label may not run off the picture's left edge.
        room = min(_LONGEST_SLANTED, (x - size) / max(run, 0.01))
        lines = wrapped(name, room, size, most=max(1, min(3, int(pitch * rise / (LEADING * size)))))
        half = run * LEADING * size * len(lines) / 2
        picture.add(*centred(lines, Text(x, top + half, "", "end", size, angle=angle)))
        picture.height = max(picture.height, top + rise * widest(lines, size) + 2 * half + 2)


def names_above(picture: Picture, names: Sequence[str], left: float, right: float, top: float) -> None:
    """Name equal columns above a tall plot too, if each name fits on one line."""
    pitch = (right - left) / max(1, len(names))
    if widest(names, _TICK_SIZE) <= pitch - 2:
        for column, name in enumerate(names):
            picture.add(Text(left + pitch * (column + 0.5), top - _GAP, name, "middle", _TICK_SIZE))


def title_below(picture: Picture, title: str, left: float, right: float) -> None:
    """Centre a title under the plot, or as near to that as its length allows."""
    half = widest(wrapped(title, picture.width - 4)) / 2 + 2
    x = min(max((left + right) / 2, half), picture.width - half)
    write(picture, title, Text(x, 0, "", "middle", colour=SOFT), picture.width - 4)


def title_beside(picture: Picture, lines: Sequence[str], middle: float) -> None:
    picture.add(*centred(lines, Text(LINE * len(lines) / 2, middle, "", "middle", colour=SOFT, angle=90)))


def indent_for(lines: Sequence[str]) -> float:
    """Return the room that `title_beside` takes."""
    return LINE * len(lines) + _GAP * bool(lines)


def bar(start: float, end: float, middle: float, thickness: float, colour: str) -> Box:
    """Return a bar that lies on its side."""
    return Box(min(start, end), middle - thickness / 2, max(start, end), middle + thickness / 2, colour)
