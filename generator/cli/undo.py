"""`hyootrd undo`"""

import click

from generator.cli.changes import undo

EXAMPLES = """\b
Example:
  hyootrd undo vera-kestrel
"""


@click.command("undo", epilog=EXAMPLES)
@click.argument("id")
def command(id: str) -> None:
    """Take back the last award or purchase in a hero's history. Run it again to go further back."""
    undo(id)
