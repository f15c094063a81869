"""This module writes paths and colours as PDF operators."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, radians, sin

from reportlab.pdfgen.pdfgeom import bezierArc

from generator.document.properties import Colour
from generator.writers.pdf.geometry import Point


@cache
def fill_colour(colour: Colour | None) -> str:
    """Return the operator that sets the fill colour.

    A grey is written as grey, so that printers use only black ink.
    """
    red, green, blue = colour or (0, 0, 0)
    return f"{red:.3g} g" if red == green == blue else f"{red:.3g} {green:.3g} {blue:.3g} rg"


@lru_cache(maxsize=1024)
def inked(path: str, line: float = 0, stroke: Colour | None = None, fill: Colour | None = None) -> str:
    """Return the operators that outline a path with `stroke` and fill it with `fill`. Either may be left out."""
    outline = bool(line and stroke)
    verb = "B" if outline and fill else "S" if outline else "f" if fill else "n"
    return f"{line:.2f} w {fill_colour(stroke).upper()} {fill_colour(fill)} {path} {verb}"


def polyline(points: Sequence[Point], close: bool = False) -> str:
    (x, y), *others = points
    return f"{x:.2f} {y:.2f} m " + "".join(f"{x:.2f} {y:.2f} l " for x, y in others) + ("h " if close else "")


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re "


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Return the point that lies `radius` away from `x` and `y`, at an angle."""
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def arc(x: float, y: float, radius: float, start: int = 0, extent: int = 360) -> str:
    """Return the path of a circle around `x` and `y`, or of `extent` degrees of it."""
    curves = bezierArc(x - radius, y - radius, x + radius, y + radius, start, extent)
    steps = (" ".join(f"{value:.2f}" for value in curve[2:]) + " c " for curve in curves)
    return polyline([curves[0][:2]]) + "".join(steps) + ("h " if extent == 360 else "")
