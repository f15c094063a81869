"""Writing files safely. Commands take turns, and a kill or a full disk leaves each file whole."""

import os
import re
import shutil
import signal
import stat
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from generator.problems import Place, Problem, Refusal

_QUIET_WAIT = 1  # seconds
_HELD_WAIT = 1  # seconds for which a file that another program holds is tried again
_DRAFT = re.compile(r"\..+\.\d+\.part")


class NotReplaced(Refusal):
    """A refusal that names the files which stay as they were, while the others were written.

    It happens when a viewer on Windows holds a file open.
    """

    def __init__(self, by_path: Mapping[Path, Problem]) -> None:
        super().__init__(*by_path.values())
        self.by_path = by_path


@contextmanager
def locked(*folders: Path) -> Iterator[None]:
    """Wait until no other command is writing in these folders, and hold them. It may be nested.

    The system frees a lock when its process dies, so none is ever left over.
    """
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        for path in sorted(set(map(temporary_file, folders))):  # one order for all, so that none deadlock
            lock = FileLock(path, is_singleton=True)
            try:
                held.enter_context(lock.acquire(timeout=_QUIET_WAIT))
            except Timeout:
                if sys.stderr.isatty():
                    sys.stderr.write("Waiting for another hyootrd command to finish.\n")
                held.enter_context(lock)
        yield


def temporary_file(folder: Path) -> Path:
    """Return the path of a folder's lock file, which lies in the system's temporary folder.

    It cannot lie in the folder itself, which may be read-only or not made yet.
    """
    user, name = (
        sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:16]
        for path in (os.path.expanduser("~"), folder)  # noqa: PTH111 - pathlib's raises without a home
    )
    return Path(tempfile.gettempdir(), f"hyootrd-locks-{user}", name)


def is_inside(root: Path, path: Path | str) -> bool:
    """Return whether a path lies within `root` once every link is followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def refuse_links_out(folder: Path, paths: Iterable[Path]) -> None:
    """Refuse if a link leads any of these paths out of the folder, as one in a stranger's campaign might."""
    links = set()
    for path in paths:
        if not (is_inside(folder, path) and is_inside(folder, path.parent)):
            steps = (step for step in (*path.parents[::-1], path) if step.is_relative_to(folder))
            links.add(next(step for step in steps if not is_inside(folder, step)))
    if links:
        message, hint = f"is a link to something outside {folder}", "delete the link, and try again"
        raise Refusal(*(Place(str(link)).problem(message, hint) for link in links))


@contextmanager
def _sigterm_put_off() -> Iterator[None]:
    """Delay SIGTERM until the block ends. Otherwise it would end the process and leave drafts behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received = []
    before = signal.signal(signal.SIGTERM, lambda number, _: received.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
        if received:
            signal.raise_signal(signal.SIGTERM)


@_sigterm_put_off()
def replace_files(
    contents: Mapping[Path, bytes], within: Path | None = None, last_look: Callable[[], None] | None = None
) -> None:
    """Write each file as a draft, and when all are on the disk, put each in its place in one step.

    Nothing is written if any of them is read-only, or if a link leads out of `within`. `last_look` is called
    just before the first is put in its place, and may stop them all by raising an error.
    """
    if within:
        refuse_links_out(within, contents)
    if read_only := [path for path in contents if _is_read_only(path)]:
        hint = "allow changes to it in its properties, and try again"
        raise Refusal(
            *(Place(str(path)).problem("is read-only, so nothing was written", hint) for path in read_only)
        )
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    drafts = {path: real.with_name(f".{real.name}.{os.getpid()}.part") for path, real in targets.items()}
    for folder in {draft.parent for draft in drafts.values()}:
        remove_drafts(folder)
    failed = {}
    try:
        for path, draft in reversed(drafts.items()):
            try:
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.touch(exist_ok=False)  # never through a link that bears its name
                draft.write_bytes(contents[path])
                if path.is_file():
                    shutil.copymode(path, draft)
            except OSError as error:
                raise Refusal(unwritable(path, error)) from None
        if last_look:
            last_look()
        deadline = time.monotonic() + _HELD_WAIT
        for path, draft in drafts.items():
            try:
                _replace(draft, targets[path], deadline)
            except OSError as error:
                failed[path] = unwritable(path, error)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    if failed:
        raise NotReplaced(failed)


def _is_read_only(path: Path) -> bool:
    try:
        return not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    except OSError:
        return False


def _replace(draft: Path, target: Path, deadline: float) -> None:
    """Put a draft in place, trying again until the deadline while the system forbids it.

    On Windows, a virus scanner or a sync client holds a new file for a moment.
    """
    while True:
        try:
            draft.replace(target)
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def remove_drafts(folder: Path) -> None:
    """Delete the drafts that a killed command left in a folder. The caller must hold `locked`."""
    with suppress(OSError):
        for path in list(folder.glob(".*.part")):
            if _DRAFT.fullmatch(path.name):
                path.unlink()


def unwritable(path: Path, error: OSError) -> Problem:
    """Return the problem that says why a file could not be written."""
    hint = (
        "close it in your viewer, check that the folder is not read-only, and try again"
        if isinstance(error, PermissionError)
        else "check the folder and the free space on the disk, and try again"
    )
    return Place(str(path)).problem(
        f"cannot be written ({error.strerror}), so any earlier file is kept", hint
    )
