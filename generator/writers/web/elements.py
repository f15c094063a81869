"""Helpers for XHTML elements, and the changes that tables, boxes and dots need on a screen."""

from collections.abc import Callable
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement

from generator.document.dots import GROUP, faces_of
from generator.document.tree import number, plain_text
from generator.sources.pictures import Bitmap

_FACES = {"x": "free", "*": "filled", "o": "empty"}
_LETTERS_ACROSS = 46  # of a table on a phone, with two for the gap beside each column


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def add_class(element: Element, *names: str) -> None:
    if names:
        element.set("class", " ".join([*classes(element), *names]))


def add_text(element: Element, text: str | None) -> None:
    if text and len(element):
        element[-1].tail = (element[-1].tail or "") + text
    elif text:
        element.text = (element.text or "") + text


def picture(name: str, alt: str, bitmap: Bitmap) -> Element:
    return Element("img", src=name, alt=alt, width=str(bitmap.width), height=str(bitmap.height))


def _table(made: Element, source: Element) -> None:
    """Wraps the table in a box, which scrolls if the screen is too narrow."""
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
    if _least_letters_across(table) > _LETTERS_ACROSS:
        add_class(table, "wide")
    made.tag, made.attrib, made[:] = "div", {"class": "table-box"}, [table]


def _least_letters_across(table: Element) -> int:
    """The table's width in letters, if no word is broken."""
    columns = zip_longest(*([plain_text(cell) for cell in row] for row in table.iter("tr")), fillvalue="")
    return sum(2 + max(map(len, " ".join(column).split()), default=0) for column in columns)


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


def _box(made: Element, source: Element) -> None:
    if "callout" in classes(source):
        aside = "sidebar" in classes(source)
        made.tag = "aside" if aside else "div"
        made.set("role", "note" if aside else "group")
        if (title := source.find("p[@class='callout-title']")) is not None:
            made.set("aria-label", plain_text(title))


def _dots(made: Element, source: Element) -> None:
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
    "box": _box,
    "dots": _dots,
}
