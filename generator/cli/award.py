"""`hyootrd award`"""

import click

from generator.cli.current_campaign import campaign_root
from generator.cli.options import name_of
from generator.ledger import receipts
from generator.ledger.awards import award

EXAMPLES = """\b
Examples:
  hyootrd award vera-kestrel --adventure "The Brass Moth" --xp 2
  hyootrd award --session episode-1
  hyootrd award vera-kestrel --xp 2        points alone, with no cover
"""


@click.command("award", epilog=EXAMPLES)
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--adventure", metavar="NAME", callback=name_of, help="By default, the session's title.")
@click.option("--session", metavar="ID", help="Reward this session's party.")
@click.option("--xp", metavar="N", type=click.IntRange(0, 10_000), default=0, help="Extra points for each.")
def command(ids: tuple[str, ...], adventure: str | None, session: str | None, xp: int) -> None:
    """Give heroes their cover for an adventure, or points alone. No cover is given twice."""
    if not session and not (ids and (adventure or xp)):
        raise click.UsageError("name the heroes with --adventure NAME or --xp N, or else give --session ID")
    for each in award(campaign_root(), ids, adventure=adventure or "", session=session or "", extra=xp):
        click.echo(receipts.of_award(each))
