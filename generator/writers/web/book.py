"""Turning a document into a `WebBook`: a page of XHTML for each section, and the pictures that they show."""

from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.theme import Theme
from generator.document.tree import number, plain_text
from generator.pictures import Bitmap
from generator.writers.web import listings
from generator.writers.web.anchors import LinkTarget, Mention, UniqueNames
from generator.writers.web.cover import cover_words, draw_cover
from generator.writers.web.elements import classes, picture
from generator.writers.web.translator import Translator

COVER = "pictures/cover.jpeg"
_KINDS = "cover inside-cover title-page credits contents-page chapter appendix index-page".split()
_RESERVED = ("index", "search", "nav", "con", "prn", "aux", "nul")  # by the editions, and by Windows


class WebSection(NamedTuple):
    """One section of the book, with the file that it goes in."""

    file: str
    title: str
    kind: str  # the class that tells which part of a book it is
    section: Element


class WebBook(NamedTuple):
    """A book as XHTML, from which both the site and the e-book are written."""

    title: str
    author: str
    language: str
    blurb: str
    pages: list[WebSection]
    contents: Element
    mentions: list[Mention]
    pictures: dict[str, bytes]

    def first(self, *kinds: str) -> WebSection | None:
        """Return the first section of any of these kinds, or None if there is none."""
        return next((page for page in self.pages if page.kind in kinds), None)


class WebFormat(NamedTuple):
    """How the site and the e-book differ in their pages."""

    ending: str
    cover_pixels: int  # across
    home: tuple[str, ...] = ()  # the kinds of section that share index.html


def make_book(document: Element, theme: Theme, bitmaps: Mapping[str, Bitmap], edition: WebFormat) -> WebBook:
    """Translate a document's sections into XHTML, with their links, contents and index filled in."""
    translator, title = Translator(theme, bitmaps), document.get("title", "").strip() or "Untitled"
    pages = _pages(document, title, edition)
    for count, page in enumerate(pages):
        if page.kind == "cover" and COVER not in translator.pictures:
            cover = draw_cover(page.section, theme, bitmaps, edition.cover_pixels)
            made = _cover(page, translator, cover)
        else:
            made = translator.section(page.section, page.file, page.title)
        pages[count] = page._replace(section=made)
    anchors = translator.anchors
    for source, made in translator.listings:
        if source.tag == "index":
            made.extend(listings.index(translator.mentions, anchors))
        else:
            made.set("aria-label", "Table of contents")
            made.append(listings.contents(document, int(number(source, "depth", 2)), anchors))
    anchors.resolve_links()
    blurb = " ".join(map(plain_text, document.iterfind("section/box[@class='blurb']/*")))
    author, contents = document.get("author", "").strip(), listings.contents(document, 2, anchors)
    language = document.get("lang") or "en"
    return WebBook(title, author, language, blurb, pages, contents, translator.mentions, translator.pictures)


def _pages(document: Element, book_title: str, edition: WebFormat) -> list[WebSection]:
    """Give each section of the document a file, a title and a kind."""
    names, pages = UniqueNames(_RESERVED), list[WebSection]()
    for section in document:
        kind = next((name for name in classes(section) if name in _KINDS), "")
        heading = next(section.iter("h1"), Element("h1"))
        wish = heading.get("id") or kind
        home = edition.home and (kind in edition.home or not pages)
        name = "index" if home else names.new(f"book-{wish}" if wish in _RESERVED else wish)
        pages.append(WebSection(name + edition.ending, plain_text(heading) or book_title, kind, section))
    return pages


def _cover(page: WebSection, translator: Translator, bitmap: Bitmap) -> Element:
    """Make a section that shows the front cover as one picture."""
    translator.pictures[COVER] = bitmap.data
    for element in page.section.iterfind(".//*[@id]"):
        translator.anchors.known[element.attrib["id"]] = LinkTarget(page.file, page.title)
    section = Element("section", {"class": "cover"})
    section.append(picture(COVER, cover_words(page.section), bitmap))
    return section
