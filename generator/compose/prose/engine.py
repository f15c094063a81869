"""Python-Markdown, arranged so that raw HTML stays text and no word is dropped."""

import re
from html import unescape
from html.entities import html5
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor, SubstituteTagInlineProcessor
from markdown.util import ETX, STX, AtomicString

from generator.compose.prose.blocks import Indented, Lists, PlainParagraphs, Tables
from generator.compose.prose.plain import INLINE_SYNTAX
from generator.compose.prose.typography import printable

Found = tuple[Element | str | None, int | None, int | None]

_SHIELDED = re.compile(f"{STX}(\\d+){ETX}")
_SET_ASIDE = re.compile(f"{STX}block(\\d+){ETX}")
_LINK_DEFINITION = re.compile(
    r"""^ *\[([^\[\]^\n]+)\]: +<?(\S*[#/.:][^\s>.]+/?)>?(?: +["'(](.*)["')])? *$""", re.MULTILINE
)


def shield(text: str) -> str:
    """Text that Markdown will pass on untouched, as it does an escaped character."""
    return re.sub(r"^\d|[!-/:-@\[-`{-~\n]", lambda mark: f"{STX}{ord(mark[0])}{ETX}", text)


def unshield(text: str) -> str:
    return _SHIELDED.sub(lambda code: chr(int(code[1])), text) if STX in text else text


class Engine:
    """Builds a tree in two steps: blocks, a piece at a time, and then the words of them all."""

    def __init__(self) -> None:
        self._markdown = markdown = Markdown(extensions=["pymdownx.saneheaders"])
        markdown.ESCAPED_CHARS = [*markdown.ESCAPED_CHARS, *"|:<&\"'~="]
        blocks, parser = markdown.parser.blockprocessors, markdown.parser
        for name in ("indent", "code", "olist", "ulist", "reference"):
            blocks.deregister(name)
        self._aside = _SetAside(parser)
        blocks.register(PlainParagraphs(parser), "plain", 110)
        blocks.register(Lists(parser), "lists", 95)
        blocks.register(Indented(parser), "indented", 90)
        blocks.register(self._aside, "aside", 85)
        blocks.register(Tables(parser), "tables", 65)
        words = markdown.inlinePatterns
        words.deregister("html")
        words.register(SubstituteTagInlineProcessor(r"(?:  |\\)\n", "br"), "linebreak", 185)
        words.register(_FootnoteMark(r"\[\^([^\]\s]+)\]"), "footnote", 175)
        words.register(_Term(r":(?<![\w:]:)(?i:term)\[([^\[\]=]*)(?:=([^\[\]]*))?\]"), "term", 174)
        words.register(_Address(r"<((?:https?://|mailto:)[^\s<>]+|[\w.+-]+@[\w.-]+)>"), "autolink", 120)
        words.deregister("automail")
        words.register(_Entity(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w+);"), "entity", 80)
        words.register(_Times(r"\*(?<=\d\*)(?=\d)"), "times", 70)

    def begin(self) -> None:
        self._markdown.reset()
        self._aside.elements = []

    def set_aside(self, element: Element) -> str:
        """A paragraph that stands for a finished block."""
        self._aside.elements.append(element)
        return f"{STX}block{len(self._aside.elements) - 1}{ETX}"

    def add_blocks(self, parent: Element, text: str, whole: str) -> None:
        """`[Name]: words` defines a link only if `whole` uses it; otherwise it is a line of a script."""

        def define(line: re.Match[str]) -> str:
            name = line[1].strip().lower()
            if name in self._markdown.references or not re.search(rf"(?i)\[{re.escape(name)}\](?!:)", whole):
                return line[0]
            self._markdown.references[name] = (line[2], line[3])
            return ""

        blocks = (_LINK_DEFINITION.sub(define, text) if "]:" in text else text).split("\n\n")
        self._markdown.parser.parseBlocks(parent, blocks)

    def add_emphasis(self, root: Element) -> None:
        for element in root.iter():
            if element.text and (element.tag in ("pre", "set") or not INLINE_SYNTAX.search(element.text)):
                element.text = AtomicString(element.text)
        self._markdown.treeprocessors["inline"].run(root)


class _SetAside(BlockProcessor):
    elements: list[Element]

    def test(self, parent: Element, block: str) -> bool:
        return bool(_SET_ASIDE.fullmatch(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        parent.append(self.elements[int(_SET_ASIDE.sub(r"\1", blocks.pop(0)))])


class _Pattern(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return self.make(m), m.start(), m.end()

    def make(self, match: re.Match[str]) -> Element | str:
        raise NotImplementedError


class _FootnoteMark(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        return Element("footnote", name=match[1])


class _Term(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        term = Element("term", entry=(match[2] or "").strip())
        term.text = match[1].strip()
        return term


class _Address(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        link = Element("a", href=match[1] if ":" in match[1] else f"mailto:{match[1]}")
        link.text = AtomicString(match[1])
        return link


class _Entity(_Pattern):
    def make(self, match: re.Match[str]) -> str:
        known = match[1].startswith("#") or f"{match[1]};" in html5
        return shield((printable(unescape(match[0])).strip("\r\n\t") if known else "") or match[0])


class _Times(_Pattern):
    """2*3*4 is a sum, and must not print as 234."""

    def make(self, match: re.Match[str]) -> str:
        return shield(match[0])
