"""Elements become blocks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from generator.document.listings import contents, heading_title, index
from generator.document.properties import Length
from generator.document.style import Style
from generator.document.tree import choice, number, plain_text
from generator.document.vocabulary import HEADINGS, INLINE
from generator.sources.pictures import Bitmap
from generator.writers.pdf.blocks import Block, Break
from generator.writers.pdf.boxes import Box, Fill, Later, Turn
from generator.writers.pdf.figures import Picture
from generator.writers.pdf.flows import flow
from generator.writers.pdf.fonts import type_of
from generator.writers.pdf.forms import TextField
from generator.writers.pdf.inline import Spans, field_name
from generator.writers.pdf.marks import Anchor
from generator.writers.pdf.pen import Op, Rect
from generator.writers.pdf.rows import Cell, Columns, Grid, Row
from generator.writers.pdf.scales import Ruler, Target
from generator.writers.pdf.strips import Spinner, Strip
from generator.writers.pdf.text import Text

_BULLETS = "•–·"
_DEEPEST_INDENT = 5
_HOLDERS: dict[str, Callable[[Style, Sequence[Block]], Block]] = {"flow": flow, "turn": Turn}


@dataclass
class Compositor:
    document: Element
    pictures: Mapping[str, Bitmap]
    set_ahead: Iterable[list[Op]] = ()  # the deck's first cards, which other processes have set
    terms: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # entry: each folio and its anchor
    footnotes: dict[Element, int] = field(default_factory=dict)
    sheet: Style | None = None  # the style of the page or card in hand
    copy: str = ""
    depth: int = 0  # of lists

    def blocks(self, children: Iterable[Element], style: Style, text: str | None = None) -> list[Block]:
        """Words that stand between blocks make a paragraph of their own."""
        blocks: list[Block] = []
        loose: list[Element] = []
        previous = ""
        for child in (*children, None):
            if child is not None and child.tag in INLINE:
                loose.append(child)
                continue
            if loose or (text and not text.isspace()):
                blocks.append(self._text(text, loose, style.inside("words")))
            if child is not None:
                own = style.of(child)
                if own.indent and previous != "p":
                    own = own.changed(indent=Length(0))  # only a paragraph that follows another is indented
                blocks += self._table(child, own) if child.tag == "table" else [self.block(child, own)]
                text, loose, previous = child.tail, [], child.tag
        return blocks

    def block(self, element: Element, style: Style) -> Block:
        block = self._make(element, style)
        if id := element.get("id"):
            level = HEADINGS.index(element.tag) + 1 if element.tag in HEADINGS else 0
            block.anchor = Anchor(id, 0, heading_title(element) if level else "", level)
        if name := field_name(element, self.copy):
            value = element.get("value", plain_text(element))
            multiline = element.tag == "box"
            block.field = TextField(name, value, Rect(0, 0, 0, 0), [], style.size, style.align, multiline)
        return block

    def _make(self, element: Element, style: Style) -> Block:
        match element.tag:
            case "columns":
                return Columns(style, [self.block(child, style.of(child)) for child in element])
            case "strip" | "spinner":
                cells = [((child.text or "").strip(), style.of(child)) for child in element]
                return (Strip if element.tag == "strip" else Spinner)(style, cells)
            case "ul" | "ol":
                return self._list(element, style)
            case "fill":
                return self._fill(element, style, lambda copy: copy.blocks(element, style))
            case "pre":
                spans = Spans(self._footnote)
                spans.verbatim("".join(element.itertext()).strip("\n").expandtabs(4), style)
                return Text(style, spans.spans, "")
            case "img":
                picture = self.pictures[element.get("src", "")]
                return Picture(style, element.get("src", ""), (picture.width, picture.height))
            case "ruler":
                return Ruler(style, int(number(element, "length", 5)), choice(element, "unit", Ruler.UNITS))
            case "target":
                offset = number(element, "right"), number(element, "down")
                return Target(style, int(number(element, "reach")), offset)
            case "pagebreak":
                return Break(style)
            case "contents":
                return Box(
                    style, self.blocks(contents(self.document, int(number(element, "depth", 2))), style)
                )
            case "index":
                return Later(style, lambda: self.blocks(index(self.terms), style))
        if element.tag not in _HOLDERS and all(child.tag in INLINE for child in element):
            return self._text(element.text, element, style)
        return _HOLDERS.get(element.tag, Box)(style, self.blocks(element, style, element.text))

    def _text(self, text: str | None, children: Iterable[Element], style: Style, lead: str = "") -> Text:
        spans = Spans(self._footnote, self.copy)
        spans.verbatim(lead, style)
        spans.gather(text, children, style)
        return Text(style, spans.trimmed(), self.document.get("lang", "en"))

    def _footnote(self, element: Element) -> tuple[str, Block]:
        assert self.sheet
        mark = str(self.footnotes.setdefault(element, len(self.footnotes) + 1))
        return mark, self._text(element.text, element, self.sheet.inside("note"), f"{mark}\u00a0\u00a0")

    def _list(self, element: Element, style: Style) -> Block:
        inner, items = replace(self, depth=self.depth + 1), []
        first = int(element.get("start", "1")) if element.get("start", "").isdecimal() else 1
        for count, child in enumerate(element, first):
            own = style.of(child)
            mark = f"{count}." if element.tag == "ol" else _BULLETS[self.depth % len(_BULLETS)]
            marker = own.inside("marker")
            if self.depth >= _DEEPEST_INDENT:  # deeper still, there would be no room for the words
                own = own.changed(padding=(Length(0),) * 4)
                items.append(Box(own, inner.blocks(child, own, f"{mark} {child.text or ''}")))
                continue
            widest = "0" * len(str(first + len(element) - 1)) + ". " if element.tag == "ol" else ""
            room = type_of(marker).width(widest) + marker.padding[1]
            if room > own.padding[3]:
                own = own.changed(padding=(*(Length(0),) * 3, Length(room / own.zoom)))
            item = Box(
                own, inner.blocks(child, own, child.text) or [self._text("\u00a0", (), own.inside("words"))]
            )
            item.marker = self._text(mark, (), marker)
            items.append(item)
        return Box(style, items)

    def _fill(self, element: Element, style: Style, make: Callable[["Compositor"], list[Block]]) -> Block:
        least, most = int(number(element, "least")), int(number(element, "most", 100))
        return Fill(style, lambda copy: make(replace(self, copy=str(copy))), least, most)

    def _table(self, element: Element, style: Style) -> Sequence[Block]:
        """Rows join the blocks around them, so a table breaks and grows as they do."""
        grid = Grid(style, Length(0, "auto"))
        head: list[Block] = []
        body: list[Block] = []
        for part in element:
            rows: Iterable[Element]
            rows, own = (part, style.of(part)) if part.tag in ("thead", "tbody") else ([part], style)
            (head if part.tag == "thead" else body).extend(self._rows(rows, own, grid))
        for row in body:
            row.head = head
        for row in head if body else ():
            row.keep = "next"
        if head and len(body) > 2 and all(row.keep == "whole" for row in body):
            body[0].keep = body[-2].keep = "next"  # no row stands alone under the head
        if blocks := [*head, *body]:
            blocks[0].before = max(blocks[0].before, style.before)
            blocks[-1].after = max(blocks[-1].after, style.after)
            blocks[0].anchor = Anchor(element.attrib["id"], 0) if element.get("id") else None
            for row in blocks[:-1] if style.keep != "none" else ():
                row.keep = "next"
        return blocks

    def _rows(self, rows: Iterable[Element], style: Style, grid: Grid) -> Iterator[Block]:
        for row in rows:
            own = style.of(row)
            if row.tag == "fill":
                list(self._rows(row, own, grid))  # so that the grid measures a spare row too
                yield self._fill(row, own, lambda copy, r=row, s=own: list(copy._rows(r, s, grid)))  # type: ignore[misc]
                continue
            cells: list[Cell] = []
            for cell in row:
                start = cells[-1][2] if cells else 0
                end = start + max(1, int(number(cell, "colspan", 1)))
                cells.append((self.block(cell, own.of(cell)), start, end))
            yield Row(own, grid, cells)
