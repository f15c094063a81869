"""This module lays out and draws the faces of a deck's cards. Any process can do a share of them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.document.stock import card_size
from generator.document.style import Style
from generator.document.tree import RenderError
from generator.writers.pdf.draw.decks import Face
from generator.writers.pdf.draw.fragments import draw_page
from generator.writers.pdf.draw.operations import END_TAG, Tag
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.file.text import encoded_for
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.layout.paging.pagination import paginate

_CARD = Tag("P")  # A screen reader reads a card as one paragraph.


def fronts_of(deck: Element, style: Style, resources: Resources) -> Iterator[Face]:
    """Yield the drawn front of each card in a deck."""
    for card in deck.iterfind("card"):
        yield from _faces(card, deck, style, resources)


def back_of(deck: Element, style: Style, resources: Resources) -> Face:
    """Return the drawn back that a deck's cards share. It is empty if the deck has no <back>."""
    back = deck.find("back")
    if back is None:
        return []
    face, *more = _faces(back, deck, style, resources)
    if more:
        raise RenderError("the <back> holds more than fits on a card", "shorten it").at(back)
    return face


def _faces(card: Element, deck: Element, style: Style, resources: Resources) -> Iterator[Face]:
    """Yield a card's face, and further faces if its words do not fit on one."""
    for number, page in enumerate(paginate(card, style.of(card), card_size(deck), resources, most=1), 1):
        pen = Pen(str(number))
        pen.paragraph_end = " "
        draw_page(pen, page)
        yield [_CARD, *encoded_for(style.theme.press, pen.ops), END_TAG]
