"""Turning the rows under one row of headings into heroes, foes or encounters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.importing.items.key_labels import KIND_WORDS, MODELS
from generator.importing.plan import TypedItem
from generator.importing.spreadsheets.cells import CellRow, Continued, Failed, Formatted, Struck, Uncomputed
from generator.importing.spreadsheets.headings import Column
from generator.model.heroes.character import NUMBERS
from generator.model.heroes.families import FAMILIES
from generator.model.item import LocatedText
from generator.problems import Place
from generator.sources.items import name_key
from generator.sources.report import Report
from generator.text.names import fold
from generator.text.numbers import read_number
from generator.text.phrases import listed, quoted

_NOTHING = re.compile(r"[-–—?:`]*|n/a", re.IGNORECASE)
_SUMMARY = re.compile(r"(grand )?(totals?|sum|average):?", re.IGNORECASE)
_LISTS = {*FAMILIES, "equipment", "ties", "clues", "foes"}  # these may go on in the rows below a name
_NUMBER_KEYS = {*NUMBERS, "count", "rating", "armour", "minutes", "challenge"}
_MOST_WORDS_IN_A_NAME = 8

Values = dict[str, list[LocatedText]]


@dataclass
class Table:
    """One table of a sheet. Mistakes go to `report`, and what is passed over goes to `notes`."""

    kind: str
    header: CellRow
    columns: list[Column]
    where: str  # the file, and the sheet if it has several
    is_text_file: bool
    report: Report
    notes: list[str]
    _unused: dict[str, None] = field(default_factory=dict)  # headings, in the order that they were met

    def items(self, rows: list[CellRow]) -> Iterator[TypedItem]:
        """Yield an item for each row with a name. The rows that go on from it are added to it afterwards."""
        name_keys = (name_key(MODELS[self.kind]), "id")
        name_column = next((index for index, column in enumerate(self.columns) if column.key in name_keys), 0)
        has_whole_lists = any(column.key == "skills" for column in self.columns)
        last, is_struck_out = None, False
        for row, above in zip(rows, [self.header, *rows], strict=False):
            place, name = Place(self.where, row.number), row.cells[name_column : name_column + 1]
            if is_merged_name := any(isinstance(cell, Continued) for cell in name):
                name = []
            if any(name) and not _NOTHING.fullmatch(name[0]):
                is_struck_out, filled = isinstance(name[0], Struck), _filled(row)
            else:
                filled = {
                    index: cell for index, cell in _filled(row).items() if not isinstance(cell, Continued)
                }
            if is_struck_out:
                self.notes.append(f"Row {row.number} is struck out, so it is passed over.")
                continue
            if not filled:
                continue
            is_at_foot = row is rows[-1] and row.number > above.number + 1
            if not is_merged_name and self._is_remark(filled, is_at_foot):
                self.notes.append(f"Row {row.number} is not used: {quoted(filled[min(filled)])}")
                continue
            values = _with_foe_details(self._values(filled, place))
            only_lists = values.keys() <= _LISTS and row.number == above.number + 1
            if last and (is_merged_name or values.keys() <= {"foes"} or only_lists):
                for key, cells in values.items():
                    last.values.setdefault(key, []).extend(cells)
            elif values.keys() & name_keys:
                yield (last := TypedItem(self.kind, place, values, has_whole_lists))
            elif values:
                hint = f"type one under {quoted(self.columns[name_column].heading)}, or clear the row"
                self.report.add(place.problem(f"this row has no {name_keys[0]}", hint))
        if self._unused:
            hint = "" if self.kind == "encounters" else " If one is a skill, head it like “Skill: Bluff”."
            self.notes.append(f"These columns are not used: {listed(map(quoted, self._unused))}.{hint}")

    def _is_remark(self, filled: dict[int, str], is_at_foot: bool) -> bool:
        """Return whether a row is a total, a title between two tables, or a remark on a line of its own."""
        words = filled[min(filled)]
        if _SUMMARY.fullmatch(words):
            return True
        is_title = any(re.fullmatch(names, words.lower()) for names in KIND_WORDS.values())
        is_note = words.startswith("#") or (0 in filled and len(words.split()) > _MOST_WORDS_IN_A_NAME)
        has_other_columns = len([column for column in self.columns if column.heading]) > 1
        return len(filled) == 1 and has_other_columns and (is_title or is_note or is_at_foot)

    def _values(self, filled: dict[int, str], place: Place) -> Values:
        """Gather a row's cells under their keys."""
        values = defaultdict[str, list[LocatedText]](list)
        if self.is_text_file and max(filled) >= len(self.columns):
            message = f"this row has {max(filled) + 1} cells, but there are {len(self.columns)} headings"
            self.report.add(place.problem(message, "put quotes round any cell that holds the separator"))
            return values
        for index, cell in filled.items():
            column, key_before = self.columns[index], self.columns[index - 1].key
            if (column.key or column.skill or column.is_dots) and isinstance(cell, Failed | Uncomputed):
                self._refuse_formula(column, cell, place)
            elif column.skill:
                if read_number(dots := _as_number(cell)) != 0:
                    values["skills"].append(LocatedText.at(f"{column.skill} {dots}", place))
            elif column.key:
                is_number = column.key.removeprefix("foes.") in _NUMBER_KEYS
                values[column.key].append(LocatedText.at(_as_number(cell) if is_number else cell, place))
            elif column.is_dots and index - 1 in filled and (named := values.get(key_before)):
                named[-1] = LocatedText.at(f"{named[-1]} {_as_number(cell)}", place)
            else:
                self._unused[column.heading or f"number {index + 1}"] = None
        return values

    def _refuse_formula(self, column: Column, cell: str, place: Place) -> None:
        if isinstance(cell, Failed):
            message, hint = f"shows {cell}", "mend its formula, or type the value"
        else:
            message = f"has the formula {quoted(cell)}, but the file does not hold its result"
            hint = "open the file in Excel or LibreOffice and save it again, or type the value"
        self.report.add(place.problem(f"{quoted(column.heading)} {message}", hint))


def _filled(row: CellRow) -> dict[int, str]:
    """Return the cells of a row that say something and are not struck out, by their index."""
    cells = enumerate(row.cells)
    return {
        index: cell for index, cell in cells if not (_NOTHING.fullmatch(cell) or isinstance(cell, Struck))
    }


def _as_number(cell: str) -> str:
    """Return a cell without a format that would stop it being read as a number, as in “1,500 xp”."""
    if not isinstance(cell, Formatted) or ":" in cell:  # a time is no count of days
        return cell
    shown = read_number(cell)
    return cell.bare if shown is None else f"{shown:.15g}"


def _with_foe_details(values: Values) -> Values:
    """Add an encounter's columns for its foe's count, rating and wounds to the line that names the foe."""
    details = {
        key.removeprefix("foes."): cells[0] for key, cells in values.items() if key.startswith("foes.")
    }
    if not (details and "foes" in values):
        return dict(values)
    rest = {key: cells for key, cells in values.items() if not key.startswith("foes.")}
    words = [f"{key} {cell}" for key, cell in details.items() if key != "mob"]
    if fold(details.get("mob", "no")) not in ("no", "n", "false", "0"):
        words.append("mob")
    first = rest["foes"][0]
    rest["foes"][0] = LocatedText.at(", ".join([first, *words]), first.place)
    return rest
