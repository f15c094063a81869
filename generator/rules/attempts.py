"""A test or a contest played out from the first throw to the last, with hero points spent well."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.rules.hero_points import enough_boosts, spend
from generator.rules.rolls import contest
from generator.rules.rulebook import Rulebook

Faces = tuple[int, ...]
Result = Literal["success", "failure", "tie"]


class Throw(NamedTuple):
    """One throw of the dice in a test or a contest, and what came of it."""

    dice: Faces
    total: int
    result: Result  # a tie is one that has to be rolled again
    added: int = 0  # by hero points
    spent: int = 0  # hero points, to add or to make this throw
    opponent_dice: Faces = ()
    opponent_total: int | None = None


def play(
    rules: Rulebook, dice: Iterator[Faces], bonus: int, rating: int | None = None, hero_points: int = 0
) -> list[Throw]:
    """Play out a test or, if the opponent has a `rating`, a contest, and return every throw. The last one decides."""
    throws: list[Throw] = []
    while not throws or throws[-1].result == "tie":
        own = next(dice)
        throw = Throw(own, sum(own) + bonus, "tie")
        if rating is not None:
            theirs = next(dice)
            throw = throw._replace(opponent_dice=theirs, opponent_total=sum(theirs) + rating)
        throws += _helped(rules, dice, _judged(rules, throw), 0 if throws else hero_points)
    return throws


def to_reach(rules: Rulebook, opponent_total: int | None) -> int:
    """Return the lowest total that succeeds outright, in a test or against an opponent's total."""
    if opponent_total is None:
        return rules.test.target
    wins_a_tie = contest(rules, opponent_total, opponent_total) == "hero"
    return opponent_total if wins_a_tie else opponent_total + 1


def result_of(rules: Rulebook, total: int, opponent_total: int | None) -> Result:
    """Return whether a total is a success, a failure, or a tie that must be rolled again."""
    if total >= to_reach(rules, opponent_total):
        return "success"
    tie = opponent_total is not None and contest(rules, total, opponent_total) == "reroll"
    return "tie" if tie else "failure"


def _judged(rules: Rulebook, throw: Throw) -> Throw:
    """Return the throw with its result worked out from its totals."""
    return throw._replace(result=result_of(rules, throw.total, throw.opponent_total))


def _helped(rules: Rulebook, dice: Iterator[Faces], throw: Throw, pool: int) -> list[Throw]:
    """Return a list of the throw and, if it did not succeed, a second throw that is improved with hero points.

    The points are added if that is enough to succeed. Otherwise one is spent to roll again.
    """
    if throw.result == "success" or not pool:
        return [throw]
    if boosts := enough_boosts(rules, pool, to_reach(rules, throw.opponent_total) - throw.total):
        added = spend(rules, pool, boosts).added
        return [throw, _judged(rules, throw._replace(total=throw.total + added, added=added, spent=boosts))]
    again = next(dice)
    total = throw.total - sum(throw.dice) + sum(again)
    spent = pool - spend(rules, pool, reroll=True).left
    return [throw, _judged(rules, throw._replace(dice=again, total=total, spent=spent))]
