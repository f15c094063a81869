from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.build.workers import workers
from generator.cli import options
from generator.cli.columns import columns
from generator.cli.progress import progress

if TYPE_CHECKING:
    from generator.publish.catalogue import Published
    from generator.publish.edition import Edition

EXAMPLES = """\b
Examples:
  hyootrd publish                      every edition
  hyootrd publish screen epub          only these
  hyootrd publish lulu --trim a5
  hyootrd publish kdp --interior black-and-white
  hyootrd publish booklet --paper letter
  hyootrd publish --list               the editions that there are
"""


@click.command(epilog=EXAMPLES)
@click.argument("names", metavar="[EDITION]...", nargs=-1)
@click.option(
    "--trim",
    type=click.Choice(["a4", "letter", "a5", "6x9"], case_sensitive=False),
    help="The book's page size, instead of the trim in campaign.yaml.",
)
@click.option(
    "--interior",
    type=click.Choice(["colour", "premium-colour", "black-and-white"], case_sensitive=False),
    help="How a paperback's pages are printed, instead of the interior in campaign.yaml.",
)
@options.paper
@options.seed
@options.theme
@options.out
@click.option("--list", "listing", is_flag=True, help="Name every edition, and make nothing.")
def command(
    names: tuple[str, ...],
    trim: str | None,
    interior: str | None,
    out: str | None,
    listing: bool,
    **settings: str | None,
) -> None:
    """Make every edition of the guide and the deck, or those named, in output/publish.

    No edition holds a `secret:`. The decks are still for the GM only: they show reveals and the GM's dice.
    """
    with workers() as pool, progress():
        from generator.build.output_folder import OutputFolder
        from generator.build.record import Options
        from generator.cli.current_campaign import open_campaign, output_path, warn
        from generator.compose.composer import Composer
        from generator.publish.catalogue import catalogue, publish
        from generator.publish.edition import Publisher

        with output_path(out) as path:
            campaign = open_campaign(**settings)
            publisher = Publisher(Composer(campaign), trim or campaign.settings.book.trim, pool, interior)
            editions = catalogue(publisher)
            if listing:
                return click.echo(columns(("", name, _marked(it.about, it)) for name, it in editions.items()))
            chosen = {name: editions[name] for name in options.chosen(names or editions, editions, "edition")}
            given = Options.model_validate({**settings, "trim": trim, "interior": interior})
            published = publish(publisher, chosen, given, OutputFolder(path))
    warn(publisher.composer.setter.warnings)
    _report(published, chosen, path)


def _marked(words: str, edition: "Edition") -> str:
    return f"For the GM only: {words[0].lower()}{words[1:]}" if edition.gm else words


def _report(published: "Published", editions: Mapping[str, "Edition"], folder: Path) -> None:
    from generator.cli.summary import refuse_failures, report_tidying, shown
    from generator.publish.edition import FOLDER
    from generator.text.phrases import counted, listed

    finished = published.finished.values()
    click.echo(
        f"Published {counted(len(finished), 'edition')} in {shown(folder / FOLDER)}{':' if finished else '.'}"
    )
    notes = [
        ("", path.partition("/")[2], _marked(note, editions[name]))
        for name, each in published.finished.items()
        for path, note in each.notes.items()
    ]
    if notes:
        click.echo(columns(notes))
    if empty := [name for name in editions if name not in published.finished]:
        click.echo(f"Not made, as the campaign has nothing for them yet: {listed(empty)}.")
    report_tidying(published.changes, folder)
    for fault in (fault for each in finished for fault in each.faults):
        click.echo(fault._replace(file=shown(folder / fault.file)), err=True)
    refuse_failures(published.changes)
