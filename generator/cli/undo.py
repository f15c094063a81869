"""`hyootrd undo`"""

import click

from generator.cli.hero_changes import take_back

EXAMPLES = """\b
Example:
  hyootrd undo vera-kestrel
"""


@click.command("undo", epilog=EXAMPLES)
@click.argument("id")
def command(id: str) -> None:
    """Take back the last award, purchase or import in a hero's history. Run it again to go further."""
    take_back(id)
