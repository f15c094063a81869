"""This module works out where cards lie on a sheet of paper."""

from typing import NamedTuple

from generator.document.properties import MM
from generator.document.stock import EDGE, Stock
from generator.document.tree import RenderError
from generator.writers.pdf.geometry import Rect

ARM = 2.5 * MM  # The length of each arm of a cut mark.
RULER_BAND = 5 * MM


class CardGrid(NamedTuple):
    """A grid of cards in the middle of the paper. Neighbours touch, so that one cut serves both."""

    paper: Stock
    piece: Stock
    turned: bool
    ruler_beside: bool  # The ruler runs up the side, and not along the foot.

    @property
    def slot(self) -> Stock:
        """The size that one card takes up on the paper."""
        return self.piece.turned() if self.turned else self.piece

    @property
    def across(self) -> int:
        margin = EDGE + ARM + (RULER_BAND if self.ruler_beside else 0)
        return int((self.paper.width - 2 * margin) // self.slot.width)

    @property
    def down(self) -> int:
        margin = EDGE + ARM + (0 if self.ruler_beside else RULER_BAND)
        return int((self.paper.height - 2 * margin) // self.slot.height)

    def slots(self) -> list[Rect]:
        """Return the place of each card in reading order, with the paper held so that the cards are upright."""
        width, height = self.slot.width, self.slot.height
        left = (self.paper.width - self.across * width) / 2
        bottom = (self.paper.height - self.down * height) / 2
        corners = [
            (left + column * width, bottom + row * height)
            for column in range(self.across)
            for row in range(self.down)
        ]
        if not self.turned:
            corners.sort(key=lambda corner: -corner[1])
        return [Rect(x, y, x + width, y + height) for x, y in corners]


def best_grid(paper: Stock, piece: Stock) -> CardGrid:
    """Return the grid with the most cards to a sheet. They stay upright if turning them gains nothing."""
    grids = (CardGrid(paper, piece, turned, beside) for turned in (False, True) for beside in (False, True))
    best = max(grids, key=lambda grid: grid.across * grid.down)
    if not best.slots():
        raise RenderError("these cards are too large for the paper", "choose a smaller size of card")
    return best
