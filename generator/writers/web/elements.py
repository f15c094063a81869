"""Helpers for XHTML elements, and the changes that tables, boxes and dots need on a screen."""

import re
from collections.abc import Callable
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement

from generator.document.dots import GROUP, faces_of
from generator.document.tree import number, plain_text
from generator.pictures import Bitmap

_FACES = {"x": "free", "*": "filled", "o": "empty"}
_LETTERS_ACROSS = 46  # of a table on a phone, with two for the gap beside each column
_BRIEF, _PHRASE = 10, 40  # the most letters in a cell that stays on one line, and in one that may be narrow
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=(?:[kcm]?[mg]|ft|yd|mi|lbs?|oz|mph|min|[hs]|[cgs]p|[XH]P|%)(?!\w))")


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def add_class(element: Element, *names: str) -> None:
    if names:
        element.set("class", " ".join([*classes(element), *names]))


def picture(name: str, alt: str, bitmap: Bitmap) -> Element:
    return Element("img", src=name, alt=alt, width=str(bitmap.width), height=str(bitmap.height))


def _table(made: Element, source: Element) -> None:
    """Give a table a head and bodies, and wrap it in a box that scrolls if the screen is too narrow."""
    table = Element("table", made.attrib)
    for part in made:
        if part.tag == "thead" and not len(table):
            table.append(part)
            continue
        if not len(table) or table[-1].tag == "thead":
            SubElement(table, "tbody")
        table[-1].extend([part] if part.tag == "tr" else part)
    for part in table:
        for row in part:
            heads_columns = part.tag == "thead" or row.find("td") is None
            for cell in row.iterfind("th"):
                cell.set("scope", "col" if heads_columns else "row")
    for cell in table.iter("td"):
        _size_cell(cell)
    if _least_letters_across(table) > _LETTERS_ACROSS:
        add_class(table, "wide")
    made.tag, made.attrib, made[:] = "div", {"class": "table-box"}, [table]


def _size_cell(cell: Element) -> None:
    """Give a cell a class for the length of its words, and keep each number with its unit.

    A browser would otherwise squeeze each column down to its longest word.
    """
    words = plain_text(cell)
    if len(words) > _PHRASE:
        add_class(cell, "sentence")
    elif len(words) > _BRIEF:
        add_class(cell, "phrase")
    elif " " in words or "-" in words:
        add_class(cell, "brief")
    if len(words) > _BRIEF:
        for part in cell.iter():
            part.text = part.text and _BEFORE_UNIT.sub("\u00a0", part.text)
            part.tail = part.tail and _BEFORE_UNIT.sub("\u00a0", part.tail)


def _least_letters_across(table: Element) -> int:
    """Estimate the table's least width in letters, if no word and no brief cell is broken."""
    columns = zip_longest(*(map(_least_letters, row) for row in table.iter("tr")), fillvalue=0)
    return sum(2 + max(column) for column in columns)


def _least_letters(cell: Element) -> int:
    words = plain_text(cell)
    return len(words) if "brief" in classes(cell) else max(map(len, words.split()), default=0)


def _cell(made: Element, source: Element) -> None:
    if not plain_text(made):
        made.tag = "td"  # an empty heading would be read out before every cell under it
    if (columns := int(number(source, "colspan", 1))) > 1:
        made.set("colspan", str(columns))
    if align := source.get("align"):
        add_class(made, f"align-{align.replace('center', 'centre')}")


def _numbered_list(made: Element, source: Element) -> None:
    if source.get("start", "").isdecimal():
        made.set("start", str(int(source.attrib["start"])))


def _list_item(made: Element, source: Element) -> None:
    if mark := source.get("mark"):
        add_class(made, "own-mark")
        span = Element("span", {"class": "item-mark"})
        made.text, span.text, span.tail = None, f"{mark} ", made.text
        made.insert(0, span)


def _box(made: Element, source: Element) -> None:
    """Give a callout the role and the name by which a screen reader announces it."""
    if "callout" in classes(source):
        aside = "sidebar" in classes(source)
        made.tag = "aside" if aside else "div"
        made.set("role", "note" if aside else "group")
        if (title := source.find("p[@class='callout-title']")) is not None:
            made.set("aria-label", plain_text(title))


def _dots(made: Element, source: Element) -> None:
    """Draw a row of dots as spans, with a description for screen readers."""
    row = faces_of(source)
    counts = (f"{row.count(face)} {name}" for face, name in _FACES.items() if face in row)
    made.attrib |= {"role": "img", "aria-label": f"Dots: {', '.join(counts) or 'none'}"}
    for start in range(0, len(row), GROUP):
        five = SubElement(made, "span", {"class": "five"})
        for face in row[start : start + GROUP]:
            SubElement(five, "span", {"class": f"dot {_FACES[face]}"}).text = "×" if face == "x" else "\u00a0"


ADAPTERS: dict[str, Callable[[Element, Element], None]] = {
    "table": _table,
    "th": _cell,
    "td": _cell,
    "ol": _numbered_list,
    "li": _list_item,
    "box": _box,
    "dots": _dots,
}
