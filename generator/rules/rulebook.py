"""The keys of `rules.yaml`, as records. Every number of the game is read from a `Rulebook`."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from generator.rules.dice import Dice

MOST_DICE, MOST_SIDES = 10, 100


def _dice(text: object) -> Dice:
    """Read dice that are written like 2d6, or raise ValueError with a message and a remedy."""
    match = re.fullmatch(r"(\d{0,3})\s*d\s*(\d{1,3})", str(text).strip().lower())
    dice = Dice(int(match[1] or 1), int(match[2])) if match else None
    if not dice or not (1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES):
        raise ValueError(
            f"“{text}” is not a roll of dice",
            f"write it like 3d8, with up to {MOST_DICE} dice of up to {MOST_SIDES} sides",
        )
    return dice


Attribute = Literal["strength", "willpower"]
Reach = Literal["ranged", "area"]
DiceField = Annotated[Dice, PlainValidator(_dice), WithJsonSchema({"type": "string"})]
Bonus = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=1000)]
Positive = Annotated[int, Field(ge=1, le=1000)]


class Record(BaseModel):
    """The base of all that is read from a file. A record cannot be changed, and refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    shorthand: ClassVar[str] = ""  # the key that a bare value stands for
    spellings: ClassVar[dict[str, str]] = {}  # other words that people use for its keys


class Rulings(Record):
    natural_bonus: Literal["ranked", "half"] = Field(
        description="By which attribute is the higher, or a share of the attribute."
    )
    hero_points: Literal["one_per_roll", "stacking"] = Field(
        description="One point on a roll, or as many as the hero likes."
    )
    free_point: Literal["dot", "bonus"] = Field(
        description="Whether it counts as a dot, or only adds to rolls."
    )
    contest_tie: Literal["reroll", "hero", "opponent"] = Field(
        description="What happens when both totals are the same."
    )


class SkillTest(Record):
    dice: DiceField = Field(description="The dice of tests and contests.")
    target: Positive = Field(description="The lowest total that succeeds.")


class Natural(Record):
    higher: Bonus = Field(description="The bonus from the higher attribute.")
    lower: Bonus = Field(description="The bonus from the lower attribute.")
    equal: Bonus = Field(description="The bonus when they are equal.")
    divisor: Positive = Field(description="What the `half` ruling divides the attribute by.")


class Skills(Record):
    max_dots: Annotated[int, Field(ge=1, le=30)] = Field(description="The cap on any skill.")
    free_point: Annotated[int, Field(ge=0, le=10)] = Field(
        description="What default and untrained skills add."
    )
    difficult: Bonus = Field(description="The bonus of a skill that the hero just might know.")
    natural: Natural = Field(description="The bonus when an attribute stands in for a skill.")
    default: tuple[str, ...] = Field(description="Skills that anyone can use.")
    untrained: tuple[str, ...] = Field(description="Skills that anyone can try, but only just.")
    reach: dict[str, Reach] = Field(default={}, description="Skills that always print range and sight.")
    level_names: dict[Positive, str] = Field(default={}, description="Your own name for each number of dots.")


class Consequence(Record):
    dice: DiceField = Field(description="The dice of a consequence test.")
    trouble_from: Positive = Field(description="The lowest roll on which something goes wrong.")

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if not self.dice.lowest < self.trouble_from <= self.dice.highest:
            raise ValueError(
                f"trouble_from does not divide the rolls of {self.dice}",
                f"use {self.dice.lowest + 1} to {self.dice.highest}",
            )
        return self


class Perception(Record):
    skill: str = Field(description="The skill that notices things.")
    dice: DiceField = Field(description="The dice that say how much is noticed.")
    most_from: Positive = Field(description="The lowest roll that reveals most of it.")
    all_from: Positive = Field(description="The lowest roll that reveals everything.")

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if not self.dice.lowest < self.most_from < self.all_from <= self.dice.highest:
            raise ValueError(
                f"most_from and all_from do not divide the rolls of {self.dice} in three",
                f"keep both from {self.dice.lowest + 1} to {self.dice.highest}, most_from the lower",
            )
        return self


class DotRow(Record):
    sight: str = Field(description="The line of sight that is needed.")
    range: str = Field(description="How far it reaches.")
    area: str = Field(description="How much an area effect covers.")


class Sustained(Record):
    test_phases: tuple[Positive, ...] = Field(description="Phases with a test to keep it up.")
    effect_phases: tuple[Positive, ...] = Field(description="Phases in which the effect applies.")


class SignatureMoveCost(Record):
    hero_points: Count = Field(description="Hero points that a move costs for good.")
    starting_dots: Positive = Field(description="The dots of a new move.")


class HeroPoints(Record):
    bonus: Positive = Field(description="What a hero point adds to a roll.")


class Advancement(Record):
    points_per_cover: Positive = Field(description="Experience points that make one cover.")
    covers_per_adventure: Count = Field(description="Covers for surviving an adventure.")
    new_skill_covers: Count = Field(description="The price of a new skill.")
    covers_per_dot: Count = Field(description="The price of a raise, for each dot held now.")


class Creation(Record):
    skill_points: Count = Field(description="Starting dots, before the attribute is added.")
    main_skill_dots: Count = Field(description="The dots of a new hero's main skill.")
    fewest_skills: Count = Field(description="How many skills a player invents, at least.")
    disability_hero_points: Count = Field(description="Hero points gained by a disability.")


class Speciality(Record):
    skill_points_from: Annotated[tuple[Attribute, ...], Field(min_length=1)] = Field(
        description="The attributes that may add to starting dots."
    )
    resistance: Attribute | None = Field(default=None, description="The attribute that Resistance equals.")
    essence: Attribute | None = Field(default=None, description="The attribute that Essence equals.")
    invents: bool = Field(default=False, description="Whether they all have invention points.")


class Healing(Record):
    standard_days: Positive = Field(description="Days for a standard wound to heal.")
    piercing_days: Positive = Field(description="Days for a piercing wound to heal.")


class Vehicles(Record):
    spellings: ClassVar = {"armor": "armour"}

    armour: dict[str, Count] = Field(description="Each vehicle with its armour.")
    ram_damage: Count = Field(description="The damage that ramming deals.")
    ram_cost: Count = Field(description="The damage that the rammer takes.")


class Rulebook(Record):
    spellings: ClassVar = {"specialties": "specialities"}

    rulings: Rulings = Field(description="Where the book can be read in more than one way.")
    test: SkillTest = Field(description="The skill test.")
    skills: Skills = Field(description="The kinds of skill and their bonuses.")
    consequence: Consequence = Field(description="The consequence test.")
    perception: Perception = Field(description="How much a Perception test reveals.")
    challenges: dict[str, Bonus] = Field(description="Each challenge with what the opponent adds.")
    dot_table: Annotated[dict[Positive, DotRow], Field(min_length=1)] = Field(
        description="Sight, range and area, from each number of dots up."
    )
    sustained: Sustained = Field(description="Keeping an effect up.")
    signature_move: SignatureMoveCost = Field(description="Learning a signature move.")
    hero_points: HeroPoints = Field(description="Spending a hero point.")
    advancement: Advancement = Field(description="Covers, and what they buy.")
    creation: Creation = Field(description="Making a hero.")
    specialities: dict[str, Speciality] = Field(description="Each speciality with what follows from it.")
    healing: Healing = Field(description="How fast wounds heal.")
    foe_ratings: dict[str, Bonus] = Field(description="Each rating with what the foe adds.")
    vehicles: Vehicles = Field(description="Armour and ramming.")
