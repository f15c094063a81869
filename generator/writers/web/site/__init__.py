"""The web edition: a folder of pages that needs no server and no network."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup

from generator.document.theme import Theme
from generator.pictures import Bitmap
from generator.writers.web.book import WebFormat, WebSection, make_book
from generator.writers.web.palette import dark_palette, light_palette
from generator.writers.web.site.search import cut_passages
from generator.writers.web.stylesheet import stylesheet_files
from generator.writers.web.templates import render

_WEB = WebFormat(".html", 900, home=("cover", "title-page", "inside-cover"))


class WebPage(NamedTuple):
    """One HTML file of the site, which may hold several sections."""

    file: str
    title: str
    body: Markup


def write_site(document: Element, theme: Theme, bitmaps: Mapping[str, Bitmap]) -> dict[str, bytes]:
    """Make all the files of a document's web site, by their paths in its folder."""
    book, day = make_book(document, theme, bitmaps, _WEB), light_palette(theme)
    passages = list(cut_passages(book))
    pages = _web_pages(book.pages)
    shared = {
        "book": book,
        "contents": book.first("contents-page"),
        "start": book.first("chapter", "appendix"),
    }
    files = {
        page.file: render("site/page.html.j2", page=page, previous=previous, next=following, **shared)
        for previous, page, following in zip([None, *pages], pages, [*pages[1:], None], strict=False)
    }
    files["search.html"] = render("site/search.html.j2", page=WebPage("", "Search", Markup()), **shared)
    files["search.js"] = render("site/search.js.j2", passages=passages)
    # The contents beside each page are kept once, or the site would grow with the square of its chapters.
    files["site.js"] = render("site/site.js.j2", contents=_html(book.contents))
    files["site.css"] = render("site/site.css.j2", day=day, night=dark_palette(theme))
    return (
        files
        | _libraries()
        | book.pictures
        | stylesheet_files(document, theme, {name: f"var(--{name})" for name in day})
    )


def _libraries() -> dict[str, bytes]:
    """Return the search's libraries and their licences, by their paths in the site."""
    files = {}
    for name in ("minisearch", "stemmer"):
        folder = Path(__file__).with_name("vendor") / name
        # A page that is opened from a disk may not import a module, so each is made a plain script.
        script = (folder / "index.js").read_bytes().replace(b"\nexport function ", b"\nfunction ")
        files[f"libraries/{name}.js"] = script
        files[f"libraries/{name}-licence.txt"] = (folder / "LICENSE").read_bytes()
    return files


def _web_pages(pages: Sequence[WebSection]) -> list[WebPage]:
    """Gather the sections into pages. Those that share a file share a page."""
    files: dict[str, list[WebSection]] = {}
    for page in pages:
        files.setdefault(page.file, []).append(page)
    files["index.html"].sort(key=lambda page: page.kind == "inside-cover")  # the blurb follows the title
    return [
        WebPage(file, shared[0].title, Markup("\n").join(_html(page.section) for page in shared))
        for file, shared in files.items()
    ]


def _html(element: Element) -> Markup:
    return Markup(tostring(element, encoding="unicode", method="html"))
