"""Tables for the terminal."""

from collections.abc import Iterable, Sequence


def columns(rows: Iterable[Sequence[object]]) -> str:
    """Lay out rows as lines of text, with their cells lined up in columns."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
