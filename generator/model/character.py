"""A hero, as written in `content/characters/`."""

from typing import Annotated, Literal

from pydantic import Field

from generator.model.item import Item, Picture, Prose
from generator.rules.creation import Attributes
from generator.rules.rulebook import Count, Reach, Record

Family = Literal["skills", "gadgets", "weird_science", "spells", "signature_moves"]
POWERS: tuple[Family, ...] = ("gadgets", "weird_science", "spells")
FAMILIES: tuple[Family, ...] = ("skills", *POWERS, "signature_moves")

Experience = Annotated[int, Field(ge=0, le=1_000_000)]


class Skill(Record):
    """A skill, gadget, invention or spell. A bare number stands for its dots."""

    dots: Count | None = Field(None, description="Dots bought. The free point is never written.")
    reach: Reach | None = Field(None, description="Prints range and sight; `area` adds the area.")
    damage: str = Field("", description="Printed as typed.")
    text: Prose = Field(Prose(), description="What it does.")
    limits: Prose = Field(Prose(), description="What it cannot do, or what it costs.")
    sustained: bool = Field(False, description="Whether it can be kept up from phase to phase.")


class SignatureMove(Skill):
    skill: str = Field(description="The master skill that it hangs from.")


class Change(Record):
    """One award or purchase, with enough in it to be undone."""

    date: str = Field("", description="When it was recorded.")
    adventure: str = Field("", description="The adventure that was rewarded.")
    skill: str = Field("", description="What was bought or raised.")
    family: Family = Field("skills", description="The list that it stands in.")
    dots: Count | None = Field(None, description="Its dots after the purchase.")
    experience: int = Field(0, description="Points gained, or spent if negative.")
    hero_points: int = Field(0, description="Hero points gained, or spent for good if negative.")


class Character(Item):
    name: str = Field(description="The hero's name.")
    player: str = Field("", description="Who plays this hero.")
    speciality: str = Field("", description="Adventurer, Mystic or Academic.")
    archetype: str = Field("", description="Anything: cowboy, linguist, stunt pilot.")
    strength: Count | None = Field(None, description="Left as a blank when absent.")
    willpower: Count | None = Field(None, description="Left as a blank when absent.")
    wounds: Count | None = Field(None, description="How many wounds the hero can take.")
    hero_points: Count | None = Field(
        None, description="The final pool: signature moves and disabilities are already counted."
    )
    experience: Experience = Field(0, description="Unspent points, covers included.")
    skills: dict[str, Skill] = Field({}, description="Each skill with its dots.")
    gadgets: dict[str, Skill] = Field({}, description="Like skills, with text and limits.")
    weird_science: dict[str, Skill] = Field({}, description="Like skills, with text and limits.")
    spells: dict[str, Skill] = Field({}, description="Spells, rituals, magic items and abilities.")
    signature_moves: dict[str, SignatureMove] = Field({}, description="Each with its master skill.")
    equipment: tuple[str, ...] = Field((), description="What the hero carries.")
    disability: str = Field("", description="A disability taken at creation.")
    background: Prose = Field(Prose(), description="The hero's story. In a .md file, the body.")
    ties: tuple[Prose, ...] = Field((), description="Ties to the other heroes.")
    notes: Prose = Field(Prose(), description="The player's own notes, printed on the sheet.")
    portrait: Picture | None = Field(None, description="A JPEG or PNG inside the campaign.")
    history: tuple[Change, ...] = Field((), description="Written by `award` and `advance`.")

    @property
    def attributes(self) -> Attributes:
        return {"strength": self.strength, "willpower": self.willpower}
