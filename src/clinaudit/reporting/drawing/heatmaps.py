"""A table of values as colours, with the values written in where they fit."""

import re
from collections.abc import Sequence

from clinaudit.core.document import Heatmap
from clinaudit.reporting.drawing import axes
from clinaudit.reporting.drawing.axes import Rows, Scale, Span, known, number
from clinaudit.reporting.drawing.lettering import centred, widest, wrapped
from clinaudit.reporting.drawing.shapes import INK, Box, Picture, Text

# ColorBrewer's Blues and PuOr, by Cynthia Brewer. Both are safe for colour-blind readers.
_RISING = "f7fbff deebf7 c6dbef 9ecae1 6baed6 4292c6 2171b5 08519c 08306b"
_DIVERGING = "2d004b 542788 8073ac b2abd2 d8daeb f7f7f7 fee0b6 fdb863 e08214 b35806 7f3b08"
_LARGEST_TEXT, _SMALLEST_TEXT = 10.5, 8
_KEY_STEPS = 40


def draw_heatmap(picture: Picture, heatmap: Heatmap) -> None:
    factor = 100 if heatmap.percent else 1
    values = [[value and value * factor if known(value) else None for value in row] for row in heatmap.values]
    present = [value for row in values for value in row if value is not None]
    shade = Scale(_span(heatmap, present, factor), 0, 1)
    ramp = [bytes.fromhex(each) for each in (_RISING if heatmap.centre is None else _DIVERGING).split()]

    beside = wrapped(heatmap.row_axis, max(3, len(heatmap.rows)) * 1.5 * axes.LINE)
    rows = Rows.of(picture, heatmap.rows, indent=axes.indent_for(beside), above=axes.LINE + 4)
    left, right = rows.left, picture.width - axes.RIGHT_MARGIN / 2
    width = (right - left) / max(1, len(heatmap.columns))
    decimals = 0 if heatmap.percent or all(float(value).is_integer() for value in present) else 2
    texts = [["–" if value is None else number(value, decimals) for value in row] for row in values]
    if _text_size(texts, width) < _SMALLEST_TEXT:
        texts = [[re.sub(r"\b0\.", ".", text) for text in row] for row in texts]
    size = _text_size(texts, width)
    if rows.top > picture.height:
        axes.names_above(picture, heatmap.columns, left, right, rows.top)
    for row, cells in enumerate(values):
        y = rows.middle(row)
        for column, value in enumerate(cells):
            x = left + width * column
            red, green, blue = (255, 255, 255) if value is None else _mixed(ramp, shade(value))
            picture.add(axes.bar(x, x + width - min(1, width / 8), y, rows.pitch - 1, _hex(red, green, blue)))
            if size >= _SMALLEST_TEXT:
                ink = INK if 0.3 * red + 0.6 * green + 0.1 * blue > 128 else "#FFFFFF"
                picture.add(*centred([texts[row][column]], Text(x + width / 2, y, "", "middle", size, ink)))
    rows.label(picture)
    axes.title_beside(picture, beside, (rows.top + rows.bottom) / 2)
    picture.height = rows.bottom
    axes.names_below(picture, heatmap.columns, left, right)
    axes.title_below(picture, heatmap.column_axis, left, right)
    _key(picture, heatmap.legend, ramp, Scale(shade.span, left, right - axes.RIGHT_MARGIN / 2), not decimals)


def _text_size(texts: Sequence[Sequence[str]], width: float) -> float:
    return min(_LARGEST_TEXT, (width - 2) / (max((widest(row, 1) for row in texts), default=0) or 1))


def _span(heatmap: Heatmap, values: Sequence[float], factor: int) -> Span:
    ends = [end * factor for end in heatmap.limits] if heatmap.limits else values or [0]
    low, high = min(ends), max(ends)
    if heatmap.centre is None:
        return low, high if high > low else low + 1
    centre = heatmap.centre * factor
    reach = max(high - centre, centre - low) or 1
    return centre - reach, centre + reach


def _key(picture: Picture, title: str, ramp: Sequence[bytes], scale: Scale, whole: bool) -> None:
    top, step = picture.height + 4, (scale.end - scale.start) / _KEY_STEPS
    for index in range(_KEY_STEPS):
        # Each reaches under the next, so that no seam shows.
        colour = _hex(*_mixed(ramp, (index + 0.5) / _KEY_STEPS))
        picture.add(
            Box(
                scale.start + step * index,
                top,
                min(scale.end, scale.start + step * (index + 2)),
                top + 9,
                colour,
            )
        )
    picture.height = top + 9
    axes.numbers_below(picture, scale, whole=whole and scale.span[1] - scale.span[0] >= 1)
    axes.title_below(picture, title, scale.start, scale.end)


def _mixed(ramp: Sequence[bytes], share: float) -> tuple[int, ...]:
    place = share * (len(ramp) - 1)
    below = min(int(place), len(ramp) - 2)
    return tuple(
        round(a + (b - a) * (place - below)) for a, b in zip(ramp[below], ramp[below + 1], strict=True)
    )


def _hex(*channels: int) -> str:
    return f"#{bytes(channels).hex()}"
