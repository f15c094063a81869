"""A game night and its handouts, as written in `content/sessions/` and `content/handouts/`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, SkipValidation
from pydantic.json_schema import SkipJsonSchema

from generator.model.item import GmOnly, GmProse, Item, Picture, Prose
from generator.model.parts import Label, Parts
from generator.model.play import Play
from generator.model.settings import SessionBook


class Handout(Item):
    """Something to put in the players' hands."""

    spellings: ClassVar = {"name": "title"}

    title: str = Field(description="The headline, subject or name at its head.")
    style: Literal["letter", "telegram", "newspaper", "dossier", "script", "map"] = Field(
        default="letter", description="What it looks like."
    )
    to: tuple[str, ...] = Field(
        default=(), description="Ids of the heroes who get it. Everyone, when absent."
    )
    source: str = Field(
        default="", description="The newspaper, telegraph company, letterhead, bureau or station."
    )
    date: str = Field(default="", description="Printed as typed.")
    addressee: str = Field(default="", description="Whom it is written to, in the story.")
    sender: str = Field(default="", description="Who signs it, in the story.")
    facts: dict[str, str] = Field(
        default_factory=dict, description="Labelled lines, such as a dossier's height and aliases."
    )
    photo: Picture | None = Field(default=None, description="A JPEG or PNG inside the campaign.")
    caption: str = Field(default="", description="The words under the photograph.")
    text: Prose = Field(default=Prose(), description="What it says. In a .md file, the body.")
    copies: Annotated[int, Field(ge=1, le=50)] | None = Field(
        default=None, description="How many the pack prints. One when absent; of a script, one for each hero."
    )
    label: Label = ""  # the A of “Handout A”
    heading: Label = ""  # the GM's own name for it in an adventure, which players never see
    parts: Parts = ()  # in an adventure, its quotations and the GM's notes around them

    @property
    def gm_name(self) -> str:
        """What the GM's pages call it. In the players' view, this is only its title."""
        return self.heading or self.title


class Session(Item):
    """One game night."""

    body = "notes"
    spellings: ClassVar = {"name": "title"}

    title: str = Field(description="The episode's name.")
    characters: tuple[str, ...] = Field(
        default=(), description="Ids of the heroes present. All, when absent."
    )
    absent: tuple[str, ...] = Field(default=(), description="Ids of the heroes who miss this session.")
    encounters: tuple[str, ...] = Field(default=(), description="Ids of the scenes, in running order.")
    handouts: tuple[str, ...] = Field(default=(), description="Ids of the handouts.")
    headline: str = Field(default="", description="For the magazine covers. By default, the title.")
    exploits: dict[str, Prose] = Field(
        default_factory=dict, description="Each hero's id, with their line on the cover."
    )
    notes: GmProse = Field(default=Prose(), description="The GM's notes. In a .md file, the body.")
    previously: Prose = Field(default=Prose(), description="The recap, which the GM reads aloud first.")
    cast: Annotated[tuple[str, ...], GmOnly] = Field(
        default=(), description="Ids of foes for the cast page, besides those in its scenes."
    )
    book: Annotated[SessionBook, GmOnly] = Field(
        default=SessionBook.model_construct(), description="This adventure as a book, for `publish`."
    )
    parts: Parts = ()
    play: Annotated[Play | None, SkipValidation, SkipJsonSchema(), Field(exclude=True)] = None

    @property
    def played(self) -> bool:
        """Whether the GM has marked anything under “After the game”."""
        return self.play is not None
