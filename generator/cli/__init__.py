"""The `hyootrd` command. Each command's module is imported only when that command runs."""

import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from generator import __version__
from generator.cli.machine import outside_cause, prompt_exit, restart_in_utf8

# The summaries stand here so that `--help` imports nothing.
COMMANDS = {
    "new": "Start a campaign, or add a starter file to one.",
    "build": "Make the sheets, cheat sheet, cards and guide.",
    "check": "List every problem in the campaign's files.",
    "serve": "Write, build heroes and print in your browser.",
    "pack": "Make everything for one game night.",
    "generate": "Invent encounters or heroes.",
    "show": "Show the numbers of a character or an encounter.",
    "odds": "Work out the exact chance of a roll.",
    "roll": "Roll a test or a contest.",
    "award": "Give heroes their cover for an adventure.",
    "advance": "Spend a hero's experience.",
    "undo": "Take back a hero's last award, purchase or import.",
    "import": "Bring in spreadsheets, adventures and filled-in sheets.",
    "review": "Mark an adventure's scenes, people, foes and handouts.",
    "publish": "Make the guide's book, web, e-book and print-shop editions.",
}

EXAMPLES = """\b
Examples:
  hyootrd new campaign my-serial     start from the sample campaign
  hyootrd -C my-serial build         make its kit in my-serial/output
  hyootrd build cards --paper letter
  hyootrd pack episode-1
  hyootrd odds vera-kestrel "Fly Aeroplane" --against difficult
"""


class Commands(click.Group):
    """The group of all commands. It turns every refusal and error into a message, with no traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-"):
            from generator.text.near_misses import suggest

            ctx.fail(f"there is no command “{args[0]}”; {suggest(args[0], COMMANDS)}")
        return args[0], *super().resolve_command(ctx, args)[1:]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A console that cannot show a letter must not stop the work.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(errors="replace")
        if args or "args" in kwargs:  # not run from a command line
            return super().main(*args, **kwargs)
        restart_in_utf8()
        with prompt_exit():
            return super().main(**kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        from generator.problems import Refusal

        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo(refusal, err=True)
            ctx.exit(1)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError, EOFError):
            raise
        except Exception as error:
            error.__traceback__ = None if isinstance(error, MemoryError) else error.__traceback__  # frees it
            if cause := outside_cause(error):
                raise click.ClickException(cause) from None
            if os.environ.get("HYOOTRD_TRACEBACK"):
                raise
            if isinstance(error, OSError) and error.filename:
                raise click.FileError(error.filename, error.strerror) from None
            raise click.ClickException(
                f"hyootrd itself has gone wrong ({error!r}). Please report it, "
                "with what the command prints when HYOOTRD_TRACEBACK=1 is set."
            ) from None


@click.group(cls=Commands, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "folder",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False),
    help="Work in the campaign in this folder.",
)
@click.version_option(__version__, prog_name="hyootrd")
@click.pass_context
def main(ctx: click.Context, folder: str) -> None:
    """Printable play aids for Host Your Own Old Time Radio Drama RPG."""
    ctx.obj = folder
