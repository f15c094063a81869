"""Reading PDFs back."""

from typing import NamedTuple

import pypdfium2 as pdfium


class Word(NamedTuple):
    text: str
    page: int  # from 0
    left: float
    bottom: float
    right: float
    top: float


def page_texts(source):
    """Return the words of each page of a PDF, given as a path or as bytes, with single spaces between them."""
    with pdfium.PdfDocument(source) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(source):
    return " ".join(page_texts(source))


def squeezed(text):
    """Return the text without case, spaces or hyphens, which capitals, tracking and line breaks may change."""
    return "".join(letter for letter in text.upper() if letter not in " \n\u00a0-\ufffe\x02")


def find(source, words):
    """Find every place where these words stand."""
    found = []
    with pdfium.PdfDocument(source) as pdf:
        for number, page in enumerate(pdf):
            text = page.get_textpage()
            search = text.search(words, match_case=True)
            while hit := search.get_next():
                lefts, bottoms, rights, tops = zip(
                    *(text.get_charbox(index) for index in range(hit[0], sum(hit))), strict=True
                )
                found.append(Word(words, number, min(lefts), min(bottoms), max(rights), max(tops)))
    return found
