"""Pressing drawn pages into a PDF."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any, NamedTuple, cast
from xml.etree.ElementTree import Element

from reportlab import rl_config
from reportlab.lib.rl_accel import escapePDF
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import ttfonts
from reportlab.pdfgen.canvas import Canvas

from generator.document.stock import Stock
from generator.document.tree import Misprint, choice
from generator.sources.pictures import Bitmap
from generator.writers.pdf.fonts import font
from generator.writers.pdf.pen import Mark, Op, Words

rl_config.useA85 = 0
_reportlabs_cmap = ttfonts.makeToUnicodeCMap


def _cmap(fontname: str, subset: list[int]) -> str:
    """ReportLab's own writes five hex digits for an emoji, where a PDF needs UTF-16."""
    return _reportlabs_cmap(fontname, [int.from_bytes(chr(code).encode("utf-16-be")) for code in subset])


ttfonts.makeToUnicodeCMap = _cmap

_DUPLEX = {"": "", "none": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_LABELS = {"arabic": "ARABIC", "roman": "ROMAN_LOWER"}


class Page(NamedTuple):
    stock: Stock
    ops: list[Op]
    numbering: str = ""  # set on a page where the folios begin again


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # ReportLab's own would name Helvetica, which is never embedded.
        self._preamble = ""


class _Codes(dict[int, str]):
    """The codes that ReportLab has given to letters in a font's first subset. Asking it each time is slow."""

    def __init__(self) -> None:
        self.letters: set[str] = set()
        self.subset = ""  # its name in the file

    def learn(self, text: str, codes: bytes) -> None:
        self.letters.update(text)
        self.update((ord(letter), escapePDF(bytes([code]))) for letter, code in zip(text, codes, strict=True))


class Press:
    def __init__(self, document: Element, bare: bool, pictures: Mapping[str, Bitmap]) -> None:
        self.bare, self.pictures = bare, pictures
        self.folios: dict[str, str] = {}
        self.images: dict[str, ImageReader] = {}
        self._file = BytesIO()
        self._shown: dict[Words, str] = {}
        self._codes = defaultdict[str, _Codes](_Codes)
        self._levels: list[int] = []
        self.canvas = _Canvas(self._file, invariant=1, pageCompression=1, lang=document.get("lang", "en"))
        self.pdf: Any = self.canvas._doc  # type: ignore[attr-defined]
        self._describe(document)

    def _describe(self, document: Element) -> None:
        canvas = self.canvas
        canvas.setTitle("" if self.bare else document.get("title", ""))
        canvas.setAuthor("" if self.bare else document.get("author", ""))
        canvas.setSubject("")
        canvas.setCreator("" if self.bare else "hyootrd")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex := _DUPLEX[choice(document, "duplex", _DUPLEX)]:
            canvas.setViewerPreference("Duplex", duplex)

    def folio_of(self, id: str) -> str:
        if id not in self.folios:
            raise Misprint(f"nothing has the id “{id}”", "mend the <pageref> that points to it", id)
        return self.folios[id]

    def bookmark(self, title: str, id: str, level: int) -> None:
        # An outline may not skip a level, though headings may.
        self._levels = [*(above for above in self._levels if above < level), level]
        self.canvas.addOutlineEntry(title, id, len(self._levels) - 1, closed=True)

    def page(self, page: Page) -> None:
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
        self.put(page.ops)
        canvas.showPage()

    def put(self, ops: Iterable[Op]) -> None:
        code: list[str] = []
        for op in ops:
            if type(op) is str:
                code.append(op)
            elif type(op) is tuple:
                code.append(self._shown.get(op) or self._show(op))
            else:
                self.canvas.addLiteral("\n".join(code))
                code.clear()
                cast(Mark, op).put(self)
        self.canvas.addLiteral("\n".join(code))

    def _show(self, words: Words) -> str:
        file, size, text = words
        codes = self._codes[file]
        if codes.subset and codes.letters.issuperset(text):
            code = f"{codes.subset} {size:.2f} Tf ({text.translate(codes)}) Tj ET"
        else:
            face = font(file)
            parts = face.splitString(text, self.pdf)
            shows = (
                f"{face.getSubsetInternalName(n, self.pdf)} {size:.2f} Tf ({escapePDF(part)}) Tj"
                for n, part in parts
            )
            code = " ".join([*shows, "ET"])
            if [subset for subset, _ in parts] == [0]:
                codes.learn(text, parts[0][1])
                codes.subset = face.getSubsetInternalName(0, self.pdf)
        if len(text) < 30:  # short texts come again; long ones would only fill the memory
            self._shown[words] = code
        return code

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()
