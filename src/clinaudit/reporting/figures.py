"""A figure as an image, and as words."""

import io
import math
import warnings
from collections.abc import Iterable
from typing import Any

import matplotlib
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure as Canvas
from matplotlib.layout_engine import ConstrainedLayoutEngine

from clinaudit.core.document import Chart, Figure, Heatmap, Panel
from clinaudit.reporting.panels import draw, height
from clinaudit.reporting.scales import on_shared_scales

_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 9.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "legend.fontsize": 8,
    "text.parse_math": False,
    "svg.hashsalt": "clinaudit",
    # Journals refuse the default Type 3 fonts.
    "pdf.fonttype": 42,
}
# With no dates, the same findings give the same bytes.
_METADATA: dict[str, dict[str, None]] = {
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None},
    "png": {},
}
_PRINT_DPI = 300
_MOST_PIXELS = 30_000
_COLUMNS = 2
_LONGEST_TEXT = 1_200


def figure_svg(figure: Figure) -> str:
    """Draw a figure whose scales the caller has set."""
    return _drawn(figure, ["svg"])["svg"].decode()


def figure_files(figure: Figure) -> dict[str, bytes]:
    """Draw a figure on its own, and return the same drawing in each format."""
    return _drawn(on_shared_scales(figure), list(_METADATA))


def _drawn(figure: Figure, formats: list[str]) -> dict[str, bytes]:
    (width, total), heights = inches(figure), _row_heights(figure)
    columns = min(_COLUMNS, len(figure.panels))
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        canvas = Canvas(figsize=(width, total), layout="constrained")
        grid = canvas.add_gridspec(len(heights), columns, height_ratios=heights, wspace=0.04)
        for index, panel in enumerate(figure.panels):
            draw(canvas.add_subfigure(grid[divmod(index, columns)]).add_subplot(), panel)
        if formats == ["svg"]:
            _lay_out_for_svg(canvas)
        files = {}
        for name in formats:
            image = io.BytesIO()
            dpi = min(_PRINT_DPI, _MOST_PIXELS / total) if name == "png" else None
            canvas.savefig(image, format=name, dpi=dpi, metadata=_METADATA[name])
            files[name] = image.getvalue()
    return files


def _lay_out_for_svg(canvas: Canvas) -> None:
    """Left to lay a figure out, `savefig` would draw it twice."""
    FigureCanvasSVG(canvas)
    canvas.set_dpi(FigureCanvasSVG.fixed_dpi)
    ConstrainedLayoutEngine().execute(canvas)
    canvas.set_layout_engine(None)


def inches(figure: Figure) -> tuple[float, float]:
    return 11 if len(figure.panels) > 1 else 7, sum(_row_heights(figure))


def _row_heights(figure: Figure) -> list[float]:
    starts = range(0, len(figure.panels), _COLUMNS)
    return [max(map(height, figure.panels[start : start + _COLUMNS])) for start in starts]


def figure_text(figure: Figure) -> str:
    """Return what the figure shows, for a reader who cannot see it."""
    text = " ".join(" ".join(map(_panel_text, figure.panels)).split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}… The tables give the rest."


def _panel_text(panel: Panel | Chart | Heatmap) -> str:
    def number(value: float) -> str:
        return f"{round(value * (100 if panel.percent else 1), 9):z.3g}"

    def listed(values: Iterable[tuple[object, float | None]]) -> str:
        known = [(label, value) for label, value in values if value is not None and not math.isnan(value)]
        return "; ".join(f"{label}: {number(value)}" for label, value in known)

    if isinstance(panel, Panel):
        marks = (
            f"{mark.label}: {number(mark.value)}"
            + (f" ({' to '.join(map(number, mark.interval))})" if mark.interval else "")
            for mark in panel.marks
            if mark.value is not None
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
