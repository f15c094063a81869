"""`hyootrd new`"""

from pathlib import Path

import click

from generator.changes import starters
from generator.cli.current_campaign import campaign_root
from generator.cli.options import item_name
from generator.files import locked

EXAMPLES = """\b
Examples:
  hyootrd new campaign my-serial
  hyootrd new campaign my-serial --empty
  hyootrd new character "Vera Kestrel"
  hyootrd new encounter "Stage Door Toughs"
"""


@click.group("new", epilog=EXAMPLES)
def command() -> None:
    """Start a campaign, or add a commented starter file to one. Nothing is ever overwritten."""


@command.command()
@click.argument("folder", metavar="DIR")
@click.option("--empty", is_flag=True, help="Leave out the sample heroes, encounters and episodes.")
@click.pass_obj
def campaign(start: str, folder: str, empty: bool) -> None:
    """A folder with the sample campaign, to make your own."""
    root = Path(start, folder)
    with locked(root):
        starters.new_campaign(root, empty=empty)
    click.echo(f"Started a campaign in {root}. Its files are in {root / 'content'}.")
    where = f'"{root}"' if " " in str(root) else root
    click.echo(f"Next: hyootrd -C {where} " + ('new character "A Name"' if empty else "build"))


@command.command()
def guide() -> None:
    """A copy of the players' guide, to rewrite."""
    with locked(root := campaign_root()):
        starters.new_guide(root)
    click.echo("Copied the guide to content/guide.")


def _add_item_command(noun: str, label: str, summary: str) -> None:
    @command.command(noun, help=summary)
    @click.argument("name", metavar=label, nargs=-1, required=True, callback=item_name)
    def new_item(name: str) -> None:
        with locked(root := campaign_root()):
            file = starters.new_item(root, noun, name)
        click.echo(f"Wrote {file}. Open it in any text editor.")
        if file.startswith("content/guide/01-"):
            click.echo("Your chapters now replace the bundled guide. “hyootrd new guide” adds it to them.")


_add_item_command("character", "NAME", "A hero.")
_add_item_command("encounter", "TITLE", "An encounter card.")
_add_item_command("foe", "NAME", "One of the cast, for any encounter to use.")
_add_item_command("session", "TITLE", "A game night, for `pack`.")
_add_item_command("handout", "TITLE", "A letter, telegram, clipping, dossier, script or map.")
_add_item_command("chapter", "TITLE", "A chapter of the players' guide.")
