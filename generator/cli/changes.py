"""What `award`, `advance` and `undo` share: saving a change and saying what it was."""

import click

from generator.changes.edits import edited_files
from generator.cli.campaign import campaign_root
from generator.files import replace_files
from generator.model.campaign import Campaign
from generator.model.character import Character
from generator.model.hero import Hero
from generator.sources import ledger
from generator.sources.campaign import load, pick
from generator.sources.text import UNPRINTABLE
from generator.sources.values import Misfit, plain


def open_heroes(*others: str) -> Campaign:
    """A slip in an encounter need not hold up an award."""
    return load(campaign_root(), only=["characters", *others])


def hero_of(campaign: Campaign, id: str) -> Hero:
    return Hero(campaign.rules, pick(campaign.characters, id, "character"))


def name_of(ctx: click.Context, param: click.Parameter, value: str | tuple[str, ...] | None) -> str | None:
    """A name as a file would hold it. Its words may come as several arguments."""
    if value is None or value == ():
        return None
    try:
        name = plain(value if isinstance(value, str) else " ".join(value))
    except Misfit as misfit:
        raise click.BadParameter(f"it {misfit}") from None
    if not any(map(str.isalnum, name)) or UNPRINTABLE.search(name):
        raise click.BadParameter("a name needs a letter or a digit, and no control characters")
    return name


def save(campaign: Campaign, *characters: Character) -> None:
    replace_files(edited_files(campaign, characters))


def balance(before: Character, after: Character) -> str:
    totals = {
        "experience": (before.experience, after.experience),
        "hero points": (before.hero_points, after.hero_points),
    }
    moved = [f"{name} from {old} to {new}" for name, (old, new) in totals.items() if old != new]
    return " and ".join(moved).capitalize() or "It cost nothing"


def undo(id: str) -> None:
    campaign = open_heroes()
    hero = hero_of(campaign, id)
    before, after = hero.character, ledger.undone(hero)
    save(campaign, after)
    change = before.history[-1]
    what = f"dot {change.dots} of {change.skill}" if change.skill else f"the award for “{change.adventure}”"
    click.echo(f"{before.name}: took back {what}. {balance(before, after)}.")
