"""Reading a PDF's fields, whichever viewer saved it. The PDF libraries load only when a file is opened."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.form_record import Values
from generator.problems import Place

if TYPE_CHECKING:
    from pypdf import PdfReader

_HEADING = "FILLABLECHARACTERSHEET"  # ink, so it outlasts the fields


class PdfFields(NamedTuple):
    """The values of a PDF's fields, and whether anyone has drawn or written on its pages."""

    values: Values
    is_marked: bool  # with a pen, a note or a text box


def opened(name: str, data: bytes) -> PdfFields:
    """Return what is in a PDF's fields, or refuse if the file is no PDF, is damaged or is locked."""
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    place = Place(name)
    if b"%PDF-" not in data[:1024]:
        raise place.refusal("is not a PDF", "check that it is the right file")
    damaged = place.refusal("is damaged or cut short", "ask for the file again")
    # Viewers save by appending, so a file that is cut short can still read as its empty self.
    if not data.rstrip(b"\0 \t\r\n").endswith(b"%%EOF"):
        raise damaged
    try:
        pdf = PdfReader(BytesIO(data))
        fields = (pdf.get_fields() or {}) | dict(_widgets(pdf))
        is_marked = any(mark.get("/Subtype") not in ("/Widget", "/Link") for mark in _annotations(pdf))
        return PdfFields({key: _value(field) for key, field in fields.items()}, is_marked)
    except (FileNotDecryptedError, DependencyError):
        raise place.refusal("is locked with a password", "ask for a copy without one") from None
    except Exception:  # pypdf can fail in any way on a broken file
        raise damaged from None


def _annotations(pdf: "PdfReader") -> Iterator[Any]:
    for page in pdf.pages:
        yield from (mark for each in page.annotations or () if isinstance(mark := each.get_object(), dict))


def _widgets(pdf: "PdfReader") -> Iterator[tuple[str, Any]]:
    """Yield each page's own copy of a field, with its name. Some viewers keep only these up to date."""
    for mark in _annotations(pdf):
        if mark.get("/Subtype") == "/Widget" and "/T" in mark:
            yield str(mark["/T"]), {key: mark[key] for key in ("/FT", "/V", "/AS") if key in mark}


def _value(field: Any) -> str | bool:
    """Return a field's text, or whether it is ticked."""
    value = field["/V"] if "/V" in field else None  # noqa: SIM401 - only [] follows a reference
    if field.get("/FT") == "/Btn":
        return str(value or field.get("/AS", "")).lstrip("/") not in ("", "Off")
    if value is not None and hasattr(value, "get_data"):  # long text may be saved as a stream
        from pypdf.generic import create_string_object

        value = create_string_object(value.get_data())
    return str(value) if isinstance(value, str | int | float) else ""


def has_heading(data: bytes) -> bool:
    """Return whether the first page has the printed heading of our fillable sheet.

    This uses PDFium, because pypdf would take seconds over a flattened page.
    """
    from pypdfium2 import PdfDocument, PdfiumError

    with suppress(PdfiumError), PdfDocument(data) as pdf:
        return _HEADING in "".join(pdf[0].get_textpage().get_text_range().upper().split())
    return False
