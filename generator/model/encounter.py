"""Encounters and their foes, as written in `content/encounters/` and `content/foes/`."""

from typing import Annotated, ClassVar

from pydantic import Field

from generator.model.item import GmOnly, GmProse, Item, OnCard, Picture, Prose
from generator.model.parts import Flag, Label, Parts
from generator.rules.rulebook import Bonus, Count, Record

Rating = Annotated[Bonus | str, Field(union_mode="left_to_right")]


class Foe(Item):
    """A person of the cast, or a foe in a scene.

    In an encounter, `id` takes a foe from the cast, and the other keys override what the cast says.
    """

    shorthand = "id"
    spellings: ClassVar = {"foe": "id", "armor": "armour"}

    name: str = Field(description="What the card calls this foe.")
    count: Annotated[int, Field(ge=1, le=200)] = Field(default=1, description="How many there are.")
    rating: Rating = Field(
        default=0, description="Novice, Skilled, Elite or a number. It adds to their rolls."
    )
    wounds: Count | None = Field(default=None, description="Wounds of each foe, or of the whole mob.")
    mob: bool = Field(default=False, description="Whether they share one pool of wounds.")
    skills: dict[str, Bonus] = Field(default_factory=dict, description="Each skill with its bonus.")
    special: Annotated[GmProse, OnCard] = Field(default=Prose(), description="A trick or power of their own.")
    tactics: GmProse = Field(default=Prose(), description="How they fight, and when they give up.")
    text: Prose = Field(default=Prose(), description="Who they are. In a .md file, the body.")
    damage: str = Field(default="", description="Printed as typed.")
    skill_damage: dict[str, str] = Field(default_factory=dict, description="Each skill with its own damage.")
    armour: Count | None = Field(default=None, description="Boxes to cross off, as for a vehicle.")
    role: Annotated[str, GmOnly] = Field(default="", description="Such as harbour master, or villain.")
    voice: GmProse = Field(default=Prose(), description="How to play them.")
    wants: GmProse = Field(default=Prose(), description="What they are after.")
    knows: GmProse = Field(default=Prose(), description="What they can tell the heroes.")
    notes: GmProse = Field(default=Prose(), description="The GM's notes.")
    portrait: Picture | None = Field(default=None, description="A JPEG or PNG inside the campaign.")
    first_id: Label = ""  # of the same person's first entry, if this entry is a later session's
    in_document: Flag = False  # whether the entry is written in an adventure, rather than in a file of keys

    @property
    def person(self) -> str:
        """The id or name that stands for this person in every session in which they are written."""
        return self.first_id or self.id or self.name

    @property
    def rated(self) -> bool:
        """Whether a rating was given, even one of 0."""
        return "rating" in self.model_fields_set

    @property
    def rolls(self) -> bool:
        """Whether they get dice, which needs a rating.

        In a file of keys, `rating` has a default of 0, which holds for anyone who has wounds.
        """
        return self.rated or (self.wounds is not None and not self.in_document)

    @property
    def has_numbers(self) -> bool:
        """Whether they have a rating or wounds, unlike someone who is only there to talk to."""
        return self.rated or self.wounds is not None


class Clue(Record):
    """Something that the heroes can find in a scene."""

    shorthand = "text"
    spellings: ClassVar = {"clue": "text", "to": "leads_to", "handout": "handouts"}

    text: Prose = Field(description="What the heroes can find. It may end in “(leads to The Tug)”.")
    leads_to: tuple[str, ...] = Field(default=(), description="The scenes that it points to.")
    handouts: tuple[str, ...] = Field(default=(), description="The handouts that go with it.")
    found: Flag = False  # whether it is ticked, as “- [x]”


class Track(Record):
    """A countdown or a chase, printed as a row of boxes to tick."""

    shorthand = "name"
    spellings: ClassVar = {"title": "name", "length": "boxes", "steps": "boxes"}

    name: str = Field(description="What is counted. It may end in the number of boxes: “The tide, 6”.")
    boxes: Annotated[int, Field(ge=1, le=100)] = Field(description="How many boxes there are to tick.")


class Reveals(Record):
    """What a hero notices, for each result of a Perception test."""

    minimal: Prose = Field(default=Prose(), description="The least that a sharp hero notices.")
    most: Prose = Field(default=Prose(), description="Most of it.")
    all: Prose = Field(default=Prose(), description="Everything.")


class Encounter(Item):
    """One scene, whether it is written in an adventure or in a file of its own."""

    spellings: ClassVar = {
        "name": "title",
        "foe": "foes",
        "with": "people",
        "clue": "clues",
        "handout": "handouts",
        "track": "tracks",
    }

    title: str = Field(description="The name on the card.")
    kind: str = Field(default="", description="Such as fight, ambush, social, hazard or investigation.")
    text: Prose = Field(default=Prose(), description="Read aloud to the players. In a .md file, the body.")
    challenge: Rating = Field(default=0, description="A name from the challenge table, or a number.")
    skills: tuple[str, ...] = Field(default=(), description="The heroes' skills that apply in its contest.")
    foes: tuple[Foe, ...] = Field(
        default=(), description="Written here, or named by their id in content/foes/."
    )
    perception: Annotated[Reveals, GmOnly, OnCard] = Field(
        default=Reveals.model_construct(), description="What a Perception test reveals."
    )
    consequence: Annotated[GmProse, OnCard] = Field(
        default=Prose(), description="What goes wrong when the consequence die says so."
    )
    reroll: Count = Field(default=0, description="Change this number for fresh dice on this card alone.")
    minutes: Count | None = Field(default=None, description="How long it should take.")
    notes: GmProse = Field(default=Prose(), description="The GM's notes, for the running order.")
    clues: Annotated[tuple[Clue, ...], GmOnly] = Field(default=(), description="What can be found here.")
    people: Annotated[tuple[str, ...], GmOnly] = Field(
        default=(), description="Who of the cast is here. Also written “with”."
    )
    handouts: Annotated[tuple[str, ...], GmOnly] = Field(default=(), description="What is handed over here.")
    tracks: Annotated[tuple[Track, ...], GmOnly] = Field(default=(), description="Countdowns and chases.")
    label: Label = ""  # the 3 of “Scene 3”
    parts: Parts = ()


def clue_handouts(encounter: Encounter) -> list[str]:
    """Return the ids of the handouts that are handed over with one of the scene's clues."""
    return [id for clue in encounter.clues for id in clue.handouts]
