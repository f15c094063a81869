"""The book cut into passages for its search: one to each heading, glossary entry and footnote."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.vocabulary import HEADINGS, INLINE
from generator.writers.web.book import Page
from generator.writers.web.elements import classes

_LISTINGS = ("cover", "contents-page", "index-page")  # they would only repeat what is found elsewhere
_UNREAD = {"note-mark", "dots", "opener-number"}


class Passage(NamedTuple):
    href: str
    chapter: str
    title: str
    text: str


def passages(pages: Iterable[Page]) -> Iterator[Passage]:
    for page in pages:
        if page.kind not in _LISTINGS:
            found = [(page.file, page.title, list[str]())]
            _gather(page.section, page, found)
            for href, title, words in found:
                yield Passage(href, page.title, title, _joined(words))


def _gather(element: Element, page: Page, found: list[tuple[str, str, list[str]]]) -> None:
    if element.tag == "h1" and len(found) == 1:
        return
    if "id" in element.attrib and (element.tag in (*HEADINGS, "dt") or "note" in classes(element)):
        href, is_note = f"{page.file}#{element.get('id')}", element.tag == "aside"
        found.append((href, "Footnote" if is_note else _joined(_words(element)), []))
        if is_note:
            found[-1][2].extend(_words(element))
        return
    gap = _gap(element)
    found[-1][2].extend([gap, element.text or ""])
    for child in element:
        if _is_read(child):
            _gather(child, page, found)
        found[-1][2].append(child.tail or "")
    found[-1][2].append(gap)


def _words(element: Element) -> Iterator[str]:
    yield _gap(element) + (element.text or "")
    for child in element:
        if _is_read(child):
            yield from _words(child)
        yield child.tail or ""


def _is_read(element: Element) -> bool:
    return _UNREAD.isdisjoint(classes(element)) and element.get("role") != "doc-backlink"


def _gap(element: Element) -> str:
    return " " * (element.tag == "br" or element.tag not in INLINE)


def _joined(words: Iterable[str]) -> str:
    return " ".join("".join(words).split())
