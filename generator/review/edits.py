"""An edit replaces some whole lines of a text. Every mark is written as a list of edits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Edit(NamedTuple):
    """The lines from `start` to just before `stop`, counted from 1, give way to `lines`.

    If `start` equals `stop`, the lines are inserted above that line.
    """

    start: int
    stop: int
    lines: tuple[str, ...]
    block: int = 0  # the first line of the heading or paragraph for which the edit is made


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Return the text with all the edits made. Their line numbers are those of the text as given."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    return line_end.join(line for line, _ in traced_lines(text, edits))


def traced_lines(text: str, edits: Iterable[Edit]) -> Iterator[tuple[str, int]]:
    """Yield each line of the edited text, with the number of the line that it comes from.

    Where two edits meet and each brings a blank line, only one is kept.
    """
    source = text.replace("\r\n", "\n").split("\n")
    position, follows_blank = 1, False
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.stop)):
        for number in range(position, min(edit.start, len(source) + 1)):
            yield source[number - 1], number
            follows_blank = not source[number - 1].strip()
        repeats_blank = follows_blank and edit.lines[:1] == ("",)
        for line in edit.lines[1:] if repeats_blank else edit.lines:
            yield line, edit.block
            follows_blank = not line.strip()
        position = max(position, edit.stop)
    for number in range(position, len(source) + 1):
        yield source[number - 1], number
