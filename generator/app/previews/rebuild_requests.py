"""This module holds what the watcher and the browser ask of the rebuilder, each from its own thread."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Condition
from time import monotonic

_LONGEST_WAIT = 1.0  # seconds for which an action may hold up the setting of pages


class RebuildRequests:
    """The changes that the rebuilder has yet to follow, and the files and pages that are wanted of it."""

    def __init__(self, root: Path) -> None:
        self.root = root  # The campaign's folder.
        self.choices: dict[str, str | None] = {}  # The settings that win over campaign.yaml.
        self.latest = 1  # This counts the changes to files and choices.
        # The files that have changed since the last reading, or None if anything may have.
        self._changed: set[str] | None = None
        self._actions: dict[object, float] = {}  # each action under way, and when its turn ends
        self.closed = False
        self.asked = Condition()
        self._askers: dict[object, tuple[Sequence[str], bool]] = {}
        self._in_view: dict[str, range] = {}

    @property
    def wanted(self) -> list[str]:
        """The files that someone is waiting for. Those that were asked for last come first."""
        return [path for paths, _ in reversed(self._askers.copy().values()) for path in paths]

    def is_wanted_whole(self, path: str) -> bool:
        """Return whether someone is waiting for all of this file, as a download is."""
        return any(whole and path in paths for paths, whole in self._askers.copy().values())

    def pages_in_view(self, path: str) -> range:
        """Return the pages of a file that the user can see, counted from 0. At first, that is its first page."""
        return self._in_view.get(path, range(1))

    def look_at(self, path: str, pages: range) -> None:
        """Note which pages of a file the user can see."""
        with self.asked:
            self._in_view[path] = pages
            self.asked.notify()

    @contextmanager
    def wanting(self, paths: Sequence[str], *, whole: bool = False) -> Iterator[None]:
        """Have these files kept up to date within a `with` block.

        A screen can do with the pages in view for a while. A download needs the `whole` file.
        """
        with self.asked:
            self._askers[asker := object()] = paths, whole
            self.asked.notify()
        try:
            yield
        finally:
            del self._askers[asker]

    def ask_rebuild(self, changed_files: Collection[str] = ()) -> None:
        """Ask for the campaign to be read again. If no files are named, anything may have changed."""
        with self.asked:
            self.latest += 1
            is_known = changed_files and self._changed is not None
            self._changed = {*(self._changed or ()), *changed_files} if is_known else None
            self.asked.notify()

    @contextmanager
    def going_first(self) -> Iterator[None]:
        """Make long work wait for the block, since a save that shares Python with it takes several times as long."""
        with self.asked:
            self._actions[action := object()] = monotonic() + _LONGEST_WAIT
        try:
            yield
        finally:
            with self.asked:
                del self._actions[action]
                self.asked.notify()

    def is_outdated(self, number: int) -> bool:
        """Return whether anything has changed since this request. If an action is going first, wait for it."""
        if self._actions:
            with self.asked:
                time_left = max(self._actions.values(), default=0.0) - monotonic()
                self.asked.wait_for(lambda: self.latest != number or not self._actions, max(time_left, 0))
        return self.latest != number

    def take_changes(self) -> tuple[int, set[str]]:
        """Return the latest request's number, and the files changed since the last call, if that is known."""
        with self.asked:
            changed, self._changed = self._changed, set()
            return self.latest, changed or set()

    def choose(self, choices: Mapping[str, str | None]) -> None:
        """Override some of the campaign's settings, and ask for everything to be made again."""
        self.choices = {**self.choices, **choices}
        self.ask_rebuild()

    def close(self) -> None:
        self.closed = True
        self.ask_rebuild()
