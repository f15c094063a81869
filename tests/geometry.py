"""Where ink lies on a PDF's pages, in millimetres."""

from contextlib import closing
from math import hypot
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import ImageOps
from pypdfium2 import raw

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARDS = {"poker": (63.5, 88.9), "tarot": (69.85, 120.65), "index": (76.2, 127)}


class Shape(NamedTuple):
    x: float  # of its middle
    y: float
    width: float
    height: float
    up: tuple[int, int]  # the way that its top points
    stencil: bool


def shapes(path):
    """Return the paths and stencils of each page."""

    def shape(drawn):
        left, bottom, right, top = (side / MM for side in drawn.get_bounds())
        matrix = drawn.get_matrix()
        up, stencil = (round(matrix.c), round(matrix.d)), drawn.type == raw.FPDF_PAGEOBJ_FORM
        return Shape((left + right) / 2, (bottom + top) / 2, right - left, top - bottom, up, stencil)

    kinds = raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_FORM
    with pdfium.PdfDocument(path) as pdf:
        return [[shape(drawn) for drawn in page.get_objects(kinds, max_depth=1)] for page in pdf]


def frames(page, size, backs=False):
    """Return the frames of a page's cards, or of their backs."""
    return [
        shape
        for shape in page
        if shape.stencil == backs
        and all(0 < a - b < 15 for a, b in zip(CARDS[size], sorted(shape[2:4]), strict=True))
    ]


def pictures(path, scale=1):
    with pdfium.PdfDocument(path) as pdf:
        pdf.init_forms()
        return [page.render(scale=scale).to_pil().convert("RGB") for page in pdf]


def clearance(picture, scale):
    """Return the distance from the edge of the page to the nearest ink."""
    left, top, right, bottom = ImageOps.invert(picture).getbbox()
    return min(left, top, picture.width - right, picture.height - bottom) / scale / MM


def smallest_type(path):
    """Return the size of the smallest type, in points."""

    def sizes(text):
        matrix = raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if chr(raw.FPDFText_GetUnicode(text, index)).strip():
                raw.FPDFText_GetMatrix(text, index, matrix)
                yield raw.FPDFText_GetFontSize(text, index) * hypot(matrix.c, matrix.d)

    smallest = []
    with pdfium.PdfDocument(path) as pdf:
        for page in pdf:
            with closing(page.get_textpage()) as text:
                smallest += sizes(text)
    return round(min(smallest), 1)
