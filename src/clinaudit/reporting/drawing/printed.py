"""A page as PDF and PNG. matplotlib embeds the font and makes the pixels; it lays nothing out."""

import io
import warnings
from typing import Any, Literal

import matplotlib
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.text import Text as Lettering
from matplotlib.transforms import Affine2D

from clinaudit.reporting.drawing.shapes import Box, Dots, Line, Page, Shape

_PIXELS_AN_INCH, _POINTS_A_PIXEL = 96, 0.75
_PRINT_DPI = 300
_MOST_PIXELS = 30_000
# Journals refuse the default Type 3 fonts.
_STYLE: dict[Any, Any] = {"pdf.fonttype": 42, "text.parse_math": False}
_ALIGNMENT: dict[str, Literal["left", "center", "right"]] = {
    "start": "left",
    "middle": "center",
    "end": "right",
}


def printed(page: Page) -> dict[str, bytes]:
    width, height = page.width / _PIXELS_AN_INCH, page.height / _PIXELS_AN_INCH
    pdf, png = io.BytesIO(), io.BytesIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        # The user's own settings could change the font that room was left for.
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")
        canvas = Figure(figsize=(width, height))
        for corner, picture in page.pictures:
            inches = (
                Affine2D().translate(*corner).scale(1 / _PIXELS_AN_INCH).scale(1, -1).translate(0, height)
            )
            transform = inches + canvas.dpi_scale_trans
            for artist in map(_artist, picture.shapes):
                artist.set_transform(transform)
                artist.set_zorder(1)
                canvas.add_artist(artist)
        # With no date, the same findings give the same bytes.
        canvas.savefig(pdf, format="pdf", metadata={"CreationDate": None})
        canvas.savefig(png, format="png", dpi=min(_PRINT_DPI, _MOST_PIXELS / height))
    return {"pdf": pdf.getvalue(), "png": png.getvalue()}


def _artist(shape: Shape) -> Artist:
    if isinstance(shape, Box):
        size = shape.right - shape.left, shape.bottom - shape.top
        return Rectangle((shape.left, shape.top), *size, facecolor=shape.colour, linewidth=0)
    if isinstance(shape, Line | Dots):
        line = Line2D([x for x, _ in shape.points], [y for _, y in shape.points], color=shape.colour)
        line.set(**_stroke(shape) if isinstance(shape, Line) else _markers(shape))
        return line
    return Lettering(
        shape.x,
        shape.y,
        shape.text,
        color=shape.colour,
        fontsize=_POINTS_A_PIXEL * shape.size,
        fontweight="bold" if shape.bold else "normal",
        horizontalalignment=_ALIGNMENT[shape.anchor],
        rotation=shape.angle,
        rotation_mode="anchor",
    )


def _stroke(line: Line) -> dict[str, Any]:
    style = "--" if line.dashed else "-"
    width = _POINTS_A_PIXEL * line.width
    return {"linewidth": width, "alpha": line.opacity, "linestyle": style, "solid_capstyle": "butt"}


def _markers(dots: Dots) -> dict[str, Any]:
    # matplotlib measures y upwards, and scales a marker so that its furthest corner is at the radius.
    corners = [(x, -y) for x, y in (*dots.corners, *dots.corners[:1])]
    reach = max((abs(each) for corner in corners for each in corner), default=1)
    size = 2 * _POINTS_A_PIXEL * dots.radius * reach
    return {"linestyle": "", "marker": corners or "o", "markersize": size, "markeredgewidth": 0}
