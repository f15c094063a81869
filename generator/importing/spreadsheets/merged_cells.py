"""Cells that are merged down several rows. A file holds the value in the first row alone."""

from collections.abc import Iterable, Iterator, Mapping

Spans = Mapping[tuple[int, int], int]  # from the row and column of a cell, counted from 1, to its last row


class Continued(str):
    """The value of a merged cell, in a row below its first."""


def carried_down(rows: Iterable[list[str]], spans: Spans) -> Iterator[list[str]]:
    """A row with nothing of its own stays empty."""
    merged = dict[int, tuple[Continued, int]]()
    for number, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells if spans and any(cells) else ()):
            if last := spans.get((number, column + 1)):
                merged[column] = Continued(cell), last
            elif not cell and column in merged and number <= merged[column][1]:
                cells[column] = merged[column][0]
        yield cells
