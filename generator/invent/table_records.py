"""The keys of a file in `content/tables/`. Its prose may hold {words}, which are filled in."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from generator.model.encounter import Foe, Reveals
from generator.model.heroes.character import Skill
from generator.model.item import Prose
from generator.rules.rulebook import Count, Record
from generator.text.names import fold

Alternatives = Annotated[tuple[Prose, ...], Field(min_length=1)]
Measure = Literal["strength", "willpower", "wounds", "hero_points"]


class Location(Record):
    """A place for a scene. Its text opens the read-aloud passage, and its consequence says what can go wrong."""

    name: str
    tags: tuple[str, ...] = ()
    text: Alternatives
    words: dict[str, str] = Field(default={})
    consequence: Alternatives


class Opposition(Record):
    """A foe in a situation. It has no rating of its own, since that follows from the scene's challenge."""

    name: Prose
    count: Annotated[int, *Foe.model_fields["count"].metadata] = 1
    mob: bool = False
    wounds: Count | None = None


class Situation(Record):
    """What is going on in a scene. It can be set in any place that has all the tags it `needs`."""

    title: Prose
    kind: str
    needs: tuple[str, ...] = ()
    text: Prose
    skills: tuple[str, ...] = ()
    foes: tuple[Opposition, ...] = ()
    perception: Reveals = Reveals.model_construct()
    consequence: Prose = Prose()
    secret: Prose = Prose()

    def suits(self, setting: Location) -> bool:
        return set(map(fold, self.needs)) <= set(map(fold, setting.tags))


class Twist(Record):
    """A last thing to notice and the secret behind it, which fit any situation of this kind."""

    kind: str
    all: Prose
    secret: Prose


class Archetype(Record):
    """A sort of hero, with the skills, powers and belongings that one may have."""

    name: str
    speciality: str
    skills: Annotated[tuple[str, ...], Field(min_length=1)]  # the main skill comes first
    common_skills: tuple[str, ...] = ()  # default and untrained skills, the likeliest first
    gadgets: dict[str, Skill] = Field(default={})
    weird_science: dict[str, Skill] = Field(default={})
    spells: dict[str, Skill] = Field(default={})
    signature_moves: tuple[str, ...] = ()
    equipment: tuple[str, ...] = ()
    background: tuple[Prose, ...] = ()


class Range(Record):
    least: Count
    most: Count

    @model_validator(mode="after")
    def _runs_upwards(self) -> Self:
        if self.least > self.most:
            raise ValueError(f"least ({self.least}) is more than most ({self.most})", "swap them")
        return self


class Tables(Record):
    words: dict[str, tuple[str, ...]] = Field(default={})
    places: tuple[Location, ...] = ()
    situations: tuple[Situation, ...] = ()
    twists: tuple[Twist, ...] = ()
    archetypes: tuple[Archetype, ...] = ()
    ranges: dict[Measure, Range] = Field(default={})
    given_names: tuple[str, ...] = ()
    surnames: tuple[str, ...] = ()
    trades: tuple[str, ...] = ()
    manners: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    keepsakes: tuple[str, ...] = ()
    disabilities: tuple[str, ...] = ()
    motives: tuple[Prose, ...] = ()
    ties: tuple[Prose, ...] = ()
    secrets: tuple[Prose, ...] = ()
