"""The e-book: EPUB 3, which flows to fit the reader's screen."""

import re
from collections.abc import Mapping
from datetime import datetime
from io import BytesIO
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from markupsafe import Markup

from generator.document.theme import Theme
from generator.pictures import Bitmap
from generator.text.isbn import isbn13
from generator.writers.web.book import COVER, WebBook, WebFormat, WebSection, make_book
from generator.writers.web.palette import light_palette
from generator.writers.web.stylesheet import stylesheet_files
from generator.writers.web.templates import render

_EPUB = WebFormat(".xhtml", 1600)
_SEE_THROUGH_TINT = "rgba(170, 150, 100, 0.14)"  # the reader chooses the page's colour, which may be black
_TYPES = {
    "cover": "cover",
    "title-page": "titlepage",
    "credits": "copyright-page",
    "chapter": "chapter",
    "appendix": "appendix",
    "doc-noteref": "noteref",
    "doc-footnote": "footnote",
}
_LANDMARKS = {
    "cover": ("Cover", "cover"),
    "toc": ("Contents", "contents-page"),
    "bodymatter": ("Start", "chapter", "appendix"),
    "index": ("Index", "index-page"),
}
_MEDIA = {
    "xhtml": "application/xhtml+xml",
    "css": "text/css",
    "jpeg": "image/jpeg",
    "png": "image/png",
    "ttf": "font/ttf",
    "txt": "text/plain",
}


def write_epub(document: Element, theme: Theme, bitmaps: Mapping[str, Bitmap], revised: datetime) -> bytes:
    """Make an EPUB file of a document."""
    book = make_book(document, theme, bitmaps, _EPUB)
    files = {page.file: _page(book, page) for page in book.pages}
    files["nav.xhtml"] = _nav(book)
    files["reader.css"] = render("epub/reader.css.j2")
    files |= book.pictures | stylesheet_files(
        document, theme, light_palette(theme) | {"tint": _SEE_THROUGH_TINT}
    )
    package = render(
        "epub/package.opf.j2",
        book=book,
        revised=revised,
        identifier=_identifier(document, book),
        publisher=document.get("publisher", "").strip(),
        items={name: _MEDIA[name.rpartition(".")[2]] for name in files},
        cover=COVER,
        drawn={page.file: "svg" for page in book.pages if page.section.find(".//svg") is not None},
        described=all(image.get("alt") for page in book.pages for image in page.section.iter("img")),
    )
    outside = {"mimetype": b"application/epub+zip", "META-INF/container.xml": render("epub/container.xml.j2")}
    inside = {f"book/{name}": data for name, data in ({"package.opf": package} | files).items()}
    return _zipped(outside | inside)


def _page(book: WebBook, page: WebSection) -> bytes:
    """Write one section as an XHTML file, with the epub:type marks by which e-readers know a footnote or a chapter."""
    for element in page.section.iter():
        if kind := _TYPES.get(page.kind if element is page.section else element.get("role", "")):
            element.set("epub:type", kind)
    return render("epub/page.xhtml.j2", book=book, title=page.title, body=_xml(page.section))


def _nav(book: WebBook) -> bytes:
    """Write the e-book's navigation file, with its contents and landmarks."""
    landmarks = {
        kind: (title, page.file)
        for kind, (title, *kinds) in _LANDMARKS.items()
        if (page := book.first(*kinds))
    }
    contents = _xml(book.contents) if len(book.contents) else None
    return render("epub/nav.xhtml.j2", book=book, title="Contents", contents=contents, landmarks=landmarks)


def _identifier(document: Element, book: WebBook) -> str:
    """Return the book's ISBN as a URN or, without one, a UUID made from its title and author.

    It stays the same when the text is revised, so that a reader's library sees the same book.
    """
    if isbn := isbn13(document.get("isbn", "")):
        return f"urn:isbn:{isbn}"
    series = document.findtext(".//p[@class='series']")
    return uuid5(NAMESPACE_URL, f"{series}/{book.title}/{book.author}/{book.language}").urn


def _xml(element: Element) -> Markup:
    """Write an element as XHTML that also reads correctly as HTML.

    Some readers parse it as HTML, where <div/> does not end a div and </br> is a second break.
    """
    text = tostring(element, encoding="unicode", short_empty_elements=False)
    return Markup(re.sub(r"></(br|hr|img)>", "/>", text))


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Pack the files as EPUB asks, with fixed dates so that the same book gives the same bytes."""
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)  # with a fixed date
            entry.create_system, entry.external_attr = 3, 0o644 << 16  # as on Unix, wherever it is made
            is_stored = name == "mimetype" or name.endswith((".jpeg", ".png"))
            archive.writestr(entry, data, ZIP_STORED if is_stored else ZIP_DEFLATED)
    return saved.getvalue()
