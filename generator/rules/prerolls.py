"""The strips of dice that are rolled before the game."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from generator.rules.dice import Dice, rolls
from generator.rules.rolls import is_trouble, skill_test
from generator.rules.rulebook import Rulebook

STRIP_LENGTH = 8


class Roll(NamedTuple):
    """One roll on a strip: the faces of its dice, and their total with any bonus."""

    dice: tuple[int, ...]
    total: int
    marked: bool = False  # a success in a test, trouble on a consequence die


class Prerolls(NamedTuple):
    """The source of one card's strips of dice. A longer strip always begins with the shorter one."""

    rules: Rulebook
    seed: str
    id: str
    reroll: int = 0
    length: int = STRIP_LENGTH

    def tests(self, foe: int, rating: int) -> list[Roll]:
        """Return a strip of skill tests for the foe at this position in the encounter.

        The dice depend on the position and not on the name, so renaming a foe keeps its dice.
        """
        strip = self._strip(self.rules.test.dice, f"foe {foe}")
        return [Roll(dice, *skill_test(self.rules, sum(dice), rating)) for dice in strip]

    def contest(self, rating: int) -> list[Roll]:
        """Return a strip of the opponent's totals in a contest."""
        return [Roll(dice, sum(dice) + rating) for dice in self._strip(self.rules.test.dice, "contest")]

    def consequences(self) -> list[Roll]:
        """Return a strip of consequence rolls, with those that mean trouble marked."""
        strip = self._strip(self.rules.consequence.dice, "consequence")
        return [Roll(dice, sum(dice), is_trouble(self.rules, sum(dice))) for dice in strip]

    def perception(self) -> list[Roll]:
        """Return a strip of the rolls that say how much a hero notices."""
        return [Roll(dice, sum(dice)) for dice in self._strip(self.rules.perception.dice, "perception")]

    def _strip(self, dice: Dice, name: str) -> Iterator[tuple[int, ...]]:
        return islice(rolls(dice, self.seed, self.id, self.reroll, name), self.length)
