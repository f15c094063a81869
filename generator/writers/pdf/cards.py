"""Setting the faces of cards."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.document.stock import CARDS, Stock
from generator.document.style import Style, root_style
from generator.document.theme import Theme
from generator.document.tree import choice
from generator.writers.pdf.compositor import Compositor
from generator.writers.pdf.leaves import Leaf, Run, fitted
from generator.writers.pdf.pen import Op, Pen

Face = list[Op]


def card_size(deck: Element) -> Stock:
    return CARDS[choice(deck, "size", CARDS)]


def fronts(deck: Element, style: Style, compositor: Compositor) -> Iterator[Face]:
    yield from compositor.set_ahead
    for card in deck.iterfind("card"):
        yield from faces(card, style, card_size(deck), compositor)


def faces(card: Element, deck: Style, size: Stock, compositor: Compositor) -> Iterator[Face]:
    """One face, or more where the words run on."""
    style = deck.of(card)
    compositor.footnotes = {}

    def lay(zoom: float) -> list[Leaf]:
        return Run(card, style.changed(zoom=style.zoom * zoom), size, compositor).leaves()

    for number, leaf in enumerate(fitted(lay, 1), 1):
        pen = Pen(str(number))
        leaf.paint(pen)
        yield pen.ops


def all_fronts(document: Element, theme: Theme) -> list[Face]:
    """The cards of a document's decks, for another process to lay out on paper."""
    style, compositor = root_style(theme).of(document), Compositor(document, {})
    return [face for deck in document.iterfind("deck") for face in fronts(deck, style.of(deck), compositor)]
