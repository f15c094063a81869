"""The `roll` command, which rolls a test or a contest."""

import json
import secrets
from collections.abc import Iterator
from typing import Any, TypedDict

import click

from generator.cli.attempt import Attempt, attempt, plus, table_command
from generator.rules import rolls
from generator.rules.attempts import Throw, play
from generator.rules.dice import rolls as dice_rolls
from generator.text.names import find

EXAMPLES = """\b
Examples:
  hyootrd roll 3
  hyootrd roll -2 --seed 7
  hyootrd roll vera-kestrel Perception --modifier -1 --hero-point
  hyootrd roll vera-kestrel willpower --against "very difficult"
"""
_MEANINGS = {
    "nothing": "nothing more",
    "trouble": "something goes wrong",
    "minimal": "notices the minimum",
    "most": "notices most of it",
    "all": "notices everything",
}


class _Die(TypedDict):
    dice: list[int]
    result: str


@table_command("roll", EXAMPLES)
@click.option("--seed", metavar="SEED", help="Any number or word. The same seed gives the same dice.")
def command(as_json: bool, seed: str | None, **asked: Any) -> None:
    """Roll a test or a contest, and show the working.

    SKILL is anything on the hero's sheet, strength or willpower for a natural skill, or difficult.
    """
    tried = attempt(**asked)
    rules, seed = tried.rules, secrets.token_hex() if seed is None else seed
    rating = tried.against.bonus if tried.against else None
    throws = play(rules, dice_rolls(rules.test.dice, seed, "table"), tried.added, rating, tried.hero_points)
    afterwards = _afterwards(tried, seed, throws[-1].result == "success")
    if as_json:
        click.echo(json.dumps(_facts(tried, throws) | afterwards, indent=2))
        return
    if tried.skill:
        click.echo(tried.heading())
    for line in _working(tried, throws):
        click.echo(line)
    for name, die in afterwards.items():
        if die:
            dice, meaning = getattr(rules, name).dice, _MEANINGS[die["result"]]
            click.echo(f"{name.title()}, if the GM wants it: {dice} {die['dice']}: {meaning}")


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


def _facts(tried: Attempt, throws: list[Throw]) -> dict[str, object]:
    """Return what --json prints."""
    last = throws[-1]
    return tried.facts() | {
        "dice": last.dice,
        "total": last.total,
        "success": last.result == "success",
        "opponent": tried.against and {"dice": last.opponent_dice, "total": last.opponent_total},
        "spent": sum(throw.spent for throw in throws),
        "throws": [throw._asdict() for throw in throws],
    }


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
