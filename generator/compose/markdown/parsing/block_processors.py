"""Paragraphs, headings, rules and quotations as people type them: at any indent, and right under a line of text."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor, HashHeaderProcessor, HRProcessor
from markdown.util import ETX, STX
from pymdownx.quotes import QuotesProcessor

from generator.compose.markdown.plain_text import INLINE_SYNTAX, is_plain_block
from generator.document.vocabulary import HEADINGS

# A heading, a rule or a finished block: a whole block on one line.
BREAK = re.compile(rf" ?(?:#{{1,6}}(?: .*|>.*</h\d>.*)?|(?:[-=*_] *){{3,}}|{STX}block\d+{ETX})$")
_ABOVE_TABLE = r"[^|\n]++(?=\n\|.*\n\|[ :]*-)"
_QUOTATION_END = r"> *+(?=\n[^ >])|>.*+(?=\n(?:[-+*]|1\.) )"
_SEAM = re.compile(rf"^(?:{BREAK.pattern}|=++|--|{_ABOVE_TABLE}|{_QUOTATION_END})\n(?!\n)", re.MULTILINE)
_UNDERLINE = re.compile(r"\n {0,3}(?:(=+)|-+) *(?:\n|$)")
_SPACED_OUT = re.compile(r"\n |\S {3,}\S")
_MARKED_UP = re.compile(rf"^ *(?:#+ |> )|\|[ :]*--|{STX}", re.MULTILINE)
QUOTED = re.compile(" {0,3}>")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def outdent(line: str, spaces: int) -> str:
    return line[min(spaces, indent_of(line)) :]


class PlainParagraphs(BlockProcessor):
    """Spares most paragraphs the questions of every other processor."""

    def test(self, parent: Element, block: str) -> bool:
        return is_plain_block(block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        if text := blocks.pop(0).strip():
            SubElement(parent, "p").text = text
        elif blocks and len(parent) and "marker" in parent[-1].attrib:
            parent[-1].set("marker", "ended")  # by three blank lines


class Seams(BlockProcessor):
    """Parts blocks that no blank line parts, all at once, so that the rest is not read again for each."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_SEAM.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        blocks[:1] = _SEAM.sub("\\g<0>\n", blocks[0]).split("\n\n")


class Indented(BlockProcessor):
    """An indented paragraph is a typist's habit. Only lines that are laid out with spaces are kept as typed."""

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
    return bool(_SPACED_OUT.search(text)) and not (_MARKED_UP.search(text) or INLINE_SYNTAX.search(text))


class HashHeadings(HashHeaderProcessor):
    """“#1 fan” is text, and “C#” keeps its sharp."""

    RE = re.compile(r"(?:^|\n) {0,3}(?P<level>#{1,6})(?P<header>(?: .*?)??)(?:(?<! ) ++#++)? *+(?:\n|$)")


class Rules(HRProcessor):
    SEARCH_RE = re.compile(r"^ {0,3}([-*_])(?: *+\1){2,}+ *$", re.MULTILINE)


class UnderlinedHeadings(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        self.underline = _UNDERLINE.search(block)
        return bool(self.underline and block[: self.underline.start()].strip())

    def run(self, parent: Element, blocks: list[str]) -> None:
        assert self.underline
        block = blocks[0]
        SubElement(parent, "h1" if self.underline[1] else "h2").text = block[: self.underline.start()].strip()
        blocks[0] = block[self.underline.end() :]


class Quotations(QuotesProcessor):  # type: ignore[misc]
    """Only a paragraph may carry on without its `>`. A callout becomes a box."""

    def run(self, parent: Element, blocks: list[str]) -> None:
        lines, begun = blocks[0].split("\n"), False
        for n, line in enumerate(lines):
            if QUOTED.match(line):
                begun = True
            elif begun and (BREAK.match(line) or ends_block(lines[n - 1].lstrip("> "))):
                blocks[:1] = ["\n".join(lines[:n]), "\n".join(lines[n:])]
                break
        super().run(parent, blocks)
        if (box := parent[-1]).get("data-alert"):
            box.tag, box.attrib = "box", {"class": "callout"}
            if len(box) and box[0].tag in ("p", *HEADINGS):
                box[0].tag, box[0].attrib = "p", {"class": "callout-title"}


def ends_block(line: str) -> bool:
    return not line or bool(BREAK.match(line))
