"""An encounter's numbers under the rules in force: its ratings and pre-rolled dice."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from generator.model.encounter import Encounter, Foe
from generator.rules.prerolls import Prerolls, Roll
from generator.rules.rulebook import Rulebook
from generator.text.names import find

ROUNDS = 6  # that a fight has dice for
FOE_ROW = 24  # rolls in a row of a foe's dice, which runs across the page
SCENE_ROW = 12  # rolls in a row of contests or consequences, which fills one column


class Rated(NamedTuple):
    """A bonus, with its name if it came from a table of ratings."""

    name: str  # empty for a number that the table has no name for
    bonus: int


class Opponent(NamedTuple):
    """A foe with the tests that are printed on the card."""

    foe: Foe
    rating: Rated
    tests: list[Roll]  # empty for someone who does not roll


class RollStrip(NamedTuple):
    """One row of a foe's rolls, with one bonus added."""

    skill: str  # empty for the rating
    bonus: int
    rolls: list[Roll]


class Combatant(NamedTuple):
    """A foe with a test for each of them in each round. In a row, every strip is on the same dice."""

    foe: Foe
    rating: Rated
    rows: list[list[RollStrip]]


class Fight(NamedTuple):
    """Enough dice for several rounds of a scene, in rows."""

    rounds: range
    combatants: list[Combatant]
    contest: list[list[Roll]]
    consequences: list[list[Roll]]


class Scene(NamedTuple):
    """An encounter with its ratings and the dice on its card."""

    encounter: Encounter
    challenge: Rated
    opponents: list[Opponent]
    contest: list[Roll]
    consequences: list[Roll]
    dice: Prerolls

    @property
    def fight(self) -> Fight:
        """The scene's longer strips of dice for the GM's pages. Each begins with the numbers on the card."""
        dice = self.dice._replace(length=2 * SCENE_ROW)
        return Fight(
            range(1, ROUNDS + 1),
            [combatant(dice, position, foe) for position, foe in enumerate(self.encounter.foes, 1)],
            _in_rows(dice.contest(self.challenge.bonus), SCENE_ROW),
            _in_rows(dice.consequences(), SCENE_ROW),
        )


def rated(rating: int | str, table: Mapping[str, int]) -> Rated:
    """Return a rating's name and bonus, given either. Raise KeyError for a name that the table lacks."""
    if isinstance(rating, int):
        return Rated(next((name for name, bonus in table.items() if bonus == rating), ""), rating)
    name = find(rating, table) or rating
    return Rated(name, table[name])


def scene(rules: Rulebook, seed: str, encounter: Encounter) -> Scene:
    """Work out an encounter's ratings, and roll the dice for its card."""
    dice = Prerolls(rules, seed, encounter.id, encounter.reroll)
    challenge = rated(encounter.challenge, rules.challenges)
    opponents = []
    for position, foe in enumerate(encounter.foes, 1):
        rating = rated(foe.rating, rules.foe_ratings)
        opponents.append(Opponent(foe, rating, dice.tests(position, rating.bonus) if foe.rolls else []))
    return Scene(encounter, challenge, opponents, dice.contest(challenge.bonus), dice.consequences(), dice)


def combatant(dice: Prerolls, position: int, foe: Foe) -> Combatant:
    """Roll a foe's tests for a whole fight. An unrated foe gets none.

    Each skill has a strip of the same dice, with the skill's bonus in place of the rating.
    """
    rating = rated(foe.rating, dice.rules.foe_ratings)
    if not foe.rolls:
        return Combatant(foe, rating, [])
    dice = dice._replace(length=ceil(foe.count * ROUNDS / FOE_ROW) * FOE_ROW)
    strips = [
        [RollStrip(skill, bonus, rolls) for rolls in _in_rows(dice.tests(position, bonus), FOE_ROW)]
        for skill, bonus in (("", rating.bonus), *foe.skills.items())
    ]
    return Combatant(foe, rating, [list(row) for row in zip(*strips, strict=True)])


def _in_rows(rolls: list[Roll], length: int) -> list[list[Roll]]:
    return [rolls[start : start + length] for start in range(0, len(rolls), length)]
