"""Blocks side by side: the rows of a table, and columns."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt

from generator.document.properties import Length
from generator.document.style import Style
from generator.writers.pdf.blocks import Block, Content, Piece
from generator.writers.pdf.boxes import Box, outer_span
from generator.writers.pdf.pen import Pen

Cell = tuple[Block, int, int]  # with its first column, and the column after its last


class Grid:
    """The column widths that a table's rows share."""

    def __init__(self, style: Style, unstated: Length) -> None:
        self.style, self.unstated = style, unstated
        self.cells: list[Cell] = []
        self._edges: dict[float, list[float]] = {}

    def edges(self, width: float) -> list[float]:
        """Where each column begins, and where one more would."""
        if width not in self._edges:
            gap = self.style.gap
            count = max((end for _, _, end in self.cells), default=1)
            widths = self._widths(count, width - gap * (count - 1))
            self._edges[width] = [0, *accumulate(each + gap for each in widths)]
        return self._edges[width]

    def _widths(self, count: int, width: float) -> list[float]:
        stated = (*self.style.widths, *(self.unstated,) * count)[:count]
        widths = [0 if each.unit in ("auto", "fr") else self.style.points(each) for each in stated]
        shares = [each.number * (each.unit == "fr") for each in stated]
        spans = {column: (1.0, 1.0) for column, each in enumerate(stated) if each.unit == "auto"}
        for block, start, end in self.cells if spans else ():
            if start in spans and end == start + 1:
                least, most = outer_span(block)
                spans[start] = max(spans[start][0], least), max(spans[start][1], most)
        room = width - sum(widths)
        if any(shares):  # those columns keep some of it, and most beside a lone column of labels
            room *= 0.7 if len(spans) > 1 else 0.45
        for column, each in zip(spans, _share(list(spans.values()), room), strict=True):
            widths[column] = each
        spare = width - sum(widths)
        if spare < 0 or not any(shares):
            shares = [
                each * (spare < 0 or not spans or column in spans) for column, each in enumerate(widths)
            ]
        return [each + spare * share / (sum(shares) or 1) for each, share in zip(widths, shares, strict=True)]


def _share(spans: list[tuple[float, float]], room: float) -> list[float]:
    """Widths from each column's least and most. Words break last."""
    if sum(most for _, most in spans) <= room:
        return [most for _, most in spans]
    if sum(least for least, _ in spans) > room:
        spans = [(0, least) for least, _ in spans]

    widest = max(most for _, most in spans)

    def capped(cap: float) -> list[float]:
        """By the root of its words' length, which comes near to making the fewest lines."""
        return [max(least, min(cap * sqrt(most / widest), most)) for least, most in spans]

    return capped(max(0, bisect_right(range(int(room) + 1), room, key=lambda cap: sum(capped(cap))) - 1))


class Row(Block):
    def __init__(self, style: Style, grid: Grid, cells: Sequence[Cell]) -> None:
        super().__init__(style)
        self.grid, self.cells = grid, cells
        self.grows = self.grows or any(block.grows for block, _, _ in cells)
        grid.cells += cells

    def content(self, width: float, room: float, must: bool) -> Content | None:
        return self._set(width, room, must, False)

    def grown(self, width: float, height: float) -> Content | None:
        return self._set(width, height, False, True)

    def _set(self, width: float, room: float, must: bool, grow: bool) -> Content | None:
        edges, gap = self.grid.edges(width), self.grid.style.gap
        pieces: list[Piece] = []
        for block, start, end in self.cells:
            piece = block.lay(edges[end] - edges[start] - gap, room, must, grow and block.grows)
            if piece is None:
                return None
            pieces.append(piece)
        above, _, below, _ = self.style.padding
        height = max([min(self.style.height - above - below, room), *(piece.height for piece in pieces)])
        rests = [piece.content.rest for piece in pieces]
        if any(rests):
            pieces = [self._filled(piece, height) for piece in pieces]

        def paint(pen: Pen, x: float, top: float) -> None:
            for piece, (_, start, _) in zip(pieces, self.cells, strict=True):
                piece.paint(pen, x + edges[start], top, height)

        notes = tuple(note for piece in pieces for note in piece.content.notes)
        return Content(height, paint, self._rest(rests) if any(rests) else None, notes)

    @staticmethod
    def _filled(piece: Piece, height: float) -> Piece:
        """A cell that has ended grows beside one that runs on."""
        ended = piece.block.grows and not piece.content.rest
        return (ended and piece.block.lay(piece.width, height, grow=True)) or piece

    def _rest(self, rests: list[Block | None]) -> Block:
        pairs = zip(rests, self.cells, strict=True)
        return self.continued(cells=[(rest or Block(old.style), *at) for rest, (old, *at) in pairs])

    def span(self) -> tuple[float, float]:
        spans = [outer_span(block) for block, _, _ in self.cells]
        gaps = self.grid.style.gap * len(spans)
        return sum(least for least, _ in spans) + gaps, sum(most for _, most in spans) + gaps


class Columns(Row):
    """Each runs on by itself. They stack where the page is too narrow for them."""

    def __init__(self, style: Style, columns: Sequence[Block]) -> None:
        cells = [(block, column, column + 1) for column, block in enumerate(columns)]
        super().__init__(style, Grid(style, Length(1, "fr")), cells)

    def _set(self, width: float, room: float, must: bool, grow: bool) -> Content | None:
        if width >= self.style.narrowest:
            return super()._set(width, room, must, grow)
        stack = Box(self.style, [block.continued(before=self.style.gap / 2) for block, _, _ in self.cells])
        return stack.grown(width, room) if grow else stack.content(width, room, must)

    def _rest(self, rests: list[Block | None]) -> Block:
        going_on = [rest for rest in rests if rest]
        # A column that runs on alone takes the whole width.
        return Box(self.style, going_on) if len(going_on) == 1 else super()._rest(rests)
