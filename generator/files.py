"""Writing files: one command at a time, and so that a kill or a full disk leaves each file whole."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from generator.problems import Place, Refusal

_QUIET_WAIT = 1  # seconds


@contextmanager
def locked(*folders: Path) -> Iterator[None]:
    """Waits until no other command is writing in these folders. It may be entered again from within.

    The system frees a lock when its process dies, so none is ever left over.
    """
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        for path in sorted(set(map(_lock_file, folders))):  # one order for all, so that none deadlock
            lock = FileLock(path, is_singleton=True)
            try:
                held.enter_context(lock.acquire(timeout=_QUIET_WAIT))
            except Timeout:
                if sys.stderr.isatty():
                    sys.stderr.write("Waiting for another hyootrd command to finish.\n")
                held.enter_context(lock)
        yield


def _lock_file(folder: Path) -> Path:
    """Outside the folder, which may be read-only, shared, or not made yet."""
    user, name = (
        sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:16]
        for path in (os.path.expanduser("~"), folder)  # noqa: PTH111 - pathlib's raises without a home
    )
    return Path(tempfile.gettempdir(), f"hyootrd-locks-{user}", name)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Nothing is replaced until every new file is on the disk."""
    drafts = {path: _draft(Path(os.path.realpath(path))) for path in contents}
    try:
        for path, draft in drafts.items():
            with _writing(path):
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(contents[path])
                if path.is_file():
                    shutil.copymode(path, draft)
        for path, draft in drafts.items():
            with _writing(path):
                draft.replace(os.path.realpath(path))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.part")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = (
            "close it in your viewer, check that the folder is not read-only, and try again"
            if isinstance(error, PermissionError)
            else "check the folder and the free space on the disk, and try again"
        )
        message = f"cannot be written ({error.strerror}), so any earlier file is kept"
        raise Refusal(Place(str(path)).problem(message, hint)) from None
