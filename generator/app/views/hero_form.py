"""What the hero builder shows: its boxes and rows, with odds, prices, points left and suggestions.

When a form has been posted, its rows keep their keys and their order, and a box keeps the very text that was
typed for as long as the file means the same. So a save never moves or rewrites what is being typed in.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import inf
from typing import NamedTuple
from zlib import crc32

from generator.app.views.editing.edited_file import EditedFile
from generator.changes.edits.whole_text import open_text
from generator.changes.forms.ability_rows import BY_ROW, TEXT_DETAILS, AbilityRow, RowEdits, posted_rows
from generator.changes.forms.box_text import comment_note, for_file
from generator.changes.forms.hero import HeroText
from generator.invent.table_files import read_tables
from generator.invent.table_records import Tables
from generator.ledger.purchases import with_next_dot
from generator.model.campaign import Campaign
from generator.model.heroes.character import Skill
from generator.model.heroes.families import FAMILIES, POWERS, Family
from generator.model.heroes.hero import Ability, Hero, ability
from generator.problems import Place, Refusal
from generator.rules import creation, skills
from generator.sources.folder.content_index import ContentIndex
from generator.sources.report import Report
from generator.text.names import find, fold

_TABLES_BY_REVISION: dict[tuple[str, ...], Tables] = {}


class AbilityLine(NamedTuple):
    """A row, with the numbers that are shown beside it."""

    row: AbilityRow
    now: Ability
    with_next_dot: Ability | None  # None where no dot can be bought


class HeroForm:
    """The builder for one hero. `posted` is the form's fields, and `is_unsaved` says that they were refused."""

    families = FAMILIES
    comment_note = staticmethod(comment_note)

    def __init__(self, text: HeroText, posted: Mapping[str, str], *, is_unsaved: bool = False) -> None:
        self.text, self.hero = text, Hero(text.campaign.rules, text.character)
        self.tables = _tables(text.campaign)
        self.values = {name: self._box_text(name, posted.get(name), is_unsaved) for name in text.boxes}
        self.first_dot = ability(self.hero.rules, "", "skills", Skill(dots=1))
        self._everyones = list(skills.listed(self.hero.rules))
        self._abilities = {(each.family, fold(each.name)): each for each in self.hero.abilities}
        self._rows = posted_rows(posted)
        posted_keys = {row.key for row in self._rows}
        self._new_keys = (key for number in count() if (key := f"r{number}") not in posted_keys)
        if not is_unsaved:
            self._match_rows_with_file()
        self._add_offered_rows()
        self._add_spare_rows()

    @property
    def in_play(self) -> bool:
        """Whether the hero has earned or spent anything. One who has only been imported is still being built."""
        character = self.hero.character
        has_played = any(change.experience or not change.imported for change in character.history)
        return has_played or bool(character.experience)

    @property
    def archetypes(self) -> list[str]:
        """The names of the archetypes that suit the chosen speciality."""
        chosen = fold(self.values["speciality"])
        return [each.name for each in self.tables.archetypes if chosen in ("", fold(each.speciality))]

    @property
    def starting_points(self) -> list[int]:
        """The dots that the hero may start with: one number for each attribute that could decide it."""
        return creation.budgets(self.hero.rules, self.hero.speciality, self.hero.character.attributes)

    def own_lines(self, *families: Family) -> Iterator[AbilityLine]:
        """Yield the lines of these families, except those of the skills that everyone has."""
        rows = (row for family in families for row in self._rows if row.family == family)
        return (self._line(row) for row in rows if not self._is_everyones(row))

    def everyones_lines(self) -> list[AbilityLine]:
        """Return the lines of the skills that everyone has, in the order of the rules."""
        rows = {fold(row.name): row for row in self._rows if self._is_everyones(row)}
        return [self._line(rows[fold(name)]) for name in self._everyones if fold(name) in rows]

    def masters(self) -> dict[str, str]:
        """Return each value that a move's menu of master skills can post, with its label."""
        own = [row for row in self._rows if row.saved_as and row.family != "signature_moves"]
        by_row = {BY_ROW + row.key: row.saved_as for row in own if not self._is_everyones(row)}
        return by_row | {name: name for name in self._everyones}

    def _box_text(self, name: str, typed: str | None, is_unsaved: bool) -> str:
        """Return the text to show in a box.

        That is what was typed, if it is unsaved or agrees with the file. Otherwise it is the file's text.
        """
        if typed is not None and is_unsaved:
            return typed
        as_the_menus_spell_them = {
            "speciality": self.hero.speciality_name,
            "status": self.hero.character.status,
        }
        if name in as_the_menus_spell_them:
            return as_the_menus_spell_them[name]
        return typed if typed is not None and self.text.says(name, typed) else self.text.box_text(name)

    def _is_everyones(self, row: AbilityRow) -> bool:
        return row.offered and row.family == "skills" and bool(find(row.name, self._everyones))

    def _line(self, row: AbilityRow) -> AbilityLine:
        dots = int(row.details["dots"][:9]) if row.details["dots"].isdecimal() else None
        now = ability(self.hero.rules, row.name, row.family, Skill.model_construct(dots=dots))
        own = self._abilities.get((row.family, fold(row.name if row.offered else row.saved_as)))
        can_rise = own and own.raise_cost is not None and not row.note
        return AbilityLine(row, now, with_next_dot(self.hero, own) if own and can_rise else None)

    def _match_rows_with_file(self) -> None:
        """Bring the posted rows up to date with the file, and add a row for each entry that has none."""
        character = self.hero.character
        renamed = {f"{row.key}.name" for row in self._rows if row.typed_names}
        edits, rows = RowEdits(self.hero.rules, character, self._rows, renamed), list[AbilityRow]()
        for row in self._rows:
            name = find(edits.names.get(row.key, ""), getattr(character, row.family)) or ""
            note = edits.notes.get(row.key, "")
            is_being_typed = bool(row.typed_names or note)
            is_deleted_elsewhere = row.name.strip() and not (name or note or row.offered)
            if not is_deleted_elsewhere:
                settled = row.settled_name if is_being_typed or not name else name
                rows.append(replace(row, saved_as=name, typed_names=(), settled_name=settled, note=note))
        shown = {(row.family, row.saved_as) for row in rows}
        for family in FAMILIES:
            for name in getattr(character, family):
                if (family, name) not in shown:
                    _insert_above_spares(rows, self._row_for_entry(family, name))
        self._rows = rows
        for row in rows:
            self._fill_details(row)

    def _row_for_entry(self, family: Family, name: str) -> AbilityRow:
        if family == "skills" and (listed := find(name, self._everyones)):
            return replace(_offered_row(family, listed), saved_as=name)
        return AbilityRow(next(self._new_keys), family, name, saved_as=name, settled_name=name)

    def _fill_details(self, row: AbilityRow) -> None:
        """Show in a row what the file says of its entry. A row that is not in the file stays as it was typed."""
        if not row.saved_as:
            if row.offered:
                row.details = _offered_row(row.family, row.name).details
            return
        entry = getattr(self.hero.character, row.family)[row.saved_as]
        row.details["dots"] = str(ability(self.hero.rules, row.saved_as, row.family, entry).dots)
        row.details["reach"] = entry.reach or ""
        row.details["sustained"] = "yes" if entry.sustained else ""
        for detail in TEXT_DETAILS:
            written = self.text.detail_text(row.family, row.saved_as, detail)
            if for_file(row.details[detail]).split() != written.split():
                row.details[detail] = written
        if row.family == "signature_moves":
            choices = [value for value, name in self.masters().items() if fold(name) == fold(entry.skill)]
            if choices and row.details["skill"] not in choices:
                row.details["skill"] = choices[-1]

    def _add_offered_rows(self) -> None:
        """Offer the skills that everyone has, and those of the chosen archetype, unless a row has that name."""
        offers: list[tuple[Family, str]] = [("skills", name) for name in self._everyones]
        for archetype in () if self.in_play else self.tables.archetypes:
            if fold(archetype.name) == fold(self.values["archetype"]):
                offers += [
                    (family, name) for family in ("skills", *POWERS) for name in getattr(archetype, family)
                ]
        typed = {(row.family, fold(row.saved_as)) for row in self._rows if not row.offered}
        wanted = {(family, fold(name)): name for family, name in offers if (family, fold(name)) not in typed}
        self._rows = [
            row
            for row in self._rows
            if not row.offered or row.saved_as or row.has_details or (row.family, fold(row.name)) in wanted
        ]
        shown = {(row.family, fold(row.name)) for row in self._rows if row.offered}
        for (family, folded), name in wanted.items():
            if (family, folded) not in shown:
                _insert_above_spares(self._rows, _offered_row(family, name))

    def _add_spare_rows(self) -> None:
        """End each family with an empty row, for adding to it."""
        for family in FAMILIES:
            rows = [row for row in self._rows if row.family == family and not self._is_everyones(row)]
            if not rows or not rows[-1].is_spare:
                self._rows.append(AbilityRow(next(self._new_keys), family))


