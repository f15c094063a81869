"""What a command needs of the machine that it runs on."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def restart_in_utf8() -> None:
    """In an ASCII locale Python cannot name a file after a hero called Наташа."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


@contextmanager
def prompt_exit() -> Iterator[None]:
    """Python would free its objects one by one as it ends, which the system does at once."""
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
    """Words for a failure that is the machine's, and no fault of the program or the campaign."""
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
