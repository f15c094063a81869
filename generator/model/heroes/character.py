"""A hero, as written in `content/characters/`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.model.heroes.families import Family
from generator.model.item import GmOnly, GmProse, Item, Picture, Prose
from generator.rules.creation import Attributes
from generator.rules.rulebook import Count, Reach, Record

NUMBERS = ("strength", "willpower", "wounds", "hero_points", "experience")
TOTALS = ("experience", "hero_points")  # the numbers that the history adds to and takes from
Experience = Annotated[int, Field(ge=0, le=1_000_000)]


class Skill(Record):
    """A skill, gadget, invention or spell. A bare number stands for its dots."""

    shorthand = "dots"

    dots: Count | None = Field(default=None, description="Dots bought. The free point is never written.")
    reach: Reach | None = Field(default=None, description="Prints range and sight; `area` adds the area.")
    damage: str = Field(default="", description="Printed as typed.")
    text: Prose = Field(default=Prose(), description="What it does.")
    limits: Prose = Field(default=Prose(), description="What it cannot do, or what it costs.")
    sustained: bool = Field(default=False, description="Whether it can be kept up from phase to phase.")


class SignatureMove(Skill):
    """A signature move. A bare name stands for its master skill."""

    shorthand = "skill"
    spellings: ClassVar = {"master": "skill", "master_skill": "skill"}

    skill: str = Field(description="The master skill that it hangs from.")


class Particulars(Record):
    """The keys of a hero that a sheet shows, and that an import can change."""

    name: str = Field(default="", description="The hero's name.")
    player: str = Field(default="", description="Who plays this hero.")
    speciality: str = Field(default="", description="Adventurer, Mystic or Academic.")
    archetype: str = Field(default="", description="Anything: cowboy, linguist, stunt pilot.")
    strength: Count | None = Field(default=None, description="Left as a blank when absent.")
    willpower: Count | None = Field(default=None, description="Left as a blank when absent.")
    wounds: Count | None = Field(default=None, description="How many wounds the hero can take.")
    hero_points: Count | None = Field(
        default=None, description="The final pool: signature moves and disabilities are already counted."
    )
    experience: Experience = Field(default=0, description="Unspent points, covers included.")
    skills: dict[str, Skill] = Field(default_factory=dict, description="Each skill with its dots.")
    gadgets: dict[str, Skill] = Field(default_factory=dict, description="Like skills, with text and limits.")
    weird_science: dict[str, Skill] = Field(
        default_factory=dict, description="Like skills, with text and limits."
    )
    spells: dict[str, Skill] = Field(
        default_factory=dict, description="Spells, rituals, magic items and abilities."
    )
    signature_moves: dict[str, SignatureMove] = Field(
        default_factory=dict, description="Each with its master skill."
    )
    equipment: tuple[str, ...] = Field(default=(), description="What the hero carries.")
    disability: str = Field(default="", description="A disability taken at creation.")
    background: Prose = Field(default=Prose(), description="The hero's story. In a .md file, the body.")
    ties: tuple[Prose, ...] = Field(default=(), description="Ties to the other heroes.")
    notes: Prose = Field(default=Prose(), description="The player's own notes, printed on the sheet.")


class Snapshot(Particulars):
    """The keys that an import changed, as they stood on one side of it."""

    secret: GmProse = Field(default=Prose(), description="For the GM's eyes.")
    portrait: str | None = Field(default=None, description="Its path. The picture need not be there still.")


class Change(Record):
    """One award, purchase or import, with enough in it to be undone."""

    date: str = Field(default="", description="When it was recorded.")
    adventure: str = Field(default="", description="The adventure that was rewarded.")
    extra_for: str = Field(default="", description="The adventure whose award these points were added to.")
    session: str = Field(default="", description="The id of the session that the award belongs to.")
    stamp: str = Field(default="", description="The stamp that the award also wrote in the session's file.")
    one_off: bool = Field(default=False, description="Whether the adventure was none of the sessions.")
    skill: str = Field(default="", description="What was bought or raised.")
    family: Family = Field(default="skills", description="The list that it stands in.")
    dots: Count | None = Field(default=None, description="Its bought dots after the purchase.")
    imported: str = Field(default="", description="The file that was imported.")
    experience: int = Field(default=0, description="Points gained, or spent if negative.")
    hero_points: int = Field(default=0, description="Hero points gained, or spent for good if negative.")
    created: str = Field(default="", description="A checksum of the hero, if the import made a new one.")
    before: Annotated[Snapshot | None, GmOnly] = Field(default=None, description="What the import replaced.")
    after: Annotated[Snapshot | None, GmOnly] = Field(default=None, description="What the import wrote.")
    form: str = Field(default="", description="A checksum of the fillable sheet, as it was made.")
    filled: Annotated[dict[str, Prose], GmOnly] = Field(
        default_factory=dict, description="The fields that the player had changed on that sheet."
    )
    listed: dict[str, int] = Field(
        default_factory=dict, description="The points and dots that an imported row gave."
    )


class Character(Particulars, Item):
    """A hero, with their status and the history of what they have earned and spent."""

    body = "background"
    spellings: ClassVar = {"specialty": "speciality", "xp": "experience"}

    name: str = Field(description="The hero's name.")
    status: Literal["active", "retired", "dead"] = Field(
        default="active", description="A retired or dead hero is in a session only if it names them."
    )
    portrait: Picture | None = Field(default=None, description="A JPEG or PNG inside the campaign.")
    history: tuple[Change, ...] = Field(default=(), description="Written by `award`, `advance` and `import`.")

    @property
    def active(self) -> bool:
        """Whether the hero is neither retired nor dead."""
        return self.status == "active"

    @property
    def attributes(self) -> Attributes:
        return {"strength": self.strength, "willpower": self.willpower}
