"""The one scanner that decides where Markdown's headings, fences, boxes and quotations begin and end.

Every reader of Markdown takes its lines from `scan`, so that no two of them can disagree about which
words stand in a quotation or under a heading.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["blank", "heading", "underline", "rule", "fence", "code", "text"]

_QUOTE_MARK = re.compile(r"[ \t\xa0]*>[ \xa0]?")
_LIST_MARKS = r"(?:[ \t]|[-+*] |\d{1,9}[.)] )*+"
_FENCE = re.compile(rf"{_LIST_MARKS}(`{{3,}}+(?=[^`]*$)|~{{3,}}+(?= *+[\w+-]*+\s*$))")
_HASH_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]+(.*))?")
# Some converters turn the start of “<h1>Words</h1>” into “#”, and leave the rest.
_HTML_HEADING = re.compile(r"\s*(?:<h[1-6][^<>]*|#{1,6})>(?P<words>.*)</h(?P<level>[1-6])>", re.IGNORECASE)
_UNDERLINE = re.compile(r" {0,3}(?:=+|-{3,})")
_RULE = re.compile(r" {0,3}([-*_=])(?: *+\1){2,}+")
_NOT_A_PARAGRAPH = re.compile(r"\s*(?:[-+*] |\d{1,9}[.)] |\||!\[)")
# “::: sidebar” and Homebrewery's “{{note”. A table or a figure is one line, and “else” opens nothing new.
_BOX_OPENING = re.compile(
    rf"{_LIST_MARKS}(?:(:::) *(?!table|figure|else)\w|(\{{\{{)[\w-]++\S*\s*$)", re.IGNORECASE
)


class Line(NamedTuple):
    """One line of Markdown, and the part that it plays."""

    text: str  # as it is written
    number: int
    kind: Kind  # a “fence” line opens or closes a fence, and the lines between those are “code”
    depth: int  # how many quotations it stands in
    content: str  # the text without the marks of those quotations
    level: int = 0  # of a heading
    words: str = ""  # of a heading, as they are typed
    boxed: bool = False  # whether it is part of a box, from “::: name” to “:::” or from “{{name” to “}}”

    @property
    def is_verbatim(self) -> bool:
        return self.kind in ("fence", "code")


class Fences:
    """Finds where the fences of one text end. Positions count its lines from 0."""

    def __init__(self, text: str, first: int = 1) -> None:
        self.lines = [_alone(line.removesuffix("\r"), n) for n, line in enumerate(text.split("\n"), first)]
        # By sign and depth: the length of a mark that was not closed, and the lines that were searched.
        self._unclosed = dict[tuple[str, int], tuple[int, range]]()

    def all(self) -> Iterator[tuple[int, int]]:
        """Yield the positions of each fence's first and last lines."""
        start = 0
        while start < len(self.lines):
            if end := self.end_of(start):
                yield start, end
            start = (end or start) + 1

    def end_of(self, start: int) -> int | None:
        """Return the position of the line that closes a fence opened at `start`, or None if that opens none.

        People also type rows of tildes as ornaments, so a heading between two such rows shows that they are
        no fence.
        """
        mark, depth = fence_mark(self.lines[start].content), self.lines[start].depth
        if not mark:
            return None
        length, searched = self._unclosed.get((mark[0], depth), (0, range(0)))
        if start in searched and len(mark) >= length:
            return None
        end = start + 1
        while end < len(self.lines) and (line := self.lines[end]).depth >= depth:
            if mark[0] == "~" and line.kind == "heading":
                break
            if line.depth == depth and closes_fence(line.content, mark):
                return end
            end += 1
        self._unclosed[mark[0], depth] = (len(mark), range(start, end))
        return None


