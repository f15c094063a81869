"""This module lays out a drawing as a block."""

from collections.abc import Callable
from itertools import combinations
from xml.etree.ElementTree import Element

from generator.document.drawings import UNITS_PER_EM, Lettering, read_art
from generator.document.properties import Length
from generator.document.style import SMALLEST_TEXT, Style
from generator.writers.pdf.inline.fonts import runs
from generator.writers.pdf.layout.blocks import Block, Content, Fragment, left_share

_SHARE_OF_PAGE = 0.8  # The drawing's title and caption need the rest.
_LETTER_HEIGHT = 0.7  # In ems.


class Drawing(Block):
    """An <svg>, drawn at the size of its type, or smaller where there is less room.

    Its words shrink only to the smallest legible size. If they would then run into each other, the drawing's
    description is printed in its place.
    """

    def __init__(self, element: Element, style: Style, paragraph: Callable[[str], Block]) -> None:
        super().__init__(element, style)
        self.art, self._paragraph = read_art(element, style), paragraph
        self.widest = self.art.width * style.size / UNITS_PER_EM

    def content_widths(self) -> tuple[float, float]:
        return self.widest, self.widest

    def content(self, width: float, room: float, force: bool) -> Content | None:
        height = min(width, self.widest) * self.art.height / self.art.width
        return Content(room * _SHARE_OF_PAGE if force and height > room > 0 else height)

    def layout(self, measure: float, room: float, force: bool = False, grow: bool = False) -> Fragment | None:
        fragment = super().layout(measure, room, force, grow)
        widest = min(measure, self.widest) / self.art.width
        if self._is_crowded(fragment.content.height / self.art.height if fragment else widest):
            return (
                self._paragraph(self.art.description)
                .changed(anchors=self.anchors)
                .layout(measure, room, force)
            )
        return fragment

    def label(self, lettering: Lettering, unit: float) -> tuple[Style, float]:
        """Return the style and the width of some lettering, when one of the drawing's units is `unit` points."""
        size = round(max(self._in_scale(lettering, unit), SMALLEST_TEXT), 1)
        style = lettering.style.changed(size=Length(size), zoom=1)
        return style, sum(font.width(part) for part, font in runs(lettering.text, style))

    def _in_scale(self, lettering: Lettering, unit: float) -> float:
        """Return the type size that some lettering would have if it shrank with the drawing."""
        return lettering.style.size * unit * UNITS_PER_EM / self.style.size

    def _is_crowded(self, unit: float) -> bool:
        """Return whether any two pieces of lettering overlap at this scale."""
        words = [mark for mark in self.art.marks if isinstance(mark, Lettering) and mark.text]
        if all(self._in_scale(mark, unit) >= SMALLEST_TEXT for mark in words):
            return False
        boxes = []
        for mark in words:
            style, width = self.label(mark, unit)
            left = mark.x * unit - width * left_share(style)
            top = mark.y * unit - style.size * _LETTER_HEIGHT / 2
            boxes.append((left, top, left + width, top + style.size * _LETTER_HEIGHT))
        return any(
            a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(boxes, 2)
        )
