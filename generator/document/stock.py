"""Sizes of paper and cards, in points."""

from typing import NamedTuple

from generator.document.properties import INCH, MM

EDGE = 7 * MM  # home printers lose up to 6.7 mm


class Stock(NamedTuple):
    width: float
    height: float
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, outer, bottom, inner
    bare: bool = False  # no bookmarks, links or metadata, as some print shops ask

    def turned(self) -> "Stock":
        return self._replace(width=self.height, height=self.width)


PAPERS = {
    "a4": Stock(210 * MM, 297 * MM),
    "letter": Stock(8.5 * INCH, 11 * INCH),
    "a5": Stock(148 * MM, 210 * MM),
    "6x9": Stock(6 * INCH, 9 * INCH),
}
CARDS = {
    "poker": Stock(2.5 * INCH, 3.5 * INCH),
    "tarot": Stock(2.75 * INCH, 4.75 * INCH),
    "index": Stock(3 * INCH, 5 * INCH),
}
