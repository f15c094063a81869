"""A paragraph on the page."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate, chain
from typing import NamedTuple

from generator.document.style import SMALLEST_TEXT, Style
from generator.writers.pdf.blocks import FUZZ, Block, Content, across
from generator.writers.pdf.dots import Dots
from generator.writers.pdf.fonts import Type, type_of
from generator.writers.pdf.lines import Breaker, Line, unhyphenated
from generator.writers.pdf.marks import Late, Link, Term
from generator.writers.pdf.ornaments import decoration, flank, ornament
from generator.writers.pdf.pen import Pen, Rect

OBJECT = "\ufffc"  # stands in the text for dots or a page number
THIS_PAGE = "#"
CAP_MIDDLE = 0.35  # of the type size, above the baseline


class Span(NamedTuple):
    text: str
    type: Type
    style: Style
    href: str = ""
    dots: Dots | None = None
    page_of: str = ""
    term: str = ""
    note: Block | None = None


class Text(Block):
    start = 0
    refers = False  # to a note, the index or a page

    def __init__(self, style: Style, spans: list[Span], language: str) -> None:
        super().__init__(style)
        self.spans = spans
        self.starts = [0, *accumulate([len(span.text) for span in spans])]
        self.text = "".join([span.text for span in spans])
        self.edges = list(accumulate(chain.from_iterable(map(_widths, spans)), initial=0.0))
        self.size, self.leading = style.size, 0.0
        for span in spans:
            if span.style.size > self.size:
                self.size = span.style.size
            if span.note or span.term or span.page_of:
                self.refers = True
            if span.dots:
                self.leading = span.style.dot * 1.25
        self.leading = max(self.leading, self.size * style.leading)
        self.language = language
        self._lines: dict[tuple[int, float], list[Line]] = {}

    def span(self) -> tuple[float, float]:
        def widest(pattern: str) -> float:
            parts = re.finditer(pattern, self.text)
            return max((self.edges[part.end()] - self.edges[part.start()] for part in parts), default=0)

        return widest("[^ \n]+"), widest("[^\n]+")

    def _break(self, width: float, most: int) -> list[Line]:
        """At least `most` lines, where there are so many."""
        lines = self._lines.setdefault((self.start, width), [])
        start = lines[-1].next if lines else self.start
        if len(lines) < most and start < len(self.text):
            style, type = self.style, type_of(self.style)
            space = type[" "] if style.align == "justify" else 0
            breaker = Breaker(self.text, self.edges, space, type["-"], self.language, style.hyphenate)
            for line in breaker.lines(start, width, 0 if start else style.indent):
                lines.append(line)
                if len(lines) >= most:
                    break
        return lines

    def content(self, width: float, room: float, must: bool) -> Content | None:
        style, scale = self.style, 1.0
        sides = 2 * flank(style)
        if style.shrink < 1 and self.edges[-1] + sides > width:
            smallest = max(SMALLEST_TEXT, style.floor) / style.size
            scale = min(1, max(width / (self.edges[-1] + sides), style.shrink, smallest))
        width, leading = width / scale, self.leading * scale
        fit = int((room + FUZZ) // leading)
        lines = self._break(width - sides, fit + 2)
        rest = None
        if len(lines) > fit:
            polite = min(fit, len(lines) - 2)  # no widow
            count = polite if polite >= 2 else fit if must else 0  # no orphan
            if count <= 0:
                return None
            lines = [*lines[: count - 1], unhyphenated(self.text, lines[count - 1])]
            rest = self.continued(start=lines[-1].next)
        spans = self._cut(Line(lines[0].start, lines[-1].next, 0)) if self.refers and lines else ()
        notes = tuple([span.note for span in spans if span.note])
        return Content(len(lines) * leading, partial(self._paint, lines, width, scale), rest, notes)

    def _paint(self, lines: list[Line], width: float, scale: float, pen: Pen, x: float, top: float) -> None:
        if scale != 1:
            with pen.moved(x, top, scale=scale):
                return self._paint(lines, width, 1, pen, 0, 0)
        middle = top + self.leading / 2
        extents: list[tuple[float, float]] = []
        for line in lines:
            middle -= self.leading
            spans = self._cut(line)
            if self.refers:
                pen.ops += [Term(span.term) for span in spans if span.term]
                if any(span.page_of for span in spans):
                    pen.ops.append(Late(partial(self._numbered, line, spans, width, x, middle, pen.folio)))
                    continue
            natural = self.edges[line.end] - self.edges[line.start]
            if spans:
                extents.append(self._set_line(pen, line, spans, natural, width, x, middle))
        if self.style.ornament == "waves" and extents:
            left, right = min(start for start, _ in extents), max(end for _, end in extents)
            pen.draw(ornament(self.style, left, right, width), x, (top + middle - self.leading / 2) / 2)
        elif self.style.ornament != "none" and extents:
            pen.draw(ornament(self.style, *extents[-1], width), x, middle)

    def _cut(self, line: Line) -> list[Span]:
        """The spans of one line."""
        start, end, _, hyphen = line
        if start == 0 and end == len(self.text):
            return self.spans
        starts, spans = self.starts, []
        for index in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
            span, at = self.spans[index], starts[index]
            text = span.text[start - at if start > at else 0 : end - at]
            spans.append(Span(text + "-" if hyphen and end <= starts[index + 1] else text, *span[1:]))
        return spans

    def _numbered(
        self,
        line: Line,
        spans: list[Span],
        width: float,
        x: float,
        middle: float,
        folio: str,
        pen: Pen,
        folio_of: Callable[[str], str],
    ) -> None:
        def filled(span: Span) -> Span:
            text = folio if span.page_of == THIS_PAGE else folio_of(span.page_of)
            return span._replace(text=text, page_of="")

        spans = [filled(span) if span.page_of else span for span in spans]
        natural = sum(sum(_widths(span)) for span in spans)
        self._set_line(pen, line._replace(hyphen=False), spans, natural, width, x, middle)

    def _set_line(
        self, pen: Pen, line: Line, spans: list[Span], natural: float, width: float, x: float, middle: float
    ) -> tuple[float, float]:
        """Returns where the line begins and ends."""
        style = self.style
        natural += spans[-1].type["-"] * line.hyphen - spans[-1].type.tracking
        indent = 0 if line.start else style.indent
        spare, gap = width - indent - natural, 0.0
        if style.align == "justify":
            last = line.end == len(self.text) or self.text[line.end] == "\n"
            spaces = _spaces(self.text[line.start : line.end])
            gap = spare / spaces if spaces and (spare < 0 or not last) else 0
        start = indent + spare * across(style)
        left, baseline = x + start, middle - self.size * CAP_MIDDLE
        for span in spans:
            if span.dots:
                span.dots.paint(pen, left, middle)
                left += span.dots.width
                continue
            text, y = span.text, baseline + span.style.rise * style.size
            if span.style.highlight or span.style.strike or span.style.underline:
                pen.draw(decoration(span.style, span.type.width(text) + gap * _spaces(text)), left, y)
            pen.write(text, span.type, span.style.colour, left, y, gap)
            if span.href or span is not spans[-1]:
                right = left + span.type.width(text) + gap * _spaces(text)
                if span.href:
                    half = self.leading / 2
                    pen.ops.append(Link(span.href, Rect(left, middle - half, right, middle + half)))
                left = right
        return start, start + natural


def _spaces(text: str) -> int:
    return text.count(" ") + text.count("\u00a0")


def _widths(span: Span) -> "map[float] | list[float]":
    if span.dots:
        return [span.dots.width]
    # Room is kept for a page number of three figures.
    return [span.type["0"] * 3] if span.page_of else map(span.type.__getitem__, span.text)
