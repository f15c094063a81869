"""Stacking blocks one below another, until the room is full."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.writers.pdf.layout.blocks import Block, Content, PageBreak, Placed

_ROUNDING = 1e-6


@dataclass(slots=True)
class Galley:
    """The fragments of one column, and the blocks left over."""

    placed: list[Placed]
    rest: list[Block]

    @property
    def height(self) -> float:
        return self.placed[-1][2].height - self.placed[-1][1] if self.placed else 0

    @property
    def notes(self) -> tuple[Block, ...]:
        return tuple([note for _, _, fragment in self.placed for note in fragment.content.notes])

    def at(self, x: float, top: float) -> list[Placed]:
        return [(x, top + y, fragment) for _, y, fragment in self.placed]

    def as_content(self) -> Content:
        return Content(self.height, self.placed)

    def grown(self, height: float) -> "Galley":
        """With what is left of the height shared among the blocks that can use it."""
        growers = 0 if self.rest else sum([fragment.block.grows for _, _, fragment in self.placed])
        if not growers:
            return self
        spare, shift = height - self.height, 0.0
        placed: list[Placed] = []
        for x, y, fragment in self.placed:
            grown = fragment
            if fragment.block.grows:
                room = fragment.height + (spare - shift) / growers
                grown = fragment.block.layout(fragment.measure, room, grow=True) or fragment
                growers -= 1
            placed.append((x, y - shift, grown))
            shift += grown.height - fragment.height
        return Galley(placed, [])


def stack(blocks: Sequence[Block], width: float, room: float, force: bool = False) -> Galley:
    """The space after one block and the space before the next overlap. At the top there is none."""
    placed: list[Placed] = []
    rest: list[Block] = []
    floated: list[Block] = []  # at most one, which waits for the next column while the text runs past it
    used = after = 0.0
    for index, block in enumerate(blocks):
        if floated and block.keep == "float":
            rest = _carried_over(placed, blocks[index:], force)
            break
        if isinstance(block, PageBreak):
            if not placed:
                continue
            rest = list(blocks[index + 1 :])
            break
        gap = block.before - after if used and block.before > after and not block.may_be_empty else 0
        left = room - used - gap
        fragment = block.layout(width, left, force) if left > 0 or block.may_be_empty else None
        if fragment is None or (foot := used + (fragment.height + gap)) > room + _ROUNDING:
            if block.keep == "float" and placed and not _keeps_with_next(placed):
                floated = [block]
                continue
            rest = _carried_over(placed, blocks[index:], force)
            break
        placed.append((0, fragment.height - foot, fragment))
        if fragment.content.rest:
            rest = [*block.table_head, fragment.content.rest, *blocks[index + 1 :]]
            break
        used, after = foot + block.after, block.after
        force = force and block.keep == "next"
    return Galley(placed, floated + rest)


def _keeps_with_next(placed: list[Placed]) -> bool:
    return placed[-1][2].block.keep == "next"


def _carried_over(placed: list[Placed], unplaced: Sequence[Block], force: bool) -> list[Block]:
    """The next column's blocks. Headings are taken back to go with them, unless they are all that is placed."""
    if force:
        return list(unplaced)
    headings: list[Block] = []
    while placed and _keeps_with_next(placed):
        headings.append(placed.pop()[2].block)
    rest = [*reversed(headings), *unplaced]
    return [*rest[0].table_head, *rest]
