"""Heroes, foes or encounters, one to a row, under whatever headings a sheet has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from generator.importing.items.key_labels import MODELS, key_for
from generator.importing.plan import TypedItem
from generator.importing.spreadsheets.cells import CellRow, Uncomputed, Worksheet
from generator.importing.spreadsheets.merged_cells import Continued
from generator.model.campaign import Campaign
from generator.model.families import FAMILIES
from generator.model.item import LocatedText
from generator.problems import Place
from generator.rules.skills import listed as listed_skills
from generator.sources.items import name_key, name_of
from generator.sources.report import Report
from generator.text.names import find, fold
from generator.text.numbers import is_number, read_number
from generator.text.phrases import listed, quoted
from generator.text.remedies import choosing

_KIND_WORDS = {
    "characters": r"hero(es)?|characters?|party|pcs?|players?|pregens?",
    "foes": r"foes?|enem(y|ies)|villains?|npcs?|monsters?|bestiary|opponents?",
    "encounters": r"encounters?|scenes?",
}
_SKILL_COLUMN = re.compile(r"skills? ?[:–-] ?(\D.*)|(.+?) ?\(skill\)", re.IGNORECASE)
_DOTS_COLUMN = re.compile(r"(?:skill ?\d* ?)?(?:dots?|bonus) ?\d*", re.IGNORECASE)
_NOTHING = re.compile(r"[-–—?:`]*|n/a", re.IGNORECASE)
_SUMMARY = re.compile(r"(grand )?(totals?|sum|average):?", re.IGNORECASE)
_LISTS = {*FAMILIES, "equipment", "ties", "clues", "foes"}  # which may go on in the rows below a name
_MOST_WORDS_IN_A_NAME = 8
_EXAMPLE = "put one hero, foe or encounter on each row, under headings such as Name, Strength and Skills"


def known_headings(cells: Sequence[str]) -> int:
    """How many of these cells are headings of one kind of item. It is 0 unless one of them heads the names."""
    return max(_fit(kind, cells) for kind in MODELS)


def _fit(kind: str, cells: Sequence[str]) -> int:
    model = MODELS[kind]
    keys = {key_for(model, cell.strip(' "')) for cell in cells if cell} - {None}
    return len(keys) if keys & {name_key(model), "id"} else 0


@dataclass
class TableReader:
    """Reads the sheets of one file. `kind` is the user's word for what they hold, if they gave one."""

    campaign: Campaign
    file: str
    kind: str | None
    report: Report
    notes: list[str]

    def items(self, sheets: Sequence[Worksheet]) -> list[TypedItem]:
        sheets = [sheet._replace(rows=_in_one_tier(sheet.rows)) for sheet in sheets if sheet.rows]
        found = list[TypedItem]()
        headers = [_headers(sheet.rows) for sheet in sheets]
        for sheet, starts in zip(sheets, headers, strict=True):
            where = f"{self.file} [{sheet.name}]" if len(sheets) > 1 else self.file
            if not starts:
                self.notes.append(f"The sheet {quoted(sheet.name)} is left out: it has no column of names.")
            for start, end in zip(starts, [*starts[1:], len(sheet.rows)], strict=False):
                header, *rows = sheet.rows[start:end]
                titles = [cell for row in sheet.rows[max(start - 1, 0) : start] for cell in row.cells]
                kind = self.kind or self._kind(header, rows, [*titles, sheet.name, self.file], where)
                found += self._table(kind, header, rows, where, from_text=not sheet.name)
        if not any(headers):
            place = Place(self.file, sheets[0].rows[0].number if sheets else 0)
            raise place.refusal("there is no row of headings with a Name or Title in it", _EXAMPLE)
        if not found and not self.report.faults:
            raise Place(self.file).refusal("has no rows under its headings", _EXAMPLE)
        return found

    def _kind(self, header: CellRow, rows: list[CellRow], titles: list[str], where: str) -> str:
        """By its columns, or else by what the table is called, or else by whom it names."""
        fits = {kind: _fit(kind, header.cells) for kind in MODELS}
        kinds = [kind for kind, fit in fits.items() if fit == max(fits.values())]
        for title in titles:
            words = re.findall(r"[^\W\d_]+", title.replace("\\", "/").rpartition("/")[2].lower())
            called = [kind for kind in kinds if any(re.fullmatch(_KIND_WORDS[kind], word) for word in words)]
            kinds = called if len(called) == 1 else kinds
        if len(kinds) == 1:
            return kinds[0]
        cells = {fold(cell) for row in rows for cell in row.cells}
        met = [kind for kind in kinds if cells & _names(self.campaign, kind)]
        if len(met) == 1:
            return met[0]
        if kinds[0] != "characters":
            return kinds[0]  # a rating or a count with no title, challenge or foes is a foe's own
        words = ["heroes" if kind == "characters" else kind for kind in kinds]
        hint = choosing("kind", *words).within(after=", or put that word in the file's name")
        raise Place(where, header.number).refusal(f"these could be {listed(words, 'or')}", hint)

    def _table(
        self, kind: str, header: CellRow, rows: list[CellRow], where: str, from_text: bool
    ) -> Iterator[TypedItem]:
        model, headings = MODELS[kind], [" ".join(cell.split()) for cell in header.cells]
        keys = [key_for(model, heading) for heading in headings]
        if keys.count(name_key(model)) > 1:  # beside “Character”, “Name” is the player's
            keys = [
                "player" if kind == "characters" and fold(h) == "name" else k
                for h, k in zip(headings, keys, strict=True)
            ]
        skills = self._skill_columns(headings, keys) if kind != "encounters" else {}
        unused, last, names = Counter[str](), None, _name_column(kind, keys)
        for row, above in zip(rows, [header, *rows], strict=False):
            place, values = Place(where, row.number), defaultdict[str, list[LocatedText]](list)
            filled = [(column, cell) for column, cell in enumerate(row.cells) if not _NOTHING.fullmatch(cell)]
            name = dict(filled).get(names)
            if (goes_on := isinstance(name, Continued)) or not name:
                filled = [(column, cell) for column, cell in filled if not isinstance(cell, Continued)]
            if not filled or (
                not goes_on and _is_remark(filled, row, above, rows[-1], sum(map(bool, headings)))
            ):
                self.notes += [f"Row {row.number} is not used: {quoted(cell)}" for _, cell in filled[:1]]
                continue
            if from_text and filled[-1][0] >= len(headings):
                message = f"this row has {filled[-1][0] + 1} cells, but there are {len(headings)} headings"
                self.report.add(place.problem(message, "put quotes round any cell that holds the separator"))
                continue
            for column, cell in filled:
                if isinstance(cell, Uncomputed) and (keys[column] or column in skills):
                    message = f"{quoted(headings[column])} shows {cell}"
                    self.report.add(place.problem(message, "mend its formula, or type the value"))
                elif column in skills:
                    if dots := _dots(cell):
                        values["skills"].append(LocatedText.at(f"{skills[column]} {dots}", place))
                elif key := keys[column]:
                    values[key].append(LocatedText.at(cell, place))
                elif (
                    _DOTS_COLUMN.fullmatch(headings[column])
                    and row.cells[column - 1] in values.get(keys[column - 1] or "", [])[-1:]
                ):
                    named = values[keys[column - 1] or ""]
                    named[-1] = LocatedText.at(f"{named[-1]} {cell}", place)
                else:
                    unused[headings[column] or f"number {column + 1}"] += 1
            more = _with_details(values)
            if last and (
                goes_on
                or more.keys() <= {"foes"}
                or (more.keys() <= _LISTS and row.number == above.number + 1)
            ):
                for key, cells in more.items():
                    last.values.setdefault(key, []).extend(cells)
            elif values.keys() & {name_key(model), "id"}:
                yield (last := TypedItem(kind, place, more, "skills" in keys))
            elif values:
                hint = f"type one under {quoted(headings[names])}, or clear the row"
                self.report.add(place.problem(f"this row has no {name_key(model)}", hint))
        if unused:
            hint = " If one is a skill, head it like “Skill: Bluff”." * (kind != "encounters")
            self.notes.append(f"These columns are not used: {listed(map(quoted, unused))}.{hint}")

    def _skill_columns(self, headings: list[str], keys: list[str | None]) -> dict[int, str]:
        """A number under any other heading may be an age or a height."""
        known = set(listed_skills(self.campaign.rules))
        known.update(*(hero.skills for hero in self.campaign.characters.values()))
        known.update(*(foe.skills for foe in self.campaign.foes.values()))
        found = {}
        for column, heading in enumerate(headings):
            if marked := _SKILL_COLUMN.fullmatch(heading):
                found[column], keys[column] = marked[1] or marked[2], None
            elif not keys[column] and find(heading, known):
                found[column] = heading
        return found


