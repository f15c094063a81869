"""This module sets blocks side by side, as the cells of a table's row or as columns."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from xml.etree.ElementTree import Element

from generator.document.properties import Length
from generator.document.style import Style
from generator.writers.pdf.layout.blocks import Block, Content, Fragment
from generator.writers.pdf.layout.boxes import Box

Cell = tuple[Block, int, int]  # A cell's block, its first column, and the column after its last.


class Grid:
    """The column widths that a table's rows share."""

    def __init__(self, style: Style, unstated: Length) -> None:
        self.style, self.unstated = style, unstated
        self.cells: list[Cell] = []
        self._edges: dict[float, list[float]] = {}

    def edges(self, width: float) -> list[float]:
        """Return the x at which each column begins, followed by the x at which one more would."""
        if width not in self._edges:
            count = max([end for _, _, end in self.cells], default=1)
            stated = (*self.style.widths, *(self.unstated,) * count)[:count]
            self._edges[width] = _edges(self.style, stated, self._ranges(stated), width)
        return self._edges[width]

    def _ranges(self, stated: Sequence[Length]) -> tuple[tuple[int, tuple[float, float]], ...]:
        """Return the least and the most width of each column whose width is `auto`, by its number."""
        ranges = {column: (1.0, 1.0) for column, each in enumerate(stated) if each.unit == "auto"}
        for block, start, end in self.cells if ranges else ():
            if start in ranges and end == start + 1:
                least, most = block.widths()
                ranges[start] = max(ranges[start][0], least), max(ranges[start][1], most)
        return tuple(ranges.items())


@lru_cache(maxsize=1024)
def _edges(
    style: Style,
    stated: tuple[Length, ...],
    measured: tuple[tuple[int, tuple[float, float]], ...],
    width: float,
) -> list[float]:
    """Share a width among columns, and return where each begins and where one more would.

    `stated` has each column's width as the theme gives it. `measured` has the least and most of each `auto`
    column.
    """
    ranges, width = dict(measured), width - style.gap * (len(stated) - 1)
    widths = [0 if each.unit in ("auto", "fr") else style.points(each) for each in stated]
    shares = [each.number if each.unit == "fr" else 0 for each in stated]
    room = width - sum(widths)
    if any(shares):  # The `fr` columns keep some of the room, and most of it beside a lone column of labels.
        room *= 0.7 if len(ranges) > 1 else 0.45
    for column, each in zip(ranges, _share(list(ranges.values()), room), strict=True):
        widths[column] = each
    spare = width - sum(widths)
    if spare < 0 or not any(shares):
        # Every column gives up what is lacking. What is spare goes to the `auto` columns, if there are any.
        all_adjust = spare < 0 or not ranges
        shares = [each if all_adjust or column in ranges else 0 for column, each in enumerate(widths)]
    pairs = zip(widths, shares, strict=True)
    return [0, *accumulate(each + spare * share / (sum(shares) or 1) + style.gap for each, share in pairs)]


def _share(ranges: list[tuple[float, float]], room: float) -> list[float]:
    """Share `room` among columns that each have a least and a most width.

    Words are broken only as a last resort.
    """
    if sum(most for _, most in ranges) <= room:
        return [most for _, most in ranges]
    if sum(least for least, _ in ranges) > room:
        ranges = [(0, least) for least, _ in ranges]

    widest = max(most for _, most in ranges)

    def capped(cap: float) -> list[float]:
        """Return widths in proportion to the root of each column's text, which makes few lines."""
        return [max(least, min(cap * sqrt(most / widest), most)) for least, most in ranges]

    return capped(max(0, bisect_right(range(int(room) + 1), room, key=lambda cap: sum(capped(cap))) - 1))


class Row(Block):
    """A row of a table. Its cells stand side by side, and each may run on to the next page."""

    def __init__(self, element: Element, style: Style, grid: Grid, cells: Sequence[Cell]) -> None:
        super().__init__(element, style)
        self.grid, self.cells = grid, cells
        self.grows = self.grows or any(block.grows for block, _, _ in cells)
        grid.cells += cells

    def content(self, width: float, room: float, force: bool) -> Content | None:
        return self._side_by_side(width, room, force, False)

    def grown(self, width: float, height: float) -> Content | None:
        return self._side_by_side(width, height, False, True)

    def _side_by_side(self, width: float, room: float, force: bool, grow: bool) -> Content | None:
        edges, gap = self.grid.edges(width), self.grid.style.gap
        fragments: list[Fragment] = []
        for block, start, end in self.cells:
            fragment = block.layout(edges[end] - edges[start] - gap, room, force, grow and block.grows)
            if fragment is None:
                return None
            fragments.append(fragment)
        above, _, below, _ = self.style.padding
        height = max(
            [min(self.style.height - above - below, room), *(fragment.height for fragment in fragments)]
        )
        rests = [fragment.content.rest for fragment in fragments]
        if any(rests):
            fragments = [self._filled(fragment, height) for fragment in fragments]
        children = [
            (edges[start], 0.0, fragment.stretched(height))
            for fragment, (_, start, _) in zip(fragments, self.cells, strict=True)
        ]
        notes = tuple(note for fragment in fragments for note in fragment.content.notes)
        return Content(height, children, self._rest(rests) if any(rests) else None, notes)

    @staticmethod
    def _filled(fragment: Fragment, height: float) -> Fragment:
        """Return a cell that has ended, grown to the height of a neighbour that runs on, if it can grow."""
        if fragment.block.grows and not fragment.content.rest:
            return fragment.block.layout(fragment.measure, height, grow=True) or fragment
        return fragment

    def _rest(self, rests: list[Block | None]) -> Block:
        """Return the row that holds what is left of each cell."""
        pairs = zip(rests, self.cells, strict=True)
        return self.continued(
            cells=[(rest or Block(old.element, old.style), *at) for rest, (old, *at) in pairs]
        )

    def content_widths(self) -> tuple[float, float]:
        ranges = [block.widths() for block, _, _ in self.cells]
        gaps = self.grid.style.gap * len(ranges)
        return sum(least for least, _ in ranges) + gaps, sum(most for _, most in ranges) + gaps


class Table(Box):
    """A table that floats, as one block. The rows of any other table stand among the blocks around them."""

    def __init__(self, element: Element, grid: Grid, rows: Sequence[Block]) -> None:
        super().__init__(element, grid.style, rows)
        self.grid = grid


class Columns(Row):
    """Columns that stand side by side, and each run on by themselves. They stack if the page is too narrow."""

    def __init__(self, element: Element, style: Style, columns: Sequence[Block]) -> None:
        cells = [(block, column, column + 1) for column, block in enumerate(columns)]
        super().__init__(element, style, Grid(style, Length(1, "fr")), cells)

    def _side_by_side(self, width: float, room: float, force: bool, grow: bool) -> Content | None:
        if width >= self.style.narrowest:
            return super()._side_by_side(width, room, force, grow)
        blocks = [block.changed(before=self.style.gap / 2) for block, _, _ in self.cells]
        box = Box(self.element, self.style, blocks)
        return box.grown(width, room) if grow else box.content(width, room, force)

    def _rest(self, rests: list[Block | None]) -> Block:
        going_on = [rest for rest in rests if rest]
        # A column that runs on alone takes the whole width.
        return Box(self.element, self.style, going_on) if len(going_on) == 1 else super()._rest(rests)
