"""This module writes a document's form fields.

ReportLab's own take no TrueType font and only Latin-1. A sheet has hundreds of widgets, so each is one string
and not a tree of ReportLab's objects.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from reportlab.pdfbase.pdfdoc import PDFObject, xObjectName

from generator.document.tree import RenderError
from generator.form_record import BASELINE, baseline
from generator.writers.pdf.draw.operations import Op
from generator.writers.pdf.draw.paths import arc
from generator.writers.pdf.file.objects import Written, refer, string
from generator.writers.pdf.file.structure import Structure
from generator.writers.pdf.geometry import Rect

_HIDDEN, _PRINTS = 2, 4  # These are an annotation's flags.
_READ_ONLY = 1  # This is one of a field's flags.
# Every viewer has these fonts.
_TYPING_FONTS = {"Helv": "Helvetica /Encoding /WinAnsiEncoding", "ZaDb": "ZapfDingbats"}


def spelt(name: str) -> str:
    """Return a field's name with underscores for its full stops.

    To a PDF viewer, a full stop would mean a field inside another.
    """
    return name.replace(".", "_")


@lru_cache(maxsize=4096)
def _named(name: str) -> str:
    """Return the entries that give a field its name, and the words that a screen reader says for it."""
    return f"/T {string(name)} /TU {string(name.replace('_', ' ').capitalize())}"


class _Widget(PDFObject):
    """A form field's annotation. It is formatted late, because its page has no number until it is finished."""

    def __init__(self, code: str, page: Any) -> None:
        self.code, self.page = code, page

    def format(self, document: Any) -> bytes:
        return b"<</Type /Annot /Subtype /Widget /P %b %b>>" % (
            self.page.format(document),
            self.code.encode(),
        )


class Form(PDFObject):
    """A document's form fields, with the hidden one that records what they held when the file was made."""

    def __init__(
        self, canvas: Any, write: Callable[[Iterable[Op]], None], structure: Structure | None
    ) -> None:
        self.canvas, self.pdf, self.write, self.structure = canvas, canvas._doc, write, structure
        self.pdf.Catalog.AcroForm = self
        self.facts: dict[str, str] = {}
        self.fields: dict[str, str | bool] = {}
        self._widgets: list[str] = []
        self._place(_Record(self))
        self._resources = " ".join(
            f"/{name} {refer(self.pdf, Written(f'<</Type /Font /Subtype /Type1 /BaseFont /{face}>>'))}"
            for name, face in _TYPING_FONTS.items()
        )
        disc = f"0 g {arc(5, 5, 4.9)} f"
        self.ticks = f"<</Yes {self.plain(10, 10, disc)} /Off {self.plain(10, 10)}>>"

    def add(self, element: Element, name: str, value: str | bool, rect: Rect, entries: str) -> None:
        """Add a field to the current page. Refuse a name that another field has."""
        if (name := spelt(name)) in self.fields:
            hint = "give each its own name; inside a <fill>, # stands for the number of the copy"
            raise RenderError(f"two fields are named “{name}”", hint).at(element)
        self.fields[name] = value
        corners = "/Rect [{:.2f} {:.2f} {:.2f} {:.2f}]".format(*self.canvas._absRect(rect, relative=1))
        if self.structure:
            entries += f" /StructParent {self.structure.next_key}"
        self._place(_Widget(f"{corners} {_named(name)} /F {_PRINTS} {entries}", self.pdf.thisPageRef()))
        if self.structure:
            self.structure.adopt_annotation("Form")

    def _place(self, widget: _Widget) -> None:
        self.canvas._addAnnotation(widget)
        self._widgets.append(refer(self.pdf, widget))

    def plain(self, width: float, height: float, art: str = "") -> str:
        """Add an appearance that has no words in it to the file, and return a reference to it."""
        entries = f"/Type /XObject /Subtype /Form /BBox [0 0 {width:.2f} {height:.2f}] /Resources <<>>"
        return refer(self.pdf, Written(f"<<{entries} /Length {len(art)}>>\nstream\n{art}\nendstream"))

    def appearance(self, width: float, height: float, ops: Iterable[Op]) -> str:
        """Add an appearance that is drawn by these operations to the file, and return a reference to it."""
        name = f"field-{len(self.fields)}"
        self.canvas.beginForm(name, 0, 0, width, height)
        self.write(ops)
        self.canvas.endForm()
        return refer(self.pdf, self.pdf.idToObject[xObjectName(name)])

    def format(self, document: Any) -> bytes:
        fields = " ".join(self._widgets)
        return f"<</Fields [{fields}] /DA (/Helv 0 Tf 0 g) /DR <</Font <<{self._resources}>>>>>>".encode()


class _Record(_Widget):
    """The hidden field that records what the others hold.

    Its value is written last, when every field is known.
    """

    def __init__(self, form: Form) -> None:
        self.form, self.page = form, form.pdf.thisPageRef()

    def format(self, document: Any) -> bytes:
        value = string(baseline(self.form.facts, self.form.fields))
        self.code = (
            f"/Rect [0 0 1 1] /T ({BASELINE}) /F {_HIDDEN} /FT /Tx /Ff {_READ_ONLY} /V {value} /DV {value}"
        )
        return super().format(document)
