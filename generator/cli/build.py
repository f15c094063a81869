import click

from generator.build.workers import workers
from generator.cli import options
from generator.cli.progress import progress

EXAMPLES = """\b
Examples:
  hyootrd build                        every aid
  hyootrd build sheets cards           only these
  hyootrd build --paper letter --theme ink-saver
  hyootrd build guide --format epub
  hyootrd build --list                 the aids that there are
"""


@click.command(epilog=EXAMPLES)
@click.argument("names", metavar="[AID]...", nargs=-1)
@options.paper
@options.seed
@options.out
@click.option(
    "--format",
    type=click.Choice(["pdf", "html", "epub"], case_sensitive=False),
    default="pdf",
    help="The guide can also be a web site or an e-book.",
)
@options.theme
@click.option("--list", "listing", is_flag=True, help="Name every aid, and make nothing.")
def command(
    names: tuple[str, ...], out: str | None, format: str, listing: bool, **settings: str | None
) -> None:
    """Make every aid, or those named, in the campaign's output folder."""
    with workers() as pool, progress() as show:
        from generator.build.kit import build, group_of
        from generator.build.orders import orders_for
        from generator.cli.campaign import open_campaign, output_folder
        from generator.cli.receipt import chosen_aids, list_aids, report
        from generator.compose.composer import Composer

        composer = Composer(open_campaign(**settings))
        if listing:
            return list_aids(composer.aids.values())
        aids = chosen_aids(composer.aids, names, format)
        folder = output_folder(composer.campaign, out)
        orders = list(orders_for(composer, aids, format))
        built = build(composer, orders, [group_of(aid, format) for aid in aids], folder, pool, show)
    report(built, aids, format, folder, named=bool(names))
