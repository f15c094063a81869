"""Dots for the pencil, in fives."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.dots import GROUP, faces_of
from generator.document.style import Style
from generator.writers.pdf.forms import Tick
from generator.writers.pdf.pen import Pen, Rect, arc, inked, polar, polyline

PITCH = 1.2  # from one dot to the next, in diameters


class Dots(NamedTuple):
    """Up to five dots, which never part at the end of a line."""

    style: Style
    faces: str  # x free, * filled, o empty
    field: str = ""
    first: int = 1  # the number of its first dot that can be ticked

    @property
    def width(self) -> float:
        """With no dots in it, it is the gap between two fives."""
        return self.style.dot * (PITCH * (len(self.faces) - 1) + 1 if self.faces else 0.6)

    def paint(self, pen: Pen, x: float, middle: float) -> None:
        if self.faces:
            pen.draw(_art(self.style, self.faces.replace("*", "o") if self.field else self.faces), x, middle)
        if self.field:
            size = self.style.dot
            ticks = [(place, face) for place, face in enumerate(self.faces) if face != "x"]
            for count, (place, face) in enumerate(ticks, self.first):
                left = x + place * size * PITCH
                rect = Rect(left, middle - size / 2, left + size, middle + size / 2)
                pen.ops.append(Tick(f"{self.field}.{count}", face == "*", rect))


def groups(element: Element, style: Style, field: str) -> Iterator[Dots]:
    faces = faces_of(element)
    free = faces.count("x")
    for start in range(0, len(faces), GROUP):
        yield Dots(style, faces[start : start + GROUP], field, max(start - free, 0) + 1)


@lru_cache(maxsize=1024)
def _art(style: Style, faces: str) -> str:
    size, ink = style.dot, style.colour
    line = size * 0.065
    art = []
    for place, face in enumerate(faces):
        x = size * (place * PITCH + 0.5)
        art.append(inked(arc(x, 0, (size - line) / 2), line, ink, ink if face == "*" else None))
        if face == "x":
            arms = (polyline([polar(x, 0, size * 0.33, a + turn) for turn in (0, 180)]) for a in (45, 135))
            art.append(inked("".join(arms), line * 1.6, ink))
    return " ".join(art)
