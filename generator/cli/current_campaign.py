"""Opening the campaign that a command works in."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.files import locked
from generator.ledger.unfinished import take_back_unfinished_award
from generator.problems import Place, Problem, Refusal
from generator.sources.folder.root import find_root

if TYPE_CHECKING:
    from generator.model.campaign import Campaign


def campaign_root() -> Path:
    """Return the folder of the campaign that -C names, or that the current folder lies in.

    If an award was cut off there, it is taken back first, so that no command sees half a party paid.
    """
    root = find_root(Path(click.get_current_context().obj))
    with suppress(Refusal):  # a mistake in a hero's file is for the command itself to report
        if take_back_unfinished_award(root):
            click.echo("An award was cut off before it finished, so nobody was paid by it.", err=True)
    return root


def open_campaign(**settings: object) -> "Campaign":
    """Read the campaign, without the items that a mistake stops, and print its warnings.

    Settings that were given on the command line win over campaign.yaml.
    """
    from generator.build.load import read_campaign, with_settings

    campaign = with_settings(read_campaign(campaign_root()), **settings)
    warn(campaign.warnings)
    # A mistake that stops the command is printed in full, so this is said only if the command succeeds.
    click.get_current_context().with_resource(_mistakes_mentioned(campaign))
    return campaign


@contextmanager
def _mistakes_mentioned(campaign: "Campaign") -> Iterator[None]:
    """Name the files that have mistakes, after a `with` block has succeeded without needing them."""
    from generator.model.mistakes import mistakes_of
    from generator.sources.usable_items import stopped_items
    from generator.text.phrases import listed

    yield
    if files := sorted({mistake.file for mistake in mistakes_of(stopped_items(campaign))}):
        message = f"There is something to mend in {listed(files)}, but this did not need it."
        click.echo(f"{message} Run “hyootrd check” for the details.", err=True)


def warn(warnings: Iterable[Problem]) -> None:
    for warning in warnings:
        click.echo(warning, err=True)


@contextmanager
def output_path(out: str | None) -> Iterator[Path]:
    """Yield the folder to write in, and keep other commands out of it and of the campaign meanwhile."""
    root = campaign_root()
    path = Path(out) if out else root / "output"
    if not out and Path(os.path.realpath(path)) != path:
        hint = "delete the link, or if you made it yourself, add --out and the folder that it leads to"
        raise Place("output").refusal("is a link to another folder", hint)
    with locked(root, path):
        yield path
