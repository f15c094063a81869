"""This module puts cards and their backs on paper to be cut apart, or one to a page for a card printer."""

from collections.abc import Iterator, Sequence
from itertools import islice
from xml.etree.ElementTree import Element

from generator.document.properties import INCH, MM
from generator.document.stock import Stock, card_size
from generator.document.style import Style
from generator.document.tree import choice, number
from generator.writers.pdf.draw.cutmarks import cut_marks, fold_mark, rulers
from generator.writers.pdf.draw.operations import Op, Page, Stencil
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.layout.paging.card_grid import CardGrid, best_grid

Face = list[Op]  # One side of a card, drawn from its bottom left corner.

BLEED = INCH / 8

# Each way to print backs, with the advice that goes in the margin.
BACKS = {
    "none": "Cut from cross to cross.",
    "long-edge": "Two-sided, flip on the long edge. Cut from this side.",
    "short-edge": "Two-sided, flip on the short edge. Cut from this side.",
    "fold": "Cut from cross to cross, fold on the dashes and glue.",
    "single": "",
}


def impose(
    deck: Element, style: Style, paper: Stock, cards: Iterator[Face], back_face: Face, name: str
) -> Iterator[Page]:
    """Yield the pages that carry a deck's drawn cards, with their backs where the deck asks for them.

    `name` tells this deck's stencils from another's.
    """
    backs, card = choice(deck, "backs", BACKS), card_size(deck)
    back = Stencil(f"{name}back", back_face, card)
    if backs == "single":
        yield from _singly(cards, back, card._replace(bleed=(BLEED,) * 4, bare=paper.bare))
        return
    grid = best_grid(paper, card._replace(width=2 * card.width) if backs == "fold" else card)
    if backs == "fold":
        cards = (_folded(face, back, style.inside("cut")) for face in cards)
    margin = Pen()
    rulers(margin, grid, BACKS[backs], style.inside("ruler"))
    offset = number(deck, "right") * MM, -number(deck, "down") * MM
    slots = grid.slots()
    while batch := list(islice(cards, len(slots))):
        pen, filled = Pen(), slots[: len(batch)]
        for slot, face in zip(filled, batch, strict=True):
            _place(pen, face, slot, 90 if grid.turned else 0)
        cut_marks(pen, filled, style.inside("cut"))
        yield Page(paper, [*pen.ops, Stencil(f"{name}rulers", margin.ops, paper)])
        if backs in ("long-edge", "short-edge"):
            yield _reverse(back, filled, grid, backs, offset)


def _singly(cards: Iterator[Face], back: Stencil, stock: Stock) -> Iterator[Page]:
    """Yield a page for the back and then a page for the face of each card."""
    for face in cards:
        yield Page(stock, [back])
        yield Page(stock, face)


def _folded(face: Face, back: Stencil, cut: Style) -> Face:
    """Return a card's back and face side by side, like the covers of a book, with a fold between them."""
    pen = Pen()
    pen.ops.append(back)
    fold_mark(pen, back.size.width, back.size.height, cut)
    with pen.moved(back.size.width, 0):
        pen.ops += face
    return pen.ops


def _reverse(
    back: Stencil, slots: Sequence[Rect], grid: CardGrid, flip: str, offset: tuple[float, float]
) -> Page:
    """Return the other side of a sheet of cards.

    It has no cut marks, which a printer's drift would leave on the cards.
    """
    pen, paper = Pen(), grid.paper
    # A flip on the short edge is one on the long edge, and half a turn.
    turn = (paper.width, paper.height, 180) if flip == "short-edge" else (0, 0, 0)
    with pen.moved(*offset), pen.moved(*turn):
        for slot in slots:
            behind = slot._replace(left=paper.width - slot.right, right=paper.width - slot.left)
            _place(pen, [back], behind, -90 if grid.turned else 0)
    return Page(paper, pen.ops)


def _place(pen: Pen, face: Face, slot: Rect, degrees: int) -> None:
    x, y = (slot.right if degrees > 0 else slot.left), (slot.top if degrees < 0 else slot.bottom)
    with pen.moved(x, y, degrees):
        pen.ops += face
