"""Saving what was typed into a file that may have changed since it was opened. Neither side is ever lost."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from generator.changes.deleted import keep_copy
from generator.changes.edits.whole_text import open_text, save_text
from generator.files import locked

Side = Literal["mine", "theirs"]

_PASSAGE = 20  # words; the page saves as it is typed, and its undo ends when it is left


class ChangedElsewhere(Exception):
    def __init__(self, theirs: str, mine: str) -> None:
        self.theirs, self.mine = theirs, mine


def save_edit(
    root: Path, file: str, edit: Callable[[str], str], revision: str, keep: Side | None = None
) -> str:
    """Returns the file's new revision. A side that is not kept, or that loses a passage, can be brought back."""
    with locked(root):
        now = open_text(root, file)
        if (mine := edit(now.text)) == now.text:
            return now.revision
        if keep == "theirs":
            keep_copy(root, file, mine.encode())
            return now.revision
        if keep == "mine":
            keep_copy(root, file)
        elif now.revision != revision:
            raise ChangedElsewhere(now.text, mine)
        elif (Counter(now.text.split()) - Counter(mine.split())).total() >= _PASSAGE:
            keep_copy(root, file)
        save_text(root, file, mine)
        return open_text(root, file).revision
