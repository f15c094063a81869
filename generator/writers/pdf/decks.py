"""Cards and their backs, laid out on paper to be cut apart, or one to a page for a card printer."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.properties import INCH, MM
from generator.document.stock import Stock
from generator.document.style import Style
from generator.document.tree import Misprint, choice, number
from generator.writers.pdf.cards import Face, card_size, faces, fronts
from generator.writers.pdf.compositor import Compositor
from generator.writers.pdf.cutmarks import cut_marks, fold_mark, rulers
from generator.writers.pdf.imposition import Layout, best_layout
from generator.writers.pdf.pen import Op, Pen, Rect
from generator.writers.pdf.press import Page, Press

BLEED = INCH / 8

# Each way to print backs, with the advice that goes in the margin.
BACKS = {
    "none": "Cut from cross to cross.",
    "long-edge": "Two-sided, flip on the long edge. Cut from this side.",
    "short-edge": "Two-sided, flip on the short edge. Cut from this side.",
    "fold": "Cut from cross to cross, fold on the dashes and glue.",
    "single": "",
}


class Stencil(NamedTuple):
    """Drawing that the file holds once, however often it is printed."""

    name: str
    ops: list[Op]
    size: Stock

    def put(self, press: Press) -> None:
        canvas = press.canvas
        if not canvas.hasForm(self.name):
            canvas.beginForm(self.name, 0, 0, self.size.width, self.size.height)
            press.put(self.ops)
            canvas.endForm()
        canvas.doForm(self.name)


def impose(deck: Element, style: Style, paper: Stock, compositor: Compositor) -> Iterator[Page]:
    backs, card = choice(deck, "backs", BACKS), card_size(deck)
    name = f"deck{list(compositor.document).index(deck)}"
    back = Stencil(f"{name}back", [] if backs == "none" else _back(deck, style, compositor), card)
    cards = fronts(deck, style, compositor)
    if backs == "single":
        yield from _singly(cards, back, card._replace(bleed=(BLEED,) * 4, bare=paper.bare))
        return
    layout = best_layout(paper, card._replace(width=2 * card.width) if backs == "fold" else card)
    if backs == "fold":
        cards = (_folded(face, back, style.inside("cut")) for face in cards)
    margin = Pen()
    rulers(margin, layout, BACKS[backs], style.inside("ruler"))
    offset = number(deck, "right") * MM, -number(deck, "down") * MM
    slots = layout.slots()
    while batch := list(islice(cards, len(slots))):
        pen, filled = Pen(), slots[: len(batch)]
        for slot, face in zip(filled, batch, strict=True):
            _place(pen, face, slot, 90 * layout.turned)
        cut_marks(pen, filled, style.inside("cut"))
        yield Page(paper, [*pen.ops, Stencil(f"{name}rulers", margin.ops, paper)])
        if backs in ("long-edge", "short-edge"):
            yield _reverse(back, filled, layout, backs, offset)


def _back(deck: Element, style: Style, compositor: Compositor) -> Face:
    back = deck.find("back")
    if back is None:
        return []
    face, *more = faces(back, style, card_size(deck), compositor)
    if more:
        raise Misprint("the <back> holds more than fits on a card", "shorten it", "<back")
    return face


def _singly(cards: Iterator[Face], back: Stencil, stock: Stock) -> Iterator[Page]:
    for face in cards:
        yield Page(stock, [back])
        yield Page(stock, face)


def _folded(face: Face, back: Stencil, cut: Style) -> Face:
    """Side by side, like the covers of a book."""
    pen = Pen()
    pen.ops.append(back)
    fold_mark(pen, back.size.width, back.size.height, cut)
    with pen.moved(back.size.width, 0):
        pen.ops += face
    return pen.ops


def _reverse(
    back: Stencil, slots: Sequence[Rect], layout: Layout, flip: str, offset: tuple[float, float]
) -> Page:
    """The other side of a sheet. It has no cut marks, which drift would leave on the cards."""
    pen, paper = Pen(), layout.paper
    # A flip on the short edge is one on the long edge, and half a turn.
    turn = (paper.width, paper.height, 180) if flip == "short-edge" else (0, 0, 0)
    with pen.moved(*offset), pen.moved(*turn):
        for slot in slots:
            behind = slot._replace(left=paper.width - slot.right, right=paper.width - slot.left)
            _place(pen, [back], behind, -90 * layout.turned)
    return Page(paper, pen.ops)


def _place(pen: Pen, face: Face, slot: Rect, degrees: int) -> None:
    x, y = (slot.right if degrees > 0 else slot.left), (slot.top if degrees < 0 else slot.bottom)
    with pen.moved(x, y, degrees):
        pen.ops += face
