"""This module parses a template's markup into a tree, and checks it against the vocabulary."""

from collections.abc import Collection
from math import nan
from typing import Literal, Self
from xml.etree.ElementTree import Element, ParseError, fromstring

from generator.document.vocabulary import TEXT, VOCABULARY
from generator.text.near_misses import suggest

ElementPart = Literal["tag", "text", "tail"]  # An element, the words that open it, or those that follow it.


class RenderError(Exception):
    """The reason why a document cannot be written, with the element at fault."""

    element: Element | None = None
    part: ElementPart = "tag"

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint

    def at(self, element: Element, part: ElementPart = "tag") -> Self:
        """Blame an element, unless one is blamed already. So the innermost element wins as the error rises."""
        if self.element is None:
            self.element, self.part = element, part
        return self


def parse(markup: str) -> Element:
    """Return the tree of some markup. Raise RenderError if it is not well formed or breaks the vocabulary."""
    try:
        root = fromstring(markup)
    except ParseError as error:
        line, column = error.position
        near = markup.split("\n")[line - 1][max(0, column - 30) : column + 30].strip()
        reason = str(error).partition(":")[0]
        raise RenderError(f"{reason} near “{near}”", "close each tag, and write & as &amp;") from None
    return checked(root)


def checked(root: Element) -> Element:
    """Return the tree, or raise RenderError at the first tag, attribute or text that is out of place."""
    if root.tag != "document":
        raise RenderError(f"the aid begins with <{root.tag}>", "wrap it in <document>").at(root)
    for element in root.iter():
        _check(element)
    return root


def _check(element: Element) -> None:
    holds, attributes = VOCABULARY[element.tag]
    if not attributes.issuperset(element.keys()):
        name = min(element.attrib.keys() - attributes)
        message = f"<{element.tag}> has no attribute “{name}”"
        raise RenderError(message, suggest(name, sorted(attributes))).at(element)
    if TEXT not in holds:
        if element.text and not element.text.isspace():
            raise _loose(element.text, element).at(element, "text")
        for child in element:
            if child.tail and not child.tail.isspace():
                raise _loose(child.tail, element).at(child, "tail")
    for child in element:
        if child.tag not in holds:
            fault = f"cannot stand in <{element.tag}>" if child.tag in VOCABULARY else "is not a known tag"
            hint = suggest(child.tag, sorted(holds - {TEXT}), most=50)
            raise RenderError(f"<{child.tag}> {fault}", hint).at(child)


def _loose(words: str, element: Element) -> RenderError:
    return RenderError(f"<{element.tag}> cannot hold the text “{words.strip()[:40]}”", "put it in a <p>")


def plain_text(element: Element) -> str:
    """Return an element's words on one line, without its footnotes."""

    def words(node: Element) -> str:
        parts = [" " if node.tag == "br" else node.text or ""]
        for child in node:
            parts += "" if child.tag == "footnote" else words(child), child.tail or ""
        return "".join(parts)

    return " ".join(words(element).split())


def add_text(element: Element, text: str | None) -> None:
    """Add text at the end of an element, after its last child if it has any."""
    if text and len(element):
        element[-1].tail = (element[-1].tail or "") + text
    elif text:
        element.text = (element.text or "") + text


def number(element: Element, name: str, default: float = 0) -> float:
    """Return the number that an attribute holds. Raise RenderError if it is none, or is beyond ±10,000."""
    written = element.get(name)
    try:
        value = default if written is None else float(written)
    except ValueError:
        value = nan
    if not -10_000 <= value <= 10_000:
        message = f"“{name}” of <{element.tag}> is “{written}”"
        raise RenderError(message, "give it a number up to 10,000").at(element)
    return value


def choice(element: Element, name: str, choices: Collection[str]) -> str:
    """Return the value of an attribute that must be one of `choices`. The first choice is the default."""
    value = element.get(name, next(iter(choices)))
    if value not in choices:
        raise RenderError(f"“{name}” of <{element.tag}> is “{value}”", suggest(value, choices)).at(element)
    return value
