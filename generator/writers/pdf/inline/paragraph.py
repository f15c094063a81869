"""A measured paragraph: one string, with the running width at each letter."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.inline.fonts import Extent, SizedFont

OBJECT = "\ufffc"  # stands in the text for dots or a page number
THIS_PAGE = "#"
DOT_PITCH = 1.2  # from one dot to the next, in diameters


class Dots(NamedTuple):
    """Up to five dots, which never part at the end of a line. With none, the gap between two fives."""

    size: float
    faces: str  # x free, * filled, o empty
    field: str = ""
    first: int = 1  # the number of its first dot that can be ticked

    @property
    def width(self) -> float:
        return self.size * (DOT_PITCH * (len(self.faces) - 1) + 1 if self.faces else 0.6)


class Span(NamedTuple):
    text: str
    font: SizedFont
    style: Style
    element: Element
    href: str = ""
    dots: Dots | None = None
    page_of: str = ""  # the id whose page number it prints
    term: str = ""  # its entry in the index
    note: "Paragraph | None" = None  # the footnote that it is the mark of
    drops: bool = False  # it is a drop cap

    def widths(self) -> Iterable[float]:
        """One for each letter. Room is kept for a page number of three figures."""
        if self.dots:
            return [self.dots.width]
        if self.drops:
            *others, last = self.font.widths(self.text)
            return [*others, last + self.style.padding[1]]
        return [self.font.width("000")] if self.page_of else self.font.widths(self.text)

    def extent(self) -> Extent:
        """Justifying spreads neither dots nor a drop cap."""
        return (sum(self.widths()), 0, 0) if self.dots or self.drops else self.font.extent(self.text)


class Paragraph:
    has_references = False  # to a note, the index or a page
    least_lines = 0  # those beside its drop cap

    def __init__(self, element: Element, style: Style, spans: list[Span], language: str) -> None:
        self.element, self.style, self.spans, self.language = element, style, spans, language
        text, starts, widths = "", [0], [0.0]
        for span in spans:
            text += span.text
            starts.append(len(text))
            widths += span.widths()
        self.text, self.starts, self.edges = text, starts, list(accumulate(widths))
        self.size, leading = style.size, 0.0
        self.indents: tuple[float, ...] = (style.indent,) if style.indent else ()  # of its first lines
        for span, end in zip(spans, self.starts[1:], strict=True) if style.drop_cap else ():
            if span.drops:
                self.least_lines = int(style.drop_cap)
                self.indents = (0, *[self.edges[end]] * (self.least_lines - 1))
        for span in spans:
            if span.style.size > self.size and not span.drops:
                self.size = span.style.size
            if span.note or span.term or span.page_of:
                self.has_references = True
            if span.dots:
                leading = span.dots.size * 1.25
        self.leading = max(leading, self.size * style.leading)

    def widest(self, pattern: str) -> float:
        parts = re.finditer(pattern, self.text)
        return max((self.edges[part.end()] - self.edges[part.start()] for part in parts), default=0)

    def cut(self, start: int, end: int, hyphen: bool = False) -> list[Span]:
        """The spans between two places in the text."""
        if start == 0 and end == len(self.text):
            return self.spans
        starts, spans = self.starts, []
        for index in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
            span, at = self.spans[index], starts[index]
            text = span.text[start - at if start > at else 0 : end - at]
            spans.append(Span._make((text + "-" if hyphen and end <= starts[index + 1] else text, *span[1:])))
        return spans
