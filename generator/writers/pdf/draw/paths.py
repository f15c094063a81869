"""Paths and colours, as PDF operators."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, radians, sin

from reportlab.pdfgen.pdfgeom import bezierArc

from generator.document.properties import Colour
from generator.writers.pdf.geometry import Point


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