def builder_for(
    campaign: Campaign, document: EditedFile, posted: Mapping[str, str], *, is_unsaved: bool
) -> HeroForm | None:
    """Return the builder for the hero in a file, or None if the file holds something else or is faulty."""
    if document.kind == "characters" and document.keys:
        with suppress(Refusal):
            return HeroForm(HeroText(campaign, document.keys), posted, is_unsaved=is_unsaved)
    return None


def text_with_form(
    campaign: Campaign, document: EditedFile, fields: Mapping[str, str], changed: Collection[str]
) -> str:
    """Return the text of a hero's file with the builder's changed fields written into it."""
    if not changed:
        return document.text
    text = HeroText(campaign, document.keys) if document.keys else None
    if not (text and text.is_sound):
        hint = "mend it or bring it back; what you typed waits in this browser"
        raise Place(document.file).refusal("is faulty or gone", hint)
    return text.with_form(fields, changed)


def _offered_row(family: Family, name: str) -> AbilityRow:
    """Return a row with a fixed name and no dots. Its key is made from its name, so it is always the same."""
    row = AbilityRow(f"o{crc32(f'{family} {fold(name)}'.encode()):x}", family, name, offered=True)
    row.details["dots"] = "0"
    return row


def _insert_above_spares(rows: list[AbilityRow], new: AbilityRow) -> None:
    """Add a row at the end of its family, but above the empty row that the family ends with."""
    spares = [at for at, row in enumerate(rows) if row.family == new.family and row.is_spare]
    rows.insert(spares[-1] if spares else len(rows), new)


def _tables(campaign: Campaign) -> Tables:
    """Return the tables that suggestions come from, or empty ones if the campaign's own are faulty.

    They are kept between calls, because reading them takes longer than setting a sheet.
    """
    with suppress(Refusal):
        own = ContentIndex(campaign.root, Report(most=inf)).files("tables")
        revisions = tuple(open_text(campaign.root, file).revision for file in own)
        if revisions not in _TABLES_BY_REVISION:
            _TABLES_BY_REVISION[revisions] = read_tables(campaign)[0]
        return _TABLES_BY_REVISION[revisions]
    return Tables()
