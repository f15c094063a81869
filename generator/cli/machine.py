"""What a command needs of the machine that it runs on."""

import os
import sys


def restart_in_utf8() -> None:
    """In an ASCII locale Python cannot name a file after a hero called Наташа."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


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
