"""Turning a sheet's fields into the keys and rows of a hero. The fields' names are part of the format."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count, takewhile
from typing import NamedTuple, NotRequired, TypedDict, TypeVar, cast, get_args

from generator.form_record import Values, dot_field
from generator.model.heroes.character import NUMBERS, Character
from generator.model.heroes.families import Family
from generator.model.heroes.form_fields import RowFields, line_kind, row_named_by
from generator.model.item import Prose
from generator.problems import Place
from generator.sources.guard import meant_for_players
from generator.sources.report import Report
from generator.sources.source import prose
from generator.text.numbers import whole_number
from generator.text.phrases import quoted
from generator.text.plain import UNPRINTABLE, BadValue, plain

_WORDS = ("name", "player", "speciality", "archetype", "disability")
_PROSE = {"story": "background", "notes": "notes"}
# A line's end that Markdown takes for a space
_RUNS_ON = re.compile(r"(?<=\S)\n(?=[^\s|>*+•-])(?!\d+[.)] )")
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


Value = TypeVar("Value")
FieldValue = str | int | None


class Details(TypedDict):
    """The keys of a skill or a move that its row has fields for."""

    dots: int
    skill: NotRequired[str]
    reach: NotRequired[str | None]
    damage: NotRequired[str]
    text: NotRequired[str]
    limits: NotRequired[str]
    sustained: NotRequired[bool]


class SheetRow(NamedTuple):
    """One skill, power or move on a sheet."""

    name: str
    family: Family
    details: Details
    listed: bool = False  # a skill that everyone has


class Sheet(NamedTuple):
    """All that a sheet says of a hero. Its rows and lines go by the names of their fields."""

    values: dict[str, FieldValue]  # by a character's keys
    rows: dict[str, SheetRow]
    equipment: dict[str, str]
    ties: dict[str, str]

    def words(self, key: str) -> str:
        """Return the text under one of the hero's keys, or "" if there is none."""
        return str(self.values.get(key) or "")


def read_sheet(fields: Values, place: Place, report: Report) -> Sheet:
    """Return what these fields say, and report any that cannot be read."""
    return _SheetReader(fields, place, report).sheet()


def with_its_lines(sheet: Sheet, made: Sheet) -> Sheet:
    """Return the sheet with each line break in the story and notes turned into a new paragraph.

    A player who presses Enter means it. Text that was already wrapped when the sheet was `made` is left
    alone.
    """
    unwrapped = (key for key in _PROSE.values() if not _RUNS_ON.search(made.words(key)))
    parted = {key: _RUNS_ON.sub("\n\n", sheet.words(key)) for key in unwrapped if key in sheet.values}
    return sheet._replace(values=sheet.values | parted)


def typed_text(value: str) -> Prose:
    """Return a field's text as a file can hold it, whichever viewer ended its lines."""
    return prose(UNPRINTABLE.sub("", _BREAKS.sub("\n", value)), Place())


class _SheetReader:
    """A reader of one sheet's fields, which reports each that is filled in wrongly."""

    def __init__(self, fields: Values, place: Place, report: Report) -> None:
        self.fields, self.place, self.report = fields, place, report

    def sheet(self) -> Sheet:
        said: dict[str, FieldValue] = {name: self._words(name) for name in _WORDS if name in self.fields}
        said |= {name: self._number(name) for name in NUMBERS if name in self.fields}
        said |= {key: self._prose(name) for name, key in _PROSE.items() if name in self.fields}
        sheet = Sheet(said, {}, {}, {})
        for name in self.fields:
            if (fields := row_named_by(name)) and (row := self._row(fields)):
                sheet.rows[name] = row
            elif kind := line_kind(name):
                lines, read = (sheet.ties, self._prose) if kind == "tie" else (sheet.equipment, self._words)
                if text := read(name):
                    lines[name] = text
        return sheet

    def _row(self, row: RowFields) -> SheetRow | None:
        """Return what one row says, or None if it has no name or cannot be read."""
        dots = (dot_field(row.dots, number) for number in count(1))
        ticks = [bool(self.fields[dot]) for dot in takewhile(self.fields.__contains__, dots)]
        name, kind, details = self._words(row.name), row.kind, self._details(row, sum(ticks))
        if not name:
            if row.spare and any(details.values()):
                message = f"spare {kind} row {row.place} is filled in, but has no name"
                self._complain(message, "name it, or clear the row")
            return None
        if not all(ticks[: sum(ticks)]):
            message = f"the dots of {quoted(name)} have a gap, so it is not clear how many are meant"
            self._complain(message, "tick them from the left")
        family: Family = "signature_moves" if kind == "move" else "skills"
        if kind == "power":
            families = [family for family, tick in row.powers.items() if self.fields.get(dot_field(tick, 1))]
            if len(families) != 1:
                message = f"{quoted(name)} is marked as {'more than one' if families else 'no'} kind of power"
                self._complain(message, "tick just one of gadget, science and magic")
                return None
            family = families[0]
        return SheetRow(name, family, details, kind in ("default", "untrained"))

    def _details(self, row: RowFields, dots: int) -> Details:
        """Return the details that this row has fields for."""
        ranged, area, sustained = (dot_field(tick, 1) for tick in (row.ranged, row.area, row.sustained))

        def reach(_: str) -> str | None:
            """Return the reach that is ticked. An area has a range too, so it wins."""
            return "area" if self.fields.get(area) else "ranged" if self.fields.get(ranged) else None

        readers: dict[str, tuple[str, Callable[[str], object]]] = {
            "skill": (row.master_skill, self._words),
            "reach": (ranged, reach),
            "damage": (row.damage, self._words),
            "text": (row.text, self._prose),
            "limits": (row.limits, self._prose),
            "sustained": (sustained, self.fields.get),
        }
        said = {detail: read(name) for detail, (name, read) in readers.items() if name in self.fields}
        return cast(Details, {"dots": dots} | said)

    def _text(self, name: str) -> str:
        return typed_text(str(self.fields[name]))

    def _prose(self, name: str) -> str:
        return prose(meant_for_players(self._text(name)), self.place)

    def _words(self, name: str) -> str:
        return self._checked(name, plain) or ""

    def _number(self, name: str) -> int | None:
        """Return the number in a field, within the bounds of its key, or the default if it is empty."""
        field = Character.model_fields[name]
        if not self._text(name).strip():
            empty: int | None = field.default
            return empty
        # An optional number keeps its bounds inside its type.
        bounds = field.metadata or get_args(get_args(field.annotation)[0])[1].metadata
        most = next(bound.le for bound in bounds if hasattr(bound, "le"))
        return self._checked(name, partial(whole_number, least=0, most=most))

    def _checked(self, name: str, read: Callable[[str], Value]) -> Value | None:
        """Return what `read` makes of a field's text, or report the fault and return None."""
        try:
            return read(self._text(name))
        except BadValue as bad:
            self._complain(f"{name.replace('_', ' ')} {bad.message}", bad.hint)
            return None

    def _complain(self, message: str, hint: str) -> None:
        self.report.add(self.place.problem(message, f"on the sheet, {hint}"))
