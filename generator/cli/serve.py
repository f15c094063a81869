import threading
import webbrowser
from pathlib import Path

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
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="Instead of the last one used, or any that is free.",
)
@options.paper
@options.theme
@click.option("--no-browser", is_flag=True, help="Print the page's address, and do not open it.")
@click.pass_obj
def command(start: str, port: int, paper: str | None, theme: str | None, no_browser: bool) -> None:
    """Write, build heroes and print in your browser. Outside a campaign, it offers to start one."""
    from generator.app.server import serve

    def announce(address: str) -> None:
        click.echo(f"The page is at {address}\nKeep this window open while you use it. Ctrl-C stops it.")
        if not no_browser:
            # Opening some browsers lasts until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    bookmarks = Path(click.get_app_dir("hyootrd", roaming=False), "pages")
    serve(Path(start), bookmarks, port, {"paper": paper, "theme": theme}, announce)
    click.echo("The page has stopped.")
