"""Every edition of the guide holds the same words."""

import re
from collections import Counter

import pypdfium2 as pdfium
import pytest

from tests.writers.web.books import epub_pages, web_pages, words

PAGE_NOTE = re.compile(r"\(PAGE\s+[\dIVXL]+\)")
LINE_END_HYPHEN = re.compile(r"[\ufffe\x02]|-\r\n")


def text_sections(pages):
    """Return the sections from the first chapter to the blank sheet. The contents and the index differ by design."""
    sections = (section for page in pages.values() for section in page.iter("section"))
    return [each for each in sections if {"chapter", "appendix"} & set(each.get("class").split())]


def counted(text):
    """Count the words, without their order, since a PDF moves its boxes and notes to suit the page."""
    return Counter(re.findall(r"[^\W\d_]+|\d+", text.upper().replace("-", "")))


def leaves(path):
    """Return the text of each page in the order of reading. A booklet has two pages to a side."""
    with pdfium.PdfDocument(path) as pdf:
        width, height = pdf[0].get_size()
        texts = [page.get_textpage() for page in pdf]
        if width < height:
            return [text.get_text_range() for text in texts]
        halves = [
            [text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2)] for text in texts
        ]
    inwards = [pair[1 - side % 2] for side, pair in enumerate(halves)]
    return inwards + [pair[side % 2] for side, pair in enumerate(halves)][::-1]


def printed(path, titles):
    """Return the same stretch of a PDF's text, without its running heads, folios and page references."""
    pages = [text.strip().split("\r\n") for text in leaves(path) if text.strip()]
    openings = [" ".join(map(str.strip, lines[:2])) for lines in pages]
    first, last = (
        next(n for n, top in enumerate(openings) if top.startswith(t)) for t in (titles[0], "Index")
    )
    heads = {title.upper() for title in ["Players’ Guide", *titles]}
    lines = []
    for *page, folio in pages[first:last]:
        assert re.fullmatch(r"[\divxl]+", folio)
        lines += page[1:] if page[0] in heads else page
    return PAGE_NOTE.sub("", LINE_END_HYPHEN.sub("", "\r\n".join(lines)).upper())


def test_the_web_edition_and_the_ebook_agree_word_for_word(book):
    web, ebook = (list(map(words, text_sections(pages(book)))) for pages in (web_pages, epub_pages))
    assert web == ebook
    assert len(" ".join(web).split()) > 8000


@pytest.fixture(scope="module")
def in_print(guide):
    guide.run("publish", "screen", "booklet", "lulu", "kdp")
    return guide.output / "publish"


@pytest.mark.parametrize("name", ["screen", "booklet", "lulu/interior", "kdp/interior"])
def test_each_pdf_has_every_word_as_often_as_the_web_edition(guide, in_print, name):
    sections = text_sections(web_pages(guide))
    web = counted(" ".join(map(words, sections)))
    for section in sections:
        web.update(str(n) for ol in section.iter("ol") for n, _ in enumerate(ol, int(ol.get("start", 1))))
    pdf = counted(printed(in_print / f"{name}.pdf", [section.findtext(".//h1") for section in sections]))
    table_heads = counted(" ".join(words(head) for section in sections for head in section.iter("thead")))
    assert web - pdf == {}
    assert pdf - web - table_heads == {}  # a table that runs on repeats its head
