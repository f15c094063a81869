"""The `new` command, which starts a campaign or adds a starter file to one."""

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
    """Start a campaign in a new folder, with the sample in it to make your own."""
    root = Path(start, folder)
    with locked(root):
        starters.new_campaign(root, empty=empty)
    click.echo(f"Started a campaign in {root}. Its files are in {root / 'content'}.")
    where = f'"{root}"' if " " in str(root) else root
    click.echo(f"Next: hyootrd -C {where} " + ('new character "A Name"' if empty else "build"))


@command.command()
def guide() -> None:
    """Copy the players' guide into the campaign, so that you can rewrite it."""
    with locked(root := campaign_root()):
        starters.new_guide(root)
    click.echo("Copied the guide to content/guide.")


def _add_item_command(noun: str, label: str, summary: str) -> None:
    """Add the subcommand of `new` that writes a starter for one kind of item."""

    @command.command(noun, help=summary)
    @click.argument("name", metavar=label, nargs=-1, required=True, callback=item_name)
    def new_item(name: str) -> None:
        with locked(root := campaign_root()):
            file = starters.new_item(root, noun, name)
        click.echo(f"Wrote {file}. Open it in any text editor.")
        if file.startswith("content/guide/01-"):
            click.echo("Your chapters now replace the bundled guide. “hyootrd new guide” adds it to them.")


_add_item_command("character", "NAME", "Add a hero.")
_add_item_command("encounter", "TITLE", "Add an encounter, with its card.")
_add_item_command("foe", "NAME", "Add one of the cast, for any encounter to use.")
_add_item_command("session", "TITLE", "Add a game night, for `pack` to print.")
_add_item_command("handout", "TITLE", "Add a letter, telegram, clipping, dossier, script or map.")
_add_item_command("chapter", "TITLE", "Add a chapter to the players' guide.")
