"""Checking what a PDF holds besides its pages."""

from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from generator.publish.preflight.rejections import SET_BY_US, Fault
from generator.publish.shops import Shop


def check_structure(pdf: PdfReader, shop: Shop) -> Iterator[Fault]:
    """Yield a fault for each part of the file that the shop forbids, or needs and does not find."""
    extras = {
        "bookmarks": shop.bare and pdf.outline,
        "annotations": (shop.bare or shop.pdfx) and any(page.annotations for page in pdf.pages),
        "metadata": shop.bare and not shop.pdfx and (pdf.metadata or "/Metadata" in pdf.root_object),
    }
    for name in (name for name, found in extras.items() if found):
        yield Fault("", f"the file has {name}, which {shop.name} does not take", SET_BY_US)
    if shop.pdfx:
        for name in (name for name, found in _pdfx_parts(pdf).items() if not found):
            yield Fault("", f"the file lacks {name}, which PDF/X-1a needs", SET_BY_US)


def _pdfx_parts(pdf: PdfReader) -> dict[str, object]:
    """Name each part that PDF/X-1a needs, with whether the file has it."""
    info: Any = pdf.metadata or {}
    intents: Any = pdf.root_object.get("/OutputIntents", ())
    return {
        "the version 1.3": pdf.pdf_header == "%PDF-1.3",
        "its PDF/X version": info.get("/GTS_PDFXVersion") and info.get("/GTS_PDFXConformance"),
        "an output intent": any(it.get_object().get("/S") == "/GTS_PDFX" for it in intents),
        "a title and dates": all(info.get(key) for key in ("/Title", "/CreationDate", "/ModDate")),
        "a word on trapping": info.get("/Trapped") in ("/True", "/False"),
        "an identifier": "/ID" in pdf.trailer,
        "a trim box on each page": all("/TrimBox" in page for page in pdf.pages),
    }
