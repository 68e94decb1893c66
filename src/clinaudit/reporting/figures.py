"""A figure as images for the report, as files, and as words."""

import base64
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clinaudit.core.characters import printable, throughout
from clinaudit.core.document import Chart, Figure, Heatmap, Panel, Table
from clinaudit.reporting.drawing.layout import PHONE_WIDTH, figure_page, panel_picture, panel_width
from clinaudit.reporting.drawing.svg import page_svg, picture_svg
from clinaudit.reporting.scales import on_shared_scales

_LONGEST_TEXT = 1_200


@dataclass(frozen=True)
class Image:
    address: str
    width: int
    height: int


@dataclass(frozen=True)
class PanelImages:
    """One panel laid out for a desk and for a phone, and what it shows for a reader who cannot see it."""

    wide: Image
    narrow: Image
    text: str


def panel_images(figure: Figure, beside: Sequence[Table | Figure] = ()) -> list[PanelImages]:
    scaled = on_shared_scales(figure, [each for each in beside if isinstance(each, Figure)])
    return [
        PanelImages(_image(panel, panel_width(figure)), _image(panel, PHONE_WIDTH), _described(panel))
        for panel in throughout(scaled, printable).panels
    ]


def figure_files(figure: Figure) -> dict[str, bytes]:
    """Draw a figure on its own, and return the same drawing in each format."""
    from clinaudit.reporting.drawing.printed import printed

    page = figure_page(on_shared_scales(figure))
    return {"svg": page_svg(page).encode(), **printed(page)}


def _image(panel: Panel | Chart | Heatmap, width: int) -> Image:
    picture = panel_picture(panel, width)
    # As an image, nothing within an SVG can run.
    encoded = base64.b64encode(picture_svg(picture).encode()).decode()
    return Image(f"data:image/svg+xml;base64,{encoded}", width, math.ceil(picture.height))


def _described(panel: Panel | Chart | Heatmap) -> str:
    text = " ".join(_panel_text(panel).split())
    if len(text) <= _LONGEST_TEXT:
        return text
    # Half a number would be a wrong one.
    return f"{text[:_LONGEST_TEXT].rsplit(' ', 1)[0]}… The tables give the rest."


def _panel_text(panel: Panel | Chart | Heatmap) -> str:
    def number(value: float) -> str:
        shown = round(value * (100 if panel.percent else 1), 9)
        return f"{shown:z.3g}" if abs(shown) < 999 else f"{shown:,.0f}"

    def listed(values: Iterable[tuple[object, float | None]]) -> str:
        known = [(label, value) for label, value in values if value is not None and not math.isnan(value)]
        return "; ".join(f"{label}: {number(value)}" for label, value in known)

    if isinstance(panel, Panel):
        marks = (
            f"{mark.label}: {'not measurable' if mark.value is None else number(mark.value)}"
            + (f" ({' to '.join(map(number, mark.interval))})" if mark.interval else "")
            for mark in panel.marks
        )
        return f"{panel.title}. {panel.axis}. {'; '.join(marks)}."
    if isinstance(panel, Chart):
        series = (f"{each.label}: {listed(zip(panel.x, each.values, strict=True))}." for each in panel.series)
        return f"{panel.title}. {' by '.join(filter(None, (panel.y_axis, panel.x_axis)))}. {' '.join(series)}"
    rows = (
        f"{row}: {listed(zip(panel.columns, values, strict=True))}."
        for row, values in zip(panel.rows, panel.values, strict=True)
    )
    return f"{panel.title}. {panel.legend}. {' '.join(rows)}"
