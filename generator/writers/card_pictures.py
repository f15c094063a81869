"""This module makes pictures of a deck, from a PDF that has a page for each side of each card, back first."""

from collections.abc import Iterator
from io import BytesIO
from math import ceil, sqrt
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from generator.document.properties import INCH
from generator.writers.page_pictures import page_picture

DPI = 300
# These are Tabletop Simulator's limits for one sheet.
_ACROSS, _DOWN, _PIXELS = 10, 7, 4096


class CardSheet(NamedTuple):
    """One picture that holds a grid of cards, for Tabletop Simulator."""

    across: int
    down: int
    cards: int
    data: bytes


def singles(deck: bytes) -> Iterator[bytes]:
    """Yield a PNG of the back, and then one of each face, all with their bleed."""
    with pdfium.PdfDocument(deck) as pdf:
        for index in (0, *range(1, len(pdf), 2)):
            page = pdf[index]
            yield _png(page_picture(page, round(page.get_width() * DPI / INCH)))


def trimmed_back(deck: bytes) -> bytes:
    """Return a PNG of the back, without its bleed."""
    with pdfium.PdfDocument(deck) as pdf:
        page = _trimmed(pdf[0])
        return _png(page_picture(page, round(page.get_width() * DPI / INCH)))


def sheets(deck: bytes) -> Iterator[CardSheet]:
    """Yield pictures that hold the trimmed faces in a grid.

    The last slot of each grid holds the back, which is what other players see of a hidden card.
    """
    with pdfium.PdfDocument(deck) as pdf:
        faces, most = range(1, len(pdf), 2), _ACROSS * _DOWN - 1
        width, height = _trimmed(pdf[0]).get_size()
        for first in range(0, len(faces), most):
            batch = faces[first : first + most]
            # A grid that is nearly square gives the sharpest cards.
            across = min(_ACROSS, max(2, ceil(sqrt((len(batch) + 1) * height / width))))
            down = max(2, ceil((len(batch) + 1) / across))
            pixels = int(min(_PIXELS / across, _PIXELS // down * width / height, width * DPI / INCH))
            tall = round(pixels * height / width)
            sheet = Image.new("RGB", (across * pixels, down * tall), "white")
            for slot, index in (*enumerate(batch), (across * down - 1, 0)):
                corner = slot % across * pixels, slot // across * tall
                sheet.paste(page_picture(_trimmed(pdf[index]), pixels), corner)
            yield CardSheet(across, down, len(batch), _png(sheet))


def _trimmed(page: pdfium.PdfPage) -> pdfium.PdfPage:
    page.set_cropbox(*page.get_trimbox())
    return page


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "png", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()
