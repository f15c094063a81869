"""Form fields. ReportLab's own take no TrueType font and only Latin-1, so we write the widgets."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFObject, PDFString, xObjectName

from generator.document.tree import Misprint
from generator.sources.forms.baseline import BASELINE, baseline
from generator.writers.pdf.marks import Anchor, Link
from generator.writers.pdf.pen import Op, Rect, arc

if TYPE_CHECKING:
    from generator.writers.pdf.press import Press

_HIDDEN, _PRINTS = 2, 4  # an annotation's flags
_READ_ONLY, _MULTILINE = 1, 1 << 12  # a field's flags
_QUADDING = {"centre": 1, "right": 2}
_TYPING_FONTS = {"Helv": "Helvetica", "ZaDb": "ZapfDingbats"}  # every viewer has these
_SMALLEST = 6.5
_INSET = 2  # viewers keep typing this far from a field's sides


class Tick(NamedTuple):
    name: str
    on: bool
    rect: Rect

    def put(self, press: "Press") -> None:
        form, state = _form_of(press), "/Yes" if self.on else "/Off"
        looks = {
            "Yes": form.appearance("tick", 10, 10, [f"0 g {arc(5, 5, 4.9)} f"]),
            "Off": form.appearance("no tick", 10, 10, []),
        }
        form.add(
            self.name,
            self.on,
            self.rect,
            FT="/Btn",
            V=state,
            DV=state,
            AS=state,
            AP=PDFDictionary({"N": PDFDictionary(looks)}),
            DA=PDFString("/ZaDb 0 Tf 0 g"),
            MK=PDFDictionary({"CA": PDFString("l")}),  # a disc, for viewers that draw their own
        )


class TextField(NamedTuple):
    """One with no height is a fact that the form carries unseen."""

    name: str
    value: str
    rect: Rect
    appearance: list[Op]  # its words as they would be printed, in the page's coordinates
    size: float
    align: str
    multiline: bool

    def put(self, press: "Press") -> None:
        form, rect = _form_of(press), self.rect
        if self.name.endswith("+"):  # the first part holds the whole value, so the rest is only ink
            press.put(self.appearance)
            return
        if not rect.height:
            form.facts[_spelt(self.name)] = self.value
            return
        ink = [op for op in self.appearance if not isinstance(op, Anchor | Link)]
        ops = [f"/Tx BMC q 1 0 0 1 {-rect.left:.2f} {-rect.bottom:.2f} cm", *ink, "Q EMC"]
        look = form.appearance(f"field {len(form.fields)}" if ink else "empty", rect.width, rect.height, ops)
        size, multiline = self._typing()
        form.add(
            self.name,
            self.value,
            rect,
            FT="/Tx",
            V=PDFString(self.value),
            DV=PDFString(self.value),
            AP=PDFDictionary({"N": look}),
            DA=PDFString(f"/Helv {size:.1f} Tf 0 g"),
            Q=_QUADDING.get(self.align, 0),
            Ff=_MULTILINE * multiline,
        )

    def _typing(self) -> tuple[float, bool]:
        """The size at which Helvetica fits the value in, and whether it takes several lines to."""
        from reportlab.lib.utils import simpleSplit

        size, width = self.size * 0.95, self.rect.width - 2 * _INSET
        while True:
            lines = len(simpleSplit(self.value, "Helvetica", size, width))
            if lines <= max(1, self.multiline * self.rect.height / (size * 1.3)) or size <= _SMALLEST:
                return size, self.multiline or lines > 1
            size = max(size * 0.95, _SMALLEST)


def _spelt(name: str) -> str:
    """To a viewer, a full stop means a field inside another."""
    return name.replace(".", "_")


class _Form(PDFObject):
    """A document's fields, and the hidden one that records what they hold."""

    def __init__(self, press: "Press") -> None:
        self.press = press
        self.facts: dict[str, str] = {}
        self.fields: dict[str, str | bool] = {}
        self.widgets: list[Any] = []
        record = _Baseline(self)
        self._place(
            Rect(0, 0, 1, 1), FT="/Tx", T=PDFString(BASELINE), V=record, DV=record, F=_HIDDEN, Ff=_READ_ONLY
        )

    def add(self, name: str, value: str | bool, rect: Rect, **entries: Any) -> None:
        if (name := _spelt(name)) in self.fields:
            hint = "give each its own name; inside a <fill>, # stands for the number of the copy"
            raise Misprint(f"two fields are named “{name}”", hint, "field=")
        self.fields[name] = value
        tip = PDFString(name.replace("_", " ").capitalize())
        self._place(rect, T=PDFString(name), TU=tip, F=_PRINTS, **entries)

    def _place(self, rect: Rect, **entries: Any) -> None:
        canvas: Any = self.press.canvas
        corners = PDFArray([round(edge, 2) for edge in canvas._absRect(rect, relative=1)])
        page = self.press.pdf.thisPageRef()
        widget = PDFDictionary(
            {"Type": "/Annot", "Subtype": "/Widget", "Rect": corners, "P": page, **entries}
        )
        canvas._addAnnotation(widget)
        self.widgets.append(self.press.pdf.Reference(widget))

    def appearance(self, name: str, width: float, height: float, ops: Iterable[Op]) -> Any:
        """Drawn once for each name."""
        press, name = self.press, name.replace(" ", "-")
        if not press.pdf.hasForm(name):
            press.canvas.beginForm(name, 0, 0, width, height)
            press.put(ops)
            press.canvas.endForm()
        return press.pdf.Reference(press.pdf.idToObject[xObjectName(name)])

    def format(self, document: Any) -> bytes:
        fonts = {
            name: PDFDictionary(
                {"Type": "/Font", "Subtype": "/Type1", "BaseFont": f"/{face}"}
                | ({"Encoding": "/WinAnsiEncoding"} if name == "Helv" else {})
            )
            for name, face in _TYPING_FONTS.items()
        }
        resources = PDFDictionary(
            {"Font": PDFDictionary({n: document.Reference(f) for n, f in fonts.items()})}
        )
        entries = {"Fields": PDFArray(self.widgets), "DA": PDFString("/Helv 0 Tf 0 g"), "DR": resources}
        written: bytes = PDFDictionary(entries).format(document)
        return written


class _Baseline(PDFObject):
    """Written last, when every field is known."""

    def __init__(self, form: _Form) -> None:
        self.form = form

    def format(self, document: Any) -> bytes:
        written: bytes = PDFString(baseline(self.form.facts, self.form.fields)).format(document)
        return written


def _form_of(press: "Press") -> _Form:
    catalog = press.pdf.Catalog
    if not hasattr(catalog, "AcroForm"):
        catalog.AcroForm = _Form(press)
    form: _Form = catalog.AcroForm
    return form
