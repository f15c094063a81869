"""This module defines blocks, and the fragments that laying them out gives.

Layout never changes a block. It gives a `Fragment` for the part that fits and a new block for the rest, so a
page can be tried again at another height.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple, Self
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.inline.breaking import Lines

ENDLESS = 1e7
FUZZ = 1e-4
_LEFT_SHARES = {"centre": 0.5, "right": 1.0}

# A fragment with the x and y of its top left corner, measured from that of its parent's content.
PlacedFragment = tuple[float, float, "Fragment"]


def left_share(style: Style) -> float:
    """Return the share of any spare width that goes on the left: 0, a half or 1, as the style aligns."""
    return _LEFT_SHARES.get(style.align, 0.0)


class Anchor(NamedTuple):
    """A place that a link or a page reference can point to."""

    id: str
    title: str = ""  # The words of a heading's bookmark.
    level: int = 0


@dataclass(slots=True)
class Content:
    """What stands inside a fragment's padding: other fragments, or lines of text. A figure has neither."""

    height: float
    children: Sequence[PlacedFragment] = ()
    rest: "Block | None" = None  # What did not fit.
    notes: tuple["Block", ...] = ()  # The footnotes whose marks it holds.
    lines: Lines | None = None


@dataclass(slots=True)
class Fragment:
    """A block that has been laid out, or the part of it that stands on one page."""

    block: "Block"
    measure: float  # The width that it was offered.
    width: float
    height: float
    content: Content

    def stretched(self, height: float) -> "Fragment":
        """Return the same fragment at another height."""
        return Fragment(self.block, self.measure, self.width, height, self.content)


class Block:
    """Something that can be laid out at a given width. A subclass says how its content fills the room."""

    anchors: tuple[Anchor, ...] = ()
    field: str = ""  # Its name, if it is a form field.
    table_head: Sequence["Block"] = ()  # The rows that are repeated above it if it begins a new page.
    grows = False  # Whether it takes up the height that a page has to spare.
    may_be_empty = False  # If so, it has no space before it, and is laid out even on a full page.
    is_continuation = False
    column_height = 0.0  # The height of a whole column. Only a block that floats is told it.

    def __init__(self, element: Element, style: Style) -> None:
        self.element, self.style = element, style
        self.before, self.after, self.keep = style.before, style.after, style.keep
        self.grows = self.grows or style.grow

    def content(self, width: float, room: float, force: bool) -> Content | None:
        """Return as much of the content as fits in `room`, or None if none should stand here.

        `force` is set at the top of a page, where moving on would gain nothing. The block then splits even if
        it should keep whole, or would leave a widow or an orphan.
        """
        return Content(0)

    def grown(self, width: float, height: float) -> Content | None:
        """Return all of the content, stretched to use as much of `height` as it can."""
        return self.content(width, height, False)

    def content_widths(self) -> tuple[float, float]:
        """Return the least width that breaks no word, and the width that breaks no line."""
        return 0, 0

    def widths(self) -> tuple[float, float]:
        """Return the least width that breaks no word and the width that breaks no line, with the padding."""
        if self.style.width:
            return self.style.width, self.style.width
        sides = self.style.padding[1] + self.style.padding[3]
        least, most = self.content_widths()
        return least + sides, most + sides

    def changed(self, **changes: Any) -> Self:
        """Return a copy of the block with some attributes changed."""
        other = copy(self)
        vars(other).update(changes)
        return other

    def continued(self, **changes: Any) -> Self:
        """Return a copy of the block that stands for what is left of it after a break."""
        return self.changed(anchors=(), is_continuation=True, **changes)

    def layout(self, measure: float, room: float, force: bool = False, grow: bool = False) -> Fragment | None:
        """Return the part of the block that fits in `room`, with its padding, or None if it must move on.

        `measure` is the width on offer. `force` is as in `content`. With `grow`, the block uses the spare
        height.
        """
        style = self.style
        if style.height > room + FUZZ and not force:
            return None
        above, right, below, left = style.padding
        width = style.width if 0 < style.width < measure else measure
        inner, space = width - left - right, room - above - below
        content = self.grown(inner, space) if grow else self.content(inner, space, force)
        if content is None or content.height > space + FUZZ:
            return None
        if content.rest and not force:
            if content.height < style.scrap:
                return None
            if self.keep == "float" and room < ENDLESS / 2 and self._is_too_tall_to_float(measure):
                content.rest = content.rest.changed(keep="none")
            elif self.keep != "none":
                return None
        least = room if grow and style.grow else min(style.height, room)
        return Fragment(self, measure, width, max(content.height + above + below, least), content)

    def _is_too_tall_to_float(self, measure: float) -> bool:
        """Return whether the block is taller than a column, so that it would break wherever it began."""
        whole = self.layout(measure, ENDLESS)
        return whole is not None and whole.height > self.column_height


class PageBreak(Block):
    """A block that ends the page, or the column."""
