"""Saving what was typed into a file that may have changed since it was opened. Neither side is ever lost."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.whole_text import bytes_to_save, open_text, source_path
from generator.changes.versions import Cause, keep_version, write_files
from generator.changes.versions.keeping import ChangedMeanwhile
from generator.changes.versions.merging import Choice, Clash, Merged, merge
from generator.changes.versions.store import FileHistory
from generator.files import locked

_RETRIES = 3
_NEVER_ON_DISK = "merged"  # a revision that no file has, so that the next save is merged too


class Edit(NamedTuple):
    """What was typed in one browser tab, and the state of the file that it was typed into."""

    apply: Callable[[str], str]  # takes a text of the file, and returns it with the typing put in
    revision: str
    original: str | None  # the file's text at that revision, if the tab has sent it
    sets_keys_only: bool = False  # whether it can be applied just as well to a later text of the file
    writer: str = ""  # names the tab, so that it never clashes with its own earlier save


class Saved(NamedTuple):
    """The text and revision on which the writer's further typing rests, until the writer is shown the file."""

    text: str
    revision: str


class ChangedElsewhere(Exception):
    """The same passages were changed by someone else, and the GM must choose. Nothing was written."""

    def __init__(self, clashes: list[Clash]) -> None:
        self.clashes = clashes


def save_edit(root: Path, file: str, edit: Edit, choice: Choice | None = None) -> Saved:
    """Write an edit into a file, merged with whatever else has changed there.

    `choice` settles any clashes, and the side that loses is kept as a version.
    """
    with locked(root):
        for _ in range(_RETRIES):
            with suppress(ChangedMeanwhile):
                return _try_to_save(root, file, edit, choice)
        return _try_to_save(root, file, edit, choice)


def _try_to_save(root: Path, file: str, edit: Edit, choice: Choice | None) -> Saved:
    """Do the work of `save_edit`, but raise `ChangedMeanwhile` if another program saves the file during it."""
    source_path(root, file)  # refuses a file that may not be edited
    history = FileHistory(root, file)
    found, present = history.present(), open_text(root, file)
    is_own_save = bool(edit.writer) and history.read("writer") == _signature(edit, present.revision)
    needs_merging = present.revision != edit.revision and not is_own_save
    mine = edit.apply(edit.original if needs_merging and edit.original is not None else present.text)
    text = _merged(root, file, edit, mine, present.text, choice) if needs_merging else mine
    if text == present.text:
        return Saved(mine, _NEVER_ON_DISK if needs_merging else present.revision)
    write_files(root, {file: bytes_to_save(root, file, text)}, Cause.EDIT, made_from={file: found})
    written = open_text(root, file)
    if written.text != mine:  # it was merged, or another program has already saved again
        return Saved(mine, _NEVER_ON_DISK)
    history.write("writer", _signature(edit, written.revision))
    return Saved(mine, written.revision)


def _signature(edit: Edit, revision: str) -> bytes:
    """Return the note by which we later know that this tab wrote this revision."""
    return f"{edit.writer} {revision}".encode()


def _merged(root: Path, file: str, edit: Edit, mine: str, theirs: str, choice: Choice | None) -> str:
    """Return the text with both the edit and the other side's changes, or raise `ChangedElsewhere`."""
    if mine in (theirs, edit.original):
        return theirs
    if edit.original is None or not theirs:  # there is no telling who changed what, or the file was deleted
        merged = Merged([Clash(mine + "\n", theirs and theirs + "\n")])
    else:
        merged = merge(edit.original, mine, theirs)
    if not merged.clashes:
        return merged.text()
    if edit.sets_keys_only and edit.original and theirs:
        # Two new keys at the end of a file clash as text, though they have nothing to do with each other.
        applied = edit.apply(theirs)
        if _changed_lines(edit.original, theirs) <= Counter(applied.splitlines()):
            return applied
    if choice is None:
        raise ChangedElsewhere(merged.clashes)
    if choice == "theirs":
        keep_version(root, file, Cause.CLASH, data=merged.text("mine").encode())
    elif choice == "mine":
        keep_version(root, file, Cause.CLASH)
    return merged.text(choice)


def _changed_lines(old: str, new: str) -> Counter[str]:
    """Return the lines that the new text has and the old one lacks."""
    return Counter(new.splitlines()) - Counter(old.splitlines())
