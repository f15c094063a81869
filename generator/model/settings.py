"""The shape of `campaign.yaml`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.model.item import Picture, Prose
from generator.rules.rulebook import Record

FORMAT = 1

Paper = Literal["a4", "letter"]
Drift = Annotated[float, Field(ge=-10, le=10)]


class Offset(Record):
    right: Drift = Field(
        default=0, description="Millimetres to move the backs to the right; negative for left."
    )
    down: Drift = Field(default=0, description="Millimetres to move the backs down; negative for up.")


class Cards(Record):
    size: Literal["poker", "tarot", "index"] = Field(default="poker", description="The size of every card.")
    backs: Literal["none", "long-edge", "short-edge", "fold"] = Field(
        default="none", description="Fronts only, two-sided with that flip edge, or fold-over."
    )
    offset: Offset = Field(default=Offset.model_construct(), description="From `hyootrd build calibration`.")


class Book(Record):
    title: str = Field(default="Players’ Guide", description="The title of the guide.")
    subtitle: str = Field(default="", description="A line under the title.")
    author: str = Field(default="", description="For the cover and the title page.")
    publisher: str = Field(default="", description="For the title page.")
    credits: Prose = Field(default=Prose(), description="Copyright and thanks, for the credits page.")
    blurb: Prose = Field(default=Prose(), description="For the back cover.")
    isbn: str = Field(default="", description="For the credits page and the e-book.")
    cover: Picture | None = Field(default=None, description="A picture for the front cover.")
    trim: Literal["a4", "letter", "a5", "6x9"] = Field(
        default="6x9", description="The page size for `publish`."
    )


class Settings(Record):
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
    fonts: tuple[str, ...] = Field(
        default=(), description="TrueType files in the campaign, for other scripts."
    )
    cards: Cards = Field(default=Cards.model_construct(), description="How cards are printed.")
    book: Book = Field(default=Book.model_construct(), description="The players' guide as a book.")
