"""Cutting the book into passages for its search: one for each heading, glossary entry and footnote."""

from collections.abc import Iterator, Mapping
from itertools import count, groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.vocabulary import HEADINGS, INLINE
from generator.writers.web.book import WebBook, WebSection
from generator.writers.web.elements import classes

_LISTINGS = ("cover", "contents-page", "index-page")  # they would only repeat what is found elsewhere
_UNREAD = {"svg", "note-mark", "dots", "opener-number"}
_CELLS = ("th", "td")


class Snippet(NamedTuple):
    """A paragraph, a list's item or a table's row. A hit of the search quotes one, and opens at it."""

    id: str
    text: str


class SearchEntry(NamedTuple):
    """One passage that the search can find."""

    href: str
    chapter: str
    title: str
    entries: list[str]  # those of the index that lead here
    blocks: list[Snippet]


def cut_passages(book: WebBook) -> Iterator[SearchEntry]:
    """Yield the book's passages for the search.

    This also gives an id to each block that has none, so call it before the pages are written.
    """
    entries = {mention.anchor.href: mention.entry for mention in book.mentions}
    ids = (f"at.{number}" for number in count(1))  # no id of the document's own has a dot
    for page in book.pages:
        if page.kind not in _LISTINGS:
            yield from _passages(page, entries, ids)


def _passages(page: WebSection, entries: Mapping[str, str], ids: Iterator[str]) -> list[SearchEntry]:
    found = [SearchEntry(page.file, page.title, page.title, [], [])]
    for block, runs in groupby(_runs(page.section, page.section), lambda run: run[0]):
        text = " ".join("".join(words for _, words in runs).split())
        if not text or (block.tag == "h1" and len(found) == 1):
            continue
        titles = "id" in block.attrib and block.tag in (*HEADINGS, "dt")
        if "id" not in block.attrib:
            block.set("id", next(ids))
        id = block.attrib["id"]
        if titles or _is_note(block):
            found.append(SearchEntry(f"{page.file}#{id}", page.title, text if titles else "Footnote", [], []))
        if not titles:
            found[-1].blocks.append(Snippet(id, text))
        terms = (f"{page.file}#{term.get('id')}" for term in block.iterfind(".//span[@id]"))
        found[-1].entries.extend(entries[href] for href in terms if href in entries)
    return found


def _runs(element: Element, block: Element) -> Iterator[tuple[Element, str]]:
    """Yield each run of text that the search reads, with the block that it stands in."""
    if element.tag not in (*INLINE, *_CELLS) and not _is_note(block):
        block = element
    gap = " " if element.tag == "br" or element.tag not in INLINE else ""
    yield block, gap + (element.text or "")
    for child in element:
        if _UNREAD.isdisjoint(classes(child)) and child.get("role") != "doc-backlink":
            yield from _runs(child, block)
        yield block, child.tail or ""


def _is_note(element: Element) -> bool:
    return element.get("role") == "doc-footnote"
