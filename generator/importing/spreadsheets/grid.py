"""One sheet of a workbook as it was saved, and the rows of it that can be seen."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.importing.spreadsheets.cells import CellRow, Continued, Struck, Worksheet, check_size
from generator.text.phrases import counted, listed


@dataclass
class Grid:
    """The filled cells of a sheet, and what hides or merges them. Rows and columns count from 1."""

    file: str
    name: str
    cells_before: int  # in the sheets before this one, which count towards the same limit
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    hidden_cells: int = 0  # how many have a value that their format does not show
    last_merged_row: dict[tuple[int, int], int] = field(default_factory=dict)  # by the first row and column
    height: int = 0
    width: int = 0

    @property
    def cells_so_far(self) -> int:
        """The cells up to the last that is filled, in this sheet and those before it."""
        return self.cells_before + self.height * self.width

    def fill(self, rows: range, columns: range, cell: str) -> None:
        """Put the same text in a block of cells, or refuse if that would pass the limits."""
        self.height, self.width = max(self.height, rows[-1]), max(self.width, columns[-1])
        check_size(self.file, len(self.rows), self.cells_so_far)
        for row in rows:
            self.rows.setdefault(row, {}).update(dict.fromkeys(columns, cell))

    def visible(self, notes: list[str]) -> Worksheet:
        """Return the rows without whatever is hidden, and add a note that says how much that was."""
        filled_columns = {column for cells in self.rows.values() for column in cells}
        hidden_columns = self._hidden_columns()
        left_out = {
            "row": len(self.hidden_rows & self.rows.keys()),
            "column": len(hidden_columns & filled_columns),
            "cell": self.hidden_cells,
        }
        if counts := [counted(count, noun) for noun, count in left_out.items() if count]:
            notes.append(f"What is hidden in the sheet “{self.name}” is left out: {listed(counts)}.")
        return Worksheet(self.name, list(self._shown_rows(hidden_columns)))

    def _hidden_columns(self) -> set[int]:
        """Return the numbers of the hidden columns, as far as the last that is filled."""
        hidden, reached = set[int](), 0
        for span in sorted(self.hidden_columns, key=lambda span: span.start):
            hidden.update(range(max(span.start, reached), min(span.stop, self.width + 1)))
            reached = max(reached, span.stop)
        return hidden

    def _shown_rows(self, hidden_columns: set[int]) -> Iterator[CellRow]:
        """Yield each row that shows a cell of its own, with the merged cells that reach down into it."""
        merged: dict[int, tuple[str, int]] = {}  # for each column, a merged cell and its last row
        for number in sorted(self.rows.keys() - self.hidden_rows):
            own = {column: cell for column, cell in self.rows[number].items() if column not in hidden_columns}
            carried = {column: cell for column, (cell, last) in merged.items() if number <= last}
            for column, cell in own.items():
                if last := self.last_merged_row.get((number, column)):
                    merged[column] = cell if isinstance(cell, Struck) else Continued(cell), last
            if own:
                cells = carried | own
                yield CellRow(number, [cells.get(column, "") for column in range(1, self.width + 1)])
