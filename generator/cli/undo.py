"""`hyootrd undo`"""

import click

from generator.changes import accounts
from generator.changes.undo import undo
from generator.cli.current_campaign import campaign_root

EXAMPLES = """\b
Example:
  hyootrd undo vera-kestrel
"""


@click.command("undo", epilog=EXAMPLES)
@click.argument("id")
def command(id: str) -> None:
    """Take back the last award, purchase or import in a hero's history. Run it again to go further."""
    click.echo(accounts.of_undoing(undo(campaign_root(), id)))
