"""An encounter's numbers under the rules in force: its ratings and pre-rolled dice."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.model.encounter import Encounter, Foe
from generator.rules.prerolls import Prerolls, Roll
from generator.rules.rulebook import Rulebook
from generator.text.names import find


class Rated(NamedTuple):
    name: str  # empty for a number that the table has no name for
    bonus: int


class Opponent(NamedTuple):
    foe: Foe
    rating: Rated
    tests: list[Roll]


class Scene(NamedTuple):
    encounter: Encounter
    challenge: Rated
    opponents: list[Opponent]
    contest: list[Roll]
    consequences: list[Roll]


def rated(rating: int | str, table: Mapping[str, int]) -> Rated:
    """Raises KeyError for a name that is not in the table."""
    if isinstance(rating, int):
        return Rated(next((name for name, bonus in table.items() if bonus == rating), ""), rating)
    name = find(rating, table) or rating
    return Rated(name, table[name])


def scene(rules: Rulebook, seed: str, encounter: Encounter) -> Scene:
    dice = Prerolls(rules, seed, encounter.id, encounter.reroll)
    challenge = rated(encounter.challenge, rules.challenges)
    opponents = []
    for position, foe in enumerate(encounter.foes, 1):
        rating = rated(foe.rating, rules.foe_ratings)
        opponents.append(Opponent(foe, rating, dice.tests(position, rating.bonus)))
    return Scene(encounter, challenge, opponents, dice.contest(challenge.bonus), dice.consequences())
