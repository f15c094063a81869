"""This module sets newspaper columns, and evens them out where they end.

A wide table or figure spans them all.
"""

from collections.abc import Sequence
from itertools import chain, groupby, pairwise
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.layout.blocks import Block, Content
from generator.writers.pdf.layout.boxes import Box
from generator.writers.pdf.layout.galleys import Galley, Wholes, stack
from generator.writers.pdf.layout.tables import Grid, Row, Table

_FEW_COLUMNS = 3
_MOST_UNEVEN = 12  # Columns may differ in height by so many ems.
_WORDY_CELL = 6  # A cell of sentences is hard to read if it is narrower than so many ems.
_USUAL_MEASURE = 1.15  # A column is usually so many times as wide as the flow's `narrowest`.


class Flow(Box):
    """Blocks that run from one column into the next."""

    def __init__(self, element: Element, style: Style, blocks: Sequence[Block]) -> None:
        super().__init__(element, style, blocks)
        self._whole: Wholes = {}

    def content(self, width: float, room: float, force: bool) -> Content | None:
        gap, narrowest = self.style.gap, self.style.narrowest
        count = max(1, min(int(self.style.columns), int((width + gap) // (narrowest + gap or 1))))
        measure = (width + gap) / count - gap
        galleys = self._columns(count, measure, room, force)
        if not galleys[0].placed and self.blocks:
            return None
        if count > 1 and not galleys[-1].rest:
            galleys = self._balanced(galleys, measure)
        fragments = [fragment for galley in galleys for _, _, fragment in galley.placed]
        alone = len(fragments) == 1 and is_framed(fragments[0].block) and not galleys[-1].rest
        inset = (width - measure) / 2 if alone else 0
        children = [
            each
            for column, galley in enumerate(galleys)
            for each in galley.at(inset + column * (measure + gap), 0)
        ]
        rest = self.continued(blocks=galleys[-1].rest) if galleys[-1].rest else None
        notes = tuple(note for galley in galleys for note in galley.notes)
        return Content(max(galley.height for galley in galleys), children, rest, notes)

    def grown(self, width: float, height: float) -> Content | None:
        return self.content(width, height, False)

    def _columns(self, count: int, measure: float, room: float, force: bool) -> list[Galley]:
        """Fill `count` columns in turn, each `measure` wide and at most `room` tall."""
        galleys = [stack(self.blocks, measure, room, force, self._whole)]
        while len(galleys) < count:
            galleys.append(stack(galleys[-1].rest, measure, room, force, self._whole))
        return galleys

    def _balanced(self, galleys: list[Galley], measure: float) -> list[Galley]:
        """Return the same columns set as evenly as they can be."""
        heights = [galley.height for galley in galleys]
        short, tall = sum(heights) / len(heights) - self.style.size, max(heights)
        while tall - short > self.style.size / 2:
            middle = (short + tall) / 2
            trial = self._columns(len(galleys), measure, middle, False)
            if trial[-1].rest:
                short = middle
            else:
                tall, galleys = middle, trial
        # Columns may end a few lines uneven, if that keeps a box or a table whole.
        steps = (tall + self.style.size * step for step in range(2, _MOST_UNEVEN + 1, 2))
        taller = (self._columns(len(galleys), measure, min(room, max(heights)), False) for room in steps)
        whole = (trial for trial in chain([galleys], taller) if not any(map(_ends_inside, trial)))
        return next((trial for trial in whole if not trial[-1].rest), galleys)


class SpannedFlow(Box):
    """A flow that is made of runs of columns, with blocks of the full width between them."""

    def content(self, width: float, room: float, force: bool) -> Content | None:
        galley = stack(self.blocks, width, room, force)
        for (*_, upper), (*_, lower) in pairwise(galley.placed):
            if isinstance(upper.block, Flow) and isinstance(lower.block, Flow):
                # What parted them has floated to the next page, so they are read as one.
                start, end = self.blocks.index(upper.block), self.blocks.index(lower.block)
                joined = upper.block.changed(blocks=[*upper.block.blocks, *lower.block.blocks])
                galley = stack([*self.blocks[:start], joined], width, room, force)
                galley.rest = [*self.blocks[start + 1 : end], *galley.rest, *self.blocks[end + 1 :]]
                break
        return self._content(galley)

    def grown(self, width: float, height: float) -> Content | None:
        return self.content(width, height, False)


def is_framed(block: Block) -> bool:
    """Return whether a block has a background or a border."""
    return bool(block.style.background) or block.style.border != "none"


def _ends_inside(galley: Galley) -> bool:
    """Return whether a column ends in the middle of a box or a table."""
    if not (galley.placed and galley.rest):
        return False
    fragment, following = galley.placed[-1][2], galley.rest[0]
    if type(fragment.block) is Row and type(following) is Row:
        return fragment.block.grid is following.grid
    return bool(fragment.content.rest) and (is_framed(fragment.block) or type(fragment.block) is Table)


def flow(element: Element, style: Style, blocks: Sequence[Block]) -> Block:
    """Return the block of a <flow>. Wide tables, and blocks with `span`, run across all its columns."""
    grids = [block.grid if type(block) is Row or type(block) is Table else None for block in blocks]
    wide = {grid for grid in set(grids) if grid and _least_width(grid) > style.narrowest * _USUAL_MEASURE}
    across = [grid in wide or block.style.span for grid, block in zip(grids, blocks, strict=True)]
    if not any(across):
        return Flow(element, style, blocks)
    for index in reversed(range(len(blocks) - 1)):  # A heading goes with its table.
        across[index] |= across[index + 1] and blocks[index].keep == "next"
    parts: list[Block] = []
    for spans, group in groupby(zip(across, blocks, strict=True), lambda pair: pair[0]):
        run = [block for _, block in group]
        parts += run if spans else [Flow(element, style, run)]
    return SpannedFlow(element, style, parts)


def _least_width(grid: Grid) -> float:
    """Return the least width at which a table of many columns is easy to read, or 0 if it has few."""
    if max((end for _, _, end in grid.cells), default=0) <= _FEW_COLUMNS:
        return 0
    widths: dict[int, float] = {}
    for block, start, end in grid.cells:
        if end == start + 1:
            least, most = block.widths()
            widths[start] = max(widths.get(start, 0), least, min(most, grid.style.size * _WORDY_CELL))
    return sum(widths.values())
