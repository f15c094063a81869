"""Running a section or a card on from leaf to leaf, with its frame, running head and footnotes."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.stock import Stock
from generator.document.style import Style
from generator.document.tree import Misprint, choice, plain_text
from generator.writers.pdf.blocks import ENDLESS, Block
from generator.writers.pdf.compositor import Compositor
from generator.writers.pdf.footnotes import Foot
from generator.writers.pdf.galleys import Galley, pour
from generator.writers.pdf.marks import Anchor
from generator.writers.pdf.ornaments import dressing
from generator.writers.pdf.pen import Pen, Rect

ZOOMS = (1.0, 0.93, 0.86, 0.8)
_SIDES = ("all", "left", "right", "continues")


class Leaf(NamedTuple):
    style: Style
    frame: Rect
    area: Rect  # inside the frame's padding
    header: Galley
    body: Galley
    notes: Galley
    footer: Galley
    top: float  # of the body
    bottom: float

    def paint(self, pen: Pen) -> None:
        frame, area = self.frame, self.area
        if art := dressing(self.style, frame.width, frame.height):
            pen.draw(art, frame.left, frame.top)
        self.header.paint(pen, area.left, area.top)
        self.body.grow(self.top - self.bottom - self.notes.height).paint(pen, area.left, self.top)
        self.notes.paint(pen, area.left, self.bottom + self.notes.height)
        self.footer.paint(pen, area.left, area.bottom + self.footer.height)


def fitted(lay: Callable[[float], list[Leaf]], most: int) -> list[Leaf]:
    """The largest type that keeps to `most` leaves, or failing that to as few as can be."""
    best = lay(ZOOMS[0])
    for zoom in ZOOMS[1:]:
        if not most or len(best) <= most:
            break
        best = min(best, lay(zoom), key=len)
    return best


class Run:
    """A section, a card or a card's back, at one zoom."""

    def __init__(self, element: Element, style: Style, stock: Stock, compositor: Compositor) -> None:
        self.element, self.style, self.stock = element, style, stock
        compositor.sheet = style
        self.running: dict[tuple[str, str], Element] = {}
        self.block = cache(lambda child: compositor.block(child, style.of(child)))  # few cards need a header
        body = []
        for child in element:
            if child.tag in ("header", "footer"):
                self.running[child.tag, choice(child, "on", _SIDES)] = child
            else:
                body.append(child)
        self.blocks = compositor.blocks(body, style)
        if self.blocks and not self.blocks[0].anchor and (id := element.get("id")):
            self.blocks[0].anchor = Anchor(id, 0)

    def leaves(self, first_page: int = 1) -> list[Leaf]:
        """Pages run a line long, where that saves a last page with only a scrap on it."""
        leaves = self._leaves(first_page, 0)
        if self.style.scrap and len(leaves) > 1 and leaves[-1].body.height < self.style.scrap:
            return min(leaves, self._leaves(first_page, self.style.size * self.style.leading), key=len)
        return leaves

    def _leaves(self, first_page: int, longer: float) -> list[Leaf]:
        leaves: list[Leaf] = []
        blocks, notes = self.blocks, list[Block]()
        for page in count(first_page):
            leaf = self._leaf(blocks, notes, "right" if page % 2 else "left", bool(leaves), longer)
            leaves.append(leaf)
            blocks, notes = leaf.body.rest, leaf.notes.rest
            if not (blocks or notes):
                break
            if not (leaf.body.placed or leaf.notes.placed):
                words = plain_text(self.element)[:40]
                message = f"part of the <{self.element.tag}> that begins “{words}” is too large for its page"
                raise Misprint(message, "shorten it, or choose a larger size or smaller type", words[:20])
        return leaves

    def _leaf(
        self, blocks: Sequence[Block], carried: list[Block], side: str, runs_on: bool, longer: float
    ) -> Leaf:
        style = self.style
        above, outer, below, inner = style.margin
        if style.mirror and side == "left":
            outer, inner = inner, outer
        frame = Rect(0, 0, self.stock.width, self.stock.height).inset(above, outer, below, inner)
        area = frame.inset(*style.padding)
        header = self._running("header", area.width, side) if runs_on else Galley(False)
        footer = self._running("footer", area.width, side)
        top = area.top - (header.height + header.placed[0][1].block.after if header.placed else 0)
        bottom = area.bottom + (footer.height + footer.placed[0][1].block.before if footer.placed else 0)
        if longer and footer.placed:
            bottom -= min(longer, footer.placed[0][1].block.before)
        body, notes = self._body(blocks, carried, area.width, top - bottom)
        if body.rest and ("footer", "continues") in self.running:
            footer = self._running("footer", area.width, "continues")
        return Leaf(style, frame, area, header, body, notes, footer, top, bottom)

    def _running(self, tag: str, width: float, side: str) -> Galley:
        element = self.running.get((tag, side), self.running.get((tag, "all")))
        return Galley(False) if element is None else pour([self.block(element)], width, ENDLESS)

    def _body(
        self, blocks: Sequence[Block], carried: list[Block], width: float, room: float
    ) -> tuple[Galley, Galley]:
        body = pour(blocks, width, room, True)
        if not carried and not body.notes:
            return body, Galley(False)
        return Foot(self.style.inside("notes"), carried, width, room).share(blocks, body)
