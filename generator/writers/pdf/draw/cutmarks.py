"""This module draws what is printed around cards: marks to cut and fold by, and rulers to check the scale."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from generator.document.properties import MM
from generator.document.stock import EDGE
from generator.document.style import Style
from generator.writers.pdf.draw.fragments import draw_fragments
from generator.writers.pdf.draw.paths import inked, polyline
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.text import draw_label
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.layout.blocks import ENDLESS
from generator.writers.pdf.layout.figures import Ruler
from generator.writers.pdf.layout.galleys import stack
from generator.writers.pdf.layout.paging.card_grid import ARM, RULER_BAND, CardGrid


def cut_marks(pen: Pen, slots: Sequence[Rect], style: Style) -> None:
    """Draw a cross at every corner of every card, so that each cut leaves marks for the next."""
    corners = {
        (round(x, 2), round(y, 2)) for r in slots for x in (r.left, r.right) for y in (r.bottom, r.top)
    }
    path = "".join(
        polyline([(x - ARM, y), (x + ARM, y)]) + polyline([(x, y - ARM), (x, y + ARM)])
        for x, y in sorted(corners)
    )
    pen.draw(inked(path, style.line, style.line_colour), 0, 0)


def fold_mark(pen: Pen, x: float, height: float, style: Style) -> None:
    """Draw an upright dashed line to fold along."""
    pen.draw("[3 3] 0 d " + inked(polyline([(0, 0), (0, height)]), style.line, style.line_colour), x, 0)


def rulers(pen: Pen, grid: CardGrid, advice: str, style: Style) -> None:
    """Draw a metric and an inch ruler in the sheet's margin, with advice on printing between them."""
    paper = grid.paper
    origin = (paper.width - EDGE, paper.height / 2, 90) if grid.ruler_beside else (paper.width / 2, EDGE, 0)
    top = RULER_BAND - 0.6 * MM
    with pen.moved(*origin):
        draw_label(pen, ("Print at 100%, then check either scale.", style), 0, top - 0.5 * MM)
        draw_label(pen, (advice, style), 0, top - 2.9 * MM)
        for length, unit, left in (("5", "cm", -86 * MM), ("2", "in", 36 * MM)):
            ruler = Ruler(Element("ruler", length=length, unit=unit), style)
            draw_fragments(pen, stack([ruler], ruler.content_widths()[0], ENDLESS).placed, left, top)
