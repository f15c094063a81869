"""`hyootrd award`"""

import click

from generator.changes.awards import Award, award
from generator.cli.current_campaign import campaign_root
from generator.cli.hero_changes import balance
from generator.cli.options import name_of
from generator.text.phrases import counted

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
        click.echo(f"{each.before.name} {_account(each)}.{balance(each.before, each.after)}")


def _account(paid: Award) -> str:
    if paid.earlier is None:
        return f"earns {counted(paid.given, 'point')}" + f" for “{paid.adventure}”" * bool(paid.adventure)
    already = f"was already given {counted(paid.earlier, 'point')} for “{paid.adventure}”"
    return f"{already}, and earns {paid.given} more" if paid.given else f"{already}: no change"
