"""This module builds a block for each element."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.interruption import stop_if_unwanted
from generator.document.listings import contents, heading_title, index
from generator.document.properties import Length
from generator.document.style import SMALLEST_TEXT, Style
from generator.document.tree import RenderError, number
from generator.document.vocabulary import HEADINGS, INLINE
from generator.pictures import Bitmap
from generator.writers.pdf.inline.fonts import font_of
from generator.writers.pdf.inline.paragraph import Paragraph
from generator.writers.pdf.inline.spans import SpanCollector, field_name
from generator.writers.pdf.layout import repeats
from generator.writers.pdf.layout.blocks import Anchor, Block, PageBreak
from generator.writers.pdf.layout.boxes import Box, Fill, Turn
from generator.writers.pdf.layout.drawings import Drawing
from generator.writers.pdf.layout.figures import PictureBlock, Ruler, Spinner, Strip, Target
from generator.writers.pdf.layout.flows import flow
from generator.writers.pdf.layout.numerals import align_on_units
from generator.writers.pdf.layout.tables import Cell, Columns, Grid, Row, Table
from generator.writers.pdf.layout.text import Text

_BULLETS = "•–·"
_DEEPEST_INDENT = 5  # Lists are indented no deeper, or there would be no room for the words.
_DEEPEST_FRAME = 3  # Padded boxes of one kind are framed no deeper, for the same reason.
_NO_PADDING = (Length(0),) * 4
_HOLDERS: dict[str, Callable[[Element, Style, Sequence[Block]], Block]] = {"flow": flow, "turn": Turn}
_SELF_CONTAINED = {
    "strip": Strip,
    "spinner": Spinner,
    "ruler": Ruler,
    "target": Target,
    "pagebreak": PageBreak,
}
_SPECIAL = {
    *_HOLDERS,
    *_SELF_CONTAINED,
    "columns",
    "ul",
    "ol",
    "fill",
    "pre",
    "svg",
    "img",
    "contents",
    "index",
}
_tag = attrgetter("tag")


class Resources(NamedTuple):
    """What a section or a card may need from the rest of its document."""

    document: Element
    pictures: Mapping[str, Bitmap]
    terms: dict[str, list[tuple[str, str]]]  # The index so far: each entry's pages, and their links.


@dataclass
class BlockBuilder:
    """The builder of the blocks of one section or card, whose footnotes are numbered from one."""

    resources: Resources
    page_style: Style
    footnotes: dict[Element | str, int]  # Each footnote's number, by its id if it has one.
    column_height: float = 0
    copy: str = ""  # The number of the copy, inside a <fill>.
    list_depth: int = 0
    frames: tuple[tuple[str, str], ...] = ()  # The tag and class of each padded box around.

    def blocks(
        self, parent: Element, children: Iterable[Element], style: Style, text: str | None = None
    ) -> list[Block]:
        """Return the blocks of `children`. Words that stand between blocks become paragraphs of their own.

        `text` is the words that come before the first child.
        """
        blocks: list[Block] = []
        loose: list[Element] = []
        previous = ""
        for child in (*children, None):
            if child is not None and child.tag in INLINE:
                loose.append(child)
                continue
            if loose or (text and not text.isspace()):
                blocks.append(Text(self._paragraph(parent, text, loose, style.inside("words"))))
            if child is not None:
                own = style.of(child)
                if own.indent > 0 and previous != "p":
                    own = own.changed(indent=Length(0))  # Only a paragraph after another is indented.
                blocks += self._table(child, own) if child.tag == "table" else [self.block(child, own)]
                text, loose = child.tail, []
                if own.keep != "float":  # A float may move away, and leave two paragraphs together.
                    previous = "" if own.keep == "next" else child.tag
        return blocks

    def block(self, element: Element, style: Style) -> Block:
        """Return the block of one element, with its anchor and its form field."""
        try:
            block = self._make(element, style)
        except RenderError as error:
            raise error.at(element) from None
        if id := element.get("id"):
            level = HEADINGS.index(element.tag) + 1 if element.tag in HEADINGS else 0
            block.anchors = (Anchor(id, heading_title(element) if level else "", level),)
        if element.get("field"):
            block.field = field_name(element, self.copy)
        if block.keep == "float":
            block.column_height = self.column_height
        return block

    def _make(self, element: Element, style: Style) -> Block:
        if element.tag not in _SPECIAL and INLINE.issuperset(map(_tag, element)):
            key = repeats.likeness(element, style, self.resources.document.get("lang", "en"))
            known = repeats.recall(key)
            return Text(
                known or repeats.remember(key, self._paragraph(element, element.text, element, style)),
                element,
            )
        match element.tag:
            case tag if tag in _SELF_CONTAINED:
                return _SELF_CONTAINED[tag](element, style)
            case "columns":
                return Columns(element, style, [self.block(child, style.of(child)) for child in element])
            case "ul" | "ol":
                return self._list(element, style)
            case "fill":
                return self._fill(element, style, lambda copy: copy.blocks(element, element, style))
            case "pre":
                spans = SpanCollector(self._footnote)
                spans.verbatim(element, "".join(element.itertext()).strip("\n").expandtabs(4), style)
                return Text(Paragraph(element, style, spans.spans, ""))
            case "svg":
                plain = style.changed(size=Length(SMALLEST_TEXT), zoom=1).inside("words")
                return Drawing(element, style, lambda text: Text(self._paragraph(element, text, (), plain)))
            case "img":
                return PictureBlock(element, style, self.resources.pictures[element.get("src", "")])
            case "contents":
                return self._listing(
                    element, style, contents(self.resources.document, int(number(element, "depth", 2)))
                )
            case "index":
                return self._listing(element, style, index(self.resources.terms))
        return self._box(element, style)

    def _box(self, element: Element, style: Style) -> Block:
        stop_if_unwanted()
        inner = self
        if style.padding[1] or style.padding[3]:
            kind = element.tag, element.get("class", "")
            inner = replace(self, frames=(*self.frames, kind))
            if self.frames.count(kind) >= _DEEPEST_FRAME:
                style = style.changed(padding=_NO_PADDING, border="none", scrap=Length(0))
        blocks = inner.blocks(element, element, style, element.text)
        return _HOLDERS.get(element.tag, Box)(element, style, blocks)

    def _paragraph(
        self, element: Element, text: str | None, children: Iterable[Element], style: Style, lead: str = ""
    ) -> Paragraph:
        """Return the measured paragraph of `text` and the inline `children`, with `lead` in front."""
        spans = SpanCollector(self._footnote, self.copy)
        try:
            if lead:
                spans.verbatim(element, lead, style)
            spans.collect(element, text, children, style)
        except RenderError as error:
            raise error.at(element) from None
        return Paragraph(element, style, spans.trimmed(), self.resources.document.get("lang", "en"))

    def _footnote(self, element: Element) -> tuple[str, Paragraph | None]:
        """Return a footnote's mark and its paragraph. One that repeats an earlier note has only a mark."""
        key = element.get("repeats") or element.get("id") or element
        mark = str(self.footnotes.setdefault(key, len(self.footnotes) + 1))
        if element.get("repeats"):
            return mark, None
        style = self.page_style.inside("note")
        return mark, self._paragraph(element, element.text, element, style, f"{mark}\u00a0\u00a0")

    def _listing(self, element: Element, style: Style, entries: list[Element]) -> Block:
        """Return the block of the contents or the index.

        Their entries stand in nobody's file, so an error in one is blamed on the heading that it links to.
        """
        try:
            return Box(element, style, self.blocks(element, entries, style))
        except RenderError as error:
            href = None if error.element is None else error.element.get("href")
            linked = (each for each in self.resources.document.iter() if f"#{each.get('id')}" == href)
            error.element = next(linked, element)
            raise

    def _list(self, element: Element, style: Style) -> Block:
        inner, items = replace(self, list_depth=self.list_depth + 1), []
        first = int(element.get("start", "1")) if element.get("start", "").isdecimal() else 1
        for count, child in enumerate(element, first):
            own = style.of(child)
            usual = f"{count}." if element.tag == "ol" else _BULLETS[self.list_depth % len(_BULLETS)]
            mark, marker = child.get("mark") or usual, own.inside("marker")
            if self.list_depth >= _DEEPEST_INDENT:
                own = own.changed(padding=_NO_PADDING)
                items.append(Box(child, own, inner.blocks(child, child, own, f"{mark} {child.text or ''}")))
                continue
            widest = (
                "0" * len(str(first + len(element) - 1)) + ". "
                if element.tag == "ol"
                else child.get("mark", "")
            )
            room = font_of(marker).width(widest) + marker.padding[1]
            if room > own.padding[3]:
                own = own.changed(padding=(*(Length(0),) * 3, Length(room / own.zoom)))
            blocks = inner.blocks(child, child, own, child.text)
            item = Box(
                child, own, blocks or [Text(self._paragraph(child, "\u00a0", (), own.inside("words")))]
            )
            item.marker = Text(self._paragraph(child, mark, (), marker))
            items.append(item)
        return Box(element, style, items)

    def _fill(self, element: Element, style: Style, make: Callable[["BlockBuilder"], list[Block]]) -> Block:
        least, most = int(number(element, "least")), int(number(element, "most", 100))
        return Fill(element, style, lambda copy: make(replace(self, copy=str(copy))), least, most)

    def _table(self, element: Element, style: Style) -> Sequence[Block]:
        """Return a table's rows as separate blocks, so that they break and grow like the blocks around them.

        A table that floats is returned as one block.
        """
        grid = Grid(style, Length(0, "auto"))
        head: list[Block] = []
        body: list[Block] = []
        for part in element:
            rows: Iterable[Element]
            rows, own = (part, style.of(part)) if part.tag in ("thead", "tbody") else ([part], style)
            (head if part.tag == "thead" else body).extend(self._rows(rows, own, grid))
        for row in head if body else ():
            row.keep = "next"
        if head and len(body) > 2 and all(row.keep == "whole" for row in body):
            body[0].keep = body[-2].keep = "next"  # No row stands alone under the head.
        if style.tabular:
            align_on_units(body)
        if blocks := [*head, *body]:
            blocks[0].before = max(blocks[0].before, style.before)
            blocks[-1].after = max(blocks[-1].after, style.after)
            blocks[0].anchors = (Anchor(element.attrib["id"]),) if element.get("id") else ()
            for row in blocks[:-1] if style.keep in ("whole", "next") else ():
                row.keep = "next"
        repeated = [row.continued() for row in head]
        for row in body:
            row.table_head = repeated
        if style.keep != "float":
            return blocks
        return [Table(element, grid, blocks).changed(column_height=self.column_height)]

    def _rows(self, rows: Iterable[Element], style: Style, grid: Grid) -> Iterator[Block]:
        for row in rows:
            own = style.of(row)
            if row.tag == "fill":
                list(self._rows(row, own, grid))  # This makes the grid measure a spare row too.
                yield self._fill(row, own, lambda copy, r=row, s=own: list(copy._rows(r, s, grid)))  # type: ignore[misc]
                continue
            cells: list[Cell] = []
            for cell in row:
                start = cells[-1][2] if cells else 0
                end = start + max(1, int(number(cell, "colspan", 1)))
                cells.append((self.block(cell, own.of(cell)), start, end))
            yield Row(row, own, grid, cells)
