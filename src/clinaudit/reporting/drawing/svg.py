"""Pictures as SVG, whose text stays text."""

import math
from collections.abc import Sequence
from html import escape

from clinaudit.reporting.drawing.shapes import (
    INK,
    TEXT_SIZE,
    Box,
    Dots,
    Line,
    Page,
    Picture,
    Point,
    Shape,
    Text,
)


def picture_svg(picture: Picture) -> str:
    return page_svg(Page(picture.width, picture.height, [((0, 0), picture)]))


def page_svg(page: Page) -> str:
    width, height = math.ceil(page.width), math.ceil(page.height)
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'font-family="Helvetica, Arial, sans-serif" font-size="{TEXT_SIZE}" fill="{INK}">',
        f'<rect width="{width}" height="{height}" fill="#FFFFFF"/>',
    ]
    for corner, picture in page.pictures:
        lines += [
            f'<g transform="translate({_points([corner])})">',
            *filter(None, map(_element, picture.shapes)),
            "</g>",
        ]
    return "\n".join([*lines, "</svg>", ""])


def _element(shape: Shape) -> str:
    match shape:
        case Box(left, top, right, bottom, colour):
            return f'<path d="M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}z" fill="{colour}"/>'
        case Line(points, colour, width, opacity, dashed) if len(points) > 1:
            look = f' stroke-opacity="{opacity}"' * (opacity < 1) + ' stroke-dasharray="6 3"' * dashed
            return (
                f'<path d="M{_points(points)}" fill="none" stroke="{colour}" stroke-width="{width}"{look}/>'
            )
        case Dots(points, colour, corners, radius) if points:
            outline = _outline(corners, radius)
            return f'<path d="{"".join(f"M{_points([each])}{outline}" for each in points)}" fill="{colour}"/>'
        case Text(x, y, text, anchor, size, colour, bold, angle):
            look = (
                f' text-anchor="{anchor}"' * (anchor != "start")
                + f' font-size="{size:.3g}"' * (size != TEXT_SIZE)
                + f' fill="{colour}"' * (colour != INK)
                + ' font-weight="bold"' * bold
                + f' transform="rotate({-angle} {x:.1f} {y:.1f})"' * bool(angle)
            )
            return f'<text x="{x:.1f}" y="{y:.1f}"{look}>{escape(text, quote=False)}</text>'
    return ""


def _outline(corners: Sequence[Point], radius: float) -> str:
    """Return a marker's path from its centre."""
    if not corners:
        arc = f"a{radius} {radius} 0 1 0"
        return f"m-{radius} 0{arc} {2 * radius} 0{arc} -{2 * radius} 0"
    steps = zip([(0, 0), *corners], corners, strict=False)
    return f"m{_points([(radius * (x - a), radius * (y - b)) for (a, b), (x, y) in steps])}z"


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
