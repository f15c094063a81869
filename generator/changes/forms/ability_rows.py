"""The rows of the hero builder, one for each skill, power or move, and what editing them does to a hero.

A row keeps its key for as long as the form is open, whatever is typed in it. It also says what it has been
called in the file, so that an edit finds its entry in any version of the file that the form has saved.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.changes.forms.box_text import printed_words
from generator.model.heroes.character import Change, Character, SignatureMove, Skill
from generator.model.heroes.families import FAMILIES, Family
from generator.problems import Place
from generator.rules import skills
from generator.rules.rulebook import Rulebook
from generator.sources.source import prose
from generator.text.names import checked_name, find, fold
from generator.text.phrases import quoted

TEXT_DETAILS = ("damage", "text", "limits")
DETAILS = ("dots", "skill", "reach", "sustained", *TEXT_DETAILS)
BY_ROW = "row:"  # a master skill that can be renamed is chosen by its row's key, after this prefix


@dataclass
class AbilityRow:
    """One row of the form, with what was typed in it and how it stands to the hero's file."""

    key: str
    family: Family
    name: str = ""
    details: dict[str, str] = field(default_factory=lambda: dict.fromkeys(DETAILS, ""))
    offered: bool = False  # its name is fixed, and it is in the file only while it has dots or details
    saved_as: str = ""  # its name in the file when the form was last shown
    typed_names: Sequence[str] = ()  # the names typed since then, any of which a save may have written
    settled_name: str = ""  # its name in the file before the present spell of typing
    note: str = ""  # why the file does not say what the row does; such a row is tried again at each save

    @property
    def is_spare(self) -> bool:
        """Whether it is an empty row that waits for a new ability."""
        return not (self.name.strip() or self.settled_name or self.saved_as)

    @property
    def has_details(self) -> bool:
        """Whether it has dots, or anything else but its name."""
        return any(self.details[detail].strip() not in ("", "0") for detail in DETAILS)


def posted_rows(fields: Mapping[str, str]) -> list[AbilityRow]:
    """Return the rows of a posted form, in order. A row's fields are named like `r3.dots`."""
    by_key = defaultdict[str, dict[str, str]](dict)
    for name, value in fields.items():
        key, _, part = name.partition(".")
        by_key[key][part] = value
    return [
        AbilityRow(
            key,
            family,
            parts.get("name", ""),
            {detail: parts.get(detail, "") for detail in DETAILS},
            bool(parts.get("offered")),
            parts.get("saved_as", ""),
            parts.get("typed_names", "").splitlines(),
            parts.get("settled_name", ""),
            parts.get("note", ""),
        )
        for key, parts in by_key.items()
        for family in FAMILIES
        if parts.get("family") == family and key.isalnum()
    ]


