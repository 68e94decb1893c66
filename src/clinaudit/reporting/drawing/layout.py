"""A panel as a picture of a given width, and a figure as a page of them."""

from clinaudit.core.document import Chart, Figure, Heatmap, Panel
from clinaudit.reporting.drawing.charts import draw_chart
from clinaudit.reporting.drawing.heatmaps import draw_heatmap
from clinaudit.reporting.drawing.lettering import write
from clinaudit.reporting.drawing.marks import draw_marks
from clinaudit.reporting.drawing.shapes import Page, Picture, Point, Text

PHONE_WIDTH = 350
_ALONE_WIDTH, _PAIRED_WIDTH = 648, 504
_COLUMNS = 2
_BORDER = 12


def panel_width(figure: Figure) -> int:
    return _PAIRED_WIDTH if len(figure.panels) > 1 else _ALONE_WIDTH


def panel_picture(panel: Panel | Chart | Heatmap, width: float) -> Picture:
    picture = Picture(width, height=2)
    write(picture, panel.title, Text(0, 0, "", size=13, bold=True), width)
    if isinstance(panel, Panel):
        draw_marks(picture, panel)
    elif isinstance(panel, Chart):
        draw_chart(picture, panel)
    else:
        draw_heatmap(picture, panel)
    return picture


def figure_page(figure: Figure) -> Page:
    width, top = panel_width(figure), 0.0
    pitch = width + 2 * _BORDER
    placed: list[tuple[Point, Picture]] = []
    for start in range(0, len(figure.panels), _COLUMNS):
        row = [panel_picture(panel, width) for panel in figure.panels[start : start + _COLUMNS]]
        placed += [((_BORDER + pitch * column, top + _BORDER), each) for column, each in enumerate(row)]
        top += max(each.height for each in row) + _BORDER
    return Page(pitch * max(1, min(_COLUMNS, len(figure.panels))), top + _BORDER, placed)
