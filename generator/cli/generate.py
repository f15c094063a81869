"""The `generate` command, which invents encounters and heroes."""

from collections.abc import Collection
from secrets import randbelow

import click

from generator.changes.invented import check_room, save
from generator.cli.current_campaign import campaign_root, open_campaign
from generator.cli.options import chosen
from generator.files import locked
from generator.invent.encounters import EncounterInventor
from generator.invent.starting_heroes import HeroInventor
from generator.invent.table_files import read_tables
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

_MOST = 10_000  # so that the file stays well within the limits of one file
_STEEPEST = 100  # challenge, either way
_SHOWN = 12


def _seed(context: click.Context, parameter: click.Parameter, typed: str | None) -> str:
    """Return the seed that was typed, or else a fresh one."""
    return " ".join(typed.split()) if typed else str(randbelow(1_000_000))


count_option = click.option(
    "--count", "-n", type=click.IntRange(1, _MOST), default=1, help="How many. One, unless you say."
)
seed_option = click.option(
    "--seed", callback=_seed, help="Any number or word, to repeat a result. Fresh each time, unless you say."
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
    check_room(campaign, "encounters", count)
    tables, own = read_tables(campaign)
    kind = kind and chosen([kind], sorted({situation.kind for situation in tables.situations}), "kind")[0]
    rating = _challenge(challenge, campaign.rules.challenges) if challenge else None
    scenes = list(EncounterInventor(campaign, tables, own, seed).encounters(count, kind, rating))
    comment = "Made by “hyootrd generate”. Change what you like, but keep each id: its dice depend on it."
    [path] = save(campaign.root, "encounters", {f"generated {seed}": scenes}, comment)
    _list([f"{scene['id']}: {scene['kind']}, {scene['challenge']}" for scene in scenes])
    click.echo(f"Wrote {counted(count, 'encounter')} to {path} (seed {seed}).")


@command.command(epilog=EXAMPLES)
@count_option
@seed_option
def heroes(count: int, seed: str) -> None:
    """Invent starting heroes under your rules, and write each to a new file."""
    campaign = _open_to_write()
    check_room(campaign, "characters", count)
    party = {
        str(hero["id"]): hero for hero in HeroInventor(campaign, *read_tables(campaign), seed).heroes(count)
    }
    paths = save(campaign.root, "characters", party, "Made by “hyootrd generate”. Change what you like.")
    _list([f"{id}: {hero['archetype']}" for id, hero in party.items()])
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
