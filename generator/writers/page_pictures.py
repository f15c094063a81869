"""Pictures of a PDF's pages, for a screen."""

from io import BytesIO

import pypdfium2 as pdfium

from generator.document.properties import INCH

DPI = 150


def page_pictures(pdf: bytes) -> list[bytes]:
    """A PNG of each page, which holds nothing but its pixels. An empty document has none."""
    pictures = []
    if pdf:
        with pdfium.PdfDocument(pdf) as document:
            for page in document:
                page.render(scale=DPI / INCH).to_pil().save(file := BytesIO(), "png", compress_level=3)
                pictures.append(file.getvalue())
                page.close()
    return pictures
