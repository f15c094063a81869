"""This module draws a book's barcode."""

from xml.etree.ElementTree import Element

from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
from reportlab.graphics.shapes import Rect

from generator.document.properties import INCH, MM, Length
from generator.document.stock import Stock
from generator.document.style import root_style
from generator.document.theme import Theme
from generator.writers.pdf.draw.operations import Page
from generator.writers.pdf.draw.paths import inked, rectangle
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.text import draw_label
from generator.writers.pdf.file.writer import PdfFile

_LABEL = Stock(2 * INCH, 1.2 * INCH, bare=True)
_BAR = 0.38 * MM  # This is 115% of the nominal width, which leaves the quiet zones clear.
_BARS = 95
# Where each digit's middle stands, counted in bars. The first digit stands to the left of them all.
_DIGITS = (-5, *(start + 3.5 for start in (*range(3, 45, 7), *range(50, 92, 7))))
_BLACK, _WHITE = (0, 0, 0), (1, 1, 1)


def write_barcode(ean: str, caption: str, theme: Theme) -> bytes:
    """Return a one-page PDF of an EAN-13 barcode under a caption, black on white, to lay on a cover."""
    pen, left, foot = Pen(), (_LABEL.width - _BARS * _BAR) / 2 + _BAR, 7
    style = root_style(theme).changed(font="sans", size=Length(8.5))
    style = style.changed(colour="none")  # This prints black, whatever the theme's ink.
    widget = Ean13BarcodeWidget(ean, barWidth=_BAR, barHeight=62, quiet=0, fontSize=6)
    shapes = widget.draw().contents  # type: ignore[no-untyped-call]
    bars = [shape for shape in shapes if isinstance(shape, Rect) and shape.fillColor]
    pen.draw(inked(rectangle(0, 0, _LABEL.width, _LABEL.height), fill=_WHITE), 0, 0)
    path = "".join(rectangle(bar.x, bar.y, bar.width, bar.height) for bar in bars)
    pen.draw(inked(path, fill=_BLACK), left, foot + 1)
    for digit, middle in zip(ean, _DIGITS, strict=True):
        draw_label(pen, (digit, style), left + middle * _BAR, foot + 2)
    draw_label(pen, (caption, style), _LABEL.width / 2, _LABEL.height - 9)
    file = PdfFile(Element("document"), _LABEL, {}, {}, theme.press)
    file.add_page(Page(_LABEL, pen.ops))
    return file.finish()
