"""Settling experience or hero points, so that each change to them is counted once."""

from dataclasses import dataclass

from generator.importing.filled_sheets.conflicts import Resolver
from generator.text.remedies import Remedy, choosing


@dataclass(frozen=True)
class Total:
    """One total, experience or hero points, as the sheet, the file and the history each have it."""

    base: int  # on the sheet, when it was made or last imported
    sheet: int
    file: int
    moved: int | None  # by the history since then; None if that is unknown
    price: int  # of what the sheet buys and the file lacks
    held: int  # the price of what the sheet buys and the file has already

    @property
    def spent(self) -> int:
        """The points that the player has taken off on the sheet. It is negative if they have added some."""
        return self.base - self.sheet

    @property
    def due(self) -> int:
        """The part of what was spent on the sheet that the file has not paid already."""
        least, most = sorted((0, self.spent))
        unpaid = self.spent - self.held
        if self.spent > 0:  # the points go first on what is new
            unpaid = max(unpaid, self.price)
        return min(max(unpaid, least), most)

    @property
    def doubtful(self) -> int:
        """The points that are due but buy nothing, and that the GM may already have changed by hand in the file."""
        unexplained = self.base + self.moved - self.file - self.held if self.moved is not None else 0
        least, most = sorted((0, self.due - min(max(self.price, 0), max(self.due, 0))))
        return min(max(unexplained, least), most)


def settled(what: str, total: Total, resolver: Resolver) -> int:
    """Return the total that the hero is left with, and report a conflict if that cannot be told."""
    file, both = total.file, total.file - total.due
    if not total.due or _is_counted(total, resolver):
        return file
    in_doubt = resolver.unrecorded and total.doubtful and both + total.doubtful >= 0
    if in_doubt and resolver.keep not in ("sheet", "file"):
        message = (
            f"conflict: {what} has changed in the file by {-total.doubtful:+} outside its history, "
            "which may be from an earlier import of this sheet"
        )
        first = f"write {both + total.doubtful} in the file if so, or {max(both, 0)} if not, and "
        resolver.complain(message, choosing("keep", "file").within(first))
        return file
    may_be_older = resolver.again and total.spent < 0
    if both >= 0 and (resolver.keep == "both" or (_is_plain(total, resolver) and not may_be_older)):
        return resolver.taken(what, file, both)
    message = resolver.both_changed(what, total.base, total.sheet, file)
    if may_be_older:
        message += ", so this may be an older copy"
    elif file == total.base:
        message += " after the changes in its history"
    elif file == total.sheet:
        message = f"{what} has gone from {total.base} to {file} on the sheet and in the file, but for different things"
    hint = choosing("keep", "sheet", "file")
    if both >= 0:
        result = f" to count both changes and leave {both}"
        hint = Remedy(
            f"{hint}, or --keep both{result}", f"{hint.in_app}, or {choosing('keep', 'both').in_app}{result}"
        )
    return resolver.taken(what, file, total.sheet) if resolver.sheet_wins(message, hint) else file


def _is_counted(total: Total, resolver: Resolver) -> bool:
    """Return whether the sheet buys nothing, and only repeats a change that the file has had already."""
    if total.price > 0:
        return False
    repeats_an_edit = not resolver.again and total.moved == total.file - total.sheet
    return repeats_an_edit or (total.sheet == total.file and total.spent < 0)


def _is_plain(total: Total, resolver: Resolver) -> bool:
    """Return whether the sheet's change to a total can simply be applied, as no change in the file competes."""
    paid = total.spent - total.due
    in_step = total.file == total.base - paid and total.moved in (0, -paid)
    return in_step or (resolver.again and total.moved == 0 and total.due == total.price)
