"""What an edition is: the documents that it needs, and the step that turns them into its files."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import cached_property
from typing import NamedTuple

from generator.build.orders import Order
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, Variables, find_aids
from generator.problems import Problem
from generator.publish.adventures.covers import cover_design
from generator.publish.adventures.volume import Volume, volume_of
from generator.publish.book import Book

GM_ONLY = "For the GM only"


class EditionFiles(NamedTuple):
    """The files of a finished edition, by their paths from the output folder."""

    files: Mapping[str, bytes]
    notes: Mapping[str, str]  # what to tell the user about each file or folder
    faults: tuple[Problem, ...] = ()


class Edition(NamedTuple):
    """One form in which a book or its deck is published."""

    about: str
    orders: Sequence[Order]  # editions that order the same path share the work
    finish: Callable[..., EditionFiles]  # it is given what each order made, in the same order
    gm: bool = False  # whether it shows what players should not see


def marked_for_gm(words: str) -> str:
    """Put “For the GM only” before a description, unless it starts so already."""
    return words if words.startswith(GM_ONLY) else f"{GM_ONLY}: {words}"


class Publisher:
    """A book, with the choices and the tools that all of its editions are made with.

    `trim` and `interior` are given only to override the book's own.
    """

    def __init__(
        self, book: Book, pool: Executor, trim: str | None = None, interior: str | None = None
    ) -> None:
        self.book, self.pool = book, pool
        self.trim = trim or book.details.trim
        self.interior = interior or book.details.interior
        self.composer = Composer(book.parts)

    @property
    def warnings(self) -> list[Problem]:
        """The warnings about the prose that has been set so far."""
        return self.composer.setter.warnings

    def aid(self, name: str) -> Aid:
        """Find a template by name. Only the text of a book for GMs is given secrets, whatever a header says."""
        return self._aids[name]._replace(gm=self.book.gm and name == self.book.template)

    def order(self, file: str, template: str, **context: object) -> Order:
        """Order a file of the book's folder, made by this template with these variables."""
        aid = self.aid(template)
        variables: dict[str, object] = {"cover": self._cover, **context}
        if aid.gm:
            # Listing the editions needs no volume, so it is gathered only when the template asks.
            variables["gather_volume"] = lambda: self._volume
        return Order(f"{self.book.folder}/{file}", aid, variables)

    def order_text(self, file: str, **context: object) -> Order:
        """Order a file that holds the text of the book itself."""
        return self.order(file, self.book.template, **context)

    @cached_property
    def _aids(self) -> dict[str, Aid]:
        return self.composer.aids | find_aids(self.composer.folders, "editions")

    @cached_property
    def _cover(self) -> Variables:
        return cover_design(self.book.details.title) if self.book.sessions else {}

    @cached_property
    def _volume(self) -> Volume:
        return volume_of(self.composer)
