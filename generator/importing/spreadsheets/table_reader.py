"""Finding the tables in a file's sheets, and deciding whether each holds heroes, foes or encounters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.importing.items.key_labels import KIND_WORDS, MODELS
from generator.importing.plan import TypedItem
from generator.importing.spreadsheets.cells import CellRow, Worksheet
from generator.importing.spreadsheets.headings import (
    columns_of,
    header_positions,
    headings_for,
    with_headings_joined,
)
from generator.importing.spreadsheets.table_rows import Table
from generator.model.campaign import Campaign
from generator.problems import Place
from generator.rules.skills import listed as listed_skills
from generator.sources.items import name_of
from generator.sources.report import Report
from generator.text.names import fold
from generator.text.phrases import listed, quoted
from generator.text.remedies import choosing

_EXAMPLE = "put one hero, foe or encounter on each row, under headings such as Name, Strength and Skills"


@dataclass
class TableReader:
    """Reads the sheets of one file. `kind` is what they hold, if the user has said."""

    campaign: Campaign
    file: str
    kind: str | None
    report: Report
    notes: list[str]

    def items(self, sheets: Sequence[Worksheet]) -> list[TypedItem]:
        """Return an item for each named row of each table. Refuse a file that has none."""
        sheets = [sheet._replace(rows=with_headings_joined(sheet.rows)) for sheet in sheets if sheet.rows]
        headers = [header_positions(sheet.rows) for sheet in sheets]
        found, skills = list[TypedItem](), self._known_skills()
        for sheet, starts in zip(sheets, headers, strict=True):
            where = f"{self.file} [{sheet.name}]" if len(sheets) > 1 else self.file
            if not starts:
                self.notes.append(f"The sheet {quoted(sheet.name)} is left out: it has no column of names.")
            for start, end in zip(starts, [*starts[1:], len(sheet.rows)], strict=False):
                header, *rows = sheet.rows[start:end]
                titles = sheet.rows[start - 1].cells if start else []
                kind = self.kind or self._kind(header, rows, [*titles, sheet.name, self.file], where)
                columns = columns_of(header, kind, skills)
                found += Table(kind, header, columns, where, not sheet.name, self.report, self.notes).items(
                    rows
                )
        if not any(headers):
            place = Place(self.file, sheets[0].rows[0].number if sheets else 0)
            raise place.refusal("there is no row of headings with a Name or Title in it", _EXAMPLE)
        if not found and not self.report.faults:
            raise Place(self.file).refusal("has no rows under its headings", _EXAMPLE)
        return found

    def _kind(self, header: CellRow, rows: list[CellRow], titles: list[str], where: str) -> str:
        """Decide what a table holds: by its headings, or else by its titles, or else by whom it names."""
        fits = {kind: headings_for(kind, header.cells) for kind in MODELS}
        kinds = [kind for kind, fit in fits.items() if fit == max(fits.values())]
        for title in titles:
            words = re.findall(r"[^\W\d_]+", title.replace("\\", "/").rpartition("/")[2].lower())
            called = [kind for kind in kinds if any(re.fullmatch(KIND_WORDS[kind], word) for word in words)]
            kinds = called if len(called) == 1 else kinds
        if len(kinds) == 1:
            return kinds[0]
        cells = {fold(cell) for row in rows for cell in row.cells}
        met = [kind for kind in kinds if cells & self._names(kind)]
        if len(met) == 1:
            return met[0]
        if kinds[0] != "characters":
            return kinds[0]  # a rating or a count with no title, challenge or foes is a foe's own
        words = ["heroes" if kind == "characters" else kind for kind in kinds]
        hint = choosing("kind", *words).within(after=", or put that word in the file's name")
        raise Place(where, header.number).refusal(f"these could be {listed(words, 'or')}", hint)

    def _names(self, kind: str) -> set[str]:
        return {fold(name_of(item)) for item in getattr(self.campaign, kind).values()}

    def _known_skills(self) -> set[str]:
        known = set(listed_skills(self.campaign.rules))
        known.update(*(hero.skills for hero in self.campaign.characters.values()))
        known.update(*(foe.skills for foe in self.campaign.foes.values()))
        return known
