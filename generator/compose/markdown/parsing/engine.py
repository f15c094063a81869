"""Python-Markdown and its extensions, arranged so that no word is dropped."""

import re
from string import punctuation
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.util import ETX, STX, AtomicString

from generator.compose.markdown.manuscript import ALREADY_SET
from generator.compose.markdown.parsing import block_processors, lists, tables
from generator.compose.markdown.parsing.inline_patterns import PICTURE_NAME, Patterns
from generator.compose.markdown.plain_text import INLINE_SYNTAX
from generator.compose.markdown.typography import shield

VERBATIM = ("pre", ALREADY_SET)  # the tags whose text is not Markdown

# Markdown would search the rest of the paragraph for the end of each.
_UNCLOSED_LINK = re.compile(r"\]\((?!(?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\))")
_BRACKETED = re.compile(r"\[([^\[\]]+)\](?!:)")
_LINK_DEFINITION = re.compile(
    r"""^([ >]*)\[([^\[\]^]+)\]: *\n? *(?:<([^<>\n]*)>|(\S*[#/.:][^\s>.]+|\S*[#/]))"""
    r"""(?:(?: +| *\n *)(?:"(.*)"|'(.*)'|\((.*)\)))? *$""",
    re.MULTILINE,
)
_SURELY_ADDRESS = re.compile(r"\w+://|mailto:|data:|www\.|\.{0,2}/|#|.*\.(?:md|html?)(?:#|$)", re.IGNORECASE)


class Engine:
    """Python-Markdown, set up to build a tree in two steps: the blocks, a piece at a time, and then their words."""

    def __init__(self) -> None:
        self._markdown = markdown = Markdown(
            extensions=["pymdownx.betterem", "pymdownx.tilde", "pymdownx.mark"],
            extension_configs={"pymdownx.tilde": {"subscript": False}},  # “~5 m” means about five metres
        )
        markdown.ESCAPED_CHARS = [*punctuation, *"–—："]  # no letter, or C:\maps would lose its backslash
        parser = markdown.parser
        for name in ("indent", "code", "olist", "ulist", "reference"):
            parser.blockprocessors.deregister(name)
        self._aside = _SetAside(parser)
        processors: list[tuple[str, int, BlockProcessor]] = [
            ("plain", 110, block_processors.PlainParagraphs(parser)),
            ("dashed_tables", 99, tables.DashedTables(parser)),
            ("grid_tables", 99, tables.GridTables(parser)),
            ("seams", 98, block_processors.Seams(parser)),
            ("lists", 95, lists.Lists(parser)),
            ("indented", 90, block_processors.Indented(parser)),
            ("aside", 85, self._aside),
            ("hashheader", 70, block_processors.HashHeadings(parser)),
            ("quote", 68, block_processors.Quotations(parser, {"callouts": True})),
            ("pipe_tables", 65, tables.PipeTables(parser)),
            ("setextheader", 60, block_processors.UnderlinedHeadings(parser)),
            ("hr", 50, block_processors.Rules(parser)),
        ]
        for name, priority, processor in processors:
            parser.blockprocessors.register(processor, name, priority)
        self._patterns = Patterns(markdown)

    def begin(self, text: str) -> None:
        """Forget the last text, and get ready for this one."""
        self._bracketed = set(map(_label, _BRACKETED.findall(text))) if "]:" in text else set()
        self._markdown.reset()
        self._aside.elements = []

    def set_aside(self, element: Element) -> str:
        """Keep a finished block, and return a line of text that stands for it."""
        self._aside.elements.append(element)
        return f"{STX}block{len(self._aside.elements) - 1}{ETX}"

    def add_blocks(self, parent: Element, text: str) -> None:
        """Parse text into blocks, and add them to the parent. Their words are not parsed yet.

        A line such as `[Name]: words` defines a link only if the text uses that link, or if the words are surely an
        address. Otherwise it is a line of a script.
        """

        def define(line: re.Match[str]) -> str:
            name, address = _label(line[2]), line[4] or line[3]
            if not (
                name in self._bracketed or _SURELY_ADDRESS.match(address) or PICTURE_NAME.search(address)
            ):
                return line[0]
            self._markdown.references.setdefault(name, (address, line[5] or line[6] or line[7]))
            return line[1].rstrip() + "\n" * line[0].count("\n")

        text = _LINK_DEFINITION.sub(define, text) if "]:" in text else text
        self._markdown.parser.parseBlocks(parent, text.split("\n\n"))

    def add_emphasis(self, root: Element) -> None:
        """Parse the words of every block in the tree, for emphasis, links and the like."""
        marked_up = []
        for element in root.iter():
            if element.text and (element.tag in VERBATIM or not INLINE_SYNTAX.search(element.text)):
                element.text = AtomicString(element.text)
            elif element.text:
                element.text = _UNCLOSED_LINK.sub(f"]{shield('(')}", element.text)
                marked_up.append(element.text)
        words: Any = self._markdown.treeprocessors["inline"]
        words.inlinePatterns = self._patterns.needed_by(" ".join(marked_up))
        words.run(root)


def _label(typed: str) -> str:
    """Reduce the name of a link's definition to the form in which such names are compared."""
    return " ".join(typed.lower().split())


class _SetAside(BlockProcessor):
    """The processor that puts a block which was set aside back in place of its line."""

    elements: list[Element]
    LINE = re.compile(rf"^ *{STX}block(\d+){ETX} *$", re.MULTILINE)

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.LINE.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, number, blocks[0] = self.LINE.split(blocks[0], maxsplit=1)
        self.parser.parseBlocks(parent, [before.rstrip("\n")])
        parent.append(self.elements[int(number)])
