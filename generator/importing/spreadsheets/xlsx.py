"""Reading an Excel workbook's cells as Excel shows them. The format is ECMA-376, part 1, section 18."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from posixpath import dirname, join, normpath
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from generator.importing.archives import attribute
from generator.importing.items.key_labels import typed_words
from generator.importing.spreadsheets.cells import Failed, Formatted, Struck, Uncomputed
from generator.importing.spreadsheets.grid import Grid
from generator.importing.spreadsheets.number_formats import BUILT_IN, hides_text, shown_number

_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d+)")
_ESCAPED_LETTER = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_TRUE = ("1", "true")
# Excel counts days from one of these. The first allows for its belief that 1900 was a leap year.
_EPOCH, _MACINTOSH_EPOCH = datetime(1899, 12, 30), datetime(1904, 1, 1)


class _CellStyle(NamedTuple):
    number_format: str = "General"
    is_struck: bool = False


def xlsx_grids(file: str, parts: Mapping[str, bytes], hidden_sheets: list[str]) -> Iterator[Grid]:
    """Yield each visible worksheet, and add the names of the hidden ones to `hidden_sheets`."""
    workbook, cells_before = _Workbook(parts), 0
    for sheet in workbook.root.iterfind("{*}sheets/{*}sheet"):
        name = sheet.attrib["name"]
        if sheet.get("state", "visible") != "visible":
            hidden_sheets.append(name)
        elif (root := workbook.linked(attribute(sheet, "id"))).find("{*}sheetData") is not None:
            workbook.read_sheet(root, grid := Grid(file, name, cells_before))
            cells_before = grid.cells_so_far
            yield grid


class _Workbook:
    """What a workbook's sheets share: its strings, its styles and the day that its dates count from."""

    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self._parts = {name.lower().replace("\\", "/"): data for name, data in parts.items()}
        main = self._links_of("")["officeDocument"]
        self._links, self.root = self._links_of(main), fromstring(self._parts[main])
        self._strings = list(self.linked("sharedStrings"))
        self._styles = list(_cell_styles(self.linked("styles")))
        is_macintosh = attribute(self.root.find("{*}workbookPr"), "date1904") in _TRUE
        self._epoch = _MACINTOSH_EPOCH if is_macintosh else _EPOCH
        self._texts: dict[tuple[Element, bool], str] = {}  # one string may stand in very many cells

    def linked(self, id_or_kind: str) -> Element:
        """Return the XML of the part that the workbook links to, or an empty element if it has none.

        Each part is given only once, so that many sheets cannot name the same large one.
        """
        return fromstring(self._parts.pop(self._links.get(id_or_kind, ""), b"<none/>"))

    def _links_of(self, part: str) -> dict[str, str]:
        """Return the names of the parts that this one links to, both by their ids and by their kinds."""
        folder = dirname(part)
        links = fromstring(self._parts[join(folder, "_rels", f"{part.rpartition('/')[2]}.rels")])
        return {
            key: normpath(join(folder, link.attrib["Target"])).lstrip("/").lower()
            for link in links
            for key in (link.attrib["Id"], link.attrib["Type"].rpartition("/")[2])
        }

    def read_sheet(self, sheet: Element, grid: Grid) -> None:
        for columns in sheet.iterfind("{*}cols/{*}col"):
            if columns.get("hidden") in _TRUE:
                grid.hidden_columns.append(range(int(columns.attrib["min"]), int(columns.attrib["max"]) + 1))
        for merged in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
            corners = [_row_and_column(corner) for corner in merged.attrib["ref"].split(":")]
            grid.last_merged_row[corners[0]] = corners[-1][0]
        number = 0
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            number, column = int(row.get("r", number + 1)), 0
            if row.get("hidden") in _TRUE:
                grid.hidden_rows.add(number)
            for cell in row.iterfind("{*}c"):
                column = _row_and_column(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if shown := self._shown(cell):
                    grid.fill(range(number, number + 1), range(column, column + 1), shown)
                elif shown is None:
                    grid.hidden_cells += 1

    def _shown(self, cell: Element) -> str | None:
        """Return the text that a cell shows, or None if it has a value that its format hides."""
        index = int(cell.get("s", "0"))
        style = self._styles[index] if index < len(self._styles) else _CellStyle()
        kind, saved = cell.get("t", "n"), cell.findtext("{*}v") or ""
        if not saved and kind != "inlineStr":
            is_formula = cell.find("{*}f") is not None and kind != "str"
            return Uncomputed(f"={cell.findtext('{*}f')}") if is_formula else ""
        if kind == "n":
            words = typed_words(shown_number(float(saved), style.number_format, self._epoch))
            if not words:
                return None
            return Struck(words) if style.is_struck else Formatted(words, float(saved))
        if kind == "e":
            return Failed(saved)
        if kind in ("s", "inlineStr"):
            string = self._strings[int(saved)] if kind == "s" else cell.find("{*}is")
            words = "" if string is None else self._text_of(string, style.is_struck)
        else:
            words = {"0": "no", "1": "yes"}[saved] if kind == "b" else typed_words(_unescaped(saved))
            words = Struck(words) if style.is_struck else words
        return None if words and hides_text(style.number_format) else words

    def _text_of(self, string: Element, is_struck: bool) -> str:
        """Return a string without its struck-out runs, or all of it as `Struck` if nothing else is left."""
        if (string, is_struck) not in self._texts:
            runs = [(string.findtext("{*}t") or "", is_struck)]
            for run in string.iterfind("{*}r"):
                font = run.find("{*}rPr")
                runs.append((run.findtext("{*}t") or "", is_struck if font is None else _is_struck(font)))
            kept = typed_words(_unescaped("".join(words for words, struck in runs if not struck)))
            self._texts[string, is_struck] = kept or Struck(typed_words("".join(words for words, _ in runs)))
        return self._texts[string, is_struck]


def _cell_styles(styles: Element) -> Iterator[_CellStyle]:
    own = {
        int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in styles.iterfind("{*}numFmts/*")
    }
    struck = {str(index) for index, font in enumerate(styles.iterfind("{*}fonts/*")) if _is_struck(font)}
    for style in styles.iterfind("{*}cellXfs/*"):
        id = int(style.get("numFmtId", "0"))
        yield _CellStyle(own.get(id) or BUILT_IN.get(id, "General"), style.get("fontId") in struck)


def _is_struck(font: Element) -> bool:
    strike = font.find("{*}strike")
    return strike is not None and strike.get("val", "1") in _TRUE


def _unescaped(text: str) -> str:
    """Turn codes such as `_x000D_` back into the characters that XML could not hold."""
    return _ESCAPED_LETTER.sub(lambda code: chr(int(code[1], 16)), text)


def _row_and_column(reference: str) -> tuple[int, int]:
    """Read a reference such as `AB12` as the numbers of its row and column."""
    if not (parts := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in parts[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(parts[2]), column
