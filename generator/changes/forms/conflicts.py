"""Settling one value between a sheet as it was made, the sheet as it came back, and the file."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from generator.problems import Place
from generator.sources.report import Report, quoted

Keep = Literal["sheet", "file", "both"]


class Difference(NamedTuple):
    what: str
    old: Any
    new: Any


def worded(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int) else quoted(value) if value else "nothing"


@dataclass
class Verdicts:
    """`keep` is the GM's answer to a conflict. Without one, a conflict is a problem."""

    place: Place
    report: Report
    keep: Keep | None = None
    differences: list[Difference] = field(default_factory=list)

    def value(self, what: str, made: Any, sheet: Any, file: Any) -> Any:
        if sheet in (made, file):
            return file
        if file != made and not self.sheet_wins(_both_changed(what, made, sheet, file)):
            return file
        return self.taken(what, file, sheet)

    def total(
        self, what: str, made: int | None, sheet: int | None, file: int | None, moved: int, buys: bool
    ) -> Any:
        """`moved` is what the history has added since the sheet was made. A sheet `buys` what the file lacks."""
        agreed = sheet == made or (sheet == file and not (moved and buys))
        if made is None or sheet is None or file is None or agreed or (file == made and not moved):
            return self.value(what, made, sheet, file)
        if file == sheet + moved:  # an earlier import has counted it
            return file
        both = file + sheet - made
        if self.keep == "both" and both >= 0:
            return self.taken(what, file, both)
        message = _both_changed(what, made, sheet, file)
        if file == made:
            message += " after the changes in its history"
        elif file == sheet:
            message = f"{what} has gone from {made} to {file} on the sheet and in the file, but for different things"
        offer = f", or --keep both to count both changes and leave {both}" * (both >= 0)
        return self.taken(what, file, sheet) if self.sheet_wins(message, offer) else file

    def sheet_wins(self, conflict: str, offer: str = "") -> bool:
        if self.keep not in ("sheet", "file"):
            hint = f"make the two agree, or add --keep sheet or --keep file{offer}"
            self.complain(f"conflict: {conflict}", hint)
        return self.keep == "sheet"

    def taken(self, what: str, old: Any, new: Any) -> Any:
        if old != new:
            self.differences.append(Difference(what, old, new))
        return new

    def complain(self, message: str, hint: str) -> None:
        self.report.add(self.place.problem(message, hint))


def _both_changed(what: str, made: Any, sheet: Any, file: Any) -> str:
    return (
        f"{what} was {worded(made)} when the sheet was made, "
        f"and is now {worded(sheet)} on the sheet but {worded(file)} in the file"
    )
