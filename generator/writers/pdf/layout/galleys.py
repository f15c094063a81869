"""This module stacks blocks one below another, until the room is full."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from generator.writers.pdf.layout.blocks import FUZZ, Block, Content, Fragment, PageBreak, PlacedFragment

_ROUNDING = 1e-6
_MOST_WAITING = 3  # So many floats may wait for the next column.
_SMALL_GAP = 5  # A column ends so many ems short rather than let the text overtake a float.
_WORTH_OVERTAKING = 12  # A heading may part a float from its section only to gain so many ems of text.
_GIVE = 1 / 4  # The space above a block may lose this share of a line to the grid.

Wholes = dict[Block, Fragment]  # The blocks that have been laid out unbroken, kept for the next trial.


@dataclass(slots=True)
class Galley:
    """The fragments that stand in one column, and the blocks that are left over."""

    placed: list[PlacedFragment]
    rest: list[Block]

    @property
    def height(self) -> float:
        return self.placed[-1][2].height - self.placed[-1][1] if self.placed else 0

    @property
    def notes(self) -> tuple[Block, ...]:
        """The footnotes whose marks stand in this column."""
        return tuple([note for _, _, fragment in self.placed for note in fragment.content.notes])

    def at(self, x: float, top: float) -> list[PlacedFragment]:
        """Return the fragments, placed so that the column's top left corner is at `x` and `top`."""
        return [(x, top + y, fragment) for _, y, fragment in self.placed]

    def as_content(self) -> Content:
        return Content(self.height, self.placed)

    def grown(self, height: float) -> "Galley":
        """Return the column with the rest of `height` shared among the blocks that can grow."""
        growers = 0 if self.rest else sum([fragment.block.grows for _, _, fragment in self.placed])
        if not growers:
            return self
        spare, shift = height - self.height, 0.0
        placed: list[PlacedFragment] = []
        for x, y, fragment in self.placed:
            grown = fragment
            if fragment.block.grows:
                room = fragment.height + (spare - shift) / growers
                grown = fragment.block.layout(fragment.measure, room, grow=True) or fragment
                growers -= 1
            placed.append((x, y - shift, grown))
            shift += grown.height - fragment.height
        return Galley(placed, [])


def stack(
    blocks: Sequence[Block], width: float, room: float, force: bool = False, whole: Wholes | None = None
) -> Galley:
    """Place as many blocks as fit in `room`, one below another, and return them with those that are left.

    The space after one block overlaps the space before the next, and there is none at the top. `force` makes
    the first block begin here even if it must break badly. `whole` keeps unbroken fragments from one trial
    for the next.
    """
    placed: list[PlacedFragment] = []
    rest: list[Block] = []
    floated: list[Block] = []  # These wait for the next column while the text runs past them.
    at_heading: Galley | None = None  # The column, if it ended before the first heading that passes a float.
    used = after = 0.0
    for index, block in enumerate(blocks):
        if isinstance(block, PageBreak):
            if not placed:
                continue
            rest = list(blocks[index + 1 :])
            break
        if floated and block.keep == "next" and not at_heading:
            at_heading = Galley(placed[:], [*floated, *blocks[index:]])
        gap = block.before - after if used and block.before > after and not block.may_be_empty else 0
        slack = _to_grid(block, used + gap, after + gap) if block.style.grid else 0
        gap += slack
        left = room - used - gap
        may_begin = (left > 0 or block.may_be_empty) and not (floated and block.keep == "float")
        if not may_begin:
            fragment = None
        elif whole is None or force:
            fragment = block.layout(width, left, force)
        else:
            fragment = _remembered(block, width, left, whole)
        if fragment is None or (foot := used + (fragment.height + gap)) > room + _ROUNDING:
            if not force and len(floated) < _MOST_WAITING and _floats(block, placed, left):
                floated.append(block)
                continue
            rest = _carried_over(placed, blocks[index:], force)
            break
        if slack > 0:
            _lower_headings(placed, slack)
        placed.append((0, fragment.height - foot, fragment))
        if fragment.content.rest:
            rest = [*block.table_head, fragment.content.rest, *blocks[index + 1 :]]
            break
        used, after = foot + block.after, block.after
        force = force and block.keep == "next"
    galley = Galley(placed, floated + rest)
    if at_heading and galley.height - at_heading.height < floated[0].style.size * _WORTH_OVERTAKING:
        return at_heading
    return galley


def _remembered(block: Block, width: float, room: float, whole: Wholes) -> Fragment | None:
    """Lay out a block, or reuse its fragment from an earlier trial if that was unbroken and still fits."""
    known = whole.get(block)
    if known and known.measure == width and known.height <= room:
        return known
    fragment = block.layout(width, room)
    if fragment and not fragment.content.rest:
        whole[block] = fragment
    return fragment


def _to_grid(block: Block, top: float, space: float) -> float:
    """Return how far down a block must move for its first line to stand a whole number of lines from the top."""
    line, first = block.style.size * block.style.leading, top + block.style.padding[0]
    return ceil((first - min(line * _GIVE, space) - FUZZ) / line) * line - first


def _lower_headings(placed: list[PlacedFragment], slack: float) -> None:
    """Move the headings at the column's end down by `slack`, so that no gap parts them from their text."""
    for index in reversed(range(len(placed))):
        x, y, fragment = placed[index]
        if fragment.block.keep != "next" or fragment.block.style.grid:
            break
        placed[index] = x, y - slack, fragment


def _floats(block: Block, placed: list[PlacedFragment], left: float) -> bool:
    """Return whether a block that does not fit should wait for the next column while the text runs past it."""
    return block.keep == "float" and left > block.style.size * _SMALL_GAP and not _keeps_with_next(placed)


def _keeps_with_next(placed: list[PlacedFragment]) -> bool:
    return bool(placed) and placed[-1][2].block.keep == "next"


def _carried_over(placed: list[PlacedFragment], unplaced: Sequence[Block], force: bool) -> list[Block]:
    """Return the blocks of the next column, and take back any headings that would end this one.

    With `force`, the headings are all that the column holds, so they stay.
    """
    if force:
        return list(unplaced)
    headings: list[Block] = []
    while _keeps_with_next(placed):
        headings.append(placed.pop()[2].block)
    rest = [*reversed(headings), *unplaced]
    return [*rest[0].table_head, *rest]
