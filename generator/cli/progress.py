"""Showing that long work is going on."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import click

PATIENCE = 1.5  # seconds


class _Progress(logging.Handler):
    """Prints what is being worked on, once the work has gone on for a while.

    A terminal gets one line that is redrawn. A log gets a new line now and then.
    """

    def __init__(self) -> None:
        super().__init__()
        self.live, self.due, self.shown = sys.stderr.isatty(), monotonic() + PATIENCE, ""

    def emit(self, record: logging.LogRecord) -> None:
        if monotonic() >= self.due:
            line = f"Working on {record.getMessage()}"[:78]
            click.echo(f"\r{line:{len(self.shown)}}" if self.live else line, nl=not self.live, err=True)
            self.due, self.shown = monotonic() + (0.1 if self.live else 2 * PATIENCE), line


@contextmanager
def progress() -> Iterator[None]:
    """Show what is being worked on while the block runs, if it takes long."""
    log, handler = logging.getLogger("generator"), _Progress()
    log.setLevel(logging.WARNING if os.environ.get("HYOOTRD_NO_PROGRESS") else logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        if handler.live and handler.shown:
            click.echo(f"\r{'':{len(handler.shown)}}\r", nl=False, err=True)
