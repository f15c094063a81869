"""This module records where a document's parts fell when it was set, so that a few pages can be set again alone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Start(NamedTuple):
    """A page that can be set without the pages before it, because a section or a whole block begins it."""

    pages: int  # How many pages come before it.
    folio: int  # The number printed on the page before it.
    numbering: str
    part: int  # The place of its section or deck in the document.
    block: str = ""  # The id of the block that begins it, unless it is the section's first page.
    pages_in_part: int = 0  # How many pages of its section come before it.


class Paging(NamedTuple):
    """Where the parts of a document fell. Pages are counted from 0."""

    starts: Sequence[Start]
    folios: Mapping[str, str]  # The printed page number of each id.
    pages: Mapping[str, int]  # The page on which the element with each id begins.

    def start_for(self, wanted: range) -> Start:
        """Return the latest place, at or before the wanted pages, from which the document can be set again."""
        return [start for start in self.starts if start.pages <= wanted.start][-1]

    def is_needed(self, id: str, wanted: range) -> bool:
        """Return whether the part with this id must be composed to set the wanted pages again.

        A part that began on the page after them is needed too, since a cut may have made room for it.
        """
        return id not in self.pages or self.start_for(wanted).pages <= self.pages[id] <= wanted.stop
