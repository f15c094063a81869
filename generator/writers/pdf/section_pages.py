"""This module lays out and draws one section by itself.

Any process can do so, because the side and the number of each page are settled later.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.interruption import stop_if_unwanted
from generator.document.stock import Stock
from generator.document.style import Style
from generator.document.tree import choice, number
from generator.writers.pdf.draw.fragments import draw_fragments, draw_page
from generator.writers.pdf.draw.operations import END_TAG, Op, Tag, Transform
from generator.writers.pdf.draw.paths import inked, rectangle
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.shared_sheets import Slip, slip_of, slip_stock
from generator.writers.pdf.draw.tags import Places
from generator.writers.pdf.file.text import encoded_for
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.layout.paging.pagination import fitted

_ONLY_AT_THE_START = ("id", "start", "folios")  # These attributes concern only a section's first page.


class LoosePage(NamedTuple):
    """A page that is drawn both as a left-hand and as a right-hand page, since its side is not yet known."""

    stock: Stock
    left: list[Op]
    right: list[Op]
    slip: Slip | None = None  # The same page, if it is small enough to share a sheet.
    opening: str = ""  # The id of the block that begins it, if the section can be set again from there.


def pages_of(
    section: Element, style: Style, stock: Stock, resources: Resources, pages_before: int = 0
) -> list[LoosePage]:
    """Lay out a section and return its drawn pages.

    Each body is drawn once, for a right-hand page. The left-hand version shifts it, and has other running
    heads. `pages_before` is given for a section that `from_block` has cut short.
    """
    stock = stock.turned() if _is_turned(section, resources) else stock
    whole, stock = stock, slip_stock(section, style, stock, resources)
    most = int(number(section, "fit"))
    paginator, filled = fitted(section, style, stock, resources, most, pages_before)
    openings = [""] * len(filled) if most else paginator.openings(filled)
    pen, shift = Pen(places=Places(section)), paginator.frame("left").left - paginator.frame("right").left

    def drawn() -> list[Op]:
        ops, pen.ops = pen.ops, []
        return encoded_for(style.theme.press, ops)

    if style.background and not any(style.margin) and (bleed := max(stock.bleed)):
        page_box = rectangle(-bleed, -bleed, stock.width + 2 * bleed, stock.height + 2 * bleed)
        pen.draw(inked(page_box, fill=style.background), 0, 0)
    ground = drawn()
    draw_page(pen, paginator.blank("right"))
    frame, pages = drawn(), []
    for count, (page, opening) in enumerate(zip(filled, openings, strict=True), pages_before):
        stop_if_unwanted()
        draw_fragments(pen, paginator.body(page, paginator.area, count > 0), 0, 0)
        body, sides = drawn(), []
        for side in ("left", "right"):
            ops = [*ground, Tag("Sect", is_continuation=count > 0, goes_on=True), *frame]
            head, foot = paginator.head_and_foot(page, paginator.area, side, count > 0)
            draw_fragments(pen, head, 0, 0)
            ops += drawn() + body
            draw_fragments(pen, foot, 0, 0)
            sides.append([*ops, *drawn(), END_TAG])
        left, right = sides
        if shift:
            left = [Transform((1, 0, 0, 1, shift, 0)), *left, Transform()]
        slip = None if stock == whole else slip_of(right, stock, style)
        pages.append(LoosePage(whole, left, right, slip, opening))
    return pages


def from_block(section: Element, id: str) -> Element | None:
    """Return a copy of a section that begins at its block with this id, or None if it has no such block."""
    ids = [child.get("id") for child in section]
    if id not in ids:
        return None
    at = ids.index(id)
    attributes = {name: value for name, value in section.items() if name not in _ONLY_AT_THE_START}
    rest = Element(section.tag, attributes)
    rest.extend([child for child in section[:at] if child.tag in ("header", "footer")] + section[at:])
    return rest


def _is_turned(section: Element, resources: Resources) -> bool:
    """Return whether a section is printed on paper that is turned on its side."""
    turned = choice(section, "turned", ("no", "yes", "picture"))
    if turned == "picture":  # It turns if its pictures, one above another, are plainly wider than tall.
        pictures = [resources.pictures[image.get("src", "")] for image in section.iter("img")]
        return 0 < sum(picture.height / picture.width for picture in pictures) < 0.85
    return turned == "yes"
