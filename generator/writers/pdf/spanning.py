"""Letting a table that is too wide for one of a flow's columns run across them all."""

from collections.abc import Sequence
from itertools import groupby

from generator.document.style import Style
from generator.writers.pdf.blocks import Block
from generator.writers.pdf.boxes import Box, Flow, outer_span
from generator.writers.pdf.rows import Grid, Row

_FEW_COLUMNS = 3
_WORDY_CELL = 6  # ems, below which a cell of sentences is hard to read
_USUAL_MEASURE = 1.15  # times the flow's narrowest


def flow(style: Style, blocks: Sequence[Block]) -> Block:
    grids = {block.grid for block in blocks if type(block) is Row}
    wide = {grid for grid in grids if _least_width(grid) > style.narrowest * _USUAL_MEASURE}
    if not wide:
        return Flow(style, blocks)
    across = [type(block) is Row and block.grid in wide for block in blocks]
    for index in reversed(range(len(blocks) - 1)):  # a heading goes with its table
        across[index] |= across[index + 1] and blocks[index].keep == "next"
    parts: list[Block] = []
    for spans, group in groupby(zip(across, blocks, strict=True), lambda pair: pair[0]):
        run = [block for _, block in group]
        parts += run if spans else [Flow(style, run)]
    return Box(style, parts)


def _least_width(grid: Grid) -> float:
    if max((end for _, _, end in grid.cells), default=0) <= _FEW_COLUMNS:
        return 0
    widths: dict[int, float] = {}
    for block, start, end in grid.cells:
        if end == start + 1:
            least, most = outer_span(block)
            widths[start] = max(widths.get(start, 0), least, min(most, grid.style.size * _WORDY_CELL))
    return sum(widths.values())
