"""This module lines up the numbers in a table's column on their units."""

import re
from collections import defaultdict
from collections.abc import Sequence

from generator.document.properties import Length
from generator.writers.pdf.layout.blocks import Block
from generator.writers.pdf.layout.tables import Row
from generator.writers.pdf.layout.text import Text

# A sign and the whole part, then what is short enough to be decimals, a unit or the end of a range.
_NUMBER = re.compile(r"([-+−–±×<>≤≥~$£€]?\d+(?:,\d{3})*).{0,9}")


def align_on_units(rows: Sequence[Block]) -> None:
    """Pad each number to its column's widest, before and after the units, so that any `align` lines them up."""
    columns: dict[int, list[Text]] = defaultdict(list)
    for row in rows:
        for cell, start, end in row.cells if isinstance(row, Row) else ():
            if isinstance(cell, Text) and end == start + 1 and cell.paragraph.text:
                columns[start].append(cell)
    for cells in columns.values():
        numbers = {cell: parts for cell in cells if (parts := _either_side(cell))}
        if len(numbers) * 2 <= len(cells):
            continue
        whole, tail = map(max, zip(*numbers.values(), strict=True))
        for cell, (own_whole, own_tail) in numbers.items():
            above, right, below, left = cell.style.padding
            sides = above, right + tail - own_tail, below, left + whole - own_whole
            cell.style = cell.style.changed(
                padding=tuple(Length(round(side / cell.style.zoom, 2)) for side in sides)
            )


def _either_side(cell: Text) -> tuple[float, float] | None:
    """Return a cell's width up to the end of its number's units, and after. Return None for words."""
    number, edges = _NUMBER.fullmatch(cell.paragraph.text), cell.paragraph.edges
    return (edges[number.end(1)], edges[-1] - edges[number.end(1)]) if number else None
