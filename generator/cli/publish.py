from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.build.workers import workers
from generator.cli import options
from generator.cli.columns import columns
from generator.cli.progress import progress
from generator.problems import suggest
from generator.rules.names import find

if TYPE_CHECKING:
    from generator.publish.catalogue import Published

EXAMPLES = """\b
Examples:
  hyootrd publish                      every edition
  hyootrd publish screen epub          only these
  hyootrd publish lulu --trim a5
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
@options.paper
@options.seed
@options.theme
@options.out
@click.option("--list", "listing", is_flag=True, help="Name every edition, and make nothing.")
def command(
    names: tuple[str, ...], trim: str | None, out: str | None, listing: bool, **settings: str | None
) -> None:
    """Make every edition of the guide and the deck, or those named, in output/publish.

    No edition holds a secret.
    """
    with workers() as pool, progress() as show:
        from generator.cli.campaign import open_campaign, output_folder
        from generator.compose.composer import Composer
        from generator.publish.catalogue import catalogue, publish
        from generator.publish.edition import Publisher

        campaign = open_campaign(**settings)
        publisher = Publisher(Composer(campaign), trim or campaign.settings.book.trim, pool, show)
        editions = catalogue(publisher)
        if listing:
            return click.echo(columns(("", name, edition.about) for name, edition in editions.items()))
        chosen = {name: editions[name] for name in _chosen(names, editions)}
        folder = output_folder(campaign, out)
        published = publish(publisher, chosen, folder)
    _report(published, chosen, folder)


def _chosen(names: Sequence[str], known: Iterable[str]) -> Iterable[str]:
    for name in names or known:
        if not (found := find(name, known)):
            raise click.UsageError(f"there is no edition “{name}”; {suggest(name, known)}")
        yield found


def _report(published: "Published", names: Iterable[str], folder: Path) -> None:
    from generator.cli.receipt import report_tidying, shown
    from generator.compose.phrases import counted, listed
    from generator.publish.edition import FOLDER

    issues = published.issues.values()
    click.echo(
        f"Published {counted(len(issues), 'edition')} in {shown(folder / FOLDER)}{':' if issues else '.'}"
    )
    notes = [("", path.partition("/")[2], note) for issue in issues for path, note in issue.notes.items()]
    if notes:
        click.echo(columns(notes))
    if empty := [name for name in names if name not in published.issues]:
        click.echo(f"Not made, as the campaign has nothing for them yet: {listed(empty)}.")
    report_tidying(published.stocked, folder)
    for fault in (fault for issue in issues for fault in issue.faults):
        click.echo(fault._replace(file=shown(folder / fault.file)), err=True)
