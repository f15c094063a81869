"""What was read from a file, with its line numbers, before it is validated as a model."""

from contextlib import suppress
from typing import Any, TypeVar

from pydantic import ValidationError

from generator.problems import Place
from generator.rules.rulebook import Record
from generator.sources.report import Report
from generator.text.names import fold
from generator.text.near_misses import suggest
from generator.text.remedies import Remedy

Model = TypeVar("Model", bound=Record)

Key = str | int  # a field's name, or a name or number in a table

REMOVE = "remove"
REMOVED = object()


class Draft(dict[Key, Any]):
    """The values that were read for one record, with the line of each. A refused value leaves only its line."""

    __slots__ = ("lines", "place")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.lines: dict[Key, int] = {}

    def at(self, *path: Key) -> Place:
        """Return where the value at the end of `path` was written, or else the nearest value that holds it."""
        value: Any = self
        place = self.place
        with suppress(AttributeError, LookupError):
            for step in path:
                place = Place(place.file, value.lines[step])
                value = value[step]
        return place

    def over(self, base: "Draft", report: Report) -> "Draft":
        """Return `base` with this draft's keys laid over it, table by table. Names keep their spelling in `base`."""
        merged = Draft(self.place)
        merged.update(base)
        spelt = {fold(str(key)): key for key in base}
        for typed, line in self.lines.items():
            key = spelt.get(fold(str(typed)), typed)
            merged.lines[key] = line
            new, old = self.get(typed), base.get(key)
            if new is REMOVED and merged.pop(key, None) is None:
                hint = suggest(str(typed), map(str, base))
                report.add(self.at(typed).problem(f"there is no “{typed}” to remove", hint))
            elif typed in self and new is not REMOVED:
                merged[key] = new.over(old or Draft(new.place), report) if isinstance(new, Draft) else new
        return merged


class Entries(list[object]):
    """The values of a list, with the line of each."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []

    def add(self, value: object, line: int) -> None:
        self.append(value)
        self.lines.append(line)


def finish(model: type[Model], draft: Draft, report: Report) -> Model | None:
    """Make a record from a draft, and report what is wrong with it. Return None if it cannot be made.

    Missing text is reported and then left empty, so that the other checks can still run.
    """
    try:
        return model.model_validate(draft)
    except ValidationError as error:
        errors = error.errors()
    for fault in errors:
        *path, key = fault["loc"] or ("",)
        if fault["type"] == "missing":
            holder = fault["input"]
            if key not in holder.lines:
                owner = f"“{path[-1]}”" if path and isinstance(path[-1], str) else "this entry"
                owner = owner if path else f"this {model.__name__.lower()}"
                hint = Remedy(f"add “{key}:” and its value", in_app=f"fill in its {key}")
                report.add(draft.at(*path).problem(f"{owner} has no “{key}”", hint))
            holder[key] = ""
        elif fault["type"] == "too_short":
            report.add(draft.at(*path, key).problem(f"“{key}” cannot be empty", "keep at least one entry"))
        elif fault["type"] == "value_error":  # a model's validator raises ValueError(message, hint)
            report.add(draft.at(*path, key).problem(*fault["ctx"]["error"].args))
        else:
            report.add(draft.at(*path, key).problem(fault["msg"], f"change “{key}”"))
    with suppress(ValidationError):
        return model.model_validate(draft)
    return None
