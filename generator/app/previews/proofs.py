"""This module keeps a PDF in memory, and draws a picture of one of its pages when the app asks for it."""

from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2 as pdfium

from generator.build.digests import MadeFrom, digest
from generator.build.jobs import Made
from generator.build.orders import Look
from generator.build.pack.pack_files import PackFile

PICTURE_TYPE = "image/jpeg"  # A PNG takes more than twice as long to write, and looks no different here.
_QUALITY = 92
# PDFium is not thread-safe. All that it opens is closed under the lock too, and not left to the collector.
_PDFIUM = Lock()
_TALLEST = 3  # A picture is at most so many times as tall as the width that is asked for.


class Pages:
    """The pages of a PDF, with their sizes and its bookmarks. `rev` changes whenever the PDF does."""

    def __init__(self, pdf: bytes) -> None:
        self.pdf, self.rev = pdf, digest(pdf)[:12]
        self.sizes, self.headings = _outline(pdf) if pdf else ([], [])
        # A page's picture is fetched again when that page's own `rev` changes.
        self.page_revs = [self.rev] * len(self.sizes)

    def picture(self, index: int, pixels: int) -> bytes:
        """Return a JPEG of a page, counted from 0, that is `pixels` wide."""
        width, height = self.sizes[index]
        scale = pixels / max(width, height / _TALLEST)
        file = BytesIO()
        with _PDFIUM, pdfium.PdfDocument(self.pdf) as pdf:
            pdf.init_forms()
            with closing(pdf[index]) as page:
                # In this order of bytes, Pillow need not copy the bitmap.
                bitmap = page.render(scale, rev_byteorder=True, prefer_bgrx=True)
                with closing(bitmap):
                    bitmap.to_pil().save(file, "jpeg", quality=_QUALITY, subsampling="4:4:4")
        return file.getvalue()


class Proof(Pages):
    """A whole file as it was last made, with what it was made from. It has no pages if it had nothing to show."""

    def __init__(self, made: Made, look: Look, inputs: MadeFrom, printing: PackFile, paper: str) -> None:
        super().__init__(b"".join(made.files.values()))
        self.look, self.paging, self.inputs = look, made.paging, inputs
        self.printing, self.paper = printing, paper.capitalize()


def _outline(data: bytes) -> tuple[list[tuple[int, ...]], list[tuple[str, int]]]:
    """Return the size of each page, and each bookmark's title with its page, counted from 0."""
    with _PDFIUM, pdfium.PdfDocument(data) as pdf:
        sizes = [tuple(map(round, pdf.get_page_size(index))) for index in range(len(pdf))]
        headings = [(mark.get_title(), to.get_index()) for mark in pdf.get_toc() if (to := mark.get_dest())]
        return sizes, headings
