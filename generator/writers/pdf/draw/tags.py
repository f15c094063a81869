"""This module says what each fragment is to a screen reader."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from generator.document.vocabulary import HEADINGS, INLINE
from generator.writers.pdf.draw.operations import FURNITURE, Tag
from generator.writers.pdf.layout.blocks import Block, Fragment
from generator.writers.pdf.layout.tables import Row

_ROLES = {
    **{tag: tag.upper() for tag in (*HEADINGS, "li", "tr", "th", "td")},
    **dict.fromkeys(("ul", "ol"), "L"),
    **dict.fromkeys(("img", "svg"), "Figure"),
    **dict.fromkeys(("strip", "spinner"), "P"),
    **dict.fromkeys(("figure", "dl"), "Div"),
    **dict.fromkeys(("header", "footer", "ruler", "target"), FURNITURE),
    "blockquote": "BlockQuote",
    "figcaption": "Caption",
    "footnote": "Note",
    "contents": "TOC",
    "index": "Index",
}


class Places(dict[Element, int]):
    """The number of each element within its section.

    An element that the writer made itself has a negative number.
    """

    def __init__(self, section: Element) -> None:
        super().__init__((element, place) for place, element in enumerate(section.iter()))

    def __missing__(self, element: Element) -> int:
        return self.setdefault(element, -len(self))


def tags_of(fragment: Fragment, places: Places) -> Sequence[Tag]:
    """Return a fragment's tags, from the outermost in. A box that only frames or arranges others has none."""
    block, content = fragment.block, fragment.content
    element = block.element
    role, place = _ROLES.get(element.tag), places[element]
    if content.lines and _is_loose(element):
        role, place = "P", -1
    elif content.lines and role is None:
        role = "P"
    if role is None or type(block) is Block:  # A plain block is what is left of a cell that has ended.
        return ()
    tag = Tag(role, place, block.is_continuation, content.rest is not None, element.get("alt", ""))
    if role in ("TH", "TD"):
        return (
            [tag._replace(span=int(element.attrib["colspan"]))]
            if element.get("colspan", "").isdecimal()
            else [tag]
        )
    if role == "TR" and isinstance(block, Row) and block.grid.cells:  # No block stands for the table itself.
        return Tag("Table", places[block.grid.cells[0][0].element], True, True), tag
    return [tag]


def _is_loose(element: Element) -> bool:
    """Return whether an element holds more than its words, so that they need a paragraph's tag of their own."""
    return element.tag == "li" or not INLINE.issuperset([child.tag for child in element])
