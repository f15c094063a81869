"""Blocks that are drawn whole: a picture, cells for dice, and scales that check a printer."""

from xml.etree.ElementTree import Element

from generator.document.properties import INCH, MM, Length
from generator.document.style import Style
from generator.document.tree import choice, number
from generator.pictures import Bitmap
from generator.writers.pdf.layout.blocks import Block, Content

_SCREEN_DPI = 96

StyledLabel = tuple[str, Style]


class PictureBlock(Block):
    """As wide as there is room for, no taller than its style's height, and never coarser than a screen."""

    def __init__(self, element: Element, style: Style, bitmap: Bitmap) -> None:
        super().__init__(element, style.changed(height=Length(0)))
        self.aspect, self.tallest = bitmap.width / bitmap.height, style.height
        self.widest = style.width or bitmap.width * INCH / _SCREEN_DPI

    def content_widths(self) -> tuple[float, float]:
        return min(self.widest, INCH / 2), self.widest

    def content(self, width: float, room: float, force: bool) -> Content | None:
        height = min(min(width, self.widest) / self.aspect, self.tallest or 1e9)
        # At the top of a page, some room is left for the caption.
        return Content(min(height, room * 0.85) if force and room > 0 else height)

    def grown(self, width: float, height: float) -> Content | None:
        """With `grow`, it is enlarged to the room that is left, however coarse."""
        return Content(min(width / self.aspect, height))


class Strip(Block):
    """Equal cells in a row, to be crossed off."""

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.cells: list[StyledLabel] = [((cell.text or "").strip(), style.of(cell)) for cell in element]

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(self.cells[0][1].size * self.cells[0][1].leading if self.cells else 0)


class Spinner(Strip):
    """A polygon with one equal sector for each cell. It comes to rest on a side."""

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(width)


class Ruler(Block):
    """A true scale, numbered in centimetres or inches."""

    UNITS = {"cm": (10 * MM, 10), "in": (INCH, 8)}  # noqa: RUF012  each one's length, and its parts
    TICK = 1.6 * MM

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.length, self.unit = int(number(element, "length", 5)), choice(element, "unit", self.UNITS)

    def content_widths(self) -> tuple[float, float]:
        return (self.length * self.UNITS[self.unit][0],) * 2

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(self.TICK + self.style.size * 1.1)


class Target(Block):
    """Cross hairs. With a `reach`, they lie on a grid of millimetres, with a ring at one `spot` of it."""

    STEP = 5  # millimetres from one number to the next

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.spot = number(element, "right"), number(element, "down")
        self.reach = int(number(element, "reach"))
        self.radius = max(self.reach, 2 * self.STEP) * MM

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(2 * (self.radius + 2 * self.style.size))
