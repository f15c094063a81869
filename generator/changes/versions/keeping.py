"""Keeping a version of a file before it is changed."""

from collections.abc import Mapping
from pathlib import Path

from generator.changes.versions import store
from generator.changes.versions.differences import words_only_in
from generator.changes.versions.store import LAST_STATES, FileHistory, LastState, delete_file, has_history
from generator.changes.versions.thinning import SNAPSHOT_INTERVAL, surplus
from generator.changes.versions.version import Cause, Version
from generator.files import locked, replace_files
from generator.problems import Place, Refusal

LARGE_CUT = 5  # words


class ChangedMeanwhile(Refusal):
    """Another program saved a file at the very moment when we were about to. Nothing was written."""


def write_files(
    root: Path,
    contents: Mapping[str, bytes | None],
    cause: Cause,
    made_from: Mapping[str, bytes | None] | None = None,
) -> list[Version]:
    """Write files of the campaign, keeping a version of each first, and return the versions that were kept.

    Files are named from the campaign's folder, as in "content/characters/vera.yaml". None deletes a file, and
    its version then stays for good, whatever the cause. A file that is deleted here and written unchanged
    under a new name takes its versions along. Other files, such as pictures, are simply written.

    `made_from` may give the bytes from which a file's new contents were worked out. If the file no longer has
    them, `ChangedMeanwhile` is raised.
    """
    with locked(root):
        histories = {file: FileHistory(root, file) for file in contents if has_history(file)}
        before = {file: catch_up(history) for file, history in histories.items()}
        moves = moves_between(before, {file: contents[file] for file in histories})
        kept = [
            _keep_before(history, before[file], contents[file], cause)
            for file, history in histories.items()
            if file not in moves
        ]
        written = {root / file: data for file, data in contents.items() if data is not None}
        expected = {**before, **(made_from or {})}
        replace_files(written, within=root, last_look=lambda: _refuse_if_changed(histories, expected))
        for file in contents:
            if contents[file] is None:
                delete_file(root, root / file)
        for old, new in moves.items():
            carry_history(histories[old], histories[new])
        for file, history in histories.items():
            note_present(history, contents[file], "typed" if cause is Cause.EDIT else "written")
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
    """Keep a version of any text that another program has overwritten or deleted, and return the file's bytes."""
    present = history.present()
    last = history.last_known()
    if present == last:
        return present
    if last is not None:
        changed = Cause.OVERWRITTEN if history.read("seen") is None else Cause.OUTSIDE
        _keep(history, last, Cause.DELETED if present is None else changed)
    elif present is not None:
        _take_back_deletion(history, present)
    note_present(history, present, "seen")
    return present


def moves_between(before: Mapping[str, bytes | None], after: Mapping[str, bytes | None]) -> dict[str, str]:
    """Map the old name of each file that was merely renamed to its new name. None stands for no file."""
    arrived = {data: file for file, data in after.items() if data and before[file] is None}
    gone = {file: data for file, data in before.items() if data and after[file] is None}
    return {file: arrived.pop(data) for file, data in gone.items() if data in arrived}


def carry_history(old: FileHistory, new: FileHistory) -> None:
    """Let a file's versions follow it to its new name."""
    note_present(old, None, "seen")
    new.take_over(old.present_versions())


def _refuse_if_changed(histories: Mapping[str, FileHistory], expected: Mapping[str, bytes | None]) -> None:
    """Raise `ChangedMeanwhile` if any file is not as expected. Our lock does not hold other programs back."""
    for file, history in histories.items():
        if history.present() != expected[file]:
            raise ChangedMeanwhile(
                Place(file).problem("has just been changed by another program", "try again")
            )


def _take_back_deletion(history: FileHistory, present: bytes) -> None:
    """Treat a file that is back, just as it was, as one that was never deleted."""
    for newest in history.versions(1):
        if newest.ends_file and newest.path.read_bytes() == present:
            history.relabel(newest, Cause.OUTSIDE)


def note_present(history: FileHistory, data: bytes | None, state: LastState) -> None:
    """Copy the file as it now stands, so that this text survives whatever another program does to it."""
    if data is None:
        history.drop(*LAST_STATES, "before-cut", "writer", "answered")
        return
    history.write(state, data)
    history.drop(*(other for other in LAST_STATES if other != state))
    if state != "typed":
        history.drop("before-cut")


def _keep_before(history: FileHistory, old: bytes | None, new: bytes | None, cause: Cause) -> Version | None:
    """Keep the version, if any, that is due before a file goes from `old` to `new`."""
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
    versions = history.versions(1)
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
    words_lost = words_only_in(uncut.decode(errors="replace"), new.decode(errors="replace"))
    return _keep(history, uncut, Cause.CUT) if words_lost >= LARGE_CUT else None


def _keep(history: FileHistory, data: bytes, cause: Cause, position: int | None = None) -> Version:
    """Store a version unless the newest one already holds the same text, and thin out the older ones."""
    newest = next(iter(history.versions(1)), None)
    if newest and not cause.is_permanent and newest.path.read_bytes() == data:
        if newest.cause.is_routine and not cause.is_routine:
            return history.relabel(newest, cause)
        if not newest.ends_file:
            return newest
    version = history.add(data, cause, position)
    for old in surplus(history.versions(), store.now()):
        delete_file(history.root, old.path)
    return version
