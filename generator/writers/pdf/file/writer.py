"""This module writes drawn pages into a PDF."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from math import hypot
from typing import Any
from xml.etree.ElementTree import Element

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from generator.document.interruption import stop_if_unwanted
from generator.document.press import HOME, Press
from generator.document.stock import Stock
from generator.document.tree import choice
from generator.pictures import Bitmap
from generator.writers.pdf.draw.operations import (
    Checkbox,
    Destination,
    Encoded,
    Image,
    Letters,
    Link,
    Op,
    Page,
    PendingLine,
    Stencil,
    Tag,
    TextField,
    Transform,
)
from generator.writers.pdf.draw.text import draw_pending
from generator.writers.pdf.file.fields import add_checkbox, add_text_field
from generator.writers.pdf.file.form import Form
from generator.writers.pdf.file.inks import for_press
from generator.writers.pdf.file.metadata import CREATOR, xmp_stream
from generator.writers.pdf.file.objects import InnerLink, string
from generator.writers.pdf.file.pictures import embeddable, pixels_across
from generator.writers.pdf.file.structure import Structure
from generator.writers.pdf.file.text import EmbeddedFonts, encoded
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.layout.blocks import Anchor

rl_config.useA85 = 0

_COMPRESSION = 4
_DUPLEX = {"": "", "none": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_LABELS = {"arabic": "ARABIC", "roman": "ROMAN_LOWER"}


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # ReportLab's own would name Helvetica, which is never embedded.
        self._preamble = ""

    def showPage(self) -> None:
        """End the page and compress it at once, so that a long deck is never all in memory."""
        super().showPage()
        page = self._doc.Pages[-1]  # type: ignore[attr-defined]
        content = zlib.compress(page.stream.encode("latin-1"), _COMPRESSION)
        page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": "/FlateDecode"}), content), None


class PdfFile:
    """A PDF that is being written. `folios` has the page number of each id.

    On `bare` stock it has no links, bookmarks or metadata. A print shop's file has no tags.
    """

    def __init__(
        self,
        document: Element,
        stock: Stock,
        pictures: Mapping[str, Bitmap],
        folios: Mapping[str, str],
        press: Press = HOME,
    ) -> None:
        self.bare, self.pictures, self.folios, self.press = stock.bare, pictures, folios, press
        self._file = BytesIO()
        self.canvas = _Canvas(self._file, invariant=1, pageCompression=1, lang=document.get("lang", "en"))
        self._fonts = EmbeddedFonts(self.canvas._doc)  # type: ignore[attr-defined]
        self._images: dict[tuple[Bitmap, int, bool], str] = {}
        self._outline_levels: list[int] = []
        for_a_shop = stock.bare or any(stock.bleed) or press != HOME
        self._structure = None if for_a_shop else Structure(self.canvas)
        self._describe(document)

    @cached_property
    def _form(self) -> Form:
        """The file's form, which is made when the first field is written."""
        return Form(self.canvas, self._write, self._structure)

    def _describe(self, document: Element) -> None:
        """Give the file its title and author, and tell viewers how to print it."""
        canvas = self.canvas
        canvas.setTitle("" if self.bare else document.get("title", ""))
        canvas.setAuthor("" if self.bare else document.get("author", ""))
        canvas.setSubject("")
        canvas.setCreator("" if self.bare else CREATOR)
        canvas.setViewerPreference("PrintScaling", "None")
        if self._structure:
            canvas._doc.Catalog.Metadata = xmp_stream(document)  # type: ignore[attr-defined]
        if self._structure and document.get("title"):
            canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex := _DUPLEX[choice(document, "duplex", _DUPLEX)]:
            canvas.setViewerPreference("Duplex", duplex)

    def add_page(self, page: Page) -> None:
        stop_if_unwanted()
        canvas, stock, self._folio = self.canvas, page.stock, page.folio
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
        canvas.addLiteral("")  # Without this, ReportLab lets a form's drawing displace the annotations.
        self._write(page.ops)
        canvas.showPage()
        if self._structure:
            self._structure.end_page()

    def finish(self) -> bytes:
        """Return the bytes of the finished file."""
        if self._structure:
            self._structure.finish()
        self.canvas.save()
        return self._file.getvalue()

    def _write(self, ops: Iterable[Op]) -> None:
        """Write operations onto the current page, or into the stencil or field that is being drawn."""
        structure = self._page_structure
        for op in encoded(ops if self.press == HOME else self._for_press(ops)):
            if type(op) is Tag:
                if structure and op.role:
                    structure.begin(op)
                elif structure:
                    structure.end()
            elif isinstance(op, (str, Encoded)):
                has_words = isinstance(op, Encoded)
                code = self._fonts.finished(op) if isinstance(op, Encoded) else op
                self.canvas.addLiteral(f"{structure.mark(has_words)}\n{code}\nEMC" if structure else code)
            elif type(op) is Letters:
                self._fonts.embed(op)
            else:
                self._perform(op)

    @property
    def _page_structure(self) -> Structure | None:
        """The structure tree, or None within a stencil or a field's appearance, which hold no tags."""
        return None if self.canvas._formData else self._structure  # type: ignore[attr-defined]

    @contextmanager
    def _marked(self) -> Iterator[None]:
        """Mark what ReportLab draws within a `with` block as part of a figure, or as decoration."""
        if structure := self._page_structure:
            self.canvas.addLiteral(structure.mark(has_words=False))
        yield
        if structure:
            self.canvas.addLiteral("EMC")

    def _for_press(self, ops: Iterable[Op]) -> Iterator[Op]:
        """Yield the operations with their colours and line widths changed to suit the print shop's press."""
        scales = [hypot(*self.canvas._currentMatrix[:2])]  # type: ignore[attr-defined]
        for op in ops:
            if type(op) is Transform and op.matrix:
                scales.append(scales[-1] * hypot(*op.matrix[:2]))
            elif type(op) is Transform:
                scales.pop()
            yield for_press(op, self.press, round(scales[-1], 4)) if type(op) is str else op

    def _perform(self, op: Op) -> None:
        """Carry out an operation that is neither drawing, words nor a tag."""
        canvas = self.canvas
        match op:
            case Transform(()):
                canvas.restoreState()
            case Transform(matrix):
                canvas.saveState()
                canvas.transform(*matrix)
            case Checkbox():
                add_checkbox(self._form, op)
            case TextField() if op.is_continuation:  # The first part holds the whole value.
                self._write(op.appearance)
            case TextField():
                add_text_field(self._form, op)
            case Destination(anchor, top) if not self.bare:
                self._add_destination(anchor, top)
            case Link(href, rect, words) if not self.bare:
                self._add_link(href, rect, words)
            case Image(src, rect, grey):
                with self._marked():
                    self._draw_image(src, rect, grey)
            case PendingLine():
                self._write(draw_pending(op, self.folios, self._folio))
            case Stencil(name, ops, size):
                if not canvas.hasForm(name):
                    canvas.beginForm(name, 0, 0, size.width, size.height)
                    self._write(ops)
                    canvas.endForm()
                with self._marked():
                    canvas.doForm(name)

    def _add_link(self, href: str, rect: Rect, words: str) -> None:
        """Make a rectangle a link, which a screen reader announces by its `words`. Skip a link to a missing id."""
        structure = self._page_structure
        key: dict[str, Any] = {"StructParent": structure.next_key} if structure else {}
        if not href.startswith("#"):
            self.canvas.linkURL(href, rect, relative=1, Contents=string(words), **key)
        elif href[1:] in self.folios:
            canvas: Any = self.canvas
            entries = "/Rect [{:.2f} {:.2f} {:.2f} {:.2f}]".format(*canvas._absRect(rect, relative=1))
            entries += f" /Contents {string(words)}"
            entries += f" /StructParent {structure.next_key}" if structure else ""
            canvas._addAnnotation(InnerLink(entries, canvas._bookmarkReference(href[1:])))
        else:
            return
        if structure:
            structure.adopt_annotation("Link")

    def _draw_image(self, src: str, rect: Rect, grey: bool) -> None:
        canvas, bitmap = self.canvas, self.pictures[src]
        across = pixels_across(bitmap, rect.width, self.press)
        if (name := self._images.get((bitmap, across, grey))) is None:
            pdf = canvas._doc  # type: ignore[attr-defined]
            name = self._images[bitmap, across, grey] = f"picture{len(self._images)}"
            pixels = embeddable(bitmap, across, self.press, grey)
            pdf.Reference(pixels.stream(pdf), pdf.getXObjectName(name))
        canvas.saveState()
        canvas.transform(rect.width, 0, 0, rect.height, rect.left, rect.bottom)
        canvas.doForm(name)
        canvas.restoreState()

    def _add_destination(self, anchor: Anchor, top: float) -> None:
        """Mark a place that links can lead to, and give it a bookmark if it is a heading."""
        self.canvas.bookmarkHorizontal(anchor.id, 0, top)
        if anchor.title:
            # An outline may not skip a level, though headings may.
            above = [level for level in self._outline_levels if level < anchor.level]
            self._outline_levels = [*above, anchor.level]
            self.canvas.addOutlineEntry(anchor.title, anchor.id, len(above), closed=True)
