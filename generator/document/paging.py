"""Where a document's parts fell when it was set, so that a few of them can be set again alone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Start(NamedTuple):
    pages: int  # before it
    folio: int  # of the page before
    numbering: str


class Paging(NamedTuple):
    starts: Sequence[Start]  # of each section or deck
    folios: Mapping[str, str]  # by id
