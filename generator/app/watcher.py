"""This module asks for a rebuild whenever one of the campaign's files changes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Lock
from time import sleep

from watchfiles import Change, watch

from generator.app.previews.rebuilder import Rebuilder
from generator.changes.versions.outside_changes import OutsideChanges
from generator.pictures import SUFFIXES
from generator.problems import Place, Problem

# The whole campaign is not watched, since it may hold a vast .venv or .git.
_FOLDERS = ("content", "templates")
_QUIET, _LONGEST_BURST, _POLL = 10, 200, 200  # In milliseconds.
_MOST_OUTLIERS = 2_000
_OUTLYING = (*SUFFIXES, ".ttf", ".otf")

Stamps = dict[str, tuple[int, ...]]


class Watcher:
    """The watcher of a campaign's content and templates, and of the pictures and fonts that lie elsewhere."""

    def __init__(self, rebuilder: Rebuilder) -> None:
        self.rebuilder, self.requests = rebuilder, rebuilder.requests
        self.problems: list[Problem] = []
        self._lock, self._seen = Lock(), self._stamps()
        self._outliers: Stamps = {}
        self._outside_changes = OutsideChanges()

    def look(self) -> None:
        """Ask for a rebuild if any file has changed since the last look.

        The app calls this after its own saves too, so that it neither waits to hear of them nor hears of them
        twice.
        """
        with self._lock:
            before, self._seen = self._seen, self._stamps()
            if paths := {path for path, _ in before.items() ^ self._seen.items()}:
                top = f"{self.requests.root}{os.sep}"
                self.requests.ask_rebuild([path.removeprefix(top).replace(os.sep, "/") for path in paths])

    def run(self) -> None:
        """Watch until the requests are closed. If the system cannot watch, report that as a problem."""
        while not self.requests.closed:
            try:
                self._watch()
            except FileNotFoundError:  # A folder went just as the watch began.
                sleep(_POLL / 1000)
            except (OSError, RuntimeError) as error:
                hint = "start `serve` again with WATCHFILES_FORCE_POLLING=1 in the environment"
                self.problems = [Place().problem(f"saves in other editors cannot be noticed ({error})", hint)]
                self.rebuilder.events.post()
                return

    def _watch(self) -> None:
        """Watch the folders until one of them is made, deleted or swapped for another."""
        folders, first = self._folders(), True
        for changes in watch(
            *folders,
            watch_filter=None,
            step=_QUIET,
            debounce=_LONGEST_BURST,
            rust_timeout=_POLL,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if changes or first:  # The first look finds what was saved before the watch began.
                self.look()
            first = False
            self._outside_changes.follow(self.requests.root, self._seen)
            self._look_outside()
            # A new folder may be given the inode of the one that was deleted.
            swapped = any(change != Change.modified and Path(path) in folders for change, path in changes)
            if self.requests.closed or self._folders() != folders or swapped:
                return

    def _look_outside(self) -> None:
        """Ask for a rebuild if a picture or a font outside the watched folders has changed.

        While there is a fault, any new picture or font counts, since it may be the one that was missing.
        """
        root, paths = self.requests.root, set[str]()
        if any(not problem.warning for problem in self.rebuilder.problems):
            paths.update(islice(_files(root, (*_FOLDERS, "output", "node_modules"), set()), _MOST_OUTLIERS))
        paths.update(
            str(root / src) for src in self.rebuilder.files_used() if src.partition("/")[0] not in _FOLDERS
        )
        before, self._outliers = self._outliers, _stamped(paths)
        if self._outliers.items() - before.items() or (before.keys() - self._outliers.keys()) & paths:
            self.requests.ask_rebuild()

    def _folders(self) -> dict[Path, int]:
        """Return the watched folders that exist, each with its inode."""
        found = _stamped({str(self.requests.root / name) for name in _FOLDERS})
        return {Path(path): stamp[0] for path, stamp in found.items()}

    def _stamps(self) -> Stamps:
        folders, walked = self._folders(), set[str]()
        files = _stamped({path for folder in folders for path in _files(folder, (), walked)})
        return files | {str(folder): () for folder in folders}


def _files(top: Path, leaving: tuple[str, ...], walked: set[str]) -> Iterator[str]:
    """Yield the files within `top`, except hidden ones and those of a Python installation.

    If some folders are named in `leaving`, those are left out and only pictures and fonts are yielded.
    """
    for folder, folders, names in os.walk(top, followlinks=not leaving):
        real = os.path.realpath(folder)
        if real in walked or "pyvenv.cfg" in names or not Path(real).is_relative_to(top.parent):
            folders.clear()
            continue
        walked.add(real)
        folders[:] = [name for name in folders if name[0] != "." and name not in leaving]
        wanted = (name for name in names if not leaving or name.lower().endswith(_OUTLYING))
        yield from (os.path.join(folder, name) for name in wanted if name[0] != ".")  # noqa: PTH118 - pathlib is slow


def _stamped(paths: set[str]) -> Stamps:
    """Return the inode, size and times of each of these files that exists."""
    found: Stamps = {}
    for path in paths:
        with suppress(OSError):
            stat = os.stat(path)  # noqa: PTH116 - pathlib is slow
            found[path] = stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return found
