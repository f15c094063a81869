"""Scales that check a printer: a ruler, and a target for its drift."""

from generator.document.properties import INCH, MM
from generator.document.style import Style
from generator.writers.pdf.blocks import Block, Content, across
from generator.writers.pdf.pen import Pen, Point, arc, inked, polyline
from generator.writers.pdf.strips import centred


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
