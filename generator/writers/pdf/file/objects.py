"""This module writes PDF objects as plain strings, which is far quicker than a tree of ReportLab's objects."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject

_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)"})


def string(text: str) -> str:
    """Return text as a PDF string, escaped or encoded as it needs."""
    if text.isascii() and text.isprintable():
        return f"({text.translate(_ESCAPES)})"
    return f"<feff{text.encode('utf-16-be').hex()}>"


class Written(PDFObject):
    """A PDF object whose code is already written."""

    def __init__(self, code: str) -> None:
        self.code = code

    def format(self, document: Any) -> bytes:
        return self.code.encode()


class InnerLink(PDFObject):
    """A link to a place in the same file, which may be on a page that is not written yet."""

    def __init__(self, entries: str, destination: Any) -> None:
        self.entries, self.destination = entries.encode(), destination

    def format(self, document: Any) -> bytes:
        form = b"<</Type /Annot /Subtype /Link /Border [0 0 0] %b /Dest %b>>"
        return form % (self.entries, self.destination.format(document))


def refer(pdf: Any, thing: PDFObject) -> str:
    """Return a reference to an object, and add the object to the file if it is not there yet."""
    reference: bytes = pdf.Reference(thing).format(pdf)
    return reference.decode()
