"""This module makes pictures of a PDF's pages, for a screen."""

import pypdfium2 as pdfium
from PIL import Image


def page_picture(page: pdfium.PdfPage, pixels: int) -> Image.Image:
    """Return a picture of a page that is exactly `pixels` wide, and close the page."""
    width, height = page.get_size()
    # PDFium rounds sizes up, and would stretch the page to fill them.
    picture: Image.Image = page.render(scale=(pixels - 0.001) / width, rev_byteorder=True).to_pil()
    page.close()
    return picture.crop((0, 0, pixels, round(pixels * height / width)))
