"""Drawing, kept as a list of PDF operators until a page is pressed.

Nothing here touches a file or a canvas, so a page can be drawn before later page numbers
are known, and cards can be drawn in another process.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from math import cos, radians, sin
from typing import TYPE_CHECKING, NamedTuple, Protocol

from reportlab.pdfgen.pdfgeom import bezierArc

from generator.document.theme import Colour, FontFile
from generator.writers.pdf.fonts import Type

if TYPE_CHECKING:
    from generator.writers.pdf.press import Press

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        return Rect(self.left + left, self.bottom + bottom, self.right - right, self.top - top)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom


class Mark(Protocol):
    """Whatever needs the document itself: a link, a picture, a form field."""

    def put(self, press: "Press") -> None: ...


Words = tuple[FontFile, float, str]  # font file, size and text; the press encodes them
Op = str | Words | Mark


class Move(NamedTuple):
    """Shifts, turns and scales what follows. With no matrix, it ends the last move."""

    matrix: tuple[float, ...] = ()

    def put(self, press: "Press") -> None:
        if self.matrix:
            press.canvas.saveState()
            press.canvas.transform(*self.matrix)
        else:
            press.canvas.restoreState()


@cache
def fill_colour(colour: Colour | None) -> str:
    """Greys go as grey, so that printers use black ink alone."""
    red, green, blue = colour or (0, 0, 0)
    return f"{red:.3g} g" if red == green == blue else f"{red:.3g} {green:.3g} {blue:.3g} rg"


@lru_cache(maxsize=1024)
def inked(path: str, line: float = 0, stroke: Colour | None = None, fill: Colour | None = None) -> str:
    """A path, outlined and filled."""
    outline = bool(line and stroke)
    verb = "B" if outline and fill else "S" if outline else "f" if fill else "n"
    return f"{line:.2f} w {fill_colour(stroke).upper()} {fill_colour(fill)} {path} {verb}"


def polyline(points: Sequence[Point], close: bool = False) -> str:
    (x, y), *others = points
    return f"{x:.2f} {y:.2f} m " + "".join(f"{x:.2f} {y:.2f} l " for x, y in others) + "h " * close


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re "


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def arc(x: float, y: float, radius: float, start: int = 0, extent: int = 360) -> str:
    curves = bezierArc(x - radius, y - radius, x + radius, y + radius, start, extent)
    steps = (" ".join(f"{value:.2f}" for value in curve[2:]) + " c " for curve in curves)
    return polyline([curves[0][:2]]) + "".join(steps) + "h " * (extent == 360)


class Pen:
    def __init__(self, folio: str = "") -> None:
        self.ops: list[Op] = []
        self.folio = folio

    def draw(self, art: str, x: float, y: float) -> None:
        """Art is drawn about its own origin, so that it can be made once and used often."""
        self.ops.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {art} Q")

    def write(self, text: str, type: Type, colour: Colour | None, x: float, y: float, gap: float = 0) -> None:
        """`gap` widens each space."""
        spacing = f"{type.tracking:.2f} Tc {type.gap + gap:.3f} Tw" if gap else type.spacing
        self.ops += f"BT {fill_colour(colour)} {spacing} {x:.2f} {y:.2f} Td", (type.file, type.size, text)

    @contextmanager
    def moved(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        across, up = (round(value, 6) for value in polar(0, 0, scale, degrees))
        self.ops.append(Move((across, up, -up, across, x, y)))
        yield
        self.ops.append(Move())
