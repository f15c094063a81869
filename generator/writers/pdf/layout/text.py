"""A paragraph as a block: how many of its lines fit, without a widow or an orphan."""

from collections.abc import Iterator
from itertools import islice

from generator.document.style import SMALLEST_TEXT
from generator.writers.pdf.inline.breaking import Line, Lines, break_lines, unhyphenated
from generator.writers.pdf.inline.paragraph import Paragraph
from generator.writers.pdf.layout.blocks import FUZZ, Block, Content

_ORNAMENT_ROOM = {"waves": 1.15, "rules": 1.2}  # ems, on each side of the words


class Text(Block):
    start = 0  # where in the paragraph it takes up

    def __init__(self, paragraph: Paragraph) -> None:
        super().__init__(paragraph.element, paragraph.style)
        self.paragraph = paragraph
        references = paragraph.spans if paragraph.has_references else ()
        self._notes = {span.note: Text(span.note) for span in references if span.note}
        self._broken: dict[tuple[int, float], tuple[list[Line], Iterator[Line]]] = {}

    def content_widths(self) -> tuple[float, float]:
        return self.paragraph.widest("[^ \n]+"), self.paragraph.widest("[^\n]+")

    def content(self, width: float, room: float, force: bool) -> Content | None:
        paragraph, style, scale = self.paragraph, self.style, 1.0
        sides = 2 * style.size * _ORNAMENT_ROOM.get(style.ornament, 0)
        if style.shrink < 1 and paragraph.edges[-1] + sides > width:
            smallest = max(SMALLEST_TEXT, style.floor) / style.size
            scale = min(1, max(width / (paragraph.edges[-1] + sides), style.shrink, smallest))
        width, leading = width / scale, paragraph.leading * scale
        fit = int((room + FUZZ) // leading)
        lines = self._lines(width - sides, fit + 2)
        rest = None
        if len(lines) > fit:
            unwidowed = min(fit, len(lines) - 2)
            count = unwidowed if unwidowed >= 2 else fit if force else 0  # no orphan
            if count <= 0:
                return None
            lines = [*lines[: count - 1], unhyphenated(paragraph.text, lines[count - 1])]
            rest = self.continued(start=lines[-1].next)
        notes: tuple[Block, ...] = ()
        if self._notes and lines:
            spans = paragraph.cut(lines[0].start, lines[-1].next)
            notes = tuple([self._notes[span.note] for span in spans if span.note])
        return Content(len(lines) * leading, (), rest, notes, Lines(paragraph, lines, width, scale))

    def _lines(self, width: float, count: int) -> list[Line]:
        """At least `count`, where there are so many. A paragraph of many pages is broken only as far as asked."""
        key = self.start, width
        if key not in self._broken:
            self._broken[key] = [], break_lines(self.paragraph, self.start, width)
        lines, more = self._broken[key]
        if len(lines) < count:
            lines += islice(more, count - len(lines))
        return lines
