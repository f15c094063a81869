"""The front cover as a picture. The PDF writer draws it, so every edition has the same one."""

from collections.abc import Mapping
from io import BytesIO
from xml.etree.ElementTree import Element

import pypdfium2 as pdfium

from generator.document.stock import PAPERS
from generator.document.theme import Theme
from generator.document.tree import plain_text
from generator.pictures import Bitmap
from generator.writers.page_pictures import page_picture
from generator.writers.pdf.pages import write_pdf


def draw_cover(section: Element, theme: Theme, bitmaps: Mapping[str, Bitmap], pixels: int) -> Bitmap:
    """Draw the cover's section as a JPEG that is so many pixels wide."""
    document = Element("document", {"class": theme.cover})
    document.append(section)
    stock, saved = PAPERS["6x9"], BytesIO()
    with pdfium.PdfDocument(write_pdf(document, theme, stock, bitmaps).data) as pdf:
        image = page_picture(pdf[0], pixels)
        image.save(saved, "jpeg", quality=85, subsampling=0)
    return Bitmap(saved.getvalue(), image.width, image.height, "jpeg")


def cover_words(section: Element) -> str:
    """Describe the cover for a screen reader, by the words that are on it."""
    lines = (plain_text(line) for line in section.iter() if line.tag in ("h1", "p"))
    return f"Cover: {'. '.join(filter(None, lines))}"
