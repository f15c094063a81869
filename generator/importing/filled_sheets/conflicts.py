"""Settling one value from three: the sheet as it was, the sheet as it came back, and the hero's file."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from generator.problems import Place
from generator.sources.report import Report
from generator.text.phrases import quoted
from generator.text.remedies import choosing

Keep = Literal["sheet", "file", "both"]
Value = TypeVar("Value")

_CHOOSE_A_SIDE = choosing("keep", "sheet", "file").within("make the two agree, or ")


class Difference(NamedTuple):
    """One change that an import makes, for its preview."""

    what: str
    old: object
    new: object


def worded(value: object) -> str:
    """Return a value as a message shows it: a number, yes or no, quoted text, or “nothing”."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int) else quoted(str(value)) if value else "nothing"


@dataclass
class Resolver:
    """The judge of each value in one import, which notes the changes that it takes and reports conflicts.

    `keep` is the GM's answer to any conflict. Without an answer, a conflict stops the import.
    """

    place: Place
    report: Report
    keep: Keep | None = None
    again: bool = False  # whether the sheet is compared with an earlier import of it
    unrecorded: bool = False  # whether it may have had an import that is not in the history
    made_when: str = ""  # the moment that the sheet is compared with, if it is not a fillable one
    differences: list[Difference] = field(default_factory=list)

    def value(self, what: str, made: Value, sheet: Value, file: Value) -> Value:
        """Return the sheet's value if only the sheet has changed it, and the file's if the sheet has not."""
        if sheet in (made, file):
            return file
        if file != made and not self.sheet_wins(self.both_changed(what, made, sheet, file)):
            return file
        return self.taken(what, file, sheet)

    def both_changed(self, what: str, made: object, sheet: object, file: object) -> str:
        """Return a sentence that says how the sheet and the file have each changed one value."""
        when = self.made_when or ("the sheet was last imported" if self.again else "the sheet was made")
        return (
            f"{what} was {worded(made)} when {when}, "
            f"and is now {worded(sheet)} on the sheet but {worded(file)} in the file"
        )

    def sheet_wins(self, conflict: str, hint: str = _CHOOSE_A_SIDE) -> bool:
        """Return whether the GM chose the sheet's side of a conflict. Report it if they have not chosen."""
        if self.keep not in ("sheet", "file"):
            self.complain(f"conflict: {conflict}", hint)
        return self.keep == "sheet"

    def taken(self, what: str, old: object, new: Value) -> Value:
        """Note that a value changes from `old` to `new`, and return `new`."""
        if old != new:
            self.differences.append(Difference(what, old, new))
        return new

    def complain(self, message: str, hint: str) -> None:
        """Report a problem that stops the import."""
        self.report.add(self.place.problem(message, hint))
