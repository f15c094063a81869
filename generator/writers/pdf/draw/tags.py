"""What each fragment is, to a screen reader."""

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
    """Each element's place in its section. One that the writer has made itself has a place below nought."""

    def __init__(self, section: Element) -> None:
        super().__init__((element, place) for place, element in enumerate(section.iter()))

    def __missing__(self, element: Element) -> int:
        return self.setdefault(element, -len(self))


def tags_of(fragment: Fragment, places: Places) -> Sequence[Tag]:
    """From the outermost in. A box that only frames or arranges others has none."""
    block, content = fragment.block, fragment.content
    element = block.element
    role, place = _ROLES.get(element.tag), places[element]
    if content.lines and _is_loose(element):
        role, place = "P", -1
    elif content.lines and role is None:
        role = "P"
    if role is None or type(block) is Block:  # or what is left of a cell that has ended
        return ()
    tag = Tag(role, place, block.is_continuation, content.rest is not None, element.get("alt", ""))
    if role in ("TH", "TD"):
        return (
            [tag._replace(span=int(element.attrib["colspan"]))]
            if element.get("colspan", "").isdecimal()
            else [tag]
        )
    if role == "TR" and isinstance(block, Row) and block.grid.cells:  # no block holds a table's rows
        return Tag("Table", places[block.grid.cells[0][0].element], True, True), tag
    return [tag]


def _is_loose(element: Element) -> bool:
    """Whether its words are only a part of it."""
    return element.tag == "li" or not INLINE.issuperset([child.tag for child in element])
