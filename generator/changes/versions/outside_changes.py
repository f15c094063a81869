"""Following what other programs do to a campaign's files, so that nothing that they overwrite is lost."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic

from generator import limits
from generator.changes.versions.keeping import carry_history, catch_up, moves_between
from generator.changes.versions.store import FileHistory, has_history, histories
from generator.files import locked
from generator.problems import Refusal

# Seconds. Many editors save by moving the old file away and then writing a new one.
_GRACE = 2.0


class OutsideChanges:
    """Keeps a version of each file that another program changes or deletes while the app is open.

    Its first call also finds what was changed while the app was closed.
    """

    def __init__(self) -> None:
        self._root: Path | None = None
        self._stamps: Mapping[str, object] = {}
        self._missing_since: dict[str, float] = {}

    def follow(self, root: Path, stamps: Mapping[str, object]) -> None:
        """Bring the history up to date. `stamps` maps the path of each file to anything that changes with it."""
        if root != self._root:
            self._root, self._stamps = root, {}
            self._missing_since = {history.file: monotonic() for history in histories(root)}
        if stamps is self._stamps and not self._missing_since:
            return
        before, self._stamps = self._stamps, stamps
        changed = _named(root, {path for path, stamp in stamps.items() if before.get(path) != stamp})
        for file in _named(root, before.keys() - stamps.keys()):
            self._missing_since[file] = monotonic()
        for file in changed:
            self._missing_since.pop(file, None)
        if not os.path.isdir(root / "content"):  # noqa: PTH112 - pathlib's raises where we may not look
            return
        if changed and self._missing_since:
            self._follow_renames(root, changed)
        gone = {file for file, since in self._missing_since.items() if monotonic() - since >= _GRACE}
        for file in gone:
            del self._missing_since[file]
        for file in changed | gone:
            keep_outside_change(root, file)

    def _follow_renames(self, root: Path, changed: set[str]) -> None:
        """Let the versions of a missing file go to a new file that has the very same text."""
        with suppress(Refusal, OSError), locked(root):
            found = {file: FileHistory(root, file) for file in (*changed, *self._missing_since)}
            before = {file: history.last_known() for file, history in found.items()}
            after = {file: history.present() for file, history in found.items()}
            for old, new in moves_between(before, after).items():
                carry_history(found[old], found[new])


def keep_outside_change(root: Path, file: str) -> None:
    """Keep a version of a file if another program has changed it. A read-only campaign keeps none."""
    history, path = FileHistory(root, file), root / file
    with suppress(Refusal, OSError):
        is_too_large = path.exists() and path.stat().st_size > limits.FILE_BYTES
        if not is_too_large and history.present() != history.last_known():
            with locked(root):
                catch_up(history)


def _named(root: Path, paths: set[str]) -> set[str]:
    """Return those of the paths that have a history, named from the campaign's folder."""
    inside = (path for path in map(Path, paths) if path.is_relative_to(root))
    return set(filter(has_history, (path.relative_to(root).as_posix() for path in inside)))
