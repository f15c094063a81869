"""Python-Markdown, arranged so that raw HTML stays text and no word is dropped."""

import re
from html import unescape
from html.entities import html5
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import (
    ImageInlineProcessor,
    InlineProcessor,
    ReferenceInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.util import ETX, STX, AtomicString

from generator.compose.prose.blocks import Indented, Lists, PlainParagraphs, Seams, Tables
from generator.compose.prose.plain import INLINE_SYNTAX
from generator.compose.prose.typography import printable, shield

Found = tuple[Element | str | None, int | None, int | None]

VERBATIM = ("pre", "set")  # a `set` holds markup that a macro made

_SET_ASIDE = re.compile(f"{STX}block(\\d+){ETX}")
# Markdown would search the rest of the paragraph for the end of each.
_UNCLOSED_LINK = re.compile(r"\]\((?!(?:[^()]|\([^()]*+\))*+\))")
_BRACKETED = re.compile(r"\[([^\[\]]+)\](?!:)")
_LINK_DEFINITION = re.compile(
    r"""^ *\[([^\[\]^\n]+)\]: +<?(\S*[#/.:][^\s>.]+/?)>?(?: +["'(](.*)["')])? *$""", re.MULTILINE
)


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
        blocks.register(Seams(parser), "seams", 98)
        blocks.register(Lists(parser), "lists", 95)
        blocks.register(Indented(parser), "indented", 90)
        blocks.register(self._aside, "aside", 85)
        blocks.register(Tables(parser), "tables", 65)
        words = markdown.inlinePatterns
        words.deregister("html")
        code = words["backtick"]  # a look at the first letter makes its search five times as fast
        code.compiled_re = re.compile(rf"(?=[\\`]){code.pattern}", code.compiled_re.flags)
        words.register(SubstituteTagInlineProcessor(r"(?:  |\\)\n", "br"), "linebreak", 185)
        words.register(_FootnoteMark(r"\[\^([^\[\]\s]+)\]", markdown), "footnote", 175)
        words.register(_Term(r":(?<![\w:]:)(?i:term)\[([^\[\]=]*)(?:=([^\[\]]*))?\]", markdown), "term", 174)
        words.register(
            _Address(r"<((?:https?://|mailto:)[^\s<>]+|[\w.+-]+@[\w.-]+)>", markdown), "autolink", 120
        )
        words.deregister("automail")
        words.register(_Figure(r"!\[", markdown), "image_link", 150)
        words.register(_Entity(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w+);"), "entity", 80)
        words.register(_Times(r"\*(?<=\d\*)(?=\d)"), "times", 70)

    def begin(self, text: str) -> None:
        self._bracketed = {name.lower() for name in _BRACKETED.findall(text)} if "]:" in text else set()
        self._markdown.reset()
        self._aside.elements = []

    def set_aside(self, element: Element) -> str:
        """A paragraph that stands for a finished block."""
        self._aside.elements.append(element)
        return f"{STX}block{len(self._aside.elements) - 1}{ETX}"

    def add_blocks(self, parent: Element, text: str) -> None:
        """`[Name]: words` defines a link only if the text uses it; otherwise it is a line of a script."""

        def define(line: re.Match[str]) -> str:
            name = line[1].strip().lower()
            if name in self._markdown.references or name not in self._bracketed:
                return line[0]
            self._markdown.references[name] = (line[2], line[3])
            return ""

        blocks = (_LINK_DEFINITION.sub(define, text) if "]:" in text else text).split("\n\n")
        self._markdown.parser.parseBlocks(parent, blocks)

    def add_emphasis(self, root: Element) -> None:
        for element in root.iter():
            if element.text and (element.tag in VERBATIM or not INLINE_SYNTAX.search(element.text)):
                element.text = AtomicString(element.text)
            elif element.text and "](" in element.text:
                element.text = _UNCLOSED_LINK.sub(f"]{shield('(')}", element.text)
        # Each pattern is tried on each paragraph, and few texts define links.
        patterns, defines = self._markdown.inlinePatterns, self._markdown.references
        words: Any = self._markdown.treeprocessors["inline"]
        words.inlinePatterns = [
            one for one in patterns if defines or not isinstance(one, ReferenceInlineProcessor)
        ]
        words.run(root)


class _SetAside(BlockProcessor):
    elements: list[Element]

    def test(self, parent: Element, block: str) -> bool:
        return bool(_SET_ASIDE.fullmatch(block.strip()))

    def run(self, parent: Element, blocks: list[str]) -> None:
        parent.append(self.elements[int(_SET_ASIDE.sub(r"\1", blocks.pop(0)))])


class _Figure(ImageInlineProcessor):
    """Its caption becomes its text, where Markdown goes on looking for emphasis."""

    def unescape(self, text: str) -> str:
        return text

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        image, start, end = super().handleMatch(m, data)
        if isinstance(image, Element):
            image.text = image.get("title") or image.get("alt")
            for name, value in image.items():
                image.set(name, super().unescape(value).strip())
        return image, start, end


class _Pattern(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return self.make(m), m.start(), m.end()

    def make(self, match: re.Match[str]) -> Element | str:
        raise NotImplementedError


class _FootnoteMark(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        return Element("footnote", name=self.unescape(match[1]))


class _Term(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        term = Element("term", entry=self.unescape(match[2] or "").strip())
        term.text = match[1].strip()
        return term


class _Address(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        address = self.unescape(match[1])
        link = Element("a", href=address if ":" in address else f"mailto:{address}")
        link.text = AtomicString(shield(address))
        return link


class _Entity(_Pattern):
    def make(self, match: re.Match[str]) -> str:
        known = match[1].startswith("#") or f"{match[1]};" in html5
        return shield((printable(unescape(match[0])).strip("\r\n\t") if known else "") or match[0])


class _Times(_Pattern):
    """2*3*4 is a sum, and must not print as 234."""

    def make(self, match: re.Match[str]) -> str:
        return shield(match[0])
