"""Showing that long work is going on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import click

PATIENCE = 1.5  # seconds


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Silent on short work. A terminal gets one line, redrawn; a log gets a line now and then."""
    live = sys.stderr.isatty()
    due, shown = monotonic() + PATIENCE, ""

    def show(note: str) -> None:
        nonlocal due, shown
        if monotonic() >= due:
            line = f"Working on {note}"[:78]
            click.echo(f"\r{line:{len(shown)}}" if live else line, nl=not live, err=True)
            due, shown = monotonic() + (0.1 if live else 2 * PATIENCE), line

    try:
        yield show
    finally:
        if live and shown:
            click.echo(f"\r{'':{len(shown)}}\r", nl=False, err=True)
