"""This module collects a paragraph's inline elements into spans, each in one font and style."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from generator.document.dots import GROUP, faces_of
from generator.document.style import Style
from generator.document.tree import RenderError, plain_text
from generator.writers.pdf.inline.fonts import font_of, runs
from generator.writers.pdf.inline.paragraph import OBJECT, THIS_PAGE, Dots, Paragraph, Span

_SPACES = re.compile(r"[ \t\r\n]+")


class SpanCollector:
    """The collector of one paragraph's spans. It collapses white space as HTML does.

    `footnote` returns the mark and the paragraph of a <footnote>. `copy` is the number of the copy inside a
    <fill>.
    """

    def __init__(self, footnote: Callable[[Element], tuple[str, Paragraph | None]], copy: str = "") -> None:
        self.footnote, self.copy = footnote, copy
        self.spans: list[Span] = []

    def collect(
        self, parent: Element, text: str | None, children: Iterable[Element], style: Style, href: str = ""
    ) -> None:
        """Add the spans of `text`, and then those of each child and the words that follow it."""
        if text:
            self._words(parent, text, style, href)
        for child in children:
            try:
                self._element(child, style.of(child), href)
            except RenderError as error:
                raise error.at(child) from None
            if child.tail:
                self._words(parent, child.tail, style, href)

    def verbatim(self, element: Element, text: str, style: Style, href: str = "") -> None:
        """Add the spans of some text, and keep its white space as it is."""
        for part, font in runs(text, style):
            if part:
                self.spans.append(Span(part, font, style, element, href))

    def trimmed(self) -> list[Span]:
        """Remove any spaces from the end of the spans so far, and return them."""
        while self.spans and self.spans[-1].text[-1] == " ":
            last = self.spans.pop()
            if text := last.text.rstrip(" "):
                self.spans.append(last._replace(text=text))
        return self.spans

    def _words(self, element: Element, text: str, style: Style, href: str) -> None:
        if "\n" in text or "  " in text or "\t" in text or "\r" in text:
            text = _SPACES.sub(" ", text)
        if text[:1] == " " and (not self.spans or self.spans[-1].text[-1] in " \n"):
            text = text[1:]
        self.verbatim(element, text, style, href)

    def _element(self, element: Element, style: Style, href: str) -> None:
        first = len(self.spans)
        match element.tag:
            case "br":
                self.trimmed().append(Span("\n", font_of(style), style, element))
            case "dots":
                self._dots(element, style)
            case "pageref" | "folio":
                target = element.get("to", THIS_PAGE)
                self.spans.append(Span(OBJECT, font_of(style), style, element, href, page_of=target))
            case "footnote":
                mark, note = self.footnote(element)
                self.trimmed().append(Span(mark, font_of(style), style, element, note=note))
            case _:
                self.collect(element, element.text, element, style, element.get("href", href))
                if element.tag == "term" and len(self.spans) > first:
                    entry = element.get("entry") or plain_text(element)
                    self.spans[first] = self.spans[first]._replace(term=entry)

    def _dots(self, element: Element, style: Style) -> None:
        faces, font, field = faces_of(element), font_of(style), field_name(element, self.copy)
        free = faces.count("x")
        for start in range(0, len(faces), GROUP):
            if start:
                self.spans.append(Span(" ", font, style, element, dots=Dots(style.dot, "")))
            dots = Dots(style.dot, faces[start : start + GROUP], field, max(start - free, 0) + 1)
            self.spans.append(Span(OBJECT, font, style, element, dots=dots))


def field_name(element: Element, copy: str) -> str:
    """Return the name of an element's form field, with the number of the <fill>'s copy in the place of `#`."""
    return element.get("field", "").replace("#", copy)
