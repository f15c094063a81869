"""Blocks that are drawn rather than written: pictures, strips of dice, spinners and scales."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, tan

from generator.document.properties import INCH, MM, Length
from generator.document.style import Style
from generator.writers.pdf.blocks import Block, Content, across
from generator.writers.pdf.fonts import runs, type_of
from generator.writers.pdf.greyscale import Greyed, is_colourless
from generator.writers.pdf.marks import Image
from generator.writers.pdf.pen import Pen, Point, Rect, arc, inked, polar, polyline, rectangle
from generator.writers.pdf.text import CAP_MIDDLE

Label = tuple[str, Style]
SCREEN_DPI = 96


def centred(pen: Pen, label: Label, x: float, middle: float) -> None:
    text, style = label
    parts = runs(text, style)
    x -= sum(type.width(part) for part, type in parts) / 2
    for part, type in parts:
        pen.write(part, type, style.colour, x, middle - style.size * CAP_MIDDLE)
        x += type.width(part)


class Picture(Block):
    """As wide as there is room for, no taller than its style's height, and never coarser than a screen."""

    def __init__(self, style: Style, src: str, pixels: tuple[int, int]) -> None:
        super().__init__(style.changed(height=Length(0)))
        self.src, self.aspect, self.tallest = src, pixels[0] / pixels[1], style.height
        self.widest = style.width or pixels[0] * INCH / SCREEN_DPI

    def span(self) -> tuple[float, float]:
        return min(self.widest, INCH / 2), self.widest

    def content(self, width: float, room: float, must: bool) -> Content | None:
        height = min(min(width, self.widest) / self.aspect, self.tallest or 1e9)
        if must and room > 0:
            height = min(height, room * 0.85)  # the caption needs the rest
        drawn = height * self.aspect

        def paint(pen: Pen, x: float, top: float) -> None:
            left = x + (width - drawn) * across(self.style)
            if is_colourless(self.style.theme):
                pen.ops.append(Greyed(self.src))
            pen.ops.append(Image(self.src, Rect(left, top - height, left + drawn, top)))

        return Content(height, paint)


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


class Ruler(Block):
    """A true scale, numbered in centimetres or inches."""

    UNITS = {"cm": (10 * MM, 10), "in": (INCH, 8)}  # noqa: RUF012

    def __init__(self, style: Style, length: int, unit: str) -> None:
        super().__init__(style)
        self.length, self.unit = length, unit

    def span(self) -> tuple[float, float]:
        return (self.length * self.UNITS[self.unit][0],) * 2

    def content(self, width: float, room: float, must: bool) -> Content | None:
        style, (unit, parts) = self.style, self.UNITS[self.unit]
        tick, length = 1.6 * MM, self.length * unit

        def paint(pen: Pen, x: float, top: float) -> None:
            x += (width - length) * across(style)
            path = polyline([(0, 0), (length, 0)])
            for step in range(self.length * parts + 1):
                depth = tick * (1 if step % parts == 0 else 0.7 if 2 * step % parts == 0 else 0.4)
                path += polyline([(step * unit / parts, 0), (step * unit / parts, -depth)])
            pen.draw(inked(path, style.line, style.line_colour), x, top)
            for whole in range(self.length + 1):
                text = f"{whole} {self.unit}" if whole == self.length else str(whole)
                centred(pen, (text, style), x + whole * unit, top - tick - style.size * 0.6)

        return Content(tick + style.size * 1.1, paint)


class Target(Block):
    """Cross hairs. With a `reach`, they lie on a grid of millimetres, with a ring at one `spot` of it."""

    STEP = 5  # millimetres from one number to the next

    def __init__(self, style: Style, reach: int, spot: Point) -> None:
        super().__init__(style)
        self.reach, self.spot = reach, spot

    def content(self, width: float, room: float, must: bool) -> Content | None:
        half = max(self.reach, 2 * self.STEP) * MM
        height = 2 * (half + 2 * self.style.size)

        def paint(pen: Pen, x: float, top: float) -> None:
            with pen.moved(x + width / 2, top - height / 2):
                self._paint(pen, half)

        return Content(height, paint)

    def _paint(self, pen: Pen, half: float) -> None:
        style, (right, down) = self.style, self.spot
        for step in sorted(range(-self.reach, self.reach + 1), key=lambda step: step % self.STEP == 0):
            at, numbered = step * MM, step % self.STEP == 0
            lines = polyline([(at, -half), (at, half)]) + polyline([(-half, at), (half, at)])
            colour = style.line_colour if numbered else style.theme.colours["rule"]
            pen.draw(inked(lines, style.line * (1 if numbered else 0.4), colour), 0, 0)
            if numbered and self.reach:
                label = str(step).replace("-", "−"), style
                centred(pen, label, at, half + style.size)
                centred(pen, label, -half - 1.5 * style.size, -at)
        ring = inked(arc(0, 0, 0.8 * MM), style.line * 1.5, style.theme.colours["accent"])
        pen.draw(ring, right * MM, -down * MM)
