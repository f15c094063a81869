"""`hyootrd award`"""

import sys
from functools import partial

import click

from generator.cli.current_campaign import campaign_root
from generator.cli.options import name_of
from generator.ledger import receipts
from generator.ledger.awards import SessionInDoubt, award

EXAMPLES = """\b
Examples:
  hyootrd award --session episode-1        everyone who was there
  hyootrd award vera-kestrel --session episode-1        Vera alone
  hyootrd award vera-kestrel --adventure "The Brass Moth" --xp 2
  hyootrd award vera-kestrel --xp 2        points alone, with no cover
"""


@click.command("award", epilog=EXAMPLES)
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--adventure", metavar="NAME", callback=name_of, help="By default, the session's title.")
@click.option("--session", metavar="ID", help="Reward those who were there, or only the heroes named.")
@click.option("--xp", metavar="N", type=click.IntRange(0, 10_000), default=0, help="Extra points for each.")
@click.option("--new", is_flag=True, help="It is a new adventure, though it looks like one that was paid.")
def command(ids: tuple[str, ...], adventure: str | None, session: str | None, xp: int, new: bool) -> None:
    """Give heroes their cover for an adventure, or points alone. No cover is given twice."""
    if not session and not (ids and (adventure or xp)):
        raise click.UsageError("name the heroes with --adventure NAME or --xp N, or else give --session ID")
    pay = partial(award, campaign_root(), ids, extra=xp)
    try:
        paid = pay(adventure=adventure or "", session=session or "", new=new)
    except SessionInDoubt as doubt:
        if not sys.stdin.isatty():
            raise
        old_title = _ask_which_adventure(doubt)
        paid = pay(adventure=old_title or adventure or "", session=doubt.session.id, new=not old_title)
    for line in receipts.of_party_award(paid):
        click.echo(line)


def _ask_which_adventure(doubt: SessionInDoubt) -> str:
    """Ask whether the session was paid already, and return its old title, or "" if it is a new adventure."""
    for title in doubt.titles:
        if click.confirm(SessionInDoubt(doubt.session, [title]).question, default=None):
            return title
    return ""
