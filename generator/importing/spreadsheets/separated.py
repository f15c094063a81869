"""Reading a table from a text file, such as a .csv or .tsv file."""

import csv
from collections.abc import Callable, Sequence
from io import StringIO
from itertools import islice

from generator import limits
from generator.importing.items.key_labels import typed_words
from generator.importing.spreadsheets.cells import CellRow, Worksheet, check_size
from generator.problems import Place

_SEPARATORS = ",;\t|"
_HEADER_ROWS = 50  # how far down the headings are looked for when choosing the separator


def separator_of(text: str, headings: Callable[[Sequence[str]], int]) -> tuple[str, int]:
    """Return the separator that splits some line into the most known headings, and how many they are.

    Counting the marks instead would be misled by titles and by lists within cells.
    """
    lines = [line[: limits.NAME_LENGTH] for line in islice(filter(str.strip, StringIO(text)), _HEADER_ROWS)]
    found = {mark: max((headings(line.split(mark)) for line in lines), default=0) for mark in _SEPARATORS}
    return max(found.items(), key=lambda each: each[1])


def separated(file: str, text: str, separator: str) -> Worksheet:
    """Split a file's text into rows and cells. Refuse a row whose quotes do not match."""
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line, cells = [], 1, 0
    try:
        for row in reader:
            if any(map(str.strip, row)):
                rows.append(CellRow(line, [typed_words(cell) for cell in row]))
                cells += len(row)
                check_size(file, len(rows), cells)
            line = reader.line_num + 1
    except csv.Error:
        hint = 'put quotes round the whole cell, and double each quote inside it, as in """Ace"" Malone"'
        message = "a quote in this row is never closed, or has text after it"
        raise Place(file, line).refusal(message, hint) from None
    return Worksheet("", rows)
