"""What a preflight finds."""

from collections.abc import Iterable
from typing import NamedTuple

_MOST_PAGES_NAMED = 8

# The remedy for a fault that our own setting should have prevented.
SET_BY_US = "look for it in your own templates, or report it with your campaign"


class Fault(NamedTuple):
    where: str
    message: str
    hint: str
    in_gutter: bool = False


def gathered(faults: Iterable[Fault]) -> list[Fault]:
    """A fault of many pages is said once."""
    pages: dict[Fault, dict[str, None]] = {}
    for fault in faults:
        pages.setdefault(fault._replace(where=""), {})[fault.where] = None
    return [fault._replace(where=_named(list(places))) for fault, places in pages.items()]


def _named(pages: list[str]) -> str:
    more = len(pages) - _MOST_PAGES_NAMED
    named = ", ".join(pages[:_MOST_PAGES_NAMED]) + f" and {more} more" * (more > 0)
    return f"page{'s' * (len(pages) > 1)} {named}" if named[:1].isdigit() else named
