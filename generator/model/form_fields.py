"""The names of a fillable sheet's fields, for the template that writes them and the importer that reads them.

Players keep their forms for years, so a name never changes. docs/templates.md lists them.
"""

import re
from typing import NamedTuple

from generator.model.families import FAMILIES, POWERS, Family

_SPARE = "new_"
_ROW = re.compile(rf"(skill|default|untrained|move|power)_({_SPARE})?(.+)_name")
_DOT = re.compile(r".+_dots_\d+")
_LINE = re.compile(rf"(equipment|tie)_(?:{_SPARE})?\d+")


class RowFields(NamedTuple):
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
    return f"{kind}_{_SPARE * spare}{str(place).lower().replace(' ', '_')}"


def row_fields(kind: str, place: int | str, spare: bool = False) -> RowFields:
    """`place` is the row's number or, for a skill that everyone has, its name."""
    row = line_field(kind, place, spare)
    parts = [f"{row}_{part}" for part in RowFields._fields[3:-1]]
    powers = {family: f"{row}_{FAMILIES[family].tick}" for family in POWERS}
    return RowFields._make([kind, place, spare, *parts, powers])


def row_named_by(field: str) -> RowFields | None:
    """The row whose name this field holds."""
    match = _ROW.fullmatch(field)
    return row_fields(match[1], match[3], bool(match[2])) if match else None


def is_dot(field: str) -> bool:
    return bool(_DOT.fullmatch(field))


def line_kind(field: str) -> str | None:
    """Whether the field is a line of equipment or a tie."""
    match = _LINE.fullmatch(field)
    return match[1] if match else None
