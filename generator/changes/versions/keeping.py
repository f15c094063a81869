"""Keeping a version of a file before it is changed."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from generator.changes.versions import store
from generator.changes.versions.store import FileHistory, delete_file, has_history
from generator.changes.versions.thinning import SNAPSHOT_INTERVAL, surplus
from generator.changes.versions.version import Cause, Version
from generator.files import is_inside, locked, replace_files

LARGE_CUT = 5  # words


def write_files(root: Path, contents: Mapping[str, bytes | None], cause: Cause) -> list[Version]:
    """Write files of the campaign, keeping a version of each first, and return the versions that were kept.

    Files are named from the campaign's folder, as in "content/characters/vera.yaml". None deletes a file, and
    its version then stays for good, whatever the cause. Other files, such as pictures, are simply written.
    """
    with locked(root):
        histories = {file: FileHistory(root, file) for file in contents if has_history(file)}
        kept = [_keep_before(history, contents[file], cause) for file, history in histories.items()]
        written = {root / file: data for file, data in contents.items() if data is not None}
        replace_files(written, within=root)
        for file in contents:
            if contents[file] is None:
                delete_file(root, root / file)
        for file, history in histories.items():
            note_present(history, contents[file], was_typed=cause is Cause.EDIT)
    return [version for version in kept if version]


def keep_version(
    root: Path, file: str, cause: Cause, *, data: bytes | None = None, position: int | None = None
) -> Version | None:
    """Keep a version of a file as it is, or of `data` that was meant for it. Return None if there is neither.

    When one of a file's several items is about to be deleted, `position` says which, counting from 0.
    """
    with locked(root):
        history = FileHistory(root, file)
        present = catch_up(history)
        data = present if data is None else data
        return None if data is None else _keep(history, data, cause, position)


def catch_up(history: FileHistory) -> bytes | None:
    """Keep what another program has overwritten or deleted since we last saw the file, and return the file."""
    path = history.root / history.file
    present = path.read_bytes() if path.is_file() and is_inside(history.root, path) else None
    typed = history.read("typed")
    last = history.read("seen") if typed is None else typed
    if present == last:
        return present
    if last is not None:
        changed = Cause.OUTSIDE if typed is None else Cause.OVERWRITTEN
        _keep(history, last, Cause.DELETED if present is None else changed)
    note_present(history, present, was_typed=False)
    return present


def note_present(history: FileHistory, data: bytes | None, *, was_typed: bool) -> None:
    """Copy the file as it now stands, so that this text survives whatever another program does to it."""
    if data is None:
        history.drop("typed", "seen", "before-cut")
    elif was_typed:
        history.write("typed", data)
        history.drop("seen")
    else:
        history.write("seen", data)
        history.drop("typed", "before-cut")


def _keep_before(history: FileHistory, new: bytes | None, cause: Cause) -> Version | None:
    """Keep the version, if any, that is due before a file becomes `new`."""
    old = catch_up(history)
    if old is None or old == new:
        return None
    if new is None:
        return _keep(history, old, Cause.DELETED)
    if cause is not Cause.EDIT:
        return _keep(history, old, cause)
    snapshot = _keep(history, old, Cause.EDIT) if _is_snapshot_due(history) else None
    return _keep_before_cut(history, old, new) or snapshot


def _is_snapshot_due(history: FileHistory) -> bool:
    """Return whether typing has just begun on this text, or the newest version is five minutes old."""
    versions = history.versions()
    if not versions or history.read("typed") is None:
        return True
    return store.now() - versions[0].when >= SNAPSHOT_INTERVAL


def _keep_before_cut(history: FileHistory, old: bytes, new: bytes) -> Version | None:
    """Keep the text as it was before a run of deletions, once the run has taken enough words.

    The app saves after nearly every key, so a passage that is deleted word by word goes in many small saves.
    """
    uncut = old
    if len(new) >= len(old):  # typing has resumed, or a passage was replaced in one go
        history.drop("before-cut")
    elif earlier := history.read("before-cut"):
        uncut = earlier
    else:
        history.write("before-cut", old)
    lost_words = Counter(uncut.split()) - Counter(new.split())
    return _keep(history, uncut, Cause.CUT) if lost_words.total() >= LARGE_CUT else None


def _keep(history: FileHistory, data: bytes, cause: Cause, position: int | None = None) -> Version:
    """Store a version unless the newest one already holds the same text, and thin out the older ones."""
    versions = history.versions()
    newest = versions[0] if versions else None
    if newest and not cause.is_permanent and newest.path.read_bytes() == data:
        if newest.cause.is_routine and not cause.is_routine:
            return history.relabel(newest, cause)
        if newest.cause is not Cause.DELETED or newest.position is not None:
            return newest
    version = history.add(data, cause, position)
    for old in surplus([version, *versions], store.now()):
        delete_file(history.root, old.path)
    return version
