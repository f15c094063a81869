"""The names of a fillable sheet's fields, for the template that writes them and the importer that reads them.

Players keep their forms for years, so a name never changes. docs/templates.md lists them.
"""

import re
from typing import NamedTuple

from generator.model.heroes.families import FAMILIES, POWERS, Family

_SPARE = "new_"
_ROW = re.compile(rf"(skill|default|untrained|move|power)_({_SPARE})?(.+)_name")
_DOT = re.compile(r".+_dots_\d+")
_LINE = re.compile(rf"(equipment|tie)_(?:{_SPARE})?\d+")


class RowFields(NamedTuple):
    """The names of the fields in one row of skills, powers or moves."""

    kind: str  # a family's `row`, or the listing of a skill that everyone has
    place: int | str
    spare: bool
    name: str
    dots: str
    master_skill: str
    damage: str
    text: str
    limits: str
    ranged: str
    area: str
    sustained: str
    powers: dict[Family, str]  # the tick for each


def line_field(kind: str, place: int | str, spare: bool = False) -> str:
    """Return the name of one line's field, such as `equipment_3` or, for a spare line, `equipment_new_1`."""
    return f"{kind}_{_SPARE if spare else ''}{str(place).lower().replace(' ', '_')}"


def row_fields(kind: str, place: int | str, spare: bool = False) -> RowFields:
    """Return the names of a row's fields. `place` is its number, or the name of a skill that everyone has."""
    row = line_field(kind, place, spare)
    parts = [f"{row}_{part}" for part in RowFields._fields[3:-1]]
    powers = {family: f"{row}_{FAMILIES[family].tick}" for family in POWERS}
    return RowFields._make([kind, place, spare, *parts, powers])


def row_named_by(field: str) -> RowFields | None:
    """Return the row whose name this field holds, or None if it holds something else."""
    match = _ROW.fullmatch(field)
    return row_fields(match[1], match[3], bool(match[2])) if match else None


def is_dot(field: str) -> bool:
    """Return whether this field is one dot of a row."""
    return bool(_DOT.fullmatch(field))


def line_kind(field: str) -> str | None:
    """Return "equipment" or "tie" if the field is such a line, and otherwise None."""
    match = _LINE.fullmatch(field)
    return match[1] if match else None
