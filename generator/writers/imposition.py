"""This module arranges finished pages for the binder: a booklet, and a print shop's interior and cover."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject, RectangleObject

from generator.document.stock import Stock

Placing = tuple[PageObject, tuple[float, ...]]  # A page, with the matrix that places it.


def folded(pages: int) -> list[tuple[int | None, int | None]]:
    """Return the left and the right page on each side of each sheet of a folded booklet.

    Pages are counted from 0, and None is a blank. The blanks go before the last page, which is the back
    cover.
    """
    order = [*range(pages - 1), *[None] * (-pages % 4), pages - 1]
    pairs = [(order[-1 - side], order[side]) for side in range(len(order) // 2)]
    return [(early, late) if side % 2 else (late, early) for side, (late, early) in enumerate(pairs)]


def booklet(data: bytes) -> bytes:
    """Return a PDF with two pages to a side in the order for folding, to be flipped on the short edge."""
    source = PdfReader(BytesIO(data))
    writer, pages = _like(source, "/DuplexFlipShortEdge"), list(source.pages)
    width, height = pages[0].mediabox.width, pages[0].mediabox.height
    for pair in folded(len(pages)):
        placings: list[Placing] = [
            (pages[page], (1, 0, 0, 1, half * width, 0)) for half, page in enumerate(pair) if page is not None
        ]
        _add_sheet(writer, Stock(2 * width, height), placings)
    return saved(writer)


def wrap_around(covers: bytes, spine: bytes, barcode: bytes | None, margin: float) -> PdfWriter:
    """Return a cover with the back, the spine and the front in one piece.

    The spine is given on its side, and will read downwards. The barcode stands `margin` from the foot of the
    back, and from the spine.
    """
    source = PdfReader(BytesIO(covers))
    (back, front), strip = source.pages, PdfReader(BytesIO(spine)).pages[0]
    bleed, across, height = back.trimbox.left, back.trimbox.width, back.mediabox.height
    thickness = strip.mediabox.height
    placings: list[Placing] = [
        (back, (1, 0, 0, 1, 0, 0)),
        (front, (1, 0, 0, 1, across + thickness, 0)),
        (strip, (0, -1, 1, 0, bleed + across, height)),
    ]
    if barcode:
        label = PdfReader(BytesIO(barcode)).pages[0]
        placings.append((label, (1, 0, 0, 1, bleed + across - margin - label.mediabox.width, bleed + margin)))
    writer, width = _like(source), 2 * (bleed + across) + thickness
    sheet = _add_sheet(writer, Stock(width, height), placings)
    sheet.bleedbox = sheet.mediabox
    sheet.trimbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))
    return writer


def padded(data: bytes, pages: int = 0) -> PdfWriter:
    """Return a PDF with blank pages added at the end, until it has `pages` pages."""
    writer = PdfWriter(clone_from=BytesIO(data))
    while len(writer.pages) < pages:
        same_side, blank = writer.pages[-2:][0], writer.add_blank_page()
        blank.trimbox, blank.bleedbox = same_side.trimbox, same_side.bleedbox
    return writer


def _like(source: PdfReader, duplex: str = "/Simplex") -> PdfWriter:
    """Return an empty PDF that has the metadata and the language of `source`, and prints at actual size."""
    writer = PdfWriter()
    writer.metadata = source.metadata
    writer.root_object[NameObject("/Lang")] = source.root_object["/Lang"]
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    preferences[NameObject("/Duplex")] = NameObject(duplex)
    return writer


def _add_sheet(writer: PdfWriter, size: Stock, placings: Sequence[Placing]) -> PageObject:
    """Add a sheet that carries these pages, and return it.

    Each page goes in whole, as a form. pypdf's own merging would parse it, which takes far longer.
    """
    sheet, forms, code = writer.add_blank_page(size.width, size.height), DictionaryObject(), ""
    for count, (page, matrix) in enumerate(placings):
        form: Any = page["/Contents"].clone(writer)
        form[NameObject("/Subtype")] = NameObject("/Form")
        form[NameObject("/BBox")] = page.mediabox
        form[NameObject("/Resources")] = page["/Resources"].clone(writer)
        forms[NameObject(f"/Page{count}")] = form.indirect_reference
        code += f"q {' '.join(f'{number:.4f}' for number in matrix)} cm /Page{count} Do Q\n"
    sheet[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    content = ContentStream(None, writer)
    content.set_data(code.encode())
    sheet.replace_contents(content)
    return sheet


def saved(writer: PdfWriter) -> bytes:
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
