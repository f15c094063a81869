"""The exact chance of an attempt, and of each sum that its dice can show."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.rolling.attempt import Attempt, plus
from generator.rules import odds, rolls
from generator.rules.dice import distribution
from generator.rules.hero_points import enough_boosts


class Bar(NamedTuple):
    """One sum of the dice, as a bar of a chart."""

    rolled: int
    total: int
    chance: str  # of rolling it, as a percentage
    length: Fraction  # as a share of the longest bar
    succeeding: Fraction  # the share of the bar that succeeds, which in a contest may be only part of it
    outcome: str


def chance_of(tried: Attempt, hero_points: int) -> Fraction:
    """Return the chance that the attempt succeeds, with up to this many hero points."""
    if tried.against:
        return odds.contest_chance(tried.rules, tried.added, tried.against.bonus, hero_points)
    return odds.chance(tried.rules, tried.added, hero_points)


def percent(share: Fraction) -> str:
    return f"{odds.percent(share, 2)}%"


def working(tried: Attempt) -> Iterator[str]:
    """Yield the lines that say what must be rolled, and the chance of it."""
    rules, chance = tried.rules, percent(chance_of(tried, 0))
    own = f"{rules.test.dice}{plus(tried.bonus, tried.modifier)}"
    if tried.against:
        ties = {"reroll": "are rolled again", "hero": "go to the hero", "opponent": "go to the opponent"}
        theirs = f"{rules.test.dice}{plus(tried.against.bonus)}"
        yield f"{own} must beat {theirs}, and ties {ties[rules.rulings.contest_tie]}: {chance} to win"
    else:
        needs = rolls.needs(rules, tried.added)
        yield f"{own} must reach {rules.test.target}, so the dice need {needs} or more: {chance}"
    if points := tried.hero_points:
        spent = "a hero point" if points == 1 else f"up to {points} hero points"
        yield f"With {spent} (add if that is enough, else roll again): {percent(chance_of(tried, points))}"


def bars(tried: Attempt) -> Iterator[Bar]:
    """Yield a bar for each sum of the dice, the lowest first."""
    shares = distribution(tried.rules.test.dice)
    likeliest = max(shares.values())
    for rolled, share in shares.items():
        yield Bar(rolled, rolled + tried.added, percent(share), share / likeliest, *_outcome(tried, rolled))


def _outcome(tried: Attempt, rolled: int) -> tuple[Fraction, str]:
    """Return the chance that this sum of the dice succeeds, and the words to print beside it."""
    rules = tried.rules
    if tried.against:
        wins = odds.chance_to_hold(rules, rolled + tried.added, tried.against.bonus)
        return wins, f"wins {percent(wins)}"
    total, success = rolls.skill_test(rules, rolled, tried.added)
    if success:
        return Fraction(1), "success"
    if boosts := enough_boosts(rules, tried.hero_points, rules.test.target - total):
        return Fraction(1), f"success, spending {boosts}"
    return Fraction(), "roll again" if tried.hero_points else "failure"
