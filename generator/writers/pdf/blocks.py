"""What every block on a page has in common.

A block is never changed by being laid out. It gives a `Piece` of itself that fits, and a new
block for the rest, so a page can be tried again at another height.
"""

from collections.abc import Callable, Sequence
from copy import copy
from math import inf
from typing import Any, NamedTuple, Self

from reportlab.platypus.flowables import Flowable

from generator.document.style import Style
from generator.writers.pdf.forms import TextField
from generator.writers.pdf.marks import Anchor
from generator.writers.pdf.ornaments import dressing
from generator.writers.pdf.pen import Pen, Rect

Painter = Callable[[Pen, float, float], None]  # takes the top left corner
ENDLESS = 1e7
FUZZ = 1e-4
_ACROSS = {"centre": 0.5, "right": 1.0}


def across(style: Style) -> float:
    """The share of spare width that goes on the left."""
    return _ACROSS.get(style.align, 0.0)


class Content(NamedTuple):
    height: float
    paint: Painter
    rest: "Block | None" = None
    notes: tuple["Block", ...] = ()  # footnotes


class Piece(NamedTuple):
    block: "Block"
    width: float
    height: float
    content: Content

    def paint(self, pen: Pen, x: float, top: float, height: float = 0) -> None:
        """A row gives all its cells one `height`."""
        style, width = self.block.style, self.width
        height = height or self.height
        if 0 < style.width < width:
            x, width = x + (width - style.width) * across(style), style.width
        if style.tilt:
            with pen.moved(x + width / 2, top - height / 2, style.tilt):
                self._paint(pen, -width / 2, height / 2, width, height)
        else:
            self._paint(pen, x, top, width, height)

    def _paint(self, pen: Pen, x: float, top: float, width: float, height: float) -> None:
        block, style = self.block, self.block.style
        if style.background or style.border != "none":
            pen.draw(dressing(style, width, height), x, top)
        if block.anchor:
            pen.ops.append(block.anchor._replace(top=top))
        above, _, below, left = style.padding
        drop = above + (height - above - below - self.content.height) * style.valign
        if not block.field:
            return self.content.paint(pen, x + left, top - drop)
        words = Pen(pen.folio)
        self.content.paint(words, x + left, top - drop)
        pen.ops.append(block.field._replace(rect=Rect(x, top - height, x + width, top), appearance=words.ops))


class Block(Flowable):
    anchor: Anchor | None = None
    field: TextField | None = None
    head: Sequence["Block"] = ()  # what is repeated above it on a new page
    grows = False
    _ZEROSIZE = _SPACETRANSFER = False
    frameAction = None
    canv: Any

    def __init__(self, style: Style) -> None:
        self.style = style
        self.before, self.after, self.keep = style.before, style.after, style.keep
        self.grows = self.grows or style.grow

    def content(self, width: float, room: float, must: bool) -> Content | None:
        """As much as fits, or None. `must` sets good manners aside: no emptier page is coming."""
        return Content(0, _nothing)

    def grown(self, width: float, height: float) -> Content | None:
        """All of it, using as much of the height as it can."""
        return self.content(width, height, False)

    def span(self) -> tuple[float, float]:
        """The least width that breaks no word, and the width that breaks no line."""
        return 0, 0

    def continued(self, **changes: Any) -> Self:
        rest = copy(self)
        vars(rest).update(changes, anchor=None)
        if self.field:
            rest.field = self.field._replace(name=self.field.name + "+")
        return rest

    def lay(self, width: float, room: float, must: bool = False, grow: bool = False) -> Piece | None:
        style = self.style
        if style.height > room + FUZZ and not must:
            return None
        above, right, below, left = style.padding
        inner = (style.width if 0 < style.width < width else width) - left - right
        space = room - above - below
        content = self.grown(inner, space) if grow else self.content(inner, space, must)
        if content is None or content.height > space + FUZZ:
            return None
        if content.rest and not must and (self.keep != "none" or content.height < style.scrap):
            return None
        least = room if grow and style.grow else min(style.height, room)
        return Piece(self, width, max(content.height + above + below, least), content)

    # Platypus's side. The frame's canvas is a `Galley`.

    def getSpaceBefore(self) -> float:
        return self.before

    def getSpaceAfter(self) -> float:
        return self.after

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        piece = self.canv.piece = self.lay(aW, aH, self.canv.must)
        return aW, piece.height if piece else inf

    def drawOn(self, canvas: Any, x: float, y: float, _sW: float = 0) -> None:
        canvas.placed.append((-y - canvas.piece.height, canvas.piece))


def _nothing(pen: Pen, x: float, top: float) -> None:
    pass


class Break(Block):
    """Ends the page, or the column."""
