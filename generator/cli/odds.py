"""The `odds` command, which works out the exact chance of a roll."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import click

from generator.cli.attempt import attempt, table_command
from generator.rolling.attempt import Attempt
from generator.rolling.chances import bars, chance_of, working
from generator.rules import odds, rolls
from generator.rules.dice import distribution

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
        click.echo("\n".join([tried.heading(), *working(tried), "", *_chart(tried)]))


def _facts(tried: Attempt) -> dict[str, object]:
    """Return what --json prints."""
    chance = chance_of(tried, tried.hero_points)
    return tried.facts() | {
        "needs": None if tried.against else rolls.needs(tried.rules, tried.added),
        "chance": odds.percent(chance, 2),
        "exact": str(chance),
        "distribution": [
            {"dice": rolled, "total": rolled + tried.added, "chance": odds.percent(share, 2)}
            for rolled, share in distribution(tried.rules.test.dice).items()
        ],
    }


def _chart(tried: Attempt) -> Iterator[str]:
    """Yield the lines of a bar chart of the dice's sums. Each bar is solid as far as its sum succeeds."""
    solid, faint = "█░" if "utf" in sys.stdout.encoding.lower() else "#."
    yield "Dice  Total  Chance"
    for bar in bars(tried):
        length = max(1, round(bar.length * _BAR))
        drawn = (solid * round(length * bar.succeeding)).ljust(length, faint)
        yield f"{bar.rolled:4}  {bar.total:5}  {bar.chance:>6}  {drawn:{_BAR}}  {bar.outcome}"
