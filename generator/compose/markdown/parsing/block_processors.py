"""Paragraphs, headings, rules and quotations as people type them: at any indent, and right under a line of text.

Python-Markdown calls a processor's `test` on each block, and its `run` if that says yes.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.util import ETX, STX
from pymdownx.quotes import QuotesProcessor

from generator.compose.markdown.plain_text import INLINE_SYNTAX, is_plain_block
from generator.document.vocabulary import HEADINGS
from generator.sources.markdown.scanner import Line, quote_depth, scan

# A finished block that was set aside, and what converters leave of an HTML heading.
_OTHER_BREAK = re.compile(rf"{STX}block\d+{ETX}|#{{1,6}}>.*</h\d>.*")
_TABLE_RULE = re.compile(r"\|[ :]*-")
_FIRST_ITEM = re.compile(r"(?:[-+*]|1\.) ")
# These three only spare most blocks from being scanned.
_MAY_HAVE_SEAM = re.compile(rf"^ ?(?:[#=>|{STX}]|[-*_] *[-*_])", re.MULTILINE)
_MAY_HAVE_UNDERLINE = re.compile(r"\n {0,3}[-=]")
_MAY_HAVE_RULE = re.compile(r"^ {0,3}([-*_=]) *\1 *\1", re.MULTILINE)
_CLOSING_HASHES = re.compile(r"(?:^|(?<! ) ++)#++$")
_SPACED_OUT = re.compile(r"\n |\S {3,}\S")
_MARKED_UP = re.compile(rf"^ *(?:#+ |> )|\|[ :]*--|{STX}", re.MULTILINE)


def indent_of(line: str) -> int:
    """Count the spaces at the start of a line."""
    return len(line) - len(line.lstrip(" "))


def outdent(line: str, spaces: int) -> str:
    """Remove up to this many spaces from the start of a line."""
    return line[min(spaces, indent_of(line)) :]


class PlainParagraphs(BlockProcessor):
    """The processor for paragraphs with no block syntax. It comes first, so that no other need test them."""

    def test(self, parent: Element, block: str) -> bool:
        return is_plain_block(block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        if text := blocks.pop(0).strip():
            SubElement(parent, "p").text = text
        elif blocks and len(parent) and "marker" in parent[-1].attrib:
            parent[-1].set("marker", "ended")  # by three blank lines


class Seams(BlockProcessor):
    """The processor that separates blocks which have no blank line between them.

    It finds all of them at once, so that the rest of the text is not read again for each.
    """

    def test(self, parent: Element, block: str) -> bool:
        self._seams = _seams_in(block.split("\n")) if _MAY_HAVE_SEAM.search(block) else []
        return bool(self._seams)

    def run(self, parent: Element, blocks: list[str]) -> None:
        lines = blocks[0].split("\n")
        blocks[:1] = ["\n".join(lines[start:end]) for start, end in pairwise([0, *self._seams, len(lines)])]


def _seams_in(lines: list[str]) -> list[int]:
    """List the lines at which a new block starts although no blank line stands above them."""

    def starts_block(n: int) -> bool:
        above, line, below = lines[n - 1], lines[n], lines[n + 1] if n + 1 < len(lines) else ""
        if above.startswith(">"):
            is_empty = not above[1:].strip(" ")
            return bool(_FIRST_ITEM.match(line)) or (is_empty and line[0] not in " >")
        starts_table = "|" not in above and line.startswith("|") and bool(_TABLE_RULE.match(below))
        is_underline = not above.strip("=")
        return bool(above) and (is_break(above) or is_underline or starts_table)

    return [n for n in range(1, len(lines)) if lines[n] and starts_block(n)]


class Indented(BlockProcessor):
    """The processor for indented blocks. An indent is usually a typist's habit, and is dropped.

    Only lines that are laid out with spaces, like a plan, are kept as they were typed.
    """

    def test(self, parent: Element, block: str) -> bool:
        return block.startswith(" ")

    def run(self, parent: Element, blocks: list[str]) -> None:
        lines = blocks[0].split("\n")
        spaces, least = indent_of(lines[0]), min(map(indent_of, lines))
        text = "\n".join(line[least:] for line in lines)
        if least >= 4 and len(lines) > 1 and _is_laid_out(text):
            SubElement(parent, "pre").text = text
            del blocks[0]
        else:
            blocks[0] = "\n".join(outdent(line, spaces) for line in lines)


def _is_laid_out(text: str) -> bool:
    """Tell whether text is arranged with spaces and has no Markdown in it."""
    return bool(_SPACED_OUT.search(text)) and not (_MARKED_UP.search(text) or INLINE_SYNTAX.search(text))


class _ScannedBlock(BlockProcessor):
    """A block whose first line the scanner recognises."""

    def __init__(self, parser: BlockParser) -> None:
        super().__init__(parser)
        self._lines: list[Line] = []
        self._start = 0

    def _find(self, block: str, is_wanted: Callable[[Line], bool]) -> bool:
        """Remember the block's first unquoted line that passes `is_wanted`, and tell whether there is one."""
        self._lines = scan(block, first=0)
        self._start = next((line.number for line in self._lines if not line.depth and is_wanted(line)), -1)
        return self._start >= 0

    def _replace(self, parent: Element, blocks: list[str], element: Element, length: int) -> None:
        """Put an element in place of `length` lines of the block, starting at the line that `_find` found."""
        texts, start = [line.text for line in self._lines], self._start
        del blocks[0]
        if start:
            self.parser.parseBlocks(parent, ["\n".join(texts[:start])])
        parent.append(element)
        if rest := texts[start + length :]:
            blocks.insert(0, "\n".join(rest))


