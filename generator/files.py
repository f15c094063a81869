"""Writing files: one command at a time, and so that a kill or a full disk leaves each file whole."""

import os
import re
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from generator.problems import Place, Problem, Refusal

_QUIET_WAIT = 1  # seconds
_DRAFT = re.compile(r"\..+\.\d+\.part")


class NotReplaced(Refusal):
    """These files stay as they were, as when a viewer on Windows holds one open. The others are written."""

    def __init__(self, by_path: Mapping[Path, Problem]) -> None:
        super().__init__(*by_path.values())
        self.by_path = by_path


@contextmanager
def locked(*folders: Path) -> Iterator[None]:
    """Waits until no other command is writing in these folders. It may be entered again from within.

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
    """A folder's lock. It lies outside the folder, which may be read-only, shared, or not made yet."""
    user, name = (
        sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:16]
        for path in (os.path.expanduser("~"), folder)  # noqa: PTH111 - pathlib's raises without a home
    )
    return Path(tempfile.gettempdir(), f"hyootrd-locks-{user}", name)


def is_inside(root: Path, path: Path | str) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def refuse_links_out(folder: Path, paths: Iterable[Path]) -> None:
    """A stranger's campaign may hold links, and writing through one could harm any file."""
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
    """Its usual effect is to end the process at once, which would leave drafts behind."""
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
def replace_files(contents: Mapping[Path, bytes], within: Path | None = None) -> None:
    """Nothing is replaced until every new file is on the disk. No link is followed out of `within`."""
    if within:
        refuse_links_out(within, contents)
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
        for path, draft in drafts.items():
            try:
                draft.replace(targets[path])
            except OSError as error:
                failed[path] = unwritable(path, error)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    if failed:
        raise NotReplaced(failed)


def remove_drafts(folder: Path) -> None:
    """Those that a killed command left behind. To be called under `locked`."""
    with suppress(OSError):
        for path in list(folder.glob(".*.part")):
            if _DRAFT.fullmatch(path.name):
                path.unlink()


def unwritable(path: Path, error: OSError) -> Problem:
    hint = (
        "close it in your viewer, check that the folder is not read-only, and try again"
        if isinstance(error, PermissionError)
        else "check the folder and the free space on the disk, and try again"
    )
    return Place(str(path)).problem(
        f"cannot be written ({error.strerror}), so any earlier file is kept", hint
    )
