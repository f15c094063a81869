"""A picture on the page."""

from generator.document.properties import INCH, Length
from generator.document.style import Style
from generator.writers.pdf.blocks import Block, Content, across
from generator.writers.pdf.greyscale import Greyed, is_colourless
from generator.writers.pdf.marks import Image
from generator.writers.pdf.pen import Pen, Rect

SCREEN_DPI = 96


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
