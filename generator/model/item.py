"""What every item of a campaign has."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, GetCoreSchemaHandler, SkipValidation
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema, core_schema

from generator.problems import Place
from generator.rules.rulebook import Record

ItemData = Mapping[str, object]  # an item's keys, with text, numbers, lists and tables as values


class LocatedText(str):
    """Text that knows where its first line stands."""

    place = Place()
    offsets: tuple[int, ...] = ()  # how far below `place` each line stands, where comments have been cut
    unfolded: "LocatedText | None" = None  # the same words on the lines of the file, if YAML has joined those

    @classmethod
    def at(cls, text: str, place: Place, offsets: tuple[int, ...] = ()) -> Self:
        """Return this text as standing at `place`, with each line's offset from there if lines were cut."""
        prose = cls(text)
        prose.place = place
        if offsets:
            prose.offsets = offsets
        return prose

    def place_of(self, line: int, before: str = "") -> Place:
        """Return where a line of this text, counted from 0, stands in its file.

        If YAML has folded the text, `before` gives the words that come before the spot on that line.
        """
        if not self.place.line:
            return self.place
        if typed := self.unfolded:
            word = self._words_above[min(line, self.count("\n"))] + len(f"{before}.".split()) - 1
            return typed.place_of(bisect_right(typed._words_above, word) - 1)
        known = min(line, len(self.offsets) - 1)
        return Place(
            self.place.file, self.place.line + line + (self.offsets[known] - known if known > 0 else 0)
        )

    @cached_property
    def _words_above(self) -> list[int]:
        """For each line, the number of words on the lines above it."""
        return list(accumulate((len(line.split()) for line in self.split("\n")[:-1]), initial=0))

    def after(self, start: int) -> Self:
        """Return the text from the character at `start` on, with its places."""
        line = self.count("\n", 0, start)
        offsets = tuple(offset - self.offsets[line] for offset in self.offsets[line:])
        return self.at(self[start:], self.place_of(line), offsets)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def keep_place(value: object, check: core_schema.ValidatorFunctionWrapHandler) -> LocatedText:
            return value if isinstance(value, cls) else cls(check(value))

        return core_schema.no_info_wrap_validator_function(keep_place, core_schema.str_schema())


class Prose(LocatedText):
    """Text that is printed as Markdown."""


class Picture(LocatedText):
    """The path of an image. Once loaded, it runs from the campaign's folder, with forward slashes."""


class GmOnly:
    """Marks a field that players must never see. Their view of an item has its default instead."""


class OnCard:
    """Marks a field of the GM's that a published deck still shows, since a card is no use without it."""


GmProse = Annotated[Prose, GmOnly]


class Item(Record):
    """What every hero, foe, scene, handout, session and chapter has: an id, a secret and a place."""

    body: ClassVar[str] = "text"  # the key that the body of a .md file stands for

    id: str = Field(
        default="", description="What other files and commands call this. By default, the file's name."
    )
    secret: GmProse = Field(default=Prose(), description="For the GM's eyes. Never in a player's file.")
    place: Annotated[Place, SkipValidation, SkipJsonSchema()] = Place()


def prose_in(value: object) -> Iterator[Prose]:
    """Yield every text in a value that is printed as Markdown, however deep it lies."""
    if isinstance(value, Prose):
        yield value
    elif isinstance(value, Record):
        yield from prose_in(tuple(field for name, field in value if name not in ("place", "id", "history")))
    elif isinstance(value, Mapping):
        yield from prose_in(tuple(value.values()))
    elif isinstance(value, tuple):
        for entry in value:
            yield from prose_in(entry)
