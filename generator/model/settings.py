"""The keys of `campaign.yaml`, and those that describe a book, which a session has too."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from generator.model.item import LocatedText, Picture, Prose
from generator.rules.rulebook import Positive, Record
from generator.text.lengths import CARD_SIZES, millimetres, read_card_size, size_name
from generator.text.numbers import within

FORMAT = 2
_MOST_DRIFT = 10  # millimetres
_THICKEST_SPINE = 100


@dataclass(frozen=True)
class ReadBy:
    """A mark on a field, with the function that turns what the user typed into the field's value.

    The function raises BadValue to refuse the text.
    """

    read: Callable[[str], object]


def _drift(typed: str) -> float:
    return within(millimetres(typed), -_MOST_DRIFT, _MOST_DRIFT, typed, " mm")


def _spine_width(typed: str) -> float:
    return within(millimetres(typed), 1, _THICKEST_SPINE, typed, " mm")


def _card_size(typed: str) -> str:
    measured = str(read_card_size(typed))
    return size_name(measured, CARD_SIZES) or measured


Paper = Literal["a4", "letter"]
Trim = Literal["a4", "letter", "a5", "6x9"]
Interior = Literal["colour", "premium-colour", "black-and-white"]
Drift = Annotated[float, ReadBy(_drift)]


class Offset(Record):
    """How far to move the backs of cards, to make up for a printer's drift between the two sides."""

    right: Drift = Field(
        default=0, description="Millimetres to move the backs to the right; negative for left."
    )
    down: Drift = Field(default=0, description="Millimetres to move the backs down; negative for up.")


class Cards(Record):
    """The size of the cards, and how their backs are printed."""

    size: Annotated[str, ReadBy(_card_size)] = Field(
        default="poker",
        description="poker, tarot, index, or a width and height.",
        examples=[*CARD_SIZES, "63x88mm"],
    )
    backs: Literal["none", "long-edge", "short-edge", "fold"] = Field(
        default="none", description="Fronts only, two-sided with that flip edge, or fold-over."
    )
    offset: Offset = Field(default=Offset.model_construct(), description="From `hyootrd build calibration`.")

    @property
    def like(self) -> str:
        """The name of the largest standard card that fits within these cards, whose type sizes they borrow."""
        size = read_card_size(self.size)
        return next((name for name in reversed(CARD_SIZES) if size.holds(CARD_SIZES[name])), "poker")


class Spine(Record):
    """The spine's width as a shop's cover template gives it, for a shop that publishes no formula."""

    pages: Positive = Field(description="The number of pages that the template was made for.")
    width: Annotated[float, ReadBy(_spine_width)] = Field(description="Such as 0.215in or 5.5mm.")


class BookDetails(Record):
    """What a book's cover and credits say, and how the book is printed. The defaults are the guide's."""

    title: str = Field(default="Players’ Guide", description="The title of the guide.")
    subtitle: str = Field(default="", description="A line under the title.")
    author: str = Field(default="", description="For the cover and the credits.")
    publisher: str = Field(default="", description="For the title page.")
    credits: Prose = Field(default=Prose(), description="Copyright and thanks, for the credits page.")
    blurb: Prose = Field(default=Prose(), description="For the back cover.")
    isbn: str = Field(default="", description="For the credits page, the barcode and the e-book.")
    cover: Picture | None = Field(default=None, description="A picture for the front cover.")
    trim: Trim = Field(default="6x9", description="The page size for `publish`.")
    interior: Interior | None = Field(
        default=None, description="How a print shop prints the pages.", examples=list(get_args(Interior))
    )
    spine: Spine | None = Field(default=None, description="From DriveThruRPG's cover template.")


class SessionBook(BookDetails):
    """The `book:` keys of a session, for publishing it as an adventure.

    The author, publisher, credits, trim and interior are the campaign's, unless the session gives its own.
    """

    title: str = Field(default="", description="The title of the book. By default, the session's.")
    premise: Prose = Field(
        default=Prose(), description="The adventure in a few lines, for the GM who runs it."
    )
    heroes: str = Field(default="", description="How many heroes it suits, such as 3 to 5.")
    length: str = Field(
        default="", description="Such as one evening. By default, the scenes' times added up."
    )


class ItemOrder(Record):
    """The order that the user chose. Whatever is not listed comes after what is."""

    sessions: tuple[LocatedText, ...] = Field(default=(), description="Ids of sessions, first to last.")
    chapters: tuple[LocatedText, ...] = Field(default=(), description="Ids of chapters, first to last.")


class Settings(Record):
    """The settings of a campaign."""

    spellings: ClassVar = {"name": "title"}

    format: Annotated[int, Field(ge=1)] = Field(
        default=FORMAT, description="The version of these files' format."
    )
    title: str = Field(
        default="Old Time Radio Drama", description="The campaign's name, printed on every aid."
    )
    paper: Paper = Field(default="a4", description="The paper in your printer.")
    seed: str = Field(default="1938", description="Any number or word. It fixes every pre-rolled die.")
    theme: str = Field(default="default", description="default, ink-saver, large-print or one of your own.")
    language: str = Field(default="en", description="The language of your text, such as en, en-GB or pl.")
    masthead: str = Field(default="Radio Times", description="The magazine whose covers the heroes earn.")
    fonts: tuple[LocatedText, ...] = Field(
        default=(), description="TrueType files in the campaign, for other scripts."
    )
    cards: Cards = Field(default=Cards.model_construct(), description="How cards are printed.")
    book: BookDetails = Field(
        default=BookDetails.model_construct(), description="The players' guide as a book."
    )
    order: ItemOrder = Field(
        default=ItemOrder.model_construct(), description="The order of sessions and of chapters."
    )
