"""Typing that the app had saved, and that another editor then wiped out by saving its older copy."""

from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.versions.differences import Difference, differences, words_only_in
from generator.changes.versions.merging import merge
from generator.changes.versions.store import FileHistory
from generator.changes.versions.version import Cause, Version
from generator.files import locked
from generator.problems import Refusal

_BEFORE_THEIR_SAVE = (Cause.OUTSIDE, Cause.OVERWRITTEN)
_SEARCHED = (
    50  # of the newest versions. Typing that was overwritten longer ago is only listed under Versions.
)


class LostTyping(NamedTuple):
    """Words that the app had saved and that are now missing, with the text that would have them back."""

    version: Version  # the file as the app had saved it
    recovered: str  # the file's present text, with the lost typing put back
    differences: list[Difference]  # between the present text and that one


def lost_typing(root: Path, file: str, present: str) -> LostTyping | None:
    """Return the typing that an outside save has wiped out, unless the GM has already answered for it."""
    history = FileHistory(root, file)
    versions = history.present_versions(_SEARCHED)
    index = next((n for n, version in enumerate(versions) if version.cause is Cause.OVERWRITTEN), None)
    if index is None or history.read("answered") == versions[index].id.encode():
        return None
    overwritten = versions[index]
    typed = overwritten.text()
    # The next version holds what the other editor wrote, unless the file has not changed since.
    theirs = versions[index - 1].text() if index else present
    # The other editor's copy cannot be older than its own last save.
    since_their_save = takewhile(
        lambda version: version.cause not in _BEFORE_THEIR_SAVE, versions[index + 1 :]
    )
    original = _likeliest_original((overwritten, *since_their_save), theirs)
    recovered = merge(original, typed, present).text("both")
    if not words_only_in(recovered, present) or not words_only_in(typed, theirs):
        # Nothing is missing. Noting that spares this search at every later key.
        with suppress(Refusal), locked(root):
            history.write("answered", overwritten.id.encode())
        return None
    return LostTyping(overwritten, recovered, differences(present, recovered))


@lru_cache(maxsize=4)  # it is asked again at every key, for as long as the GM has not answered
def _likeliest_original(versions: tuple[Version, ...], theirs: str) -> str:
    """Guess which text the other editor had opened: that of the version nearest to what it saved."""
    texts = (version.text() for version in versions)
    return min(texts, key=lambda text: words_only_in(text, theirs) + words_only_in(theirs, text))


def answer_lost_typing(root: Path, file: str, *, bring_back: bool) -> None:
    """Put the lost typing back beside the outside change, or leave it out. Either way it is not offered again."""
    with locked(root):
        if lost := lost_typing(root, file, open_text(root, file).text):
            if bring_back:
                save_text(root, file, lost.recovered, Cause.RESTORE)
            FileHistory(root, file).write("answered", lost.version.id.encode())