def _with_details(values: dict[str, list[LocatedText]]) -> dict[str, list[LocatedText]]:
    """An encounter's columns for its foe's count, rating and wounds, as more of that foe's line."""
    details = {
        key.removeprefix("foes."): cells[0] for key, cells in values.items() if key.startswith("foes.")
    }
    rest = {key: cells for key, cells in values.items() if not key.startswith("foes.")}
    if details and "foes" in rest:
        words = [
            key * (fold(cell) not in ("no", "n", "false", "0")) if key == "mob" else f"{key} {cell}"
            for key, cell in details.items()
        ]
        first = rest["foes"][0]
        rest["foes"][0] = LocatedText.at(", ".join([first, *filter(None, words)]), first.place)
        return rest
    return dict(values)


def _in_one_tier(rows: list[CellRow]) -> list[CellRow]:
    """Headings may take two rows, with “Str” and “Will” under “Attributes”."""
    joined = rows[:1]
    for row in rows[1:]:
        above = joined[-1]
        pairs = list(zip_longest(above.cells, row.cells, fillvalue=""))
        cells = [lower or upper for upper, lower in pairs]
        fit = _may_be_headings(row) and _may_be_headings(above) and known_headings(above.cells)
        own = [cell for cell in row.cells if not isinstance(cell, Continued)]
        if fit and known_headings(cells) > fit and not known_headings(own):
            joined[-1] = CellRow(row.number, cells)
        else:
            joined.append(row)
    return joined


