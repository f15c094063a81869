"""Cards, laid out on paper to be cut apart."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.properties import MM
from generator.document.stock import EDGE, Stock
from generator.document.style import Style
from generator.writers.pdf.blocks import ENDLESS, pour
from generator.writers.pdf.cards import card_size, fronts
from generator.writers.pdf.compositor import Compositor
from generator.writers.pdf.figures import Ruler, centred
from generator.writers.pdf.pen import Pen, Rect, inked, polyline
from generator.writers.pdf.press import Page

RULER_BAND = 4.5 * MM


class Layout(NamedTuple):
    """A grid of cards that share their cuts, in the middle of the paper."""

    paper: Stock
    card: Stock
    turned: bool

    @property
    def slot(self) -> Stock:
        return self.card.turned() if self.turned else self.card

    @property
    def across(self) -> int:
        return int((self.paper.width - 2 * EDGE) // self.slot.width)

    @property
    def down(self) -> int:
        return int((self.paper.height - 2 * (EDGE + RULER_BAND)) // self.slot.height)

    def rect(self, place: int) -> Rect:
        row, column = divmod(place, self.across)
        left = (self.paper.width - self.across * self.slot.width) / 2 + column * self.slot.width
        top = (self.paper.height + self.down * self.slot.height) / 2 - row * self.slot.height
        return Rect(left, top - self.slot.height, left + self.slot.width, top)


def impose(deck: Element, style: Style, paper: Stock, compositor: Compositor) -> Iterator[Page]:
    card = card_size(deck)
    layout = max(
        (Layout(paper, card, turned) for turned in (False, True)), key=lambda it: it.across * it.down
    )
    faces = fronts(deck, style, compositor)
    while batch := list(islice(faces, layout.across * layout.down)):
        pen = Pen()
        for place, face in enumerate(batch):
            rect = layout.rect(place)
            with pen.moved(
                *((rect.right, rect.bottom, 90) if layout.turned else (rect.left, rect.bottom, 0))
            ):
                pen.ops += face
        _cut_marks(pen, layout, len(batch), style.inside("cut"))
        _rulers(pen, layout, style.inside("ruler"))
        yield Page(paper, pen.ops)


def _cut_marks(pen: Pen, layout: Layout, cards: int, style: Style) -> None:
    """A cross at every corner, so that each cut leaves marks for the next."""
    rects = [layout.rect(place) for place in range(cards)]
    corners = sorted(
        {(round(x, 2), round(y, 2)) for r in rects for x in (r.left, r.right) for y in (r.bottom, r.top)}
    )
    arm = 2.5 * MM
    path = "".join(
        polyline([(x - arm, y), (x + arm, y)]) + polyline([(x, y - arm), (x, y + arm)]) for x, y in corners
    )
    pen.draw(inked(path, style.line, style.line_colour), 0, 0)


def _rulers(pen: Pen, layout: Layout, style: Style) -> None:
    top, middle = EDGE + RULER_BAND, layout.paper.width / 2
    centred(pen, ("Print at 100%, then check either scale", style), middle, top - 2 * MM)
    for ruler, left in ((Ruler(style, 5, "cm"), middle - 78 * MM), (Ruler(style, 2, "in"), middle + 28 * MM)):
        pour([ruler], ruler.span()[0], ENDLESS).paint(pen, left, top)
