"""A document cut into the headings, paragraphs, list items and tables that a GM can mark one at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, cast

from generator.review.marks import Kind, Mark
from generator.sources.adventure.outline import Outline, outline
from generator.sources.adventure.sections import BOLD
from generator.sources.adventure.titles import title_of
from generator.sources.markdown.headings import heading_words, without_markup
from generator.sources.markdown.scanner import Line, scan, unquoted

Shape = Literal["heading", "paragraph", "item", "table", "picture", "box", "rule"]

BULLET = re.compile(r" ?(?:[-*+•◦▪]|\d{1,3}\\?[.)])[ \t]+")
TICK_BOX = re.compile(r"(?:\\?\[[ xX]?\\?\](?![(\[:])|[☐□☑☒])\s*")
PICTURE = re.compile(r"\s*\[?!\[")
LABEL = re.compile(r"[*_]{0,3}(?P<label>[A-Z][\w'’-]*(?: [\w'’()–-]+){0,2})[*_]{0,3}:[*_]{0,3}(?: +|$)")

_BOLD_LINE = re.compile(r"(\*\*|__)(?:(?!\1).){1,100}\1\s*")
# People also make lists with a sign of their own and a dash, as in “X - The pantry” or “3 – The stairs”.
_OWN_BULLET = re.compile(r"(?:\w|\d\d) [-–—] ")
_ADDRESS_OF_LINK = re.compile(r" {0,3}\[[^\[\]]+\]:")
_LONGEST_TITLE = 80  # characters


@dataclass(frozen=True)
class Block:
    """A heading, a paragraph, a list item with all that is indented below it, a table, a picture or a box."""

    line: int  # the number of its first line, by which it is known
    lines: tuple[str, ...]  # as they are written
    body: tuple[str, ...]  # without the marks of a quotation or a tick box; of a heading, just its words
    shape: Shape
    written: Mark  # what the build takes it for
    level: int = 0  # of a heading
    key: str = ""  # the field that a line such as “Foe: Grice” sets

    @property
    def stop(self) -> int:
        """The number of the line that follows it."""
        return self.line + len(self.lines)

    @cached_property
    def text(self) -> str:
        """Its Markdown on one line, without any bullet."""
        joined = " ".join(line.strip() for line in self.body).strip()
        return BULLET.sub("", joined, count=1) if self.shape == "item" and BULLET.match(joined) else joined

    @cached_property
    def words(self) -> str:
        """Its plain words on one line."""
        return heading_words(self.text)[0] if self.shape == "heading" else without_markup(self.text)

    @property
    def is_like_a_title(self) -> bool:
        """Whether it is one short line that is no sentence, and so can itself become a heading."""
        if self.shape == "heading":
            return True
        is_short = len(self.text) <= _LONGEST_TITLE and sum(bool(line.strip()) for line in self.body) == 1
        is_sentence = self.words.endswith((".", "!", "?", ",", ";", '"', "”"))
        return self.shape in ("paragraph", "item") and is_short and not is_sentence


@dataclass(frozen=True)
class Document:
    """The whole text of a session's file, and its blocks. Front matter and comments are in no block."""

    text: str
    lines: Sequence[str]
    blocks: Sequence[Block]

    @classmethod
    def of(cls, text: str) -> "Document":
        """Cut the whole text of a file into blocks."""
        lines, read = scan(text), outline(text)
        headings = {section.line: section.kind for section in read.sections if section.kind != "notes"}
        blocks = [_block(run, read, headings) for run in _runs(lines, read)]
        return cls(text, [line.text for line in lines], blocks)

    @cached_property
    def by_line(self) -> dict[int, Block]:
        return {block.line: block for block in self.blocks}

    def is_blank(self, number: int) -> bool:
        """Say whether the line is empty, or is beyond either end of the text."""
        return not (1 <= number <= len(self.lines) and self.lines[number - 1].strip())


def _runs(lines: Sequence[Line], read: Outline) -> Iterator[list[Line]]:
    """Yield the lines of each block. A quotation is cut as its words would be if they were not quoted."""
    run: list[Line] = []
    for line, role in zip(lines, (each.role for each in read.lines), strict=False):
        if role == "front matter" or (role == "comment" and not run):
            continue
        if run and role != "comment" and not _continues(run, line):
            yield run
            run = []
        if run or line.kind != "blank":
            run.append(line)
    if run:
        yield run


