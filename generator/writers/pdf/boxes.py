"""Blocks that hold other blocks, one below another."""

from collections.abc import Callable, Sequence
from functools import cache

from generator.document.style import Style
from generator.writers.pdf.blocks import ENDLESS, Block, Content
from generator.writers.pdf.galleys import Galley, pour
from generator.writers.pdf.pen import Pen


def outer_span(block: Block) -> tuple[float, float]:
    sides = block.style.padding[1] + block.style.padding[3]
    least, most = block.span()
    return (block.style.width,) * 2 if block.style.width else (least + sides, most + sides)


class Box(Block):
    marker: Block | None = None  # a list item's bullet, in its left padding

    def __init__(self, style: Style, blocks: Sequence[Block]) -> None:
        super().__init__(style)
        self.blocks = blocks
        self.grows = self.grows or any(block.grows for block in blocks)

    def content(self, width: float, room: float, must: bool) -> Content | None:
        return self._content(pour(self.blocks, width, room, must))

    def grown(self, width: float, height: float) -> Content | None:
        return self._content(pour(self.blocks, width, height).grow(height))

    def _content(self, galley: Galley) -> Content | None:
        if galley.rest and not galley.placed:
            return None

        def paint(pen: Pen, x: float, top: float) -> None:
            if self.marker:
                room = self.style.padding[3]
                pour([self.marker], room, ENDLESS).paint(pen, x - room, top)
            galley.paint(pen, x, top)

        rest = self.continued(blocks=galley.rest, marker=None) if galley.rest else None
        return Content(galley.height, paint, rest, galley.notes)

    def span(self) -> tuple[float, float]:
        spans = [(0.0, 0.0), *map(outer_span, self.blocks)]
        return max(least for least, _ in spans), max(most for _, most in spans)


class Turn(Box):
    """Upside down, for the far side of a fold."""

    def content(self, width: float, room: float, must: bool) -> Content | None:
        return self._turned(super().content(width, room, must), width)

    def grown(self, width: float, height: float) -> Content | None:
        return self._turned(super().grown(width, height), width)

    @staticmethod
    def _turned(upright: Content | None, width: float) -> Content | None:
        if upright is None:
            return None

        def paint(pen: Pen, x: float, top: float) -> None:
            with pen.moved(x + width, top - upright.height, 180):
                upright.paint(pen, 0, 0)

        return upright._replace(paint=paint)


class Fill(Block):
    """Spare rows: at least a few, and more where the page has room."""

    grows = True
    _ZEROSIZE = True

    def __init__(self, style: Style, make: Callable[[int], list[Block]], least: int, most: int) -> None:
        super().__init__(style)
        self.make, self.least, self.most = cache(make), least, most

    def _pour(self, copies: int, width: float, room: float) -> Galley:
        return pour([block for copy in range(copies) for block in self.make(copy + 1)], width, room)

    def content(self, width: float, room: float, must: bool) -> Content | None:
        galley = self._pour(self.least, width, room)
        return None if galley.rest and not must else Content(galley.height, galley.paint)

    def grown(self, width: float, height: float) -> Content | None:
        one, two = (self._pour(copies, width, ENDLESS).height for copies in (1, 2))
        copies = int((height - one + 0.01) // max(two - one, 1)) + 1
        galley = self._pour(max(min(copies, self.most), self.least), width, ENDLESS)
        return Content(galley.height, galley.paint)


class Later(Box):
    """A box that is filled when its turn comes, as the index must be."""

    def __init__(self, style: Style, make: Callable[[], list[Block]]) -> None:
        super().__init__(style, ())
        self.make = make

    def content(self, width: float, room: float, must: bool) -> Content | None:
        self.blocks = self.blocks or self.make()
        return super().content(width, room, must)
