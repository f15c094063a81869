"""Attribute lists and anchors. The names that they give are kept for cross-references, and the rest is dropped."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.compose.markdown.typography import unshield
from generator.document.vocabulary import HEADINGS
from generator.sources.markdown.attribute_lists import ATTRIBUTE_LIST, ENDING_LIST, id_in

PANDOC_SPAN = rf"\[([^\[\]]*+)\]({ATTRIBUTE_LIST})"

_AFTER = re.compile(ATTRIBUTE_LIST)
_NAMED = (*HEADINGS, "img", "dt")
_PLACES = (*HEADINGS, "dt", "p", "ul", "ol", "table", "box", "blockquote")  # what every writer can point to


def label_in(attributes: str) -> str:
    """Return the name that an attribute list such as `{#map}` gives, or nothing."""
    return id_in(unshield(attributes))


def take_labels(root: Element) -> dict[Element, list[str]]:
    """Remove the tree's attribute lists and anchors, and return each element that a link can lead to with its names."""
    labels: defaultdict[Element, list[str]] = defaultdict(list)
    waiting: list[str] = []  # an anchor on a line of its own names the block below
    for element, place, in_note in _walk(root, root, False):
        label = element.attrib.pop("label", "") if element.tag != "set" else ""
        own = _take_list(element)
        if in_note:
            continue
        if element.tag in _NAMED:
            labels[element] += [own] if own else []
        if element.tag in _PLACES and waiting and _has_words(element):
            labels[element] += waiting
            waiting = []
        if label and place is not root:
            (labels[place] if _has_words(place) else waiting).append(label)
    return labels


def _walk(parent: Element, place: Element, in_note: bool) -> Iterator[tuple[Element, Element, bool]]:
    """Yield each element below the parent, its nearest linkable block, and whether it is in a footnote."""
    for child in parent:
        inner = child if child.tag in _PLACES else place
        yield child, inner, in_note
        if len(child):
            yield from _walk(child, inner, in_note or child.tag in ("note", "inline-note"))


def _has_words(element: Element) -> bool:
    return any(map(str.strip, element.itertext()))


def _take_list(element: Element) -> str:
    """Remove the attribute list that belongs to an element, and return the name that it gives.

    Such a list follows a picture, a link or code, or else ends a heading or a glossary's term.
    """
    if element.tag in ("img", "a", "code"):
        holder, side, find = element, "tail", _AFTER.match
    elif element.tag in _NAMED:
        holder, side = (element[-1], "tail") if len(element) else (element, "text")
        find = ENDING_LIST.search
    else:
        return ""
    text = getattr(holder, side) or ""
    if "{" not in text or not (found := find(text)):
        return ""
    setattr(holder, side, text[: found.start()].rstrip() + text[found.end() :])
    return label_in(found[0])
