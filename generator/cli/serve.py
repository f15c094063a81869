"""The `serve` command, which runs the app."""

import os
import threading
import webbrowser
from pathlib import Path

import click
from click.core import ParameterSource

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
@click.option("--no-browser", is_flag=True, help="Print the app's address, and do not open it.")
@click.pass_obj
def command(start: str, port: int, paper: str | None, theme: str | None, no_browser: bool) -> None:
    """Write, build heroes and print in your browser.

    In a campaign's folder, it opens that campaign. Anywhere else it opens your last one, or offers to start one.
    """
    from generator.app.library import starting_point
    from generator.app.server import serve

    def announce(address: str) -> None:
        click.echo(f"The app is at {address}\nKeep this window open while you use it. Ctrl-C stops it.")
        if not no_browser:
            # Opening some browsers lasts until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    was_named = (
        click.get_current_context().find_root().get_parameter_source("folder") is not ParameterSource.DEFAULT
    )
    root, library = starting_point(Path(start), was_named, *_own_folders())
    serve(root, library, port, {"paper": paper, "theme": theme}, announce)
    click.echo("The app has stopped.")


def _own_folders() -> tuple[Path, Path]:
    """Return the folder for the app's bookmarks, and the usual folder for new campaigns."""
    if home := os.environ.get("HYOOTRD_HOME"):
        return Path(home, ".bookmarks"), Path(home)
    return Path(click.get_app_dir("hyootrd", roaming=False), "pages"), Path(
        "~/hyootrd-campaigns"
    ).expanduser()
