"""This module defines a measured paragraph, which is one string with the running width at each letter."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.inline.fonts import SizedFont, TextExtent

OBJECT = "\ufffc"  # This character stands in the text for dots or a page number.
THIS_PAGE = "#"
DOT_PITCH = 1.2  # The distance from one dot to the next, in diameters.
_SHORT = 48  # A paragraph of fewer letters often fits on one line.


class Line(NamedTuple):
    """One line of a paragraph, given by places in the paragraph's text."""

    start: int
    end: int
    next: int  # Where the following line starts.
    hyphen: bool = False
    indent: float = 0


class Dots(NamedTuple):
    """A group of up to five dots, which is never parted at the end of a line.

    An empty group is the gap between two.
    """

    size: float
    faces: str  # One letter for each dot: x is free, * is filled and o is empty.
    field: str = ""
    first: int = 1  # The number of its first dot that can be ticked.

    @property
    def width(self) -> float:
        return self.size * (DOT_PITCH * (len(self.faces) - 1) + 1 if self.faces else 0.6)


class Span(NamedTuple):
    """A stretch of a paragraph that has one font and one style."""

    text: str
    font: SizedFont
    style: Style
    element: Element
    href: str = ""
    dots: Dots | None = None
    page_of: str = ""  # The id whose page number it prints.
    term: str = ""  # Its entry in the index.
    note: "Paragraph | None" = None  # The footnote whose mark it is.
    drops: bool = False  # Whether it is a drop cap.

    def widths(self) -> Iterable[float]:
        """Return the width of each letter. A page number is given room for three figures."""
        if self.dots:
            return [self.dots.width]
        if self.drops:
            *others, last = self.font.widths(self.text)
            return [*others, last + self.style.padding[1]]
        return [self.font.width("000")] if self.page_of else self.font.widths(self.text)

    def extent(self) -> TextExtent:
        """Return the span's width, and the numbers of spaces and glyphs in it that justifying may spread."""
        return (sum(self.widths()), 0, 0) if self.dots or self.drops else self.font.extent(self.text)


class Paragraph:
    """The spans of a paragraph, joined into one text and measured."""

    has_references = False  # Whether it refers to a note, the index or a page.
    has_marks = False  # Whether it has a footnote's number or dots to tick, which depend on where it stands.
    is_repeated = False
    extents: Sequence[TextExtent] = ()  # The extent of each span, if the paragraph is short.
    _edges: list[float] | None = None
    least_lines = 0  # The number of lines beside its drop cap.

    def __init__(self, element: Element, style: Style, spans: list[Span], language: str) -> None:
        self.element, self.style, self.spans, self.language = element, style, spans, language
        text, starts, size, leading = "", [0], style.size, 0.0
        for words, _, own, source, _, dots, page_of, term, note, drops in spans:
            text += words
            starts.append(len(text))
            if own.size > size and not drops:
                size = own.size
            if note or term or page_of:
                self.has_references = True
            if dots:
                leading = dots.size * 1.25
            if source.tag == "footnote" or (dots and dots.field):
                self.has_marks = True
        self.text, self.starts, self.size = text, starts, size
        self.leading = max(leading, size * style.leading)
        # For each start and width: the lines that have been broken so far, and the source of more.
        self.broken: dict[tuple[int, float], tuple[list[Line], Iterator[Line]]] = {}
        self.indents: tuple[float, ...] = (style.indent,) if style.indent else ()  # One for each first line.
        for span, end in zip(spans, self.starts[1:], strict=True) if style.drop_cap else ():
            if span.drops:
                self.least_lines = int(style.drop_cap)
                self.indents = (0, *[self.edges[end]] * (self.least_lines - 1))
        if len(text) < _SHORT and not self.has_references:
            self.extents = [span.extent() for span in spans]
            self.width = sum([extent[0] for extent in self.extents])
        else:
            self.width = self.edges[-1]

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle only what the paragraph was made from. It travels with a line that waits for a page number."""
        return Paragraph, (self.element, self.style, self.spans, self.language)

    @property
    def edges(self) -> list[float]:
        """The running width before each letter, and after the last. It is worked out only when it is needed."""
        if self._edges is None:
            widths = [0.0]
            for span in self.spans:
                widths += span.widths()
            self._edges = list(accumulate(widths))
        return self._edges

    def widest(self, pattern: str) -> float:
        """Return the width of the widest stretch of text that matches `pattern`."""
        parts, edges = re.finditer(pattern, self.text), self.edges
        return max((edges[part.end()] - edges[part.start()] for part in parts), default=0)

    def cut(self, start: int, end: int, hyphen: bool = False) -> list[Span]:
        """Return the spans between two places in the text, with a hyphen added at the end if asked."""
        if start == 0 and end == len(self.text):
            return self.spans
        starts, spans = self.starts, []
        for index in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
            span, at = self.spans[index], starts[index]
            text = span.text[start - at if start > at else 0 : end - at]
            spans.append(Span._make((text + "-" if hyphen and end <= starts[index + 1] else text, *span[1:])))
        return spans
