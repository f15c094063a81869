"""This module defines the blocks that hold other blocks, one below another."""

from collections.abc import Callable, Sequence
from functools import cache
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.layout.blocks import ENDLESS, Block, Content
from generator.writers.pdf.layout.galleys import Galley, stack


class Box(Block):
    """A block that stacks other blocks, and may break between or inside them."""

    marker: Block | None = None  # A list item's bullet, which stands in its left padding.

    def __init__(self, element: Element, style: Style, blocks: Sequence[Block]) -> None:
        super().__init__(element, style)
        self.blocks = blocks
        self.grows = self.grows or any(block.grows for block in blocks)

    def content(self, width: float, room: float, force: bool) -> Content | None:
        galley = stack(self.blocks, width, room, force)
        if self.style.scrap and galley.rest and not force:  # A scrap may not stand after the break either.
            tail = stack(galley.rest, width, self.style.scrap)
            if not tail.rest:
                galley = stack(self.blocks, width, galley.height - self.style.scrap + tail.height)
        return self._content(galley)

    def grown(self, width: float, height: float) -> Content | None:
        return self._content(stack(self.blocks, width, height).grown(height))

    def _content(self, galley: Galley) -> Content | None:
        """Return a galley as this box's content, with its marker, or None if nothing of it fits."""
        if galley.rest and not galley.placed:
            return None
        children = galley.placed
        if self.marker:
            padding = self.style.padding[3]
            children = stack([self.marker], padding, ENDLESS).at(-padding, 0) + children
        rest = self.continued(blocks=galley.rest, marker=None) if galley.rest else None
        return Content(galley.height, children, rest, galley.notes)

    def content_widths(self) -> tuple[float, float]:
        widths = [(0.0, 0.0), *(block.widths() for block in self.blocks)]
        return max(least for least, _ in widths), max(most for _, most in widths)


class Turn(Box):
    """A box whose content is drawn upside down, for the far side of a fold."""


class Fill(Block):
    """Spare rows or ruled lines: at least `least` copies, and up to `most` where the page has room.

    `make` builds the blocks of the copy with a given number.
    """

    grows = may_be_empty = True

    def __init__(
        self, element: Element, style: Style, make: Callable[[int], list[Block]], least: int, most: int
    ) -> None:
        super().__init__(element, style)
        self.make, self.least, self.most = cache(make), least, most

    def _stack(self, copies: int, width: float, room: float) -> Galley:
        return stack([block for copy in range(copies) for block in self.make(copy + 1)], width, room)

    def content(self, width: float, room: float, force: bool) -> Content | None:
        galley = self._stack(self.least, width, room)
        return None if galley.rest and not force else galley.as_content()

    def grown(self, width: float, height: float) -> Content | None:
        one = self._stack(1, width, ENDLESS).height
        if one > height + 0.01:
            return self._stack(self.least, width, ENDLESS).as_content()
        two = self._stack(2, width, ENDLESS).height
        copies = int((height - one + 0.01) // max(two - one, 1)) + 1
        return self._stack(max(min(copies, self.most), self.least), width, ENDLESS).as_content()