def _headers(rows: list[CellRow]) -> list[int]:
    """The position of each row of headings. A title, or a hero called Will, has too few of them to count."""
    fits = [known_headings(row.cells) if _may_be_headings(row) else 0 for row in rows]
    found = [position for position, fit in enumerate(fits) if fit >= 2]
    if not found and any(fits):  # the fullest row, since a title may be the one word “Heroes”
        return [
            max((p for p, fit in enumerate(fits) if fit), key=lambda p: (sum(map(bool, rows[p].cells)), -p))
        ]
    return found[:1] + [p for p in found[1:] if 2 * fits[p] > sum(map(bool, rows[p].cells))]


def _may_be_headings(row: CellRow) -> bool:
    return not any(is_number(cell) for cell in row.cells[:50] if len(cell) < 5)


def _is_remark(
    filled: list[tuple[int, str]], row: CellRow, above: CellRow, last: CellRow, columns: int
) -> bool:
    """A total, a title between two tables, or a line at the foot."""
    if _SUMMARY.fullmatch(filled[0][1]):
        return True
    column, words = filled[0]
    is_title = any(re.fullmatch(names, words.lower()) for names in _KIND_WORDS.values())
    is_note = words.startswith("#") or (not column and len(words.split()) > _MOST_WORDS_IN_A_NAME)
    at_foot = row is last and row.number > above.number + 1
    return len(filled) == 1 and columns > 1 and (is_title or is_note or at_foot)


def _dots(cell: str) -> str:
    return "" if read_number(cell) == 0 else cell


def _name_column(kind: str, keys: list[str | None]) -> int:
    return next((column for column, key in enumerate(keys) if key in (name_key(MODELS[kind]), "id")), 0)


def _names(campaign: Campaign, kind: str) -> set[str]:
    return {fold(name_of(item)) for item in getattr(campaign, kind).values()}
