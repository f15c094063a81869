"""A drawing as a block."""

from xml.etree.ElementTree import Element

from generator.document.drawings import UNITS_PER_EM, read_art
from generator.document.style import Style
from generator.writers.pdf.layout.blocks import Block, Content

_SHARE_OF_PAGE = 0.8  # its title and caption need the rest


class Drawing(Block):
    """At the size of its type, or smaller where there is less room."""

    def __init__(self, element: Element, style: Style) -> None:
        super().__init__(element, style)
        self.art = read_art(element, style)
        self.widest = self.art.width * style.size / UNITS_PER_EM

    def content_widths(self) -> tuple[float, float]:
        return self.widest, self.widest

    def content(self, width: float, room: float, force: bool) -> Content | None:
        height = min(width, self.widest) * self.art.height / self.art.width
        return Content(room * _SHARE_OF_PAGE if force and height > room > 0 else height)