def _continues(run: Sequence[Line], line: Line) -> bool:
    """Say whether the line belongs to the same block as the lines above it."""
    first, above = run[0], run[-1]
    if bool(line.depth) != bool(first.depth):
        return False
    if line.kind == "underline" or (line.boxed and above.boxed) or (line.is_verbatim and above.is_verbatim):
        return True
    if line.kind == "blank":
        return bool(line.depth)  # a lone “>” goes with the paragraph above it
    if line.kind != "text" or above.kind != "text" or line.boxed or above.boxed:
        return False
    if _is_table_row(line) or _is_table_row(above):
        return _is_table_row(line) == _is_table_row(above) or (
            len(run) == 1 and not line.content.strip("|-: ")
        )
    if _stands_alone(line) or (len(run) == 1 and _stands_alone(above)):
        return False
    content = line.content
    if content.startswith(("  ", "\t")):
        return True
    ends_hanging_indent = (
        len(run) > 1 and above.content.startswith("    ") and bool(_OWN_BULLET.match(first.content))
    )
    opens_block = any(
        form.match(content) for form in (BULLET, _OWN_BULLET, TICK_BOX, LABEL, _ADDRESS_OF_LINK)
    )
    ends_key = len(run) == 1 and LABEL.match(first.content) and _is_whole_line(first.content, content)
    return not (opens_block or ends_hanging_indent or ends_key)


def _is_whole_line(content: str, below: str) -> bool:
    """Say whether a labelled line is complete, rather than wrapped by an editor onto the line below."""
    return not below[:1].islower() and (len(content) < 60 or content.rstrip().endswith((".", "!", "?")))


def _is_table_row(line: Line) -> bool:
    """Say whether the line has cells that are divided by “|”."""
    return line.content.lstrip().startswith("|") or (
        line.content.count(" | ") > 0 and "[[" not in line.content
    )


def _stands_alone(line: Line) -> bool:
    """Say whether the line is a block by itself: a picture, a line in bold, or one like “Scene 2: The Pier”."""
    content = line.content.strip()
    if PICTURE.match(content) or _BOLD_LINE.fullmatch(content):
        return True
    return len(content) <= _LONGEST_TITLE and bool(title_of(content).kind) and content[0].isupper()


def _block(run: Sequence[Line], read: Outline, headings: dict[int, str]) -> Block:
    """Return the block that these lines make, with the mark that the build reads in it."""
    first, lines = run[0], tuple(line.text for line in run)
    seen = read.lines[first.number - 1]
    if seen.role == "heading" and not first.depth:
        kind = cast(Kind, headings.get(first.number, "note"))
        words = first.words if first.kind == "heading" else _without_bold(first.content)
        return Block(first.number, lines, (words,), "heading", Mark(kind), first.level or BOLD)
    body = [unquoted(line) for line in lines] if first.depth else list(lines)
    if seen.role == "task":
        box = TICK_BOX.search(body[0])
        clue = Mark("clue", ticked=bool(box and set(box[0]) & set("xX☑☒")))
        return Block(first.number, lines, (TICK_BOX.sub("", body[0], count=1), *body[1:]), "item", clue)
    written = Mark("players" if first.depth else "key" if seen.role == "key" else "note")
    return Block(
        first.number, lines, tuple(body), _shape(run), written, key=seen.key if seen.role == "key" else ""
    )


def _without_bold(content: str) -> str:
    """Return the words of a line that is all in bold, without its stars."""
    words = content.strip()
    return words[2:-2].strip() if _BOLD_LINE.fullmatch(words) else words


def _shape(run: Sequence[Line]) -> Shape:
    """Return what sort of Markdown these lines are."""
    first = run[0]
    if first.boxed or first.is_verbatim:
        return "box"
    if first.kind == "rule":
        return "rule"
    if PICTURE.match(first.content):
        return "picture"
    if len(run) > 1 and "|" in first.content and not run[1].content.strip("|-: "):
        return "table"
    return "item" if BULLET.match(first.content) else "paragraph"
