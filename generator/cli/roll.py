"""The `roll` command, which rolls a test or a contest."""

import json
from typing import Any

import click

from generator.cli.attempt import attempt, table_command
from generator.rolling.throws import Rolled, roll

EXAMPLES = """\b
Examples:
  hyootrd roll 3
  hyootrd roll -2 --seed 7
  hyootrd roll vera-kestrel Perception --modifier -1 --hero-point
  hyootrd roll vera-kestrel willpower --against "very difficult"
"""


@table_command("roll", EXAMPLES)
@click.option("--seed", metavar="SEED", help="Any number or word. The same seed gives the same dice.")
def command(as_json: bool, seed: str | None, **asked: Any) -> None:
    """Roll a test or a contest, and show the working.

    SKILL is anything on the hero's sheet, strength or willpower for a natural skill, or difficult.
    """
    rolled = roll(tried := attempt(**asked), seed)
    if as_json:
        click.echo(json.dumps(_facts(rolled) | rolled.afterwards, indent=2))
        return
    if tried.skill:
        click.echo(tried.heading())
    click.echo("\n".join(rolled.lines()))


def _facts(rolled: Rolled) -> dict[str, object]:
    """Return what --json prints."""
    tried, throws, last = rolled.tried, rolled.throws, rolled.throws[-1]
    return tried.facts() | {
        "dice": last.dice,
        "total": last.total,
        "success": rolled.is_success,
        "opponent": tried.against and {"dice": last.opponent_dice, "total": last.opponent_total},
        "spent": sum(throw.spent for throw in throws),
        "throws": [throw._asdict() for throw in throws],
    }
