"""An encounter's numbers under the rules in force: its ratings and pre-rolled dice."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from generator.model.encounter import Encounter, Foe
from generator.rules.prerolls import Prerolls, Roll
from generator.rules.rulebook import Rulebook
from generator.text.names import find

ROUNDS = 6  # that a fight page has dice for
ROW_LENGTH = 12


class Rated(NamedTuple):
    """A bonus, with its name if it came from a table of ratings."""

    name: str  # empty for a number that the table has no name for
    bonus: int


class Opponent(NamedTuple):
    foe: Foe
    rating: Rated
    tests: list[Roll]  # empty for someone who does not roll


class RollStrip(NamedTuple):
    skill: str  # empty for the rating
    bonus: int
    rolls: list[Roll]


class Combatant(NamedTuple):
    """A foe with a test for each of them in each round. In a row, every strip is on the same dice."""

    foe: Foe
    rating: Rated
    rows: list[list[RollStrip]]


class Fight(NamedTuple):
    rounds: range
    combatants: list[Combatant]
    contest: list[list[Roll]]
    consequences: list[list[Roll]]


class Scene(NamedTuple):
    encounter: Encounter
    challenge: Rated
    opponents: list[Opponent]
    contest: list[Roll]
    consequences: list[Roll]
    dice: Prerolls

    @property
    def fight(self) -> Fight:
        """Its strips begin with the card's."""
        dice = self.dice._replace(length=2 * ROW_LENGTH)
        return Fight(
            range(1, ROUNDS + 1),
            [combatant(dice, position, foe) for position, foe in enumerate(self.encounter.foes, 1)],
            _in_rows(dice.contest(self.challenge.bonus)),
            _in_rows(dice.consequences()),
        )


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
        opponents.append(Opponent(foe, rating, dice.tests(position, rating.bonus) if foe.rolls else []))
    return Scene(encounter, challenge, opponents, dice.contest(challenge.bonus), dice.consequences(), dice)


def combatant(dice: Prerolls, position: int, foe: Foe) -> Combatant:
    """A skill's bonus takes the place of the rating."""
    rating = rated(foe.rating, dice.rules.foe_ratings)
    if not foe.rolls:
        return Combatant(foe, rating, [])
    dice = dice._replace(length=ceil(foe.count * ROUNDS / ROW_LENGTH) * ROW_LENGTH)
    strips = [
        [RollStrip(skill, bonus, rolls) for rolls in _in_rows(dice.tests(position, bonus))]
        for skill, bonus in (("", rating.bonus), *foe.skills.items())
    ]
    return Combatant(foe, rating, [list(row) for row in zip(*strips, strict=True)])


def _in_rows(rolls: list[Roll]) -> list[list[Roll]]:
    return [rolls[start : start + ROW_LENGTH] for start in range(0, len(rolls), ROW_LENGTH)]
