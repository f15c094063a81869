import threading
import webbrowser

import click

from generator.cli import options

EXAMPLES = """\b
Examples:
  hyootrd serve
  hyootrd serve --paper letter --theme ink-saver
  hyootrd serve --port 8000 --no-browser
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Instead of any free port."
)
@options.paper
@options.theme
@click.option("--no-browser", is_flag=True, help="Print the page's address, and do not open it.")
def command(port: int, paper: str | None, theme: str | None, no_browser: bool) -> None:
    """Show every aid's pages in a browser, and refresh them whenever you save. Writes nothing."""
    from generator.cli.current_campaign import campaign_root
    from generator.preview.server import serve

    def announce(address: str) -> None:
        click.echo(f"The preview is at {address}\nIt follows your files as you save them. Ctrl-C stops it.")
        if not no_browser:
            # Opening some browsers lasts until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(campaign_root(), port, {"paper": paper, "theme": theme}, announce)
    click.echo("The preview has stopped.")
