"""Options and arguments that several commands share."""

from collections.abc import Collection, Iterable
from functools import partial

import click

from generator.text.names import checked_name
from generator.text.near_misses import known_name
from generator.text.plain import BadValue

paper = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="Instead of the paper in campaign.yaml.",
)
seed = click.option("--seed", help="Instead of the seed in campaign.yaml: other dice on every card.")
theme = click.option("--theme", metavar="NAME", help="default, ink-saver, large-print or one of your own.")
out = click.option(
    "--out", metavar="DIR", type=click.Path(file_okay=False), help="Write here instead of in output/."
)


def name_of(
    ctx: click.Context, param: click.Parameter, words: str | tuple[str, ...] | None, needs_letter: bool = True
) -> str | None:
    """Check a name from the command line. Quotes are easily forgotten, so its words may come as several arguments."""
    if words is None or words == ():
        return None
    try:
        return checked_name(words if isinstance(words, str) else " ".join(words), needs_letter=needs_letter)
    except BadValue as error:
        raise click.BadParameter(f"it {error}") from None


item_name = partial(name_of, needs_letter=False)  # a masked foe may be called ???


def chosen(typed: Iterable[str], names: Collection[str], noun: str) -> list[str]:
    """Return the proper spelling of each typed name, or fail with a usage error if one is not among `names`."""
    try:
        return [known_name(each, names, noun) for each in typed]
    except BadValue as error:
        raise click.UsageError(str(error)) from None
