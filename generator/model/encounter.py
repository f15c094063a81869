"""Encounters and their foes, as written in `content/encounters/` and `content/foes/`."""

from typing import Annotated, ClassVar

from pydantic import Field

from generator.model.item import Item, Prose
from generator.rules.rulebook import Bonus, Count, Record

Rating = Annotated[Bonus | str, Field(union_mode="left_to_right")]


class Foe(Item):
    """In an encounter, `id` takes a foe from the cast, and the other keys override it."""

    shorthand = "id"
    spellings: ClassVar = {"foe": "id"}

    name: str = Field(description="What the card calls this foe.")
    count: Annotated[int, Field(ge=1, le=200)] = Field(default=1, description="How many there are.")
    rating: Rating = Field(
        default=0, description="Novice, Skilled, Elite or a number. It adds to their rolls."
    )
    wounds: Count | None = Field(default=None, description="Wounds of each foe, or of the whole mob.")
    mob: bool = Field(default=False, description="Whether they share one pool of wounds.")
    skills: dict[str, Bonus] = Field(default_factory=dict, description="Each skill with its bonus.")
    special: Prose = Field(default=Prose(), description="A trick or power of their own.")
    text: Prose = Field(default=Prose(), description="Who they are. In a .md file, the body.")


class Reveals(Record):
    minimal: Prose = Field(default=Prose(), description="The least that a sharp hero notices.")
    most: Prose = Field(default=Prose(), description="Most of it.")
    all: Prose = Field(default=Prose(), description="Everything.")


class Encounter(Item):
    spellings: ClassVar = {"name": "title", "foe": "foes"}

    title: str = Field(description="The name on the card.")
    kind: str = Field(default="", description="Such as fight, ambush, social, hazard or investigation.")
    text: Prose = Field(default=Prose(), description="Read aloud to the players. In a .md file, the body.")
    challenge: Rating = Field(default=0, description="A name from the challenge table, or a number.")
    skills: tuple[str, ...] = Field(default=(), description="The heroes' skills that apply in its contest.")
    foes: tuple[Foe, ...] = Field(
        default=(), description="Written here, or named by their id in content/foes/."
    )
    perception: Reveals = Field(
        default=Reveals.model_construct(), description="What a Perception test reveals."
    )
    consequence: Prose = Field(
        default=Prose(), description="What goes wrong when the consequence die says so."
    )
    reroll: Count = Field(default=0, description="Change this number for fresh dice on this card alone.")
