"""This module gives the sizes of paper and cards, in points."""

from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.properties import INCH, MM
from generator.document.tree import RenderError
from generator.text.lengths import CARD_SIZES, MILLIMETRES_IN, PAPER_SIZES, Size, read_card_size
from generator.text.plain import BadValue

EDGE = 7 * MM  # Home printers cannot print the outer 6.7 mm.


class Stock(NamedTuple):
    """The size of a sheet of paper or a card, with what a print shop asks of it."""

    width: float
    height: float
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # Top, outer, bottom and inner.
    bare: bool = False  # The file has no bookmarks, links or metadata, as some print shops ask.

    def turned(self) -> "Stock":
        return self._replace(width=self.height, height=self.width)


def _stock(size: Size) -> Stock:
    points = {"in": INCH, "pt": 1}.get(size.unit, MILLIMETRES_IN[size.unit] * MM)
    return Stock(size.width * points, size.height * points)


PAPERS = {name: _stock(size) for name, size in PAPER_SIZES.items()}
CARDS = {name: _stock(size) for name, size in CARD_SIZES.items()}


def card_size(deck: Element) -> Stock:
    """Return the size of a <deck>'s cards."""
    try:
        return _card(deck.get("size", "poker"))
    except BadValue as error:
        raise RenderError(f"“size” of <deck> {error.message}", error.hint).at(deck) from None


@lru_cache
def _card(size: str) -> Stock:
    return _stock(read_card_size(size))
