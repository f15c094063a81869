"""Reading a finished PDF as a print shop would, to find what it would turn down."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pypdfium2 as pdfium

from generator.document.properties import INCH
from generator.publish.shops import Shop

_EDGES = ("left", "bottom", "right", "top")
_MOST_PAGES_NAMED = 8


class Fault(NamedTuple):
    where: str
    message: str
    hint: str


def check_interior(data: bytes, shop: Shop) -> list[Fault]:
    with pdfium.PdfDocument(data) as pdf:
        gutter = shop.gutter(len(pdf))
        faults = list(_length(len(pdf), shop))
        for index, page in enumerate(pdf):
            folio = pdf.get_page_label(index)
            where = f"{index + 1}" + f" (numbered {folio})" * (folio not in ("", str(index + 1)))
            faults += _page(page, where, shop, {"right" if index % 2 else "left": gutter})
    return _gathered(faults)


def check_cover(data: bytes, shop: Shop) -> list[Fault]:
    """The back and the front, before they are joined."""
    with pdfium.PdfDocument(data) as pdf:
        sides = zip(pdf, ("back cover", "front cover"), strict=True)
        return [fault for page, side in sides for fault in _page(page, side, shop, {})]


def _length(pages: int, shop: Shop) -> Iterator[Fault]:
    if pages < shop.fewest_pages:
        message = f"the book has too few pages: {pages}, and {shop.name} binds {shop.fewest_pages} or more"
        yield Fault("", message, "write more, choose a smaller trim, or print the booklet")
    if pages > shop.most_pages:
        message = f"the book has too many pages: {pages}, and {shop.name} binds up to {shop.most_pages}"
        yield Fault("", message, "choose a larger trim, or split the book in two")


def _page(page: pdfium.PdfPage, where: str, shop: Shop, gutters: dict[str, float]) -> Iterator[Fault]:
    text = page.get_textpage()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    for picture in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
        boxes.append(box := picture.get_bounds())
        (across, down), inches = picture.get_px_size(), (box[2] - box[0]) / INCH
        if (dpi := round(across / inches)) < shop.dpi:
            message = f"a picture of {across} × {down} pixels prints at {dpi} dpi"
            hint = f"use a copy at least {round(inches * shop.dpi)} pixels wide"
            yield Fault(where, f"{message}, and {shop.name} asks for {shop.dpi} dpi", hint)
    for edge, clear in zip(_EDGES, _margins(boxes, page.get_trimbox()), strict=False):
        least = gutters.get(edge, shop.margin)
        if clear < least - 0.005:
            name = "gutter" if edge in gutters else f"{edge} margin"
            message = f"the {name} is {clear:.2f} in, and {shop.name} asks for {least:g} in"
            yield Fault(where, message, "widen the margin in your theme")


def _margins(boxes: Sequence[Sequence[float]], trim: Sequence[float]) -> list[float]:
    """In inches, from each edge to the nearest box."""
    sides = zip(zip(*boxes, strict=True), trim, (1, 1, -1, -1), strict=False)
    return [min((each - edge) * inwards for each in side) / INCH for side, edge, inwards in sides]


def _gathered(faults: list[Fault]) -> list[Fault]:
    """A fault of many pages is said once."""
    order = {message: place for place, (_, message, _) in reversed(list(enumerate(faults)))}
    gathered = []
    for _, group in groupby(sorted(faults, key=lambda it: order[it.message]), lambda it: it.message):
        same = list(dict.fromkeys(group))
        more = len(same) - _MOST_PAGES_NAMED
        pages = ", ".join(fault.where for fault in same[:_MOST_PAGES_NAMED]) + f" and {more} more" * (
            more > 0
        )
        gathered.append(same[0]._replace(where=pages and f"page{'s' * (len(same) > 1)} {pages}"))
    return gathered
