"""The `odds` command, which works out the exact chance of a roll."""

import json
import sys
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import click

from generator.cli.attempt import Attempt, attempt, plus, table_command
from generator.rules import odds, rolls
from generator.rules.dice import distribution
from generator.rules.hero_points import enough_boosts

EXAMPLES = """\b
Examples:
  hyootrd odds 3
  hyootrd odds -2 --hero-point
  hyootrd odds vera-kestrel "Fly Aeroplane" --against difficult
  hyootrd odds vera-kestrel strength --modifier -1
"""
_BAR = 30


@table_command("odds", EXAMPLES)
def command(as_json: bool, **asked: Any) -> None:
    """Work out the exact chance of a test or a contest.

    SKILL is anything on the hero's sheet, strength or willpower for a natural skill, or difficult.
    """
    tried = attempt(**asked)
    if as_json:
        click.echo(json.dumps(_facts(tried), indent=2))
    else:
        click.echo("\n".join([tried.heading(), *_working(tried), "", *_chart(tried)]))


def _chance(tried: Attempt, hero_points: int) -> Fraction:
    if tried.against:
        return odds.contest_chance(tried.rules, tried.added, tried.against.bonus, hero_points)
    return odds.chance(tried.rules, tried.added, hero_points)


def _percent(share: Fraction) -> str:
    return f"{odds.percent(share, 2)}%"


def _facts(tried: Attempt) -> dict[str, object]:
    """Return what --json prints."""
    chance = _chance(tried, tried.hero_points)
    return tried.facts() | {
        "needs": None if tried.against else rolls.needs(tried.rules, tried.added),
        "chance": odds.percent(chance, 2),
        "exact": str(chance),
        "distribution": [
            {"dice": rolled, "total": rolled + tried.added, "chance": odds.percent(share, 2)}
            for rolled, share in distribution(tried.rules.test.dice).items()
        ],
    }


def _working(tried: Attempt) -> Iterator[str]:
    """Yield the lines that say what must be rolled, and the chance of it."""
    rules, chance = tried.rules, _percent(_chance(tried, 0))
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
        yield f"With {spent} (add if that is enough, else roll again): {_percent(_chance(tried, points))}"


def _chart(tried: Attempt) -> Iterator[str]:
    """Yield the lines of a bar chart of the dice's sums. Each bar is solid as far as its sum succeeds."""
    solid, faint = "█░" if "utf" in sys.stdout.encoding.lower() else "#."
    shares = distribution(tried.rules.test.dice)
    scale = _BAR / max(shares.values())
    yield "Dice  Total  Chance"
    for rolled, share in shares.items():
        good, words = _outcome(tried, rolled)
        length = max(1, round(share * scale))
        bar = (solid * round(length * good)).ljust(length, faint)
        yield f"{rolled:4}  {rolled + tried.added:5}  {_percent(share):>6}  {bar:{_BAR}}  {words}"


def _outcome(tried: Attempt, rolled: int) -> tuple[Fraction, str]:
    """Return the chance that this sum of the dice succeeds, and the words to print beside it."""
    rules = tried.rules
    if tried.against:
        wins = odds.chance_to_hold(rules, rolled + tried.added, tried.against.bonus)
        return wins, f"wins {_percent(wins)}"
    total, success = rolls.skill_test(rules, rolled, tried.added)
    if success:
        return Fraction(1), "success"
    if boosts := enough_boosts(rules, tried.hero_points, rules.test.target - total):
        return Fraction(1), f"success, spending {boosts}"
    return Fraction(), "roll again" if tried.hero_points else "failure"
