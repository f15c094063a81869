"""Checking the size and place of the type, lines and pictures on a page."""

from collections.abc import Iterator, Mapping, Sequence
from ctypes import c_float, c_int
from math import hypot, sqrt

import pypdfium2 as pdfium
from pypdfium2 import raw

from generator.document.properties import INCH
from generator.publish.preflight.rejections import SET_BY_US, Fault
from generator.publish.shops import Shop

Bounds = Sequence[float]  # left, bottom, right and top

_EDGES = ("left", "bottom", "right", "top")
_INWARDS = (1, 1, -1, -1)
_ROUNDING = 0.006


def contents(page: pdfium.PdfPage) -> list[Bounds]:
    """List the rectangles that a page's text and pictures take up."""
    text = page.get_textpage()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    return boxes + [_placing(it).on_rect(0, 0, 1, 1) for it in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]


def check_margins(
    boxes: Sequence[Bounds], trim: Bounds, shop: Shop, gutters: Mapping[str, float]
) -> Iterator[Fault]:
    """Yield a fault for each edge of the trim that the boxes come too near. `gutters` gives the inner edge's own limit."""
    for edge, sides, cut, inwards in zip(_EDGES, zip(*boxes, strict=True), trim, _INWARDS, strict=False):
        clear, least = min((side - cut) * inwards for side in sides) / INCH, gutters.get(edge, shop.margin)
        if clear < least - _ROUNDING:
            name = "gutter" if edge in gutters else f"{edge} margin"
            message = f"the {name} is {clear:.2f} in, and {shop.name} asks for {least:g} in"
            yield Fault("", message, "widen the margin in your theme", edge in gutters)


def check_bleed(page: pdfium.PdfPage, shop: Shop, bound: str = "") -> Iterator[Fault]:
    """Yield a fault for each edge whose bleed is not the shop's. The `bound` edge must have none."""
    for edge, cut, paper, inwards in zip(
        _EDGES, page.get_trimbox(), page.get_mediabox(), _INWARDS, strict=True
    ):
        bleed, wanted = (cut - paper) * inwards / INCH, 0 if edge == bound else shop.bleed
        if abs(bleed - wanted) > _ROUNDING:
            yield Fault(
                "", f"the bleed is {abs(bleed):.3g} in, and {shop.name} asks for {wanted:g} in", SET_BY_US
            )


def check_marks(page: pdfium.PdfPage, shop: Shop) -> Iterator[Fault]:
    """Yield a fault for each font, size of type, line or picture that the shop would not print."""
    for mark in page.get_objects():
        if mark.type == raw.FPDF_PAGEOBJ_TEXT:
            yield from _text(mark, shop)
        elif mark.type == raw.FPDF_PAGEOBJ_IMAGE:
            yield from _picture(mark, shop)
        elif mark.type == raw.FPDF_PAGEOBJ_PATH and shop.thinnest_line:
            yield from _line(mark, shop)


def _placing(mark: pdfium.PdfObject) -> pdfium.PdfMatrix:
    """Return the matrix from a mark's own space to the page's, through every form that it is in."""
    return mark.get_matrix().multiply(_placing(mark.container)) if mark.container else mark.get_matrix()


def _scale(mark: pdfium.PdfObject) -> float:
    """Return the factor by which a mark is enlarged on the page."""
    a, b, c, d, _, _ = _placing(mark).get()
    return sqrt(abs(a * d - b * c))


def _text(text: pdfium.PdfTextObj, shop: Shop) -> Iterator[Fault]:
    if not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)):
        yield Fault("", f"the font {text.get_font().get_base_name()} is not embedded", SET_BY_US)
    if shop.smallest_type and (size := text.get_font_size() * _scale(text)) < shop.smallest_type - _ROUNDING:
        yield Fault(
            "",
            f"there is type of {size:.3g} pt, and {shop.name} asks for {shop.smallest_type:g} pt",
            SET_BY_US,
        )


def _line(path: pdfium.PdfObject, shop: Shop) -> Iterator[Fault]:
    filled, stroked, width = c_int(), c_int(), c_float()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    if stroked.value:
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        points = width.value * _scale(path)
    else:  # a thin filled bar is a line too
        left, bottom, right, top = path.get_bounds()
        points = min(right - left, top - bottom) * (_scale(path.container) if path.container else 1)
    if (stroked.value or points) and points < shop.thinnest_line - _ROUNDING:
        message = f"there is a line of {points:.2g} pt, and {shop.name} asks for {shop.thinnest_line:g} pt"
        yield Fault("", message, SET_BY_US)


def _picture(picture: pdfium.PdfImage, shop: Shop) -> Iterator[Fault]:
    (across, down), placing = picture.get_px_size(), _placing(picture)
    inches = hypot(placing.a, placing.b) / INCH
    dpi = round(across / inches) if inches else shop.dpi
    found = f"a picture of {across} × {down} pixels prints at {dpi} dpi, and {shop.name}"
    if dpi < shop.dpi:
        hint = f"use a copy at least {round(inches * shop.dpi)} pixels wide"
        yield Fault("", f"{found} asks for {shop.dpi} dpi", hint)
    elif 0 < shop.most_dpi < dpi:
        yield Fault("", f"{found} takes up to {shop.most_dpi} dpi", SET_BY_US)
