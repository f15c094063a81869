"""`hyootrd award`"""

import click

from generator.cli.changes import balance, hero_of, name_of, open_heroes, save
from generator.compose.phrases import counted
from generator.model.character import Character
from generator.model.hero import Hero
from generator.problems import Place, Refusal
from generator.sources import ledger
from generator.sources.campaign import pick

EXAMPLES = """\b
Examples:
  hyootrd award vera-kestrel --adventure "The Brass Moth" --xp 2
  hyootrd award --session episode-1
"""


@click.command("award", epilog=EXAMPLES)
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--adventure", metavar="NAME", callback=name_of, help="By default, the session's title.")
@click.option("--session", metavar="ID", help="Reward this session's party.")
@click.option("--xp", metavar="N", type=click.IntRange(0, 10_000), default=0, help="Extra points for each.")
def command(ids: tuple[str, ...], adventure: str | None, session: str | None, xp: int) -> None:
    """Give heroes their cover for an adventure. Nobody is paid twice for the same one."""
    if session is None and not (ids and adventure):
        raise click.UsageError("name the heroes and --adventure NAME, or else --session ID")
    campaign = open_heroes() if session is None else open_heroes("sessions")
    party: list[Character] = []
    if session is not None:
        night = pick(campaign.sessions, session, "session")
        party, adventure = campaign.party(night), adventure or night.title
    heroes = {c.id: c for c in [*party, *(hero_of(campaign, id).character for id in ids)]}
    if not heroes or not adventure:
        raise Refusal(Place().problem("there is nobody to reward", "add a hero with `hyootrd new character`"))
    paid = {
        id: ledger.awarded(Hero(campaign.rules, character), adventure, xp)
        for id, character in heroes.items()
        if not ledger.earlier_award(character, adventure)
    }
    save(campaign, *paid.values())
    for id, before in heroes.items():
        if earlier := ledger.earlier_award(before, adventure):
            points = counted(earlier.experience, "point")
            click.echo(f"{before.name} was already given {points} for “{earlier.adventure}”: no change.")
        else:
            points = counted(paid[id].history[-1].experience, "point")
            click.echo(f"{before.name} earns {points} for “{adventure}”. {balance(before, paid[id])}.")
