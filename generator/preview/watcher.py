"""Asking for a rebuild whenever one of the campaign's files changes."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import sleep

from watchfiles import Change, DefaultFilter, watch

from generator.preview.events import Events
from generator.preview.requests import Requests
from generator.problems import Place

_FOLDERS = ("content", "templates")  # not the whole campaign, which may hold a vast .venv or .git
_QUIET, _LONGEST_BURST, _POLL = 10, 200, 200  # milliseconds


class Watcher:
    def __init__(
        self, root: Path, requests: Requests, events: Events, used: Callable[[], Iterable[str]]
    ) -> None:
        self.root, self.requests, self.events, self.used = root, requests, events, used

    def run(self) -> None:
        while not self.requests.closed:
            try:
                self._watch()
            except FileNotFoundError:  # a folder went just as the watch began
                sleep(_POLL / 1000)
            except (OSError, RuntimeError) as error:
                hint = "start `serve` again with WATCHFILES_FORCE_POLLING=1 in the environment"
                self.events.post(
                    "deaf", [Place().problem(f"saves cannot be noticed ({error})", hint)._asdict()]
                )
                return

    def _watch(self) -> None:
        """Until a folder is made, deleted or swapped for another."""
        folders, outliers = self._folders(), None
        for changes in watch(
            *folders,
            watch_filter=DefaultFilter(ignore_dirs=()),
            step=_QUIET,
            debounce=_LONGEST_BURST,
            rust_timeout=_POLL,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            before, outliers = outliers, self._outliers()
            # The first request is for whatever was saved before the watch began.
            if changes or before != outliers:
                self.requests.ask_rebuild(
                    Path(os.path.relpath(path, self.root)).as_posix() for _, path in changes
                )
            # A new folder may be given the inode of the one that was deleted.
            swapped = any(change != Change.modified and Path(path) in folders for change, path in changes)
            if self.requests.closed or self._folders() != folders or swapped:
                return

    def _folders(self) -> dict[Path, int]:
        return {path: stat.st_ino for path, stat in self._stats(_FOLDERS).items()}

    def _outliers(self) -> dict[Path, tuple[int, int]]:
        """Pictures and fonts may lie anywhere in the campaign."""
        names = (name for name in self.used() if name.partition("/")[0] not in _FOLDERS)
        return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in self._stats(names).items()}

    def _stats(self, names: Iterable[str]) -> dict[Path, os.stat_result]:
        found = {}
        for name in names:
            with suppress(OSError):
                found[self.root / name] = (self.root / name).stat()
        return found