def scan(text: str, first: int = 1) -> list[Line]:
    """Return each line of the text with its kind, numbered from `first`.

    A line is in a quotation only if it starts with “>” itself. A fence or a box counts only if it is
    closed before its quotation ends, so that a stray mark cannot swallow the text below it.
    """
    fences = Fences(text, first)
    lines = fences.lines
    for start, end in list(fences.all()):
        depth = lines[start].depth
        for n in range(start, end + 1):
            kind: Kind = "fence" if n in (start, end) else "code"
            lines[n] = Line(lines[n].text, lines[n].number, kind, depth, unquoted(lines[n].text, depth))
    _find_underlined_headings(lines)
    for start, end in list(_boxes(lines)):
        lines[start : end + 1] = [line._replace(boxed=True) for line in lines[start : end + 1]]
    return lines


def quote_depth(line: str) -> int:
    """Count the “>” marks at the start of a line."""
    margin = len(line) - len(line.lstrip("> \t\xa0"))
    return line.count(">", 0, margin)


def unquoted(line: str, quotes: int = 1) -> str:
    """Return the line without its first `quotes` marks of a quotation, or without as many as it has."""
    marks = min(quotes, quote_depth(line))
    return _QUOTE_MARK.sub("", line, count=marks) if marks else line


def fence_mark(content: str) -> str:
    """Return the row of backticks or tildes with which this line could open a fence, or else ""."""
    found = _FENCE.match(content)
    return found[1] if found else ""


def closes_fence(content: str, mark: str) -> bool:
    """Say whether this line is a row of the signs in `mark`, and at least as long."""
    row = content.strip()
    return row.startswith(mark) and not row.strip(mark[0])


def _alone(text: str, number: int) -> Line:
    """Classify a line without looking at its neighbours."""
    depth = quote_depth(text)
    content = unquoted(text, depth)
    words = content.rstrip()
    if not words:
        return Line(text, number, "blank", depth, content)
    if heading := _HASH_HEADING.fullmatch(words):
        return Line(text, number, "heading", depth, content, len(heading[1]), heading[2] or "")
    if heading := _HTML_HEADING.fullmatch(words):
        return Line(text, number, "heading", depth, content, int(heading["level"]), heading["words"])
    return Line(text, number, "rule" if _RULE.fullmatch(words) else "text", depth, content)


def _find_underlined_headings(lines: list[Line]) -> None:
    """Make a heading of each paragraph of one line that has a row of = or - directly below it."""
    for n in range(1, len(lines)):
        line, below = lines[n - 1], lines[n]
        if (
            line.kind != "text"
            or below.depth != line.depth
            or not _UNDERLINE.fullmatch(below.content.rstrip())
        ):
            continue
        starts_paragraph = n == 1 or lines[n - 2].kind != "text" or lines[n - 2].depth != line.depth
        if starts_paragraph and not _NOT_A_PARAGRAPH.match(line.content):
            level = 1 if "=" in below.content else 2
            lines[n - 1] = line._replace(kind="heading", level=level, words=line.content.strip())
            lines[n] = below._replace(kind="underline")


def _boxes(lines: list[Line]) -> Iterator[tuple[int, int]]:
    """Yield the positions of the first and last lines of each box that is closed and stands in no other."""
    open_, closed = list[tuple[int, str]](), list[tuple[int, int]]()
    for n, line in enumerate(lines):
        while open_ and lines[open_[-1][0]].depth > line.depth:
            open_.pop()
        if line.kind != "text":
            continue
        if opening := _BOX_OPENING.match(line.content):
            open_.append((n, opening[1] or opening[2]))
        elif open_ and lines[open_[-1][0]].depth == line.depth and _closes_box(line.content, open_[-1][1]):
            start, _ = open_.pop()
            while closed and closed[-1][0] > start:
                closed.pop()
            closed.append((start, n))
    return iter(closed)


def _closes_box(content: str, mark: str) -> bool:
    """Say whether a line closes a box that was opened with this mark."""
    words = content.strip()
    if mark == ":::":
        return words == ":::"
    return words.endswith("}}") and words.count("}}") > words.count("{{")
