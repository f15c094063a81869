"""The shape of `rules.yaml`."""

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
    match = re.fullmatch(r"(\d{0,3})\s*d\s*(\d{1,3})", str(text).strip().lower())
    dice = Dice(int(match[1] or 1), int(match[2])) if match else None
    if not dice or not (1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES):
        raise ValueError(
            f"“{text}” is not a roll of dice; write it like 3d8, "
            f"with up to {MOST_DICE} dice of up to {MOST_SIDES} sides"
        )
    return dice


Attribute = Literal["strength", "willpower"]
Reach = Literal["ranged", "area"]
Throw = Annotated[Dice, PlainValidator(_dice), WithJsonSchema({"type": "string"})]
Bonus = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=1000)]
Positive = Annotated[int, Field(ge=1, le=1000)]


class Record(BaseModel):
    """Frozen data that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    shorthand: ClassVar[str] = ""  # the key that a bare value stands for
    spellings: ClassVar[dict[str, str]] = {}  # other words that people use for its keys


class Rulings(Record):
    natural_bonus: Literal["ranked", "half"]
    hero_points: Literal["one_per_roll", "stacking"]
    free_point: Literal["dot", "bonus"]
    contest_tie: Literal["reroll", "hero", "opponent"]


class SkillTest(Record):
    dice: Throw
    target: Positive


class Natural(Record):
    higher: Bonus
    lower: Bonus
    equal: Bonus
    divisor: Positive


class Skills(Record):
    max_dots: Annotated[int, Field(ge=1, le=30)]
    free_point: Annotated[int, Field(ge=0, le=10)]
    difficult: Bonus
    natural: Natural
    default: tuple[str, ...]
    untrained: tuple[str, ...]
    reach: dict[str, Reach] = {}
    level_names: dict[Positive, str] = {}


class Consequence(Record):
    dice: Throw
    trouble_from: Positive

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if not self.dice.lowest < self.trouble_from <= self.dice.highest:
            raise ValueError(
                f"trouble_from does not divide the rolls of {self.dice}; "
                f"use {self.dice.lowest + 1} to {self.dice.highest}"
            )
        return self


class Perception(Record):
    skill: str
    dice: Throw
    most_from: Positive
    all_from: Positive

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if not self.dice.lowest < self.most_from < self.all_from <= self.dice.highest:
            raise ValueError(
                f"most_from and all_from do not divide the rolls of {self.dice} in three; "
                f"keep both from {self.dice.lowest + 1} to {self.dice.highest}, most_from the lower"
            )
        return self


class DotRow(Record):
    sight: str
    range: str
    area: str


class Sustained(Record):
    test_phases: tuple[Positive, ...]
    effect_phases: tuple[Positive, ...]


class SignatureMoveCost(Record):
    hero_points: Count
    starting_dots: Positive


class HeroPoints(Record):
    bonus: Positive


class Advancement(Record):
    points_per_cover: Positive
    covers_per_adventure: Count
    new_skill_covers: Count
    covers_per_dot: Count


class Creation(Record):
    skill_points: Count
    main_skill_dots: Count
    fewest_skills: Count
    disability_hero_points: Count


class Speciality(Record):
    skill_points_from: Annotated[tuple[Attribute, ...], Field(min_length=1)]
    resistance: Attribute | None = None
    essence: Attribute | None = None
    invents: bool = False


class Healing(Record):
    standard_days: Positive
    piercing_days: Positive


class Vehicles(Record):
    spellings: ClassVar = {"armor": "armour"}

    armour: dict[str, Count]
    ram_damage: Count
    ram_cost: Count


class Rulebook(Record):
    spellings: ClassVar = {"specialties": "specialities"}

    rulings: Rulings
    test: SkillTest
    skills: Skills
    consequence: Consequence
    perception: Perception
    challenges: dict[str, Bonus]
    dot_table: Annotated[dict[Positive, DotRow], Field(min_length=1)]
    sustained: Sustained
    signature_move: SignatureMoveCost
    hero_points: HeroPoints
    advancement: Advancement
    creation: Creation
    specialities: dict[str, Speciality]
    healing: Healing
    foe_ratings: dict[str, Bonus]
    vehicles: Vehicles
