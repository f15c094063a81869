"""A PDF that is kept in memory, and pictures of its pages. A page is drawn only when it is asked for."""

from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2 as pdfium

from generator.build.digests import MadeFrom, digest
from generator.build.jobs import Job, Made
from generator.build.pack.pack_files import PackFile

# PDFium is not thread-safe. All that it opens is closed under the lock too, not left to the collector.
_PDFIUM = Lock()
_TALLEST = 3  # widths


class Pages:
    def __init__(self, pdf: bytes) -> None:
        self.pdf, self.rev = pdf, digest(pdf)
        self.sizes, self.headings = _outline(pdf) if pdf else ([], [])

    def png(self, index: int, pixels: int) -> bytes:
        width, height = self.sizes[index]
        scale = pixels / max(width, height / _TALLEST)
        with _PDFIUM, pdfium.PdfDocument(self.pdf) as pdf:
            pdf.init_forms()
            with closing(pdf[index]) as page, closing(page.render(scale, rev_byteorder=True)) as bitmap:
                picture = bitmap.to_pil().convert("RGB")
        file = BytesIO()
        picture.save(file, "png", compress_level=1)
        return file.getvalue()


class Proof(Pages):
    """It has no pages, if the campaign has nothing for it."""

    def __init__(self, made: Made, job: Job | None, inputs: MadeFrom, printing: PackFile, paper: str) -> None:
        super().__init__(b"".join(made.files.values()))
        self.job, self.paging, self.inputs = job, made.paging, inputs
        self.printing, self.paper = printing, paper.capitalize()


def _outline(data: bytes) -> tuple[list[tuple[int, ...]], list[tuple[str, int]]]:
    """Each page's size, and each bookmark's title with its page, counted from 0."""
    with _PDFIUM, pdfium.PdfDocument(data) as pdf:
        sizes = [tuple(map(round, pdf.get_page_size(index))) for index in range(len(pdf))]
        return sizes, [
            (mark.get_title(), to.get_index()) for mark in pdf.get_toc() if (to := mark.get_dest())
        ]
