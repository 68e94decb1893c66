"""What a picture is made of. Lengths are CSS pixels, measured from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

# Okabe and Ito's palette stays distinct for colour-blind readers. Series also differ in marker, for grey print.
PALETTE = ["#0072B2", "#E69F00", "#777777", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#222222"]
INK, SOFT, GRID = "#1B1F24", "#555D66", "#E3E7EB"
TEXT_SIZE = 12

_ARM = ((-1, -3), (1, -3), (1, -1))
_PLUS = [*_ARM, *((-y, x) for x, y in _ARM), *((-x, -y) for x, y in _ARM), *((y, -x) for x, y in _ARM)]
# The corners of each marker, in radii. The first is a circle.
MARKERS: list[Sequence[Point]] = [
    (),
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)),
    ((0, -1.2), (1.15, 0.9), (-1.15, 0.9)),
    ((0, 1.2), (1.15, -0.9), (-1.15, -0.9)),
    [(0.4 * x, 0.4 * y) for x, y in _PLUS],
    ((-1.2, 0), (0.9, -1.15), (0.9, 1.15)),
    [(0.28 * (x - y), 0.28 * (x + y)) for x, y in _PLUS],
]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float
    colour: str


@dataclass(frozen=True)
class Line:
    points: Sequence[Point]
    colour: str = INK
    width: float = 1
    opacity: float = 1
    dashed: bool = False


@dataclass(frozen=True)
class Dots:
    points: Sequence[Point]
    colour: str
    corners: Sequence[Point]
    radius: float


@dataclass(frozen=True)
class Text:
    """One line, anchored on its baseline and turned anticlockwise about that point by `angle` degrees."""

    x: float
    y: float
    text: str
    anchor: Anchor = "start"
    size: float = TEXT_SIZE
    colour: str = INK
    bold: bool = False
    angle: float = 0


Shape = Box | Line | Dots | Text


@dataclass
class Picture:
    """It is filled from the top down, and `height` is how far it has got. Later shapes cover earlier ones."""

    width: float
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes


@dataclass(frozen=True)
class Page:
    """Pictures, each with the place of its top left corner."""

    width: float
    height: float
    pictures: Sequence[tuple[Point, Picture]]
