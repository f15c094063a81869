"""The rows of a sheet, whatever file it came from. Each cell is the text that its maker saw."""

from typing import NamedTuple, Self

from generator import limits
from generator.problems import Place


class CellRow(NamedTuple):
    """One row that has something in it."""

    number: int  # in a text file, the line on which it starts
    cells: list[str]


class Worksheet(NamedTuple):
    """One sheet of a workbook, or the whole of a text file."""

    name: str  # empty for a text file
    rows: list[CellRow]


class Failed(str):
    """What a cell shows when its formula fails, such as #REF!."""


class Uncomputed(str):
    """A formula that was saved without its value, as some programs that write spreadsheets do."""


class Continued(str):
    """The value of a merged cell, in a row below its first."""


class Struck(str):
    """A cell whose whole text is struck out."""


class Formatted(str):
    """A number as its cell shows it, such as $50.00. `bare` is the number in digits alone."""

    bare: str

    def __new__(cls, shown: str, number: float) -> Self:
        cell = super().__new__(cls, shown)
        cell.bare = f"{number:.15g}"
        return cell


def check_size(file: str, rows: int, cells: int) -> None:
    """Refuse a file that has more filled rows, or more cells, than the limits allow."""
    if rows > limits.IMPORT_ROWS or cells > limits.IMPORT_CELLS:
        message = f"is past the limit of {limits.IMPORT_ROWS:,} rows or {limits.IMPORT_CELLS:,} cells"
        hint = "clear any stray cells far below or beside the table, or split it into several files"
        raise Place(file).refusal(message, hint)