class HashHeadings(_ScannedBlock):
    """Headings that start with `#`. “#1 fan” is text, and “C#” keeps its sharp."""

    def test(self, parent: Element, block: str) -> bool:
        return "#" in block and self._find(block, _is_hash_heading)

    def run(self, parent: Element, blocks: list[str]) -> None:
        line = self._lines[self._start]
        heading = Element(f"h{line.level}")
        heading.text = _CLOSING_HASHES.sub("", line.words).strip()
        self._replace(parent, blocks, heading, 1)


def _is_hash_heading(line: Line) -> bool:
    return line.kind == "heading" and line.text.strip() != line.words and line.text.lstrip().startswith("#")


class UnderlinedHeadings(_ScannedBlock):
    """Headings that have a row of `=` or `-` below them."""

    def test(self, parent: Element, block: str) -> bool:
        has_underline = bool(_MAY_HAVE_UNDERLINE.search(block))
        return has_underline and self._find(block, lambda line: line.kind == "underline")

    def run(self, parent: Element, blocks: list[str]) -> None:
        self._start -= 1
        line = self._lines[self._start]
        heading = Element(f"h{line.level}")
        heading.text = line.words
        self._replace(parent, blocks, heading, 2)


class Rules(_ScannedBlock):
    """Rules across the text, such as `---` or `* * *`."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_MAY_HAVE_RULE.search(block)) and self._find(block, lambda line: line.kind == "rule")

    def run(self, parent: Element, blocks: list[str]) -> None:
        self._replace(parent, blocks, Element("hr"), 1)


class Quotations(QuotesProcessor):  # type: ignore[misc]
    """The processor for quotations, and for callouts, which become boxes.

    A paragraph may carry on without its `>`, as in other Markdown. No other block may.
    """

    def run(self, parent: Element, blocks: list[str]) -> None:
        lines, begun = blocks[0].split("\n"), False
        for n, line in enumerate(lines):
            if quote_depth(line):
                begun = True
            elif begun and (is_break(line) or ends_block(lines[n - 1].lstrip("> "))):
                blocks[:1] = ["\n".join(lines[:n]), "\n".join(lines[n:])]
                break
        super().run(parent, blocks)
        if (box := parent[-1]).get("data-alert"):
            box.tag, box.attrib = "box", {"class": "callout"}
            if len(box) and box[0].tag in ("p", *HEADINGS):
                box[0].tag, box[0].attrib = "p", {"class": "callout-title"}


def is_break(line: str) -> bool:
    """Tell whether a line at the margin is a whole block by itself, as a heading or a rule is."""
    words = line.removeprefix(" ")
    if not words.startswith(("#", "-", "=", "*", "_", STX)):
        return False
    return bool(_OTHER_BREAK.fullmatch(words)) or scan(words)[0].kind in ("heading", "rule")


def ends_block(line: str) -> bool:
    """Tell whether no paragraph can carry on below this line."""
    return not line or is_break(line)
