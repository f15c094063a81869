"""The `generate` command, which invents encounters and heroes."""

from collections.abc import Collection

import click

from generator.changes.invented import MOST_AT_ONCE, add_encounters, add_heroes, encounter_kinds, seed_from
from generator.cli.current_campaign import campaign_root, open_campaign
from generator.cli.options import chosen
from generator.files import locked
from generator.model.campaign import Campaign
from generator.text.numbers import is_number, whole_number
from generator.text.phrases import counted
from generator.text.plain import BadValue

EXAMPLES = """\b
Examples:
  hyootrd generate encounters --count 9
  hyootrd generate encounters --count 3 --kind ambush --challenge difficult
  hyootrd generate heroes --count 4 --seed 1938
"""

_STEEPEST = 100  # challenge, either way
_SHOWN = 12


count_option = click.option(
    "--count", "-n", type=click.IntRange(1, MOST_AT_ONCE), default=1, help="How many. One, unless you say."
)
seed_option = click.option(
    "--seed",
    callback=lambda context, parameter, typed: seed_from(typed),
    help="Any number or word, to repeat a result. Fresh each time, unless you say.",
)


@click.group("generate", epilog=EXAMPLES)
def command() -> None:
    """Invent encounters or heroes, as YAML files for you to edit. Nothing is ever overwritten.

    They come from tables, which your own content/tables/ extends.
    """


@command.command(epilog=EXAMPLES)
@count_option
@click.option("--kind", help="fight, ambush, social, hazard, investigation, or one from your tables.")
@click.option("--challenge", help="A name from the challenge table, or a number.")
@seed_option
def encounters(count: int, kind: str | None, challenge: str | None, seed: str) -> None:
    """Invent scenes that each fit one card, and write them to one new file."""
    campaign = _open_to_write()
    kind = kind and chosen([kind], encounter_kinds(campaign), "kind")[0]
    rating = _challenge(challenge, campaign.rules.challenges) if challenge else None
    scenes, [path] = add_encounters(campaign, count, kind, rating, seed)
    _list([f"{scene['id']}: {scene['kind']}, {scene['challenge']}" for scene in scenes])
    click.echo(f"Wrote {counted(count, 'encounter')} to {path} (seed {seed}).")


@command.command(epilog=EXAMPLES)
@count_option
@seed_option
def heroes(count: int, seed: str) -> None:
    """Invent starting heroes under your rules, and write each to a new file."""
    party, paths = add_heroes(_open_to_write(), count, seed)
    _list([f"{hero['id']}: {hero['archetype']}" for hero in party])
    what = f"1 hero to {paths[0]}" if count == 1 else f"{count} heroes to content/characters"
    click.echo(f"Wrote {what} (seed {seed}).")


def _open_to_write() -> Campaign:
    """Lock the campaign until the command ends, so that no two commands claim one id, and read it."""
    click.get_current_context().with_resource(locked(campaign_root()))
    return open_campaign()


def _challenge(typed: str, names: Collection[str]) -> int | str:
    """Return the challenge that was typed, as its proper name or as a number."""
    if not is_number(typed):
        return chosen([typed], names, "challenge")[0]
    try:
        return whole_number(typed, -_STEEPEST, _STEEPEST)
    except BadValue as error:
        raise click.BadParameter(f"it {error}", param_hint="--challenge") from None


def _list(lines: list[str]) -> None:
    """Print the first few lines, and say how many more there are."""
    for line in lines[:_SHOWN]:
        click.echo(f"  {line}")
    if lines[_SHOWN:]:
        click.echo(f"  … and {len(lines) - _SHOWN} more")
