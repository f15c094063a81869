"""Writing drawn pages into a PDF."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from io import BytesIO
from math import hypot
from xml.etree.ElementTree import Element

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from generator.document.press import HOME, Press
from generator.document.tree import choice
from generator.pictures import Bitmap
from generator.writers.pdf.draw.operations import (
    Checkbox,
    Destination,
    Greyscale,
    Image,
    Link,
    Op,
    Page,
    PendingLine,
    Stencil,
    TextField,
    Transform,
)
from generator.writers.pdf.draw.text import draw_pending
from generator.writers.pdf.file.fields import add_checkbox, add_text_field
from generator.writers.pdf.file.form import Form
from generator.writers.pdf.file.inks import for_press
from generator.writers.pdf.file.pictures import embeddable, pixels_across
from generator.writers.pdf.file.text import TextEncoder
from generator.writers.pdf.layout.blocks import Anchor

rl_config.useA85 = 0

_DUPLEX = {"": "", "none": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_LABELS = {"arabic": "ARABIC", "roman": "ROMAN_LOWER"}


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # ReportLab's own would name Helvetica, which is never embedded.
        self._preamble = ""


class PdfFile:
    """A `bare` one has no links, bookmarks or metadata. `folios` has each id's page number."""

    def __init__(
        self,
        document: Element,
        bare: bool,
        pictures: Mapping[str, Bitmap],
        folios: Mapping[str, str],
        press: Press = HOME,
    ) -> None:
        self.bare, self.pictures, self.folios, self.press = bare, pictures, folios, press
        self._file = BytesIO()
        self.canvas = _Canvas(self._file, invariant=1, pageCompression=1, lang=document.get("lang", "en"))
        self._text = TextEncoder(self.canvas._doc)  # type: ignore[attr-defined]
        self._images: dict[tuple[str, int], ImageReader] = {}
        self._greys: set[str] = set()
        self._outline_levels: list[int] = []
        self._describe(document)

    @cached_property
    def _form(self) -> Form:
        """Only a document with a field has one."""
        return Form(self.canvas, self._write)

    def _describe(self, document: Element) -> None:
        canvas = self.canvas
        canvas.setTitle("" if self.bare else document.get("title", ""))
        canvas.setAuthor("" if self.bare else document.get("author", ""))
        canvas.setSubject("")
        canvas.setCreator("" if self.bare else "hyootrd")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex := _DUPLEX[choice(document, "duplex", _DUPLEX)]:
            canvas.setViewerPreference("Duplex", duplex)

    def add_page(self, page: Page) -> None:
        canvas, stock = self.canvas, page.stock
        top, right, bottom, left = stock.bleed
        if canvas.getPageNumber() % 2 == 0:
            left, right = right, left
        canvas.setPageSize((left + stock.width + right, bottom + stock.height + top))
        if any(stock.bleed):
            canvas.setTrimBox((left, bottom, left + stock.width, bottom + stock.height))
            canvas.setBleedBox((0, 0, left + stock.width + right, bottom + stock.height + top))
            canvas.translate(left, bottom)
        if page.numbering:
            canvas.addPageLabel(canvas.getPageNumber() - 1, _LABELS[page.numbering], 1)
        self._write(page.ops)
        canvas.showPage()

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def _write(self, ops: Iterable[Op]) -> None:
        code: list[str] = []
        if self.press != HOME:
            ops = map(self._for_press, ops)
        for op in ops:
            if type(op) is str:
                code.append(op)
            elif type(op) is tuple:
                code.append(self._text[op])  # type: ignore[index]
            else:
                self.canvas.addLiteral("\n".join(code))
                code.clear()
                self._perform(op)
        self.canvas.addLiteral("\n".join(code))

    def _for_press(self, op: Op) -> Op:
        scale = hypot(*self.canvas._currentMatrix[:2])  # type: ignore[attr-defined]
        return for_press(op, self.press, round(scale, 4)) if type(op) is str else op

    def _perform(self, op: Op) -> None:
        canvas = self.canvas
        match op:
            case Transform(()):
                canvas.restoreState()
            case Transform(matrix):
                canvas.saveState()
                canvas.transform(*matrix)
            case Checkbox():
                add_checkbox(self._form, op)
            case TextField() if op.is_continuation:  # the first part holds the whole value
                self._write(op.appearance)
            case TextField():
                add_text_field(self._form, op)
            case Destination(anchor, top) if not self.bare:
                self._add_destination(anchor, top)
            case Link(href, rect) if not self.bare:
                if not href.startswith("#"):
                    canvas.linkURL(href, rect, relative=1)
                elif href[1:] in self.folios:
                    canvas.linkRect("", href[1:], rect, relative=1, thickness=0)
            case Greyscale(src):
                self._greys.add(src)
            case Image(src, rect):
                canvas.drawImage(
                    self._image(src, rect.width), rect.left, rect.bottom, rect.width, rect.height, mask="auto"
                )
            case PendingLine():
                self._write(draw_pending(op, self.folios))
            case Stencil(name, ops, size):
                if not canvas.hasForm(name):
                    canvas.beginForm(name, 0, 0, size.width, size.height)
                    self._write(ops)
                    canvas.endForm()
                canvas.doForm(name)

    def _image(self, src: str, width: float) -> ImageReader:
        bitmap = self.pictures[src]
        across = pixels_across(bitmap, width, self.press)
        if (src, across) not in self._images:
            self._images[src, across] = embeddable(bitmap, across, self.press, src in self._greys)
        return self._images[src, across]

    def _add_destination(self, anchor: Anchor, top: float) -> None:
        self.canvas.bookmarkHorizontal(anchor.id, 0, top)
        if anchor.title:
            # An outline may not skip a level, though headings may.
            above = [level for level in self._outline_levels if level < anchor.level]
            self._outline_levels = [*above, anchor.level]
            self.canvas.addOutlineEntry(anchor.title, anchor.id, len(above), closed=True)
