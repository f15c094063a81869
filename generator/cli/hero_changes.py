"""What the commands that change a hero share: saying what was done."""

import click

from generator.changes.undo import undo
from generator.cli.current_campaign import campaign_root
from generator.model.character import TOTALS, Change, Character
from generator.text.phrases import counted


def balance(before: Character, after: Character) -> str:
    """A sentence with a space before it, or nothing if no total has moved."""
    moved = [
        f"{name.replace('_', ' ')} from {old} to {new}"
        for name in TOTALS
        if (old := getattr(before, name) or 0) != (new := getattr(after, name) or 0)
    ]
    return f" {' and '.join(moved).capitalize()}." if moved else ""


def take_back(id: str) -> None:
    before, after, change = undo(campaign_root(), id)
    deleted = f" Deleted {before.place.file}." if change.created else ""
    click.echo(f"{before.name}: took back {_named(change)}.{balance(before, after)}{deleted}")


def _named(change: Change) -> str:
    if change.skill:
        return f"dot {change.dots} of {change.skill}"
    if change.imported:
        return f"the import of {change.imported}"
    if change.adventure:
        return f"the award for “{change.adventure}”"
    points = counted(change.experience, "point")
    return f"the extra {points} for “{change.extra_for}”" if change.extra_for else points
