"""Saving what was typed into a file that may have changed since it was opened. Neither side is ever lost."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from generator.changes.deleted import keep_copy
from generator.changes.edits.whole_text import open_text, save_text
from generator.files import locked

Side = Literal["mine", "theirs"]


class ChangedElsewhere(Exception):
    def __init__(self, theirs: str, mine: str) -> None:
        self.theirs, self.mine = theirs, mine


def save_edit(
    root: Path, file: str, edit: Callable[[str], str], revision: str, keep: Side | None = None
) -> str:
    """Returns the file's new revision. The side that is not kept goes among the deleted files."""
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
        save_text(root, file, mine)
        return open_text(root, file).revision
