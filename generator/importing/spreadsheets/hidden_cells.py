"""The rows and columns that a spreadsheet hides. Calamine reads them like any others, and they may be the GM's."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from generator.text.phrases import counted, listed


class HiddenCells:
    """An .xlsx has a part for each sheet, named at two removes. An .ods has all its sheets in one."""

    def __init__(self) -> None:
        self._spans = defaultdict[tuple[str, str], list[slice]](list)  # by sheet or part, and row or column
        self._links, self._parts = dict[str, str](), dict[str, str]()
        self._table, self._column = "", 0

    def note(self, part: str, tag: str, attributes: Mapping[str, str], row: int) -> None:
        """Takes each element in turn. `row` is the last that it covers."""
        part = part.rpartition("/")[2].lower()
        hidden = attributes.get("hidden") in ("1", "true") or attributes.get("table:visibility") in (
            "collapse",
            "filter",
        )
        match tag:
            case "sheet" if part == "workbook.xml":
                self._links[attributes["name"]] = next(
                    id for key, id in attributes.items() if key.endswith(":id")
                )
            case "Relationship" if part == "workbook.xml.rels":
                self._parts[attributes["Id"]] = attributes["Target"].rpartition("/")[2].lower()
            case "row" if hidden:
                self._spans[part, "row"].append(slice(row - 1, row))
            case "col" if hidden:
                self._spans[part, "column"].append(slice(int(attributes["min"]) - 1, int(attributes["max"])))
            case "table":
                self._table, self._column = attributes.get("table:name", ""), 0
            case "table-row" if hidden:
                first = row - int(attributes.get("table:number-rows-repeated", 1))
                self._spans[self._table, "row"].append(slice(first, row))
            case "table-column":
                first = self._column
                self._column += int(attributes.get("table:number-columns-repeated", 1))
                self._spans[self._table, "column"] += [slice(first, self._column)] * hidden

    def key_of(self, sheet: str) -> str:
        """Its part, or in an .ods its own name."""
        return self._parts.get(self._links.get(sheet, ""), sheet)

    def clear(self, sheet: str, cells: list[list[Any]]) -> str:
        """Empties them, and says how many held anything."""
        key = self.key_of(sheet)
        rows, columns = (
            {n for span in self._spans[key, noun] for n in range(length)[span]}
            for noun, length in (("row", len(cells)), ("column", len(cells[0]) if cells else 0))
        )
        filled = {
            "row": sum(any(cell != "" for cell in cells[n]) for n in rows),
            "column": sum(any(row[n] != "" for row in cells) for n in columns),
        }
        for number, row in enumerate(cells):
            for n in range(len(row)) if number in rows else columns:
                row[n] = ""
        counts = [counted(count, noun) for noun, count in filled.items() if count]
        return listed(counts) if counts else ""
