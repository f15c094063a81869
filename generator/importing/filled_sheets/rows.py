"""Carrying the changes in a sheet's rows over to a hero's skills, powers and moves."""

from collections.abc import Iterable
from typing import Any

from generator.importing.filled_sheets.conflicts import Resolver
from generator.model.heroes.character import SignatureMove, Skill
from generator.model.heroes.families import FAMILIES, Family
from generator.model.heroes.hero import Hero, ability
from generator.rules import skills
from generator.sources.forms.sheet import SheetRow
from generator.text.names import find, fold
from generator.text.near_misses import suggest
from generator.text.phrases import quoted

RowKey = tuple[Family, str]
_UNSAID = Skill(dots=0).model_dump() | {"skill": ""}


def _key(row: SheetRow) -> RowKey:
    return row.family, fold(row.name)


class RowMerger:
    """A hero's tables of abilities, into which a sheet's rows are merged.

    Rows are matched by name, so a player may move them about. A new name in an old row is a renaming.
    """

    def __init__(self, hero: Hero, resolver: Resolver) -> None:
        self.rules, self.resolver = hero.rules, resolver
        self.tables: dict[Family, dict[str, Any]] = {f: dict(getattr(hero.character, f)) for f in FAMILIES}

    def merge(self, made: dict[str, SheetRow], sheet: dict[str, SheetRow]) -> None:
        """Apply each difference between the rows as they were `made` and the rows of the returned `sheet`."""
        was, now = {_key(row): row for row in made.values()}, self._by_name(sheet.values())
        renamed = {
            _key(row): made[place]
            for place, row in sheet.items()
            if place in made and _key(made[place]) not in now and _key(row) not in was
        }
        for key, row in was.items():
            if key not in now and row not in renamed.values():
                self._remove(row)
        for key, row in now.items():
            if row != (old := was.get(key) or renamed.get(key)):
                self._change(old, row)
        self._hang_moves({fold(old.name): now[key].name for key, old in renamed.items()})

    def _by_name(self, rows: Iterable[SheetRow]) -> dict[RowKey, SheetRow]:
        """Return the rows by family and name, and report a name that stands in two.

        A skill that everyone has may be typed in a spare row, if its own row is untouched.
        """
        named: dict[RowKey, SheetRow] = {}
        for row in sorted(rows, key=lambda row: not row.listed):
            other = named.get(_key(row))
            if other and (not other.listed or other.details["dots"]):
                self.resolver.complain(f"{quoted(row.name)} stands in two rows", "on the sheet, clear one")
            named[_key(row)] = row._replace(name=other.name, listed=True) if other else row
        return named

    def _held(self, row: SheetRow) -> tuple[str, dict[str, Any]] | None:
        """Return the file's spelling of a row's name and its details there, or None if it has none."""
        table = self.tables[row.family]
        if (name := find(row.name, table)) is None:
            return None
        return name, dict(table[name]) | {"dots": ability(self.rules, name, row.family, table[name]).dots}

    def _remove(self, row: SheetRow) -> None:
        """Remove the ability of a row that the player has cleared, unless the file's changes to it win."""
        if held := self._held(row):
            name, details = held
            untouched = all(details[detail] == value for detail, value in row.details.items())
            conflict = f"{quoted(name)} is gone from the sheet, but has been changed in the file"
            if untouched or self.resolver.sheet_wins(conflict):
                del self.tables[row.family][name]
                self.resolver.taken(FAMILIES[row.family].noun, name, None)

    def _change(self, old: SheetRow | None, row: SheetRow) -> None:
        """Apply the player's changes to one row. `old` is the row as it was made, or None if it is new."""
        if old and (old.family, old.name) != (row.family, row.name):
            self._rename(old, row)
        if old is None and row.family == "signature_moves" and not row.details["dots"]:
            row = row._replace(details=row.details | {"dots": self.rules.signature_move.starting_dots})
        made, held = _UNSAID | (dict(old.details) if old else {}), self._held(row)
        if held is None and not row.listed:
            conflict = f"{quoted(row.name)} has been changed on the sheet, but is gone from the file"
            if old and not self.resolver.sheet_wins(conflict):
                return
            self.resolver.taken(FAMILIES[row.family].noun, None, row.name)
            made = _UNSAID
        name, details = held or (row.name, _UNSAID)
        changes = {}
        for detail, typed in row.details.items():
            if detail == "skill":
                typed = find(str(typed), [str(made[detail]), details[detail], *self._masters()]) or typed
            what = f"{name}, {'master skill' if detail == 'skill' else detail}"
            if (value := self.resolver.value(what, made[detail], typed, details[detail])) != details[detail]:
                changes[detail] = value
        if changes or not (held or row.listed):
            self._write(row, name, changes)

    def _write(self, row: SheetRow, name: str, changes: dict[str, Any]) -> None:
        """Put a row's changed details into the hero's table, and report too many dots."""
        table = self.tables[row.family]
        new = SignatureMove(skill="", dots=0) if row.family == "signature_moves" else Skill(dots=0)
        table[name] = entry = table.get(name, new).model_copy(update=changes)
        found = ability(self.rules, name, row.family, entry)
        if found.dots > found.most_dots:
            hint = f"the most is {found.most_dots}; on the sheet, clear the others"
            self.resolver.complain(f"{quoted(name)} has {found.dots} dots", hint)
        if found.listing and entry == new:
            del table[name]

    def _rename(self, old: SheetRow, row: SheetRow) -> None:
        """Give an entry its row's new name or family. It keeps its place, and what the form does not show."""
        held, taken = self._held(old), self._held(row)
        if not held or (old.family, held[0]) == (row.family, row.name):
            return
        name, table = held[0], self.tables[old.family]
        if taken and _key(old) != _key(row):
            message = f"{quoted(name)} has become {quoted(row.name)}, but the file has both"
            self.resolver.complain(message, "on the sheet, clear the row or choose another name")
        elif old.family == row.family:
            self.tables[old.family] = {row.name if n == name else n: entry for n, entry in table.items()}
            self.resolver.taken(FAMILIES[row.family].noun, name, row.name)
        else:
            self.tables[row.family][row.name] = table.pop(name)
            self.resolver.taken(FAMILIES[old.family].noun, name, None)
            self.resolver.taken(FAMILIES[row.family].noun, None, row.name)

    def _masters(self) -> list[str]:
        """Return the name of everything that a signature move may hang from."""
        own = (name for family in FAMILIES if family != "signature_moves" for name in self.tables[family])
        return [*skills.listed(self.rules), *own]

    def _hang_moves(self, renamed: dict[str, str]) -> None:
        """Make each move follow its master skill to a new name, and report one that is left without."""
        moves, masters = self.tables["signature_moves"], self._masters()
        for name, move in moves.items():
            if master := find(move.skill, masters) or find(renamed.get(fold(move.skill), ""), masters):
                moves[name] = move.model_copy(update={"skill": master})
            elif move.skill:
                message = f"{quoted(name)} hangs from {quoted(move.skill)}, which this hero would not have"
                self.resolver.complain(message, suggest(move.skill, masters))
            else:
                self.resolver.complain(f"{quoted(name)} has no master skill", "on the sheet, name one")
