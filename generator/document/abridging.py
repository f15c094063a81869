"""Shorter versions of a card or a section, for when all of it does not fit."""

from collections.abc import Iterator
from copy import copy
from xml.etree.ElementTree import Element

from generator.document.tree import number


def versions(whole: Element) -> Iterator[Element]:
    """All of it first. At each turn, boxes `drop` out and others stand `instead`."""
    yield _at(whole, 0) if any(box.get("instead") for box in whole.iter("box")) else whole
    for turn in sorted({number(box, "drop") for box in whole.iter("box")} - {0}):
        yield _at(whole, turn)


def _at(element: Element, turn: float) -> Element:
    if all(_stays(box, turn) for box in element.iter("box")):
        return element
    shorter = copy(element)
    del shorter[:]
    for child in element:
        if _stays(child, turn):
            shorter.append(_at(child, turn))
        elif child.tail and not child.tail.isspace():
            shorter.append(words := Element("span"))
            words.text = child.tail
    return shorter


def _stays(element: Element, turn: float) -> bool:
    return not 0 < number(element, "drop") <= turn and number(element, "instead") <= turn
