"""This module lays out a paragraph as a block, and decides how many lines fit without a widow or an orphan."""

from collections.abc import Mapping
from itertools import islice
from xml.etree.ElementTree import Element

from generator.document.style import SMALLEST_TEXT
from generator.writers.pdf.inline.breaking import Lines, breaker_of
from generator.writers.pdf.inline.initials import with_initial
from generator.writers.pdf.inline.paragraph import Line, Paragraph
from generator.writers.pdf.layout.blocks import FUZZ, Block, Content

_ORNAMENT_ROOM = {"waves": 1.15, "rules": 1.2}  # In ems, on each side of the words.


class Text(Block):
    """A paragraph, or what is left of it after a break."""

    start = 0  # Where in the paragraph's text this block begins.
    _notes: Mapping[Paragraph, "Text"] = {}

    def __init__(self, paragraph: Paragraph, element: Element | None = None) -> None:
        """Make the block of a paragraph. Pass `element` if the paragraph was made for an earlier one like it."""
        super().__init__(paragraph.element if element is None else element, paragraph.style)
        if self.style.drop_cap and paragraph.spans:
            spans = with_initial(paragraph.spans, self.style)
            paragraph = Paragraph(self.element, self.style, spans, paragraph.language)
        self.paragraph = paragraph
        if paragraph.has_references:
            self._notes = {span.note: Text(span.note) for span in paragraph.spans if span.note}
        self._parted: dict[tuple[int, float, int], list[Line]] = {}

    def content_widths(self) -> tuple[float, float]:
        return self.paragraph.widest("[^ \n]+"), self.paragraph.widest("[^\n]+")

    def content(self, width: float, room: float, force: bool) -> Content | None:
        paragraph, style, scale = self.paragraph, self.style, 1.0
        sides = 2 * style.size * _ORNAMENT_ROOM.get(style.ornament, 0)
        if style.shrink < 1 and paragraph.width + sides > width:
            smallest = max(SMALLEST_TEXT, style.floor) / style.size
            scale = min(1, max(width / (paragraph.width + sides), style.shrink, smallest))
        width, leading = width / scale, paragraph.leading * scale
        fit = int((room + FUZZ) // leading)
        lines = self._lines(width - sides, fit + 2)
        rest, least = None, 0 if self.start else paragraph.least_lines
        if len(lines) > fit:
            unwidowed = min(fit, len(lines) - 2)
            leaves_no_orphan = unwidowed >= max(2, least)
            count = unwidowed if leaves_no_orphan else (fit if force else 0)
            if count <= 0:
                return None
            lines = self._first_part(lines[:count], width - sides)
            rest = self.continued(start=lines[-1].next)
        notes: tuple[Block, ...] = ()
        if self._notes and lines:
            spans = paragraph.cut(lines[0].start, lines[-1].next)
            notes = tuple([self._notes[span.note] for span in spans if span.note])
        # A short paragraph is still as deep as its drop cap.
        depth = len(lines) if rest else max(len(lines), min(least, fit) if force else least)
        height = depth * leading
        return Content(height, (), rest, notes, Lines(paragraph, lines, width, scale))

    def _lines(self, width: float, count: int) -> list[Line]:
        """Return at least `count` lines, if there are so many.

        A long paragraph is broken only as far as is asked.
        """
        key, paragraph = (self.start, width), self.paragraph
        if key not in paragraph.broken:
            indents = () if self.start else paragraph.indents
            if 0 < paragraph.width + sum(indents) <= width and not self.start and "\n" not in paragraph.text:
                return [Line(0, len(paragraph.text), len(paragraph.text), False, *indents[:1])]
            paragraph.broken[key] = [], breaker_of(paragraph).lines(self.start, width, indents)
        lines, more = paragraph.broken[key]
        if len(lines) < count:
            lines += islice(more, count - len(lines))
        return lines

    def _first_part(self, lines: list[Line], width: float) -> list[Line]:
        """Return the lines before a break, reset so that the last does not end in a hyphen.

        Columns are tried at many heights, so each result is kept.
        """
        key = self.start, width, len(lines)
        if key not in self._parted:
            self._parted[key] = breaker_of(self.paragraph).unhyphenated(lines, width)
        return self._parted[key]
