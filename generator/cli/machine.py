"""Coping with the machine that a command runs on: its encoding, its memory, and how fast Python ends."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def restart_in_utf8() -> None:
    """Start Python again in UTF-8 mode if the locale is ASCII, where no file could be named after Наташа."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


@contextmanager
def prompt_exit() -> Iterator[None]:
    """End the process as soon as the command has finished, without waiting for Python to free each object."""
    status: list[int] = []

    @atexit.register  # before the libraries' handlers, so it runs after them
    def end() -> None:
        with suppress(OSError, ValueError, AttributeError, IndexError):  # then Python ends as usual
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status[0])

    try:
        yield
    except SystemExit as leaving:
        status += [leaving.code] if isinstance(leaving.code, int) else []
        raise


def outside_cause(error: Exception) -> str | None:
    """Return a message for an error that is the machine's, such as a lack of memory, or None for any other."""
    from concurrent.futures import BrokenExecutor

    remedy = "close other programs, or make fewer aids at once, or shorten the longest chapter or deck"
    if isinstance(error, MemoryError):
        return f"there is not enough memory for this; {remedy}"
    if isinstance(error, BrokenExecutor):
        return f"a process that was setting pages was stopped, perhaps for lack of memory; {remedy}"
    if isinstance(error, UnicodeEncodeError) and (encoding := sys.getfilesystemencoding()) != "utf-8":
        letters = error.object[error.start : error.end]
        return f"a file's name cannot hold “{letters}” in {encoding}; set PYTHONUTF8=1, and try again"
    return None
