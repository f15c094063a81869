"""This module makes shorter versions of a card or a section, for when all of it does not fit."""

from collections.abc import Iterator
from copy import copy
from xml.etree.ElementTree import Element

from generator.document.tree import number


def versions(whole: Element) -> Iterator[Element]:
    """Yield the full element, then ever shorter versions of it.

    The versions are numbered as turns. A box with `drop="2"` is left out from turn 2 on. A box with
    `instead="2"` appears only from turn 2 on, to stand in for what was left out.
    """
    has_stand_ins = any(box.get("instead") for box in whole.iter("box"))
    yield _at(whole, 0) if has_stand_ins else whole
    for turn in sorted({number(box, "drop") for box in whole.iter("box")} - {0}):
        yield _at(whole, turn)


def _at(element: Element, turn: float) -> Element:
    """Return the element without the boxes that this turn of shortening leaves out. The original is unchanged."""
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
    """Return whether the element's `drop` and `instead` attributes let it print at this turn of shortening."""
    return not 0 < number(element, "drop") <= turn and number(element, "instead") <= turn
