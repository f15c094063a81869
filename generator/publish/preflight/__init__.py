"""Reading a finished PDF as a print shop would, to find what it would turn down."""

from collections.abc import Callable, Iterator
from io import BytesIO

import pypdfium2 as pdfium
from pypdf import PdfReader

from generator.document.properties import INCH
from generator.document.stock import CARDS
from generator.publish.preflight.colours import check_colours
from generator.publish.preflight.file_parts import check_structure
from generator.publish.preflight.marks import Bounds, check_bleed, check_margins, check_marks, contents
from generator.publish.preflight.rejections import Fault, gathered
from generator.publish.shops import Shop

PageCheck = Callable[[pdfium.PdfPage, int, int], Iterator[Fault]]  # given its index, and how many there are


def check_interior(data: bytes, shop: Shop, black_only: bool = False) -> list[Fault]:
    """List the faults that a shop would find in a book's interior."""

    def layout(page: pdfium.PdfPage, index: int, pages: int) -> Iterator[Fault]:
        inner = "right" if index % 2 else "left"
        yield from check_bleed(page, shop, "" if shop.inner_bleed else inner)
        yield from check_margins(contents(page), page.get_trimbox(), shop, {inner: shop.gutter(pages)})
        if shop.last_page_blank and index == pages - 1 and next(page.get_objects(), None):
            yield Fault("", f"the last page is not blank, as {shop.name} asks", "add a blank page")

    with pdfium.PdfDocument(data) as pdf:
        length = list(_length(len(pdf), shop))
    return length + _check(data, shop, layout, black_only)


def check_cover(data: bytes, shop: Shop, spine: float) -> list[Fault]:
    """List the faults that a shop would find in a wrap-around cover whose spine is so many inches wide.

    The folds count as edges of the back and the front.
    """

    def layout(page: pdfium.PdfPage, *_: int) -> Iterator[Fault]:
        yield from check_bleed(page, shop)
        left, bottom, right, top = page.get_trimbox()
        back_fold, front_fold = ((left + right + side * spine * INCH) / 2 for side in (-1, 1))
        boxes = contents(page)
        panels: dict[str, tuple[list[Bounds], Bounds]] = {
            "back cover": ([it for it in boxes if it[0] < back_fold], (left, bottom, back_fold, top)),
            "front cover": ([it for it in boxes if it[2] > front_fold], (front_fold, bottom, right, top)),
        }
        for name, panel in panels.items():
            yield from (fault._replace(where=name) for fault in check_margins(*panel, shop, {}))

    return _check(data, shop, layout)


def check_cards(data: bytes, shop: Shop) -> list[Fault]:
    """List the faults that a shop's card printer would find in a deck."""
    assert shop.cards
    size, printer = (
        shop.cards.size,
        shop.model_copy(update={"name": shop.cards.name, "margin": shop.cards.margin}),
    )

    def layout(page: pdfium.PdfPage, index: int, _: int) -> Iterator[Fault]:
        left, bottom, right, top = trim = page.get_trimbox()
        if (
            not index
            and max(abs(right - left - CARDS[size].width), abs(top - bottom - CARDS[size].height)) > 0.5
        ):
            message = f"the cards are not {size} size, which {printer.name} prints"
            yield Fault("", message, f"write `size: {size}` under `cards:` in campaign.yaml")
        yield from check_bleed(page, printer)
        yield from check_margins(contents(page), trim, printer, {})

    return _check(data, printer, layout)


def _check(data: bytes, shop: Shop, layout: PageCheck, black_only: bool = False) -> list[Fault]:
    """List the faults of a PDF's structure, marks and colours, and those that `layout` finds on each page."""
    reader = PdfReader(BytesIO(data))
    faults = list(check_structure(reader, shop))
    with pdfium.PdfDocument(data) as pdf:
        for index, (page, source) in enumerate(zip(pdf, reader.pages, strict=True)):
            where = _page_name(pdf, index) if len(pdf) > 1 else ""
            found = (
                *layout(page, index, len(pdf)),
                *check_marks(page, shop),
                *check_colours(source, shop, black_only),
            )
            faults += (fault._replace(where=fault.where or where) for fault in found)
            page.close()
    return gathered(faults)


def _page_name(pdf: pdfium.PdfDocument, index: int) -> str:
    """Name a page by its position in the file, and by its printed number if that differs."""
    position, folio = str(index + 1), pdf.get_page_label(index)
    return position if folio in ("", position) else f"{position} (numbered {folio})"


def _length(pages: int, shop: Shop) -> Iterator[Fault]:
    """Yield a fault if the shop does not bind a book of so many pages."""
    if pages < shop.fewest_pages:
        message = f"the book has too few pages: {pages}, and {shop.name} binds {shop.fewest_pages} or more"
        interior_matters = any(other.fewest_pages == shop.fewest_pages for other in shop.exceptions.values())
        choices = "another interior or a smaller page size" if interior_matters else "a smaller page size"
        yield Fault("", message, f"choose {choices}, put more in the book, or print the booklet")
        return  # blank pages would not help, so their number is beside the point
    if pages > (most := shop.most_pages or max(shop.gutters)):
        message = f"the book has too many pages: {pages}, and {shop.name} binds up to {most}"
        yield Fault("", message, "choose a larger page size, or split the book in two")
    if pages % shop.page_multiple:
        message = f"the book has {pages} pages, and {shop.name} binds multiples of {shop.page_multiple}"
        yield Fault("", message, "add blank pages")
