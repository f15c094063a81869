"""Reading an OpenDocument spreadsheet's cells. The file holds each cell's text as it was shown."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring

from generator.importing.archives import attribute, tag_of
from generator.importing.items.key_labels import typed_words
from generator.importing.spreadsheets.cells import Failed, Formatted, Struck, Uncomputed
from generator.importing.spreadsheets.grid import Grid

_HIDDEN = ("collapse", "filter")
_SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}
_MOST_COLUMNS = 16_384
_DEEPEST_STYLE = 20  # styles may be based on each other in a ring


def ods_grids(file: str, parts: Mapping[str, bytes], hidden_sheets: list[str]) -> Iterator[Grid]:
    """Yield each visible sheet, and add the names of the hidden ones to `hidden_sheets`."""
    content, cells_before = fromstring(parts["content.xml"]), 0
    styles = _Styles(fromstring(parts.get("styles.xml", b"<none/>")), content)
    for table in content.iterfind("{*}body/{*}spreadsheet/{*}table"):
        name = attribute(table, "name")
        if styles.setting(attribute(table, "style-name"), "table-properties", "display") == "false":
            hidden_sheets.append(name)
        else:
            _read_sheet(table, styles, grid := Grid(file, name, cells_before))
            cells_before = grid.cells_so_far
            yield grid


class _Styles:
    """The styles of a spreadsheet's sheets, cells and spans of text."""

    def __init__(self, *parts: Element) -> None:
        self._by_name = {
            attribute(each, "name"): each for part in parts for each in part.iterfind("*/{*}style")
        }

    def setting(self, name: str, group: str, key: str) -> str:
        """Return a property from the named style or those that it is based on, or an empty string."""
        for _ in range(_DEEPEST_STYLE):
            if (style := self._by_name.get(name)) is None:
                break
            if found := attribute(style.find(f"{{*}}{group}"), key):
                return found
            name = attribute(style, "parent-style-name")
        return ""

    def is_struck(self, name: str, otherwise: bool) -> bool:
        line = self.setting(name, "text-properties", "text-line-through-style")
        return line != "none" if line else otherwise


def _read_sheet(table: Element, styles: _Styles, grid: Grid) -> None:
    column_styles: list[str] = []
    for element, columns in _spans(table.findall(".//{*}table-column"), "columns"):
        if attribute(element, "visibility") in _HIDDEN:
            grid.hidden_columns.append(columns)
        room = _MOST_COLUMNS - len(column_styles)
        column_styles += [attribute(element, "default-cell-style-name")] * len(columns[:room])
    for row, rows in _spans(table.findall(".//{*}table-row"), "rows"):
        for cell, columns in _spans(list(row), "columns"):
            of_column = "".join(column_styles[columns.start - 1 : columns.start])
            style = attribute(cell, "style-name") or attribute(row, "default-cell-style-name") or of_column
            if shown := _shown(cell, styles, styles.is_struck(style, False)):
                grid.fill(rows, columns, shown)
                if tall := attribute(cell, "number-rows-spanned"):
                    grid.last_merged_row[rows.start, columns.start] = rows.start + int(tall) - 1
            elif shown is None:
                grid.hidden_cells += len(rows) * len(columns)
        if attribute(row, "visibility") in _HIDDEN and rows.start in grid.rows:
            grid.hidden_rows.update(rows)


def _spans(elements: list[Element], noun: str) -> Iterator[tuple[Element, range]]:
    """Yield each element with the rows or columns that it stands for, since one may stand for many."""
    first = 1
    for element in elements:
        span = range(first, first + int(attribute(element, f"number-{noun}-repeated") or 1))
        yield element, span
        first = span.stop


def _shown(cell: Element, styles: _Styles, is_struck: bool) -> str | None:
    """Return the text that a cell shows, or None if it has a value that its format or a merged cell hides."""
    paragraphs = [list(_runs(each, styles, is_struck)) for each in cell.iterfind("{*}p")]
    whole = typed_words("\n".join("".join(words for words, _ in runs) for runs in paragraphs))
    kept = typed_words(
        "\n".join("".join(words for words, struck in runs if not struck) for runs in paragraphs)
    )
    number, formula = attribute(cell, "value"), attribute(cell, "formula")
    if tag_of(cell) == "covered-table-cell":
        return None if whole else ""
    if not paragraphs:  # it was written by a program that shows nothing itself
        saved = number or attribute(cell, "string-value") or attribute(cell, "date-value")
        return typed_words(saved) or Uncomputed(formula)
    if not whole:
        return None if number or attribute(cell, "string-value") else ""
    if not kept:
        return Struck(whole)
    if formula and ("error" in cell.attrib.values() or kept.startswith(("#", "Err:"))):
        return Failed(kept)
    if truth := attribute(cell, "boolean-value"):
        return "yes" if truth == "true" else "no"
    return Formatted(kept, float(number)) if number else kept


def _runs(holder: Element, styles: _Styles, is_struck: bool) -> Iterator[tuple[str, bool]]:
    """Yield each piece of a paragraph's text, and whether it is struck out."""
    is_struck = styles.is_struck(attribute(holder, "style-name"), is_struck)
    yield _SPACING.get(tag_of(holder), holder.text or ""), is_struck
    for child in holder:
        yield from _runs(child, styles, is_struck)
        yield child.tail or "", is_struck
