"""The cells of a .csv, .xlsx or .ods file, as the text that its maker saw."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from io import StringIO
from itertools import islice
from typing import NamedTuple
from xml.parsers.expat import ParserCreate

from generator import limits
from generator.changes.named_files import NamedFile
from generator.importing.archives import is_xml, packed, reading, unpacked
from generator.importing.items.key_labels import typed_words
from generator.importing.spreadsheets.hidden_cells import HiddenCells
from generator.importing.spreadsheets.merged_cells import Spans, carried_down
from generator.problems import Place

_SEPARATORS = ",;\t|"
_HEADER_ROWS = 50  # how far down a header is looked for when choosing the separator
_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d+)")


class CellRow(NamedTuple):
    number: int  # in a text file, the line on which it starts
    cells: list[str]


class Worksheet(NamedTuple):
    name: str  # empty for a text file
    rows: list[CellRow]


class Uncomputed(str):
    """What a cell shows when its formula fails, such as #REF!."""


def separator_of(text: str, headings: Callable[[Sequence[str]], int]) -> tuple[str, int]:
    """The one that yields the most known headings, and how many. Counting marks would be misled by titles and lists."""
    lines = [line[: limits.NAME_LENGTH] for line in islice(filter(str.strip, StringIO(text)), _HEADER_ROWS)]
    found = {mark: max((headings(line.split(mark)) for line in lines), default=0) for mark in _SEPARATORS}
    return max(found.items(), key=lambda each: each[1])


def separated(name: str, text: str, separator: str) -> Worksheet:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line, cells = [], 1, 0
    try:
        for row in reader:
            if any(map(str.strip, row)):
                rows.append(CellRow(line, [_shown(cell) for cell in row]))
                _check_size(name, len(rows), cells := cells + len(row))
            line = reader.line_num + 1
    except csv.Error:
        hint = 'put quotes round the whole cell, and double each quote inside it, as in """Ace"" Malone"'
        message = "a quote in this row is never closed, or has text after it"
        raise Place(name, line).refusal(message, hint) from None
    return Worksheet("", rows)


def worksheets(file: NamedFile, notes: list[str]) -> list[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    parts = {name: data for name, data in unpacked(file).items() if is_xml(name) or name == "mimetype"}
    found, extents, hidden = [], _Extents(file.name), HiddenCells()
    with reading(file):
        for name, data in parts.items():
            extents.measure(data if b"<" in data else b"<empty/>", name, hidden)
        with CalamineWorkbook.from_filelike(packed(parts)) as book:
            for sheet in book.sheets_metadata:
                if sheet.visible != SheetVisibleEnum.Visible:
                    notes.append(f"The hidden sheet “{sheet.name}” is left out.")
                elif sheet.typ == SheetTypeEnum.WorkSheet:
                    grid = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    cells = grid.to_python(False, preserve_errors=True)
                    if left_out := hidden.clear(sheet.name, cells):
                        notes.append(f"What is hidden in the sheet “{sheet.name}” is left out: {left_out}.")
                    spans = extents.merged[hidden.key_of(sheet.name)]
                    found.append(Worksheet(sheet.name, list(_filled(cells, spans))))
    _check_size(file.name, sum(len(sheet.rows) for sheet in found), 0)
    return found


def _filled(rows: Sequence[Sequence[object]], spans: Spans) -> Iterator[CellRow]:
    shown = ([_shown(cell) for cell in row] for row in rows)
    for number, cells in enumerate(carried_down(shown, spans), 1):
        if any(cells):
            yield CellRow(number, cells)


def _shown(cell: object) -> str:
    if isinstance(cell, str):
        return typed_words(cell)
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime):
        return str(cell).removesuffix(" 00:00:00")
    return Uncomputed(cell.value) if hasattr(cell, "value") else str(cell)


def _check_size(name: str, rows: int, cells: int) -> None:
    if rows > limits.IMPORT_ROWS or cells > limits.IMPORT_CELLS:
        message = f"is past the limit of {limits.IMPORT_ROWS:,} rows or {limits.IMPORT_CELLS:,} cells"
        hint = "clear any stray cells far below or beside the table, or split it into several files"
        raise Place(name).refusal(message, hint)


def _row_and_column(reference: re.Match[str]) -> tuple[int, int]:
    letters = enumerate(reversed(reference[1].upper()))
    return int(reference[2]), sum((ord(letter) - 64) * 26**power for power, letter in letters)


class _Extents:
    """Calamine allocates every cell up to the last that is filled, so one far-off cell could end the process."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.merged = defaultdict[str, dict[tuple[int, int], int]](dict)  # by part, or an .ods sheet's name
        self.sheet = ""
        self.earlier = 0  # cells in the sheets before this one
        self.height = self.width = self.row = self.column = 0

    def measure(self, xml: bytes, part: str, hidden: HiddenCells) -> None:
        def element(tag: str, attributes: Mapping[str, str]) -> None:
            self._element(tag, attributes)
            hidden.note(part, tag.rpartition(":")[2], attributes, self.row)

        self.sheet, parser = part.rpartition("/")[2].lower(), ParserCreate()
        parser.StartElementHandler = element
        parser.Parse(xml, True)
        self._next_sheet()

    def _next_sheet(self) -> None:
        self.earlier += self.height * self.width
        self.height = self.width = self.row = self.column = 0

    def _element(self, tag: str, attributes: Mapping[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c":
                self.column += 1
                if reference := _REFERENCE.fullmatch(attributes.get("r", "")):
                    self.row, self.column = _row_and_column(reference)
                elif "r" in attributes:
                    raise ValueError(attributes["r"])
            case "v" | "is":
                self._reach()
            case "mergeCell":
                corners = [_row_and_column(each) for each in _REFERENCE.finditer(attributes["ref"])]
                self.merged[self.sheet][corners[0]] = corners[-1][0]
            case "table":
                self.sheet = attributes.get("table:name", "")
                self._next_sheet()
            case "table-row":
                self.row, self.column = self.row + int(attributes.get("table:number-rows-repeated", 1)), 0
            case "table-cell" | "covered-table-cell":
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                if tall := attributes.get("table:number-rows-spanned"):
                    self.merged[self.sheet][self.row, self.column] = self.row + int(tall) - 1
                if any("value" in key or "formula" in key for key in attributes):
                    self._reach()

    def _reach(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        _check_size(self.name, 0, self.earlier + self.height * self.width)
