"""Cutting a document at all that may be a heading: marked with #, underlined, bold, or just typed on a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.review.format_1.old_reader.lines import TextLine, labelled, starts_block
from generator.review.format_1.old_reader.titles import Title, title_of
from generator.sources.adventure.lines import RULE
from generator.sources.markdown.headings import heading_words

BOLD, PLAIN = 7, 8  # the levels below the six of Markdown

_MARKED = re.compile(
    r" {0,3}(#{1,6})(?:\s+|(?=scene\b|handout\b|cast$))(.*)|\s*<h([1-6])[^<>]*>(.*)</h\3>", re.I
)
_BOLD = re.compile(
    r"\s*(?:(\*\*|__)(?:(?!\1).)+\1[:. –—-]*)+(?:[,(–—-].*)?|\s*<(b|strong)>.*</\2>|\s*\*{3}.*\*{3}"
)
_BOLD_START = re.compile(r"\s*(?:\*\*|__)\W*scene", re.IGNORECASE)
_UNDERLINE = re.compile(r"(=+|-{3,})\s*$")
_LONGEST, _LONGEST_PLAIN = 400, 80  # characters


@dataclass
class HeadedBlock:
    """A possible heading, and the lines from it to the next."""

    level: int  # 0 for the text above every heading
    words: str
    title: Title
    head: list[TextLine]
    body: list[TextLine]

    @property
    def lines(self) -> list[TextLine]:
        return self.head + self.body

    def demote(self) -> None:
        """Make this an ordinary heading, which opens no section."""
        self.title = Title("", self.words)


def blocks_in(lines: list[TextLine]) -> Iterator[HeadedBlock]:
    """Yield the text above every heading, and then a block for each possible heading."""
    block, edge = HeadedBlock(0, "", Title("", ""), [], []), TextLine("", 0)
    for above, line, below in zip([edge, *lines], lines, [*lines[1:], edge], strict=False):
        if len(block.head) == 1 and not block.body and block.level < 3 and _underlines(above, line):
            block.head.append(line)
        elif found := _heading(above, line, below, after_heading=bool(block.head) and not block.body):
            yield block
            words = heading_words(found[1].strip().removesuffix("\\"))[0]
            block = HeadedBlock(found[0], words, title_of(words), [line], [])
        else:
            block.body.append(line)
    yield block


def _underlines(line: TextLine, below: TextLine) -> bool:
    """Say whether the line below underlines this one, and so makes it a heading."""
    return bool(_UNDERLINE.match(below.text)) and not starts_block(line)


def _heading(
    above: TextLine, line: TextLine, below: TextLine, *, after_heading: bool
) -> tuple[int, str] | None:
    """Return the level and the words of a line that may be a heading, or None."""
    text = line.text.rstrip()
    if line.literal or not text or len(text) > _LONGEST:
        return None
    if marked := _MARKED.fullmatch(text):
        return int(marked[3] or len(marked[1])), marked[2] or marked[4] or ""
    apart = after_heading or not above.text.strip() or bool(RULE.match(above.text))
    if apart and _underlines(line, below) and (not labelled(line) or title_of(text.strip("*_")).kind):
        return 1 if below.text.startswith("=") else 2, text
    if _BOLD.fullmatch(text) or (_BOLD_START.match(text) and apart and len(text) <= _LONGEST_PLAIN):
        return BOLD, text
    if (apart or text.isupper()) and len(text) <= _LONGEST_PLAIN and not starts_block(line):
        return PLAIN, text
    return None
