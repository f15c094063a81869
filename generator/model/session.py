"""A game night and its handouts, as written in `content/sessions/` and `content/handouts/`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.model.item import GmOnly, GmProse, Item, Picture, Prose
from generator.model.parts import Label, Parts


class Handout(Item):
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


class Session(Item):
    body = "notes"
    spellings: ClassVar = {"name": "title"}

    title: str = Field(description="The episode's name.")
    characters: tuple[str, ...] = Field(
        default=(), description="Ids of the heroes present. All, when absent."
    )
    encounters: tuple[str, ...] = Field(default=(), description="Ids of the scenes, in running order.")
    handouts: tuple[str, ...] = Field(default=(), description="Ids of the handouts.")
    headline: str = Field(default="", description="For the magazine covers. By default, the title.")
    exploits: dict[str, Prose] = Field(
        default_factory=dict, description="Each hero's id, with their line on the cover."
    )
    notes: GmProse = Field(default=Prose(), description="The GM's notes. In a .md file, the body.")
    previously: GmProse = Field(default=Prose(), description="The recap, which the GM reads aloud first.")
    cast: Annotated[tuple[str, ...], GmOnly] = Field(
        default=(), description="Ids of foes for the cast page, besides those in its scenes."
    )
    parts: Parts = ()
