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
from generator.writers.pdf.ornaments import flank, ornament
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

    def __init__(self, style: Style, spans: list[Span], language: str) -> None:
        super().__init__(style)
        self.spans = spans
        self.starts = [0, *accumulate([len(span.text) for span in spans])]
        self.text = "".join([span.text for span in spans])
        self.edges = list(accumulate(chain.from_iterable(map(_widths, spans)), initial=0.0))
        self.size, self.leading = style.size, 0.0
        for span in spans:
            self.size = max(self.size, span.style.size)
            if span.dots:
                self.leading = span.style.dot * 1.25
        self.leading = max(self.leading, self.size * style.leading)
        self.language = language if style.hyphenate else ""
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
            breaker = Breaker(self.text, self.edges, space, type["-"], self.language)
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
        start, end = (lines[0].start, lines[-1].next) if lines else (0, 0)
        first = bisect_right(self.starts, start) - 1
        spans = self.spans[first : bisect_right(self.starts, end - 1)]
        notes = tuple([span.note for span in spans if span.note])
        return Content(len(lines) * leading, partial(self._paint, lines, width, scale), rest, notes)

    def _paint(self, lines: list[Line], width: float, scale: float, pen: Pen, x: float, top: float) -> None:
        if scale != 1:
            with pen.moved(x, top, scale=scale):
                return self._paint(lines, width, 1, pen, 0, 0)
        middle, left, right = top + self.leading / 2, width, 0.0
        for line in lines:
            middle -= self.leading
            spans = self._cut(line)
            for span in spans:
                if span.term:
                    pen.ops.append(Term(span.term))
            if any(span.page_of for span in spans):
                pen.ops.append(Late(partial(self._numbered, line, spans, width, x, middle, pen.folio)))
                continue
            natural = self.edges[line.end] - self.edges[line.start]
            start, end = self._set_line(pen, line, spans, natural, width, x, middle)
            left, right = min(left, start), max(right, end)
        if self.style.ornament == "waves" and lines:
            pen.draw(ornament(self.style, left, right, width), x, top - len(lines) * self.leading / 2)
        elif self.style.ornament != "none" and right:
            pen.draw(ornament(self.style, start, end, width), x, middle)

    def _cut(self, line: Line) -> list[Span]:
        """The spans of one line."""
        if line.start == 0 and line.end == len(self.text):
            return self.spans
        starts, spans = self.starts, []
        for index in range(bisect_right(starts, line.start) - 1, bisect_right(starts, line.end - 1)):
            span = self.spans[index]
            text = span.text[max(line.start - starts[index], 0) : line.end - starts[index]]
            spans.append(Span(text + "-" * (line.hyphen and line.end <= starts[index + 1]), *span[1:]))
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
        if not spans:
            return width, 0
        style = self.style
        natural += spans[-1].type["-"] * line.hyphen - spans[-1].type.tracking
        indent = 0 if line.start else style.indent
        spare, gap = width - indent - natural, 0.0
        if style.align == "justify":
            last = line.end == len(self.text) or self.text[line.end] == "\n"
            spaces = sum(span.text.count(" ") + span.text.count("\u00a0") for span in spans)
            gap = spare / spaces if spaces and (spare < 0 or not last) else 0
        start = indent + spare * across(style)
        left, baseline = x + start, middle - self.size * CAP_MIDDLE
        for span in spans:
            if span.dots:
                span.dots.paint(pen, left, middle)
                left += span.dots.width
                continue
            text, y = span.text, baseline + span.style.rise * style.size
            pen.write(text, span.type, span.style.colour, left, y, gap)
            if span.href or span is not spans[-1]:
                right = left + span.type.width(text) + gap * (text.count(" ") + text.count("\u00a0"))
                if span.href:
                    half = self.leading / 2
                    pen.ops.append(Link(span.href, Rect(left, middle - half, right, middle + half)))
                left = right
        return start, start + natural


def _widths(span: Span) -> "map[float] | list[float]":
    if span.dots:
        return [span.dots.width]
    # Room is kept for a page number of three figures.
    return [span.type["0"] * 3] if span.page_of else map(span.type.__getitem__, span.text)
