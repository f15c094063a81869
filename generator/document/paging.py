"""This module records where a document's parts fell when it was set, so that a few can be set again alone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Start(NamedTuple):
    """How the pages stood when a section or a deck began."""

    pages: int  # How many pages came before it.
    folio: int  # The number printed on the page before it.
    numbering: str


class Paging(NamedTuple):
    """Where each part of a document began, and the page number of each id."""

    starts: Sequence[Start]  # One for each section or deck.
    folios: Mapping[str, str]
