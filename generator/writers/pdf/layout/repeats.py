"""This module measures a short paragraph only once if it comes again, as the labels of every card do."""

from collections.abc import Hashable
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.inline.paragraph import Paragraph

_LONGEST = 60  # In letters.
_MOST_KEPT = 3000

_seen: dict[Hashable, Paragraph] = {}


def likeness(element: Element, style: Style, language: str) -> Hashable:
    """Return a key that is the same for any two elements that print alike."""
    if not len(element):
        return style, language, element.text
    inside = [(each.tag, each.text, each.tail, len(each), *each.items()) for each in element.iter()]
    return style, language, element.text, *inside[1:]


def recall(likeness: Hashable) -> Paragraph | None:
    """Return the paragraph that was remembered under this key, if any, and mark it as repeated."""
    if paragraph := _seen.get(likeness):
        paragraph.is_repeated = True
    return paragraph


def remember(likeness: Hashable, paragraph: Paragraph) -> Paragraph:
    """Keep a short paragraph for reuse, unless it holds something that depends on where it stands. Return it."""
    if len(paragraph.text) <= _LONGEST and not (paragraph.has_references or paragraph.has_marks):
        if len(_seen) >= _MOST_KEPT:
            _seen.clear()
        _seen[likeness] = paragraph
    return paragraph
