"""This module defines the blocks that never break: pictures, cells for dice, and printers' scales."""

from xml.etree.ElementTree import Element

from generator.document.properties import INCH, MM, Length
from generator.document.style import Style
from generator.document.tree import choice, number
from generator.pictures import Bitmap
from generator.writers.pdf.layout.blocks import Block, Content

_SCREEN_DPI = 96

StyledLabel = tuple[str, Style]


class PictureBlock(Block):
    """A picture, as wide as there is room for.

    It is no taller than its style's height, nor coarser than a screen.
    """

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
        """Return the picture enlarged to the room that is left, however coarse that makes it."""
        return Content(min(width / self.aspect, height))


class Strip(Block):
    """A row of equal cells, to be crossed off one by one."""

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.cells: list[StyledLabel] = [((cell.text or "").strip(), style.of(cell)) for cell in element]

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(self.cells[0][1].size * self.cells[0][1].leading if self.cells else 0)


class Spinner(Strip):
    """A polygon with one equal sector for each cell. When it is spun, it comes to rest on a side."""

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(width)


class Ruler(Block):
    """A true scale, numbered in centimetres or inches."""

    # Each unit's length, and the number of parts that it is divided into.
    UNITS = {"cm": (10 * MM, 10), "in": (INCH, 8)}  # noqa: RUF012
    TICK = 1.6 * MM

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.length, self.unit = int(number(element, "length", 5)), choice(element, "unit", self.UNITS)

    def content_widths(self) -> tuple[float, float]:
        return (self.length * self.UNITS[self.unit][0],) * 2

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(self.TICK + self.style.size * 1.1)


class Target(Block):
    """Cross hairs that show a printer's drift.

    With a `reach`, they lie on a grid of millimetres that has a ring at `spot`.
    """

    STEP = 5  # The millimetres from one number to the next.

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.spot = number(element, "right"), number(element, "down")
        self.reach = int(number(element, "reach"))
        self.radius = max(self.reach, 2 * self.STEP) * MM

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return Content(2 * (self.radius + 2 * self.style.size))
