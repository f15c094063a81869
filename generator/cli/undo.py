"""`hyootrd undo`"""

import click

from generator.cli.current_campaign import campaign_root
from generator.ledger import receipts
from generator.ledger.undo import undo

EXAMPLES = """\b
Example:
  hyootrd undo vera-kestrel
"""


@click.command("undo", epilog=EXAMPLES)
@click.argument("id")
def command(id: str) -> None:
    """Take back the last award, purchase or import in a hero's history. Run it again to go further."""
    click.echo(receipts.of_undoing(undo(campaign_root(), id)))