class RowEdits:
    """A hero after the changed fields of a form's rows have been applied, with what became of each row."""

    def __init__(
        self, rules: Rulebook, character: Character, rows: Sequence[AbilityRow], changed: Collection[str]
    ) -> None:
        self._rules, self._old, self._rows, self._changed = rules, character, rows, changed
        self._found = self._locate_rows()  # each row's name in the file before the edits, by key
        self.names: dict[str, str] = {}  # each row's name in the file afterwards, if it is there
        self.notes: dict[str, str] = {}
        for family in FAMILIES:  # the moves come last, when their master skills are known
            self._name_rows(family)
        tables: dict[str, Any] = {family: self._table(family) for family in FAMILIES}
        tables["signature_moves"] = self._with_masters_renamed(tables["signature_moves"])
        self.character = character.model_copy(update={**tables, "history": self._renamed_history()})

    def is_touched(self, row: AbilityRow, part: str) -> bool:
        """Return whether this part of a row is to be written: it was changed, or its entry is new."""
        return f"{row.key}.{part}" in self._changed or (row.key in self.names and row.key not in self._found)

    def _is_being_named(self, row: AbilityRow) -> bool:
        """Return whether an edit to this row may rename its entry, add it to the file or remove it."""
        if row.offered:
            return any(f"{row.key}.{detail}" in self._changed for detail in DETAILS)
        return bool(row.note) or f"{row.key}.name" in self._changed

    def _locate_rows(self) -> dict[str, str]:
        """Return the name of each row's entry in the file, by the row's key.

        An entry goes to only one row, so the rows whose names have not changed are matched first.
        """
        found, claimed = dict[str, str](), set[tuple[Family, str]]()

        def claim(row: AbilityRow, names: Iterable[str]) -> None:
            table = getattr(self._old, row.family)
            for name in names:
                known = find(name, table)
                if known and row.key not in found and (row.family, known) not in claimed:
                    found[row.key] = known
                    claimed.add((row.family, known))

        renamed = [row for row in self._rows if not row.offered and self._is_being_named(row)]
        for row in self._rows:
            if row not in renamed:
                claim(row, [row.name if row.offered and row.has_details else row.saved_as])
        for row in renamed:
            others = [other.saved_as for other in renamed if other is not row and other.family == row.family]
            claim(row, [name for name in _past_names(row) if not find(name, others)])
        for row in self._rows:
            claim(row, _past_names(row) if row in renamed else [row.name] if row.offered else [])
        return found

    def _name_rows(self, family: Family) -> None:
        """Decide under which name, if any, each row of one family is to stand in the file."""
        rows = [row for row in self._rows if row.family == family]
        deciding = [row for row in rows if self._is_being_named(row)]
        released = [self._found.get(row.key) for row in deciding]
        taken = [name for name in getattr(self._old, family) if name not in released]
        for row in rows:
            if row not in deciding and row.key in self._found:
                self.names[row.key] = self._found[row.key]
        # A row that keeps its name has the first right to it.
        for row in sorted(deciding, key=lambda row: fold(row.name) != fold(self._found.get(row.key, ""))):
            if name := self._offered_name(row, taken) if row.offered else self._typed_name(row, taken):
                self.names[row.key] = name
                taken.append(name)

    def _offered_name(self, row: AbilityRow, taken: Sequence[str]) -> str:
        """Return the name under which an offered row stands in the file, or "" if it has no place there."""
        is_wanted = row.has_details or self._move_that_needs(row)
        return self._found.get(row.key, row.name) if is_wanted and not find(row.name, taken) else ""

    def _typed_name(self, row: AbilityRow, taken: Sequence[str]) -> str:
        """Return the name typed in a row or, if that cannot be used, the name that its entry falls back on."""
        with Place().refusing(quoted(row.name)):
            name = checked_name(row.name, needs_letter=False) if row.name.strip() else ""
        move = self._move_that_needs(row)
        if twin := find(name, taken):
            note = f"{quoted(twin)} already has a row."
        elif not name and move:
            note = f"{quoted(move)} hangs from this, so it needs a name."
        elif (
            name and row.family == "signature_moves" and row.key not in self._found and not self._master(row)
        ):
            self.notes[row.key] = "Choose its master skill to put it on the sheet."
            return ""
        else:
            return name
        fallbacks = [row.settled_name, self._found.get(row.key, "") if row.settled_name or move else ""]
        fallback = next((each for each in fallbacks if each and not find(each, taken)), "")
        self.notes[row.key] = f"{note} The sheet still says {quoted(fallback)}." if fallback else note
        return fallback

    def _move_that_needs(self, row: AbilityRow) -> str:
        """Return the name of a signature move that would have no master skill without this row, or ""."""
        if row.family == "signature_moves" or row.key not in self._found:
            return ""
        return next((name for name in self._old.signature_moves if self._hangs_from(name, row)), "")

    def _hangs_from(self, move: str, row: AbilityRow) -> bool:
        """Return whether a move in the file has this row as its master skill.

        A skill that everyone has belongs to no row, though a row may pass through its name while it is typed.
        """
        master = self._old.signature_moves[move].skill
        if fold(master) != fold(self._found.get(row.key, "")):
            return False
        move_rows = (each for each in self._rows if each.family == "signature_moves")
        chosen = next((each.details["skill"] for each in move_rows if self._found.get(each.key) == move), "")
        return chosen == BY_ROW + row.key or not find(master, skills.listed(self._rules))

    def _master(self, row: AbilityRow) -> str:
        """Return the name of the master skill that a move's row has chosen, or ""."""
        chosen = row.details["skill"]
        return self.names.get(chosen.removeprefix(BY_ROW), "") if chosen.startswith(BY_ROW) else chosen

    def _table(self, family: Family) -> dict[str, Skill]:
        """Return one family's entries in the file's order. A new one goes before that of the next row."""
        rows = [row for row in self._rows if row.family == family]
        row_of = {self._found[row.key]: row for row in rows if row.key in self._found}
        new_before, waiting = dict[str, list[AbilityRow]](), list[AbilityRow]()
        for row in (row for row in rows if not row.offered):
            if row.key in self._found:
                new_before[row.key], waiting = waiting, []
            elif row.key in self.names:
                waiting.append(row)
        waiting += [row for row in rows if row.offered and row.key in self.names.keys() - self._found.keys()]
        table = dict[str, Skill]()
        for name, entry in getattr(self._old, family).items():
            if name not in row_of:
                table[name] = entry
                continue
            row = row_of[name]
            table |= {self.names[new.key]: self._entry(new, None) for new in new_before.get(row.key, [])}
            if row.key in self.names:
                table[self.names[row.key]] = self._entry(row, entry)
        return table | {self.names[new.key]: self._entry(new, None) for new in waiting}

    def _entry(self, row: AbilityRow, old: Skill | None) -> Skill:
        """Return a row's entry with its touched details changed. `old` is None for a new entry."""
        values: dict[str, Any] = {detail: _text_value(row.details[detail]) for detail in TEXT_DETAILS}
        values["damage"] = " ".join(values["damage"].split())
        values["reach"] = row.details["reach"] or None
        values["sustained"] = bool(row.details["sustained"])
        if row.details["dots"].isdecimal():
            values["dots"] = int(row.details["dots"][:9])
        if row.family == "signature_moves" and self._master(row):
            values["skill"] = self._master(row)
        if old is None and row.family == "signature_moves":
            old = SignatureMove(skill="", dots=self._rules.signature_move.starting_dots)
        touched = {detail: value for detail, value in values.items() if self.is_touched(row, detail)}
        return (old or Skill(dots=1)).model_copy(update=touched)

    def _with_masters_renamed(self, moves: dict[str, Skill]) -> dict[str, Skill]:
        """Return the moves, each following its master skill to any new name."""
        move_rows = {self._found.get(row.key): row for row in self._rows if row.family == "signature_moves"}
        masters = [row for row in self._rows if row.family != "signature_moves" and row.key in self.names]
        for old_name in self._old.signature_moves:
            move_row = move_rows.get(old_name)
            if move_row and (move_row.key not in self.names or self.is_touched(move_row, "skill")):
                continue
            name = self.names[move_row.key] if move_row else old_name
            master = next((row for row in masters if self._hangs_from(old_name, row)), None)
            if master and self.names[master.key] != self._found[master.key]:
                moves[name] = moves[name].model_copy(update={"skill": self.names[master.key]})
        return moves

    def _renamed_history(self) -> tuple[Change, ...]:
        """Return the history with each purchase following its skill to a new name, so that it can be undone."""
        renames = dict[tuple[Family, str], str]()
        for row in self._rows:
            if row.offered or not self._is_being_named(row):
                continue
            old = self._found.get(row.key, row.settled_name)
            new = self.names.get(row.key, row.settled_name)
            is_anothers = row.key not in self._found and find(old, getattr(self._old, row.family))
            if old and new and old != new and not is_anothers:
                renames[row.family, fold(old)] = new
        return tuple(
            change.model_copy(
                update={"skill": renames.get((change.family, fold(change.skill)), change.skill)}
            )
            for change in self._old.history
        )


def _past_names(row: AbilityRow) -> list[str]:
    """Return every name under which a row's entry may stand in the file, the likeliest first."""
    names = (row.name, *reversed(row.typed_names), row.saved_as, row.settled_name)
    return [name for name in names if name.strip()]


def _text_value(typed: str) -> str:
    """Return what the loader will read from a box. A box with only a comment gets a word to hold its place."""
    return prose(printed_words(typed), Place()) or ("…" if typed.strip() else "")
