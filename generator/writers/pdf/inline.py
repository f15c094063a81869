"""Inline elements become the spans of a paragraph."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.document.tree import plain_text
from generator.writers.pdf.blocks import Block
from generator.writers.pdf.dots import groups
from generator.writers.pdf.fonts import runs, type_of
from generator.writers.pdf.text import OBJECT, THIS_PAGE, Span

_SPACES = re.compile(r"[ \t\r\n]+")

Footnoter = Callable[[Element], tuple[str, Block]]


class Spans:
    """Gathers one paragraph, collapsing white space as HTML does."""

    def __init__(self, footnote: Footnoter, copy: str = "") -> None:
        self.footnote, self.copy = footnote, copy
        self.spans: list[Span] = []

    def gather(self, text: str | None, children: Iterable[Element], style: Style, href: str = "") -> None:
        if text:
            self.words(text, style, href)
        for child in children:
            self._element(child, style.of(child), href)
            if child.tail:
                self.words(child.tail, style, href)

    def words(self, text: str, style: Style, href: str = "") -> None:
        if "\n" in text or "  " in text or "\t" in text or "\r" in text:
            text = _SPACES.sub(" ", text)
        if text[:1] == " " and (not self.spans or self.spans[-1].text[-1] in " \n"):
            text = text[1:]
        self.verbatim(text, style, href)

    def verbatim(self, text: str, style: Style, href: str = "") -> None:
        if text:
            self.spans += [Span(part, type, style, href) for part, type in runs(text, style) if part]

    def trimmed(self) -> list[Span]:
        while self.spans and self.spans[-1].text[-1] == " ":
            last = self.spans.pop()
            if text := last.text.rstrip(" "):
                self.spans.append(last._replace(text=text))
        return self.spans

    def _element(self, element: Element, style: Style, href: str) -> None:
        first = len(self.spans)
        match element.tag:
            case "br":
                self.trimmed().append(Span("\n", type_of(style), style))
            case "dots":
                for count, dots in enumerate(groups(element, style, field_name(element, self.copy))):
                    if count:
                        self.spans.append(Span(" ", type_of(style), style, dots=dots._replace(faces="")))
                    self.spans.append(Span(OBJECT, type_of(style), style, dots=dots))
            case "pageref" | "folio":
                self.spans.append(
                    Span(OBJECT, type_of(style), style, href, page_of=element.get("to", THIS_PAGE))
                )
            case "footnote":
                mark, note = self.footnote(element)
                self.trimmed().append(Span(mark, type_of(style), style, note=note))
            case _:
                self.gather(element.text, element, style, element.get("href", href))
                if element.tag == "term" and len(self.spans) > first:
                    entry = element.get("entry") or plain_text(element)
                    self.spans[first] = self.spans[first]._replace(term=entry)


def field_name(element: Element, copy: str) -> str:
    """Inside a <fill>, `#` stands for the number of the copy."""
    return element.get("field", "").replace("#", copy)
