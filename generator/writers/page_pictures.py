"""This module makes pictures of a PDF's pages, for a screen."""

from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image

from generator.document.properties import INCH

DPI = 150


def page_pictures(pdf: bytes) -> list[bytes]:
    """Return a PNG of each page, with no metadata. An empty document gives none."""
    pictures = []
    if pdf:
        with pdfium.PdfDocument(pdf) as document:
            for page in document:
                page.render(scale=DPI / INCH).to_pil().save(file := BytesIO(), "png", compress_level=3)
                pictures.append(file.getvalue())
                page.close()
    return pictures


def page_picture(page: pdfium.PdfPage, pixels: int) -> Image.Image:
    """Return a picture of a page that is exactly `pixels` wide, and close the page."""
    width, height = page.get_size()
    # PDFium rounds sizes up, and would stretch the page to fill them.
    picture: Image.Image = page.render(scale=(pixels - 0.001) / width, rev_byteorder=True).to_pil()
    page.close()
    return picture.crop((0, 0, pixels, round(pixels * height / width)))
