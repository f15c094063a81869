"""Finding a sheet's rows of headings, and what each column holds."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from generator.importing.items.key_labels import MODELS, key_for
from generator.importing.spreadsheets.cells import CellRow, Continued
from generator.sources.items import name_key
from generator.text.names import find, fold
from generator.text.numbers import is_number

_SKILL_COLUMN = re.compile(r"skills? ?[:–-] ?(\D.*)|(.+?) ?\(skill\)", re.IGNORECASE)
_DOTS_COLUMN = re.compile(r"(?:skill ?\d* ?)?(?:dots?|bonus) ?\d*", re.IGNORECASE)


class Column(NamedTuple):
    """One column of a table. It is not used if it has no key, no skill and no dots."""

    heading: str
    key: str = ""  # the key that its cells are values of
    skill: str = ""  # the skill whose dots it holds
    is_dots: bool = False  # whether it holds the dots of whatever is named in the column before it


def columns_of(header: CellRow, kind: str, known_skills: Collection[str]) -> list[Column]:
    """Say what each column holds. A heading names a skill only if it says so or the skill is known.

    A number under any other heading may be an age or a height.
    """
    model, headings = MODELS[kind], [" ".join(cell.split()) for cell in header.cells]
    keys = [key_for(model, heading) or "" for heading in headings]
    has_two_names = kind == "characters" and keys.count("name") > 1
    columns = []
    for heading, key in zip(headings, keys, strict=True):
        if has_two_names and fold(heading) == "name":  # beside “Character”, “Name” is the player's
            columns.append(Column(heading, "player"))
        elif kind != "encounters" and (marked := _SKILL_COLUMN.fullmatch(heading)):
            columns.append(Column(heading, skill=marked[1] or marked[2]))
        elif kind != "encounters" and not key and find(heading, known_skills):
            columns.append(Column(heading, skill=heading))
        else:
            columns.append(Column(heading, key, is_dots=not key and bool(_DOTS_COLUMN.fullmatch(heading))))
    return columns


def known_headings(cells: Sequence[str]) -> int:
    """Count the cells that are headings, for the kind of item that has the most of them."""
    return max(headings_for(kind, cells) for kind in MODELS)


def headings_for(kind: str, cells: Sequence[str]) -> int:
    """Count the cells that are headings for this kind of item. It is 0 unless one heads the names."""
    model = MODELS[kind]
    keys = {key_for(model, cell.strip(' "')) for cell in cells if cell} - {None}
    return len(keys) if keys & {name_key(model), "id"} else 0


def with_headings_joined(rows: list[CellRow]) -> list[CellRow]:
    """Join headings that take two rows, such as “Str” and “Will” under “Attributes”, into one row."""
    joined = rows[:1]
    for row in rows[1:]:
        above = joined[-1]
        cells = [lower or upper for upper, lower in zip_longest(above.cells, row.cells, fillvalue="")]
        known_above = known_headings(above.cells) if _has_no_numbers(row) and _has_no_numbers(above) else 0
        own = [cell for cell in row.cells if not isinstance(cell, Continued)]
        if known_above and known_headings(cells) > known_above and not known_headings(own):
            joined[-1] = CellRow(row.number, cells)
        else:
            joined.append(row)
    return joined


def header_positions(rows: list[CellRow]) -> list[int]:
    """Return the index of each row of headings. A title, or a hero called Will, has too few to count."""
    known = [known_headings(row.cells) if _has_no_numbers(row) else 0 for row in rows]
    filled = [len([cell for cell in row.cells if cell]) for row in rows]
    found = [position for position, count in enumerate(known) if count >= 2]
    if not found and any(known):  # take the fullest row, since a title may be the one word “Heroes”
        return [max((position for position, count in enumerate(known) if count), key=filled.__getitem__)]
    return found[:1] + [position for position in found[1:] if known[position] > filled[position] / 2]


def _has_no_numbers(row: CellRow) -> bool:
    return not any(is_number(cell) for cell in row.cells[:50] if len(cell) < 5)
