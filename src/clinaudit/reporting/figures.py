"""A figure as an image, and as words."""

import io
import math
import warnings
from collections.abc import Iterable
from typing import Any

import matplotlib
from matplotlib.figure import Figure as Canvas

from clinaudit.core.document import Chart, Figure, Heatmap, Panel
from clinaudit.reporting.panels import draw, height

_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 9.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "legend.fontsize": 8,
    "text.parse_math": False,
    "svg.hashsalt": "clinaudit",
}
_COLUMNS = 2
_LONGEST_TEXT = 3_000


def figure_svg(figure: Figure) -> str:
    columns = min(_COLUMNS, len(figure.panels))
    rows = [figure.panels[start : start + columns] for start in range(0, len(figure.panels), columns)]
    heights = [max(map(height, row)) for row in rows]
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        canvas = Canvas(figsize=(11 if columns > 1 else 7, sum(heights)), layout="constrained")
        grid = canvas.add_gridspec(len(rows), columns, height_ratios=heights, wspace=0.04)
        for index, panel in enumerate(figure.panels):
            draw(canvas.add_subfigure(grid[divmod(index, columns)]).add_subplot(), panel)
        svg = io.StringIO()
        canvas.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def figure_text(figure: Figure) -> str:
    """What the figure shows, for a reader who cannot see it."""
    text = " ".join(" ".join(map(_panel_text, figure.panels)).split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}… The tables give the rest."


def _panel_text(panel: Panel | Chart | Heatmap) -> str:
    def listed(values: Iterable[tuple[object, float | None]]) -> str:
        known = [(label, value) for label, value in values if value is not None and not math.isnan(value)]
        return "; ".join(f"{label}: {value * (100 if panel.percent else 1):.3g}" for label, value in known)

    if isinstance(panel, Panel):
        return f"{panel.title}. {panel.axis}. {listed((mark.label, mark.value) for mark in panel.marks)}."
    if isinstance(panel, Chart):
        series = (f"{each.label}: {listed(zip(panel.x, each.values, strict=True))}." for each in panel.series)
        return f"{panel.title}. {panel.y_axis} by {panel.x_axis}. {' '.join(series)}"
    rows = (
        f"{row}: {listed(zip(panel.columns, values, strict=True))}."
        for row, values in zip(panel.rows, panel.values, strict=True)
    )
    return f"{panel.title}. {panel.legend}. {' '.join(rows)}"
