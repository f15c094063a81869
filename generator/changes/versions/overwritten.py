"""Typing that the app had saved, and that another editor then wiped out by saving its older copy."""

from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.versions.differences import Difference, differences, words_only_in
from generator.changes.versions.merging import merge
from generator.changes.versions.store import FileHistory
from generator.changes.versions.thinning import ALWAYS_KEPT
from generator.changes.versions.version import Cause, Version
from generator.files import locked


class LostTyping(NamedTuple):
    version: Version  # the file as the app had saved it
    recovered: str  # the file's present text, with the lost typing put back
    differences: list[Difference]  # between the present text and that one


def lost_typing(root: Path, file: str, present: str) -> LostTyping | None:
    """Return the typing that an outside save has wiped out, unless the GM has already answered for it."""
    history = FileHistory(root, file)
    versions = history.present_versions()
    index = next((n for n, version in enumerate(versions) if version.cause is Cause.OVERWRITTEN), None)
    if index is None or history.read("answered") == versions[index].id.encode():
        return None
    overwritten, earlier = versions[index], versions[index + 1 :][:ALWAYS_KEPT]
    typed = overwritten.text()
    # The next version holds what the other editor wrote, unless the file has not changed since.
    theirs = versions[index - 1].text() if index else present
    # We cannot know which text the other editor had opened. The likeliest is the one nearest to what it saved.
    candidates = [typed, *(version.text() for version in earlier)]
    original = min(candidates, key=lambda text: words_only_in(text, theirs) + words_only_in(theirs, text))
    recovered = merge(original, typed, present).text("both")
    if not words_only_in(recovered, present) or not words_only_in(typed, theirs):
        return None
    return LostTyping(overwritten, recovered, differences(present, recovered))


def answer_lost_typing(root: Path, file: str, *, bring_back: bool) -> None:
    """Put the lost typing back beside the outside change, or leave it out. Either way it is not offered again."""
    with locked(root):
        if lost := lost_typing(root, file, open_text(root, file).text):
            if bring_back:
                save_text(root, file, lost.recovered, Cause.RESTORE)
            FileHistory(root, file).write("answered", lost.version.id.encode())
