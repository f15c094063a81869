"""The faults that a preflight finds."""

from collections.abc import Iterable
from typing import NamedTuple

_MOST_PAGES_NAMED = 8

# The remedy for a fault that our own layout should have prevented.
SET_BY_US = "look for it in your own templates, or report it with your campaign"


class Fault(NamedTuple):
    """One reason why a shop would turn a file down, with its remedy."""

    where: str
    message: str
    hint: str
    in_gutter: bool = False


def gathered(faults: Iterable[Fault]) -> list[Fault]:
    """Merge the faults that are the same on several pages into one that names those pages."""
    pages: dict[Fault, dict[str, None]] = {}
    for fault in faults:
        pages.setdefault(fault._replace(where=""), {})[fault.where] = None
    return [fault._replace(where=_named(list(places))) for fault, places in pages.items()]


def _named(pages: list[str]) -> str:
    """Name some pages, as in “pages 3, 4 and 2 more”. A place such as “back cover” is named as it is."""
    more = len(pages) - _MOST_PAGES_NAMED
    named = ", ".join(pages[:_MOST_PAGES_NAMED])
    if more > 0:
        named += f" and {more} more"
    if not named[:1].isdigit():
        return named
    return f"pages {named}" if len(pages) > 1 else f"page {named}"
