"""Labelled cells for dice: a strip to cross off, and a spinner."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, tan

from generator.document.properties import MM
from generator.document.style import Style
from generator.writers.pdf.blocks import Block, Content
from generator.writers.pdf.fonts import runs, type_of
from generator.writers.pdf.pen import Pen, arc, inked, polar, polyline, rectangle
from generator.writers.pdf.text import CAP_MIDDLE

Label = tuple[str, Style]


def centred(pen: Pen, label: Label, x: float, middle: float) -> None:
    text, style = label
    parts = runs(text, style)
    x -= sum(type.width(part) for part, type in parts) / 2
    for part, type in parts:
        pen.write(part, type, style.colour, x, middle - style.size * CAP_MIDDLE)
        x += type.width(part)


class Strip(Block):
    """Equal cells in a row, to be crossed off."""

    def __init__(self, style: Style, cells: Sequence[Label]) -> None:
        super().__init__(style)
        self.cells = cells

    def content(self, width: float, room: float, must: bool) -> Content | None:
        if not self.cells:
            return super().content(width, room, must)
        styles = tuple([style for _, style in self.cells])
        height, pitch = styles[0].size * styles[0].leading, width / len(styles)

        def paint(pen: Pen, x: float, top: float) -> None:
            pen.draw(_cells(styles, pitch, height), x, top)
            for place, label in enumerate(self.cells):
                centred(pen, label, x + (place + 0.5) * pitch, top - height / 2)

        return Content(height, paint)


@lru_cache(maxsize=2048)
def _cells(styles: tuple[Style, ...], pitch: float, height: float) -> str:
    art, plain = [], styles[0]
    for place, style in enumerate(styles):
        if style.background:
            art.append(inked(rectangle(place * pitch, -height, pitch, height), fill=style.background))
        if style.border == "round":
            ring = arc((place + 0.5) * pitch, -height / 2, min(pitch, height) / 2 - 0.5)
            art.append(inked(ring, style.line, style.line_colour))
    boxes = "".join(rectangle(place * pitch, -height, pitch, height) for place in range(len(styles)))
    return " ".join([*art, inked(boxes, plain.line, plain.line_colour)])


class Spinner(Strip):
    """A polygon with one equal sector for each cell. It comes to rest on a side."""

    MOST_UPRIGHT = 40  # with more sides, the labels run along the spokes

    def content(self, width: float, room: float, must: bool) -> Content | None:
        radius, sides = width / 2, max(len(self.cells), 3)
        crowded = sides > self.MOST_UPRIGHT
        seat = radius * cos(pi / sides) * (0.87 if crowded else 0.78)  # from the hub to a label's middle
        widest = max((type_of(style).width(text) for text, style in self.cells), default=0)
        needed = self.style.size * 0.75 if crowded else widest
        scale = min(1, 1.5 * seat * tan(pi / sides) / (needed or 1))

        def paint(pen: Pen, x: float, top: float) -> None:
            for place, label in enumerate(self.cells):
                with pen.moved(x + radius, top - radius, place * 360 / sides):
                    pen.draw(_sector(self.style, label[1], radius, sides, seat), 0, 0)
                    with pen.moved(0, -seat, 90 * crowded, scale):
                        centred(pen, label, 0, 0)
            pen.draw(_hub(self.style, radius), x + radius, top - radius)

        return Content(width, paint)


def _sector(style: Style, cell: Style, radius: float, sides: int, seat: float) -> str:
    left, right = (polar(0, 0, radius, -90 + half * 360 / sides) for half in (-0.5, 0.5))
    art = [
        inked(polyline([(0, 0), left, right], True), style.line / 2, style.line_colour, cell.background),
        inked(polyline([left, right]), style.line * 1.5, style.line_colour),
    ]
    if cell.border == "round":
        art.append(inked(arc(0, -seat, cell.size * 0.62), style.line, style.line_colour))
    return "1 j 1 J " + " ".join(art)


def _hub(style: Style, radius: float) -> str:
    accent, white = style.theme.colours["accent"], (1, 1, 1)
    rings = (inked(arc(0, 0, radius * share), style.line, accent, white) for share in (0.3, 0.26))
    pivot = inked(arc(0, 0, 1.2 * MM), style.line / 2, style.line_colour)
    return " ".join([*rings, pivot, inked(arc(0, 0, 0.6), fill=style.line_colour)])
