"""Fitting text with no font at hand.

Room is left for DejaVu Sans, which the printed formats use. A browser's usual sans-serif fonts are no wider.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from clinaudit.reporting.drawing.shapes import TEXT_SIZE, Picture, Text

LEADING = 1.2
_EMS = {
    character: width
    for width, characters in {
        0.31: " ',.IJijl’",
        0.36: "-/:;\\f|",
        0.41: "!()[]rt",
        0.53: '"*_`sz–“”?Lc',
        0.61: "FPTYaekovxy",
        0.64: "0123456789EKSbdghnpqu",
        0.84: "&OQw#+<=>M^~−×≥≤±",
        1.0: "%m@W—…",
    }.items()
    for character in characters
}
_BOLDER = 1.15
_MOST_LINES = 5
# A line may end at a space, or after the marks that join the parts of a model's name.
_PIECE = re.compile(r"[^ /:_-]*[/:_-]* ?")


@cache
def _ems(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    return _EMS.get(character) or (1.0 if unicodedata.east_asian_width(character) in "WF" else 0.75)


def width_of(text: str, size: float = TEXT_SIZE) -> float:
    return size * sum(map(_ems, text))


def widest(lines: Sequence[str], size: float = TEXT_SIZE) -> float:
    return max((width_of(line, size) for line in lines), default=0)


def wrapped(text: str, room: float, size: float = TEXT_SIZE, most: int = _MOST_LINES) -> list[str]:
    """Break text into lines that fit. What would need more than `most` lines ends in an ellipsis."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _pieces(" ".join(paragraph.split()), room, size):
            if line and width_of((line + piece).rstrip(), size) > room:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines += [line.rstrip()] if line else []
    if len(lines) <= most:
        return lines
    last = lines[most - 1]
    while last and width_of(f"{last}…", size) > room:
        last = last[:-1]
    return [*lines[: most - 1], f"{last}…"]


def fits_unbroken(text: str, room: float, size: float = TEXT_SIZE) -> bool:
    return widest(text.split(), size) <= room


def _pieces(text: str, room: float, size: float) -> Iterator[str]:
    for piece in _PIECE.findall(text):
        yield from [piece] if width_of(piece.rstrip(), size) <= room else piece


def centred(lines: Sequence[str], style: Text) -> list[Text]:
    """Set lines in a style, with the middle of their height at its point."""
    turn, texts = math.radians(style.angle), []
    for place, line in enumerate(lines):
        down = style.size * (0.35 + LEADING * (place - (len(lines) - 1) / 2))
        texts.append(
            replace(style, text=line, x=style.x + down * math.sin(turn), y=style.y + down * math.cos(turn))
        )
    return texts


def write(picture: Picture, text: str, style: Text, room: float) -> None:
    """Add a paragraph below what the picture holds."""
    lines = wrapped(text, room / (_BOLDER if style.bold else 1), style.size)
    height = LEADING * style.size * len(lines)
    picture.add(*centred(lines, replace(style, y=picture.height + height / 2)))
    picture.height += height + 4 * bool(lines)
