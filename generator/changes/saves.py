"""Saving what was typed into a file that may have changed since it was opened. Neither side is ever lost."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.versions import Cause, keep_version
from generator.changes.versions.merging import Choice, Clash, Merged, merge
from generator.changes.versions.store import FileHistory
from generator.files import locked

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
        present, history = open_text(root, file), FileHistory(root, file)
        is_own_save = bool(edit.writer) and history.read("writer") == _signature(edit, present.revision)
        if present.revision != edit.revision and not is_own_save:
            mine = edit.apply(present.text if edit.original is None else edit.original)
            if (merged := _merged(root, file, edit, mine, present.text, choice)) != present.text:
                save_text(root, file, merged)
            return Saved(mine, _NEVER_ON_DISK)
        if (mine := edit.apply(present.text)) == present.text:
            return Saved(mine, present.revision)
        save_text(root, file, mine)
        revision = open_text(root, file).revision
        history.write("writer", _signature(edit, revision))
        return Saved(mine, revision)


def _signature(edit: Edit, revision: str) -> bytes:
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
