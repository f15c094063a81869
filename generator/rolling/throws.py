"""Rolling an attempt, and saying how it went."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from generator.rolling.attempt import Attempt, plus
from generator.rules import rolls
from generator.rules.attempts import Throw, play
from generator.rules.dice import rolls as dice_rolls
from generator.text.names import find

_MEANINGS = {
    "nothing": "nothing more",
    "trouble": "something goes wrong",
    "minimal": "notices the minimum",
    "most": "notices most of it",
    "all": "notices everything",
}


class _Die(TypedDict):
    """The die that follows a test, and what it means."""

    dice: list[int]
    result: str


class Rolled(NamedTuple):
    """An attempt that has been rolled."""

    tried: Attempt
    throws: list[Throw]
    afterwards: dict[str, _Die | None]  # the consequence die and Perception's, where they were rolled

    @property
    def is_success(self) -> bool:
        return self.throws[-1].result == "success"

    def lines(self) -> Iterator[str]:
        """Yield a line for each throw, and one for any die that follows."""
        yield from _working(self.tried, self.throws)
        for name, die in self.afterwards.items():
            if die:
                dice, meaning = getattr(self.tried.rules, name).dice, _MEANINGS[die["result"]]
                yield f"{name.title()}, if the GM wants it: {dice} {die['dice']}: {meaning}"


def roll(tried: Attempt, seed: str | None) -> Rolled:
    """Roll an attempt. The same seed gives the same dice, and no seed gives fresh ones."""
    rules, seed = tried.rules, secrets.token_hex() if seed is None else seed
    rating = tried.against.bonus if tried.against else None
    throws = play(rules, dice_rolls(rules.test.dice, seed, "table"), tried.added, rating, tried.hero_points)
    return Rolled(tried, throws, _afterwards(tried, seed, throws[-1].result == "success"))


def _afterwards(tried: Attempt, seed: str, success: bool) -> dict[str, _Die | None]:
    """Roll the die that follows a test: the consequence die after a failure, or Perception's after its success."""
    rules = tried.rules
    after: dict[str, _Die | None] = {"consequence": None, "perception": None}
    if not success:
        dice = list(next(dice_rolls(rules.consequence.dice, seed, "consequence")))
        trouble = rolls.is_trouble(rules, sum(dice))
        after["consequence"] = {"dice": dice, "result": "trouble" if trouble else "nothing"}
    elif find(tried.skill or "", [rules.perception.skill]):
        dice = list(next(dice_rolls(rules.perception.dice, seed, "perception")))
        after["perception"] = {"dice": dice, "result": rolls.reveal(rules, sum(dice))}
    return after


def _working(tried: Attempt, throws: list[Throw]) -> Iterator[str]:
    """Yield a line for each throw, with its sum and its result."""
    dice = tried.rules.test.dice
    for throw in throws:
        line = f"{dice} {list(throw.dice)}{plus(tried.bonus, tried.modifier, throw.added)} = {throw.total}"
        verdict: str = throw.result
        if tried.against:
            line += f" against {dice} {list(throw.opponent_dice)}{plus(tried.against.bonus)}"
            line += f" = {throw.opponent_total}"
            verdicts = {"success": "the hero wins", "failure": "the opponent wins", "tie": "a tie"}
            verdict = verdicts[throw.result]
        if throw.spent:
            points = "A hero point" if throw.spent == 1 else f"{throw.spent} hero points"
            line = f"{points} to {'add' if throw.added else 'roll again'}: {line}"
        yield f"{line}: {verdict}"
