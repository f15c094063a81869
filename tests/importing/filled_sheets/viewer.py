"""Filling in a form as a player does: clicks and keys, sent to PDFium, the viewer in Chrome."""

from functools import cache
from io import BytesIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from pypdf import PdfReader

BACKSPACE, RETURN = 8, 13


def widgets(path):
    """Return each field's page and dictionary, in tab order."""
    return _widgets(path.read_bytes())


@cache
def _widgets(data):
    return {
        mark["/T"]: (number, mark)
        for number, page in enumerate(PdfReader(BytesIO(data)).pages)
        for mark in (each.get_object() for each in page.annotations or ())
        if mark["/Subtype"] == "/Widget"
    }


def fill(source, target, click=(), incremental=False, **typed):
    """Replace the text of the fields in `typed`, click those in `click`, and save the form."""
    places = widgets(source)
    with pdfium.PdfDocument(source.read_bytes()) as pdf:
        pdf.init_forms()
        pages = list(pdf)
        for name in (*typed, *click):
            number, mark = places[name]
            left, bottom, right, top = map(float, mark["/Rect"])
            on_page = pdf.formenv, pages[number]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(*on_page, 0, (left + right) / 2, (bottom + top) / 2)
            if name in typed:
                raw.FORM_SelectAllText(*on_page)
                for key in (BACKSPACE, *map(ord, str(typed[name]).replace("\n", chr(RETURN)))):
                    raw.FORM_OnChar(*on_page, key, 0)
            raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(target, flags=raw.FPDF_INCREMENTAL if incremental else 0)
    return target


def dots(row, *numbers):
    return [f"{row}_dots_{number}" for number in numbers]


def picture(path, field, **options):
    """Return a grey picture of the field, with all that shows through it."""
    number, mark = widgets(path)[field]
    left, bottom, right, top = map(float, mark["/Rect"])
    with pdfium.PdfDocument(path) as pdf:
        pdf.init_forms()
        raw.FPDF_RemoveFormFieldHighlight(pdf.formenv)
        page = pdf[number].render(**options).to_pil().convert("L")
    return page.crop((left + 1, page.height - top + 1, right - 1, page.height - bottom - 1))


def flatten(source, target):
    with pdfium.PdfDocument(source.read_bytes()) as pdf, pdfium.PdfDocument.new() as flat:
        pdf.init_forms()
        for page in pdf:
            page.flatten()
        flat.import_pages(pdf)
        flat.save(target)
    return target
