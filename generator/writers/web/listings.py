"""The contents and the index, with links where a printed book has page numbers."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from generator.document import listings
from generator.document.tree import plain_text
from generator.writers.web.anchors import Anchors, Mention
from generator.writers.web.elements import classes


def contents(document: Element, depth: int, anchors: Anchors) -> Element:
    """Make the table of contents, as nested lists of links to the headings."""
    top = Element("ol")
    above: list[tuple[str, Element]] = []
    for heading in listings.headings(document, depth):
        anchor, title = anchors.known.get(heading.attrib["id"]), plain_text(heading)
        if "unlisted" in classes(heading) or not (anchor and title):
            continue
        while above and above[-1][0] >= heading.tag:
            above.pop()
        item = SubElement(_list_in(above[-1][1]) if above else top, "li")
        above.append((heading.tag, item))
        link = SubElement(item, "a", href=anchor.href)
        if label := heading.get("label"):
            number = SubElement(link, "span", {"class": "contents-label"})
            number.text, number.tail = label, f" {title}"
        else:
            link.text = title
    return top


def _list_in(item: Element) -> Element:
    return item[-1] if item[-1].tag == "ol" else SubElement(item, "ol")


def index(mentions: Iterable[Mention], anchors: Anchors) -> list[Element]:
    """Make the index: a row of initials, and then the entries.

    Each entry links to its first mention under each heading.
    """
    letters = Element("p", {"class": "index-letters"})
    (entries,) = listings.index(_places(mentions))
    entries.tag, entries.attrib = "div", {"class": "index-entries"}
    for line in entries:
        words = line.text or ""
        if "index-initial" in classes(line):
            line.tag = "h2"
            line.set("id", id := anchors.ids.new(f"letter {words}"))
            link = SubElement(letters, "a", href=f"#{id}")
            link.text, link.tail = words, " "
            continue
        for link in line[:-1]:
            link.tail = "; "  # a heading may have commas of its own
        entry = Element("strong")
        line.text, entry.text, entry.tail = None, words.removesuffix(", "), ": "
        line.insert(0, entry)
    return [letters, entries]


def _places(mentions: Iterable[Mention]) -> dict[str, list[tuple[str, str]]]:
    """List each entry's first mention under each heading, as the heading's title and an address."""
    spellings: dict[str, str] = {}  # an entry keeps the capitals of its first mention
    places: dict[str, dict[tuple[str, str], tuple[str, str]]] = {}
    for entry, (href, title) in mentions:
        found = places.setdefault(spellings.setdefault(entry.casefold(), entry), {})
        found.setdefault((href.partition("#")[0], title), (title, href))
    return {entry: list(found.values()) for entry, found in places.items()}
