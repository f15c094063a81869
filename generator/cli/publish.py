"""The `publish` command, which makes the editions of the guide or of an adventure."""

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
  hyootrd publish                      every edition of the players' guide
  hyootrd publish screen epub          only these
  hyootrd publish --session episode-1  an adventure, as a book for another GM
  hyootrd publish --session episode-1 --session episode-2
  hyootrd publish lulu --trim a5
  hyootrd publish kdp --interior black-and-white
  hyootrd publish booklet --paper letter
  hyootrd publish --list               the editions that there are
"""


@click.command(epilog=EXAMPLES)
@click.argument("names", metavar="[EDITION]...", nargs=-1)
@click.option(
    "--session",
    "sessions",
    metavar="SESSION",
    multiple=True,
    help="Publish this session instead of the guide. Give several to make one collected volume.",
)
@click.option(
    "--trim",
    type=click.Choice(["a4", "letter", "a5", "6x9"], case_sensitive=False),
    help="The book's page size, instead of the trim under book:.",
)
@click.option(
    "--interior",
    type=click.Choice(["colour", "premium-colour", "black-and-white"], case_sensitive=False),
    help="How a paperback's pages are printed, instead of the interior under book:.",
)
@options.paper
@options.seed
@options.theme
@options.out
@click.option("--list", "listing", is_flag=True, help="Name every edition, and make nothing.")
def command(
    names: tuple[str, ...],
    sessions: tuple[str, ...],
    trim: str | None,
    interior: str | None,
    out: str | None,
    listing: bool,
    **settings: str | None,
) -> None:
    """Make every edition of a book and its deck, or those named, in output/publish.

    The book is the players' guide, which holds no secret, or with --session an adventure for another GM,
    which holds its own. Every deck is for the GM only, since it shows what can be noticed and the GM's dice.
    """
    with workers() as pool, progress():
        from generator.build.output_folder import OutputFolder
        from generator.build.record import Options
        from generator.cli.current_campaign import open_campaign, output_path, warn
        from generator.cli.summary import report_drafts
        from generator.publish.catalogue import book_of, catalogue, edition_names, publish
        from generator.publish.edition import Publisher
        from generator.sources.draft_chapters import draft_chapters
        from generator.sources.loader import pick

        with output_path(out) as path:
            campaign = open_campaign(**settings)
            ids = [pick(campaign.sessions, name, "session").id for name in sessions]
            publisher = Publisher(book_of(campaign, ids), pool, trim, interior)
            if listing:
                editions = catalogue(publisher)
                return click.echo(columns(("", name, _described(it)) for name, it in editions.items()))
            known = edition_names(publisher)
            chosen = catalogue(publisher, options.chosen(names or known, known, "edition"))
            given = Options.model_validate({**settings, "trim": trim, "interior": interior})
            published = publish(publisher, chosen, given, OutputFolder(path))
    warn(publisher.warnings)
    report_drafts([] if sessions else draft_chapters(campaign.root))
    _report(published, chosen, path, publisher.book.folder)


def _described(edition: "Edition") -> str:
    from generator.publish.edition import marked_for_gm

    return marked_for_gm(edition.about[0].lower() + edition.about[1:]) if edition.gm else edition.about


def _report(published: "Published", editions: Mapping[str, "Edition"], output: Path, folder: str) -> None:
    """Print what was made in the book's folder, what was not, and what the preflight found."""
    from generator.cli.summary import refuse_failures, report_tidying, shown
    from generator.text.phrases import counted, listed

    finished = published.finished.values()
    ending = ":" if finished else "."
    click.echo(f"Published {counted(len(finished), 'edition')} in {shown(output / folder)}{ending}")
    notes = [
        ("", path.removeprefix(f"{folder}/"), note) for each in finished for path, note in each.notes.items()
    ]
    if notes:
        click.echo(columns(notes))
    if empty := [name for name in editions if name not in published.finished]:
        click.echo(f"Not made, as the campaign has nothing for them yet: {listed(empty)}.")
    report_tidying(published.changes, output)
    for fault in (fault for each in finished for fault in each.faults):
        click.echo(fault._replace(file=shown(output / fault.file)), err=True)
    refuse_failures(published.changes)
