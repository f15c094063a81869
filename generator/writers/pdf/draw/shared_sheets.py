"""Small sections that share a sheet of paper, one above another, with a line to cut along between them."""

from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.stock import EDGE, Stock
from generator.document.style import Style
from generator.writers.pdf.draw.operations import Op, Page, Transform
from generator.writers.pdf.draw.paths import inked, polyline
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.layout.paging.pagination import Paginator

_TALLEST = 0.7  # of a page. A taller section would leave no useful room, so it keeps the whole page.
_SLACK = 0.5  # points, so that rounding never pushes the last line off a slip
_MARK = 9  # the length of the solid marks at the ends of a cut line


def slip_stock(section: Element, style: Style, stock: Stock, resources: Resources) -> Stock:
    """Return paper that is only as tall as the section needs, if it is small and may share a sheet.

    Any other section gets `stock` itself. So does every section of a file that may be printed two-sided.
    """
    if not section.get("share") or resources.document.get("duplex") != "none":
        return stock
    first, *others = Paginator(section, style, stock, resources).pages()
    height = stock.height - (first.room - first.body.height - first.notes.height) + _SLACK
    return stock if others or height > _TALLEST * stock.height else stock._replace(height=height)


class Slip(NamedTuple):
    """A small section, drawn on paper of its own height."""

    ops: list[Op]
    height: float
    top_margin: float
    bottom_margin: float
    cut_line: str  # drawn along the slip's foot


def slip_of(ops: list[Op], stock: Stock, style: Style) -> Slip:
    """Return the slip for a section that was drawn on paper from `slip_stock`."""
    top, _, bottom, _ = style.margin
    return Slip(ops, stock.height, top, bottom, _cut_line(bottom / 2, stock.width, style.inside("cut")))


@dataclass
class _Sheet:
    """A page that holds slips, and how far down they reach."""

    page: Page
    floor: float  # the height above the sheet's foot at which its lowest slip ends
    margin: float  # that slip's bottom margin


@dataclass
class SharedSheets:
    """The sheets that hold slips so far, by their sections' `share` attribute."""

    _sheets: dict[str, list[_Sheet]] = field(default_factory=dict)

    def add_to_earlier_sheet(self, share: str, slip: Slip) -> bool:
        """Put the slip on the first sheet of its kind that has room, and return whether there was one."""
        for sheet in self._sheets.get(share, []):
            # Neighbours share the margin between them, since only the paper's edge needs a whole one.
            top = sheet.floor + min(sheet.margin, slip.top_margin)
            if top >= slip.height:
                _place(sheet, slip, top)
                return True
        return False

    def start_sheet(self, share: str, slip: Slip, page: Page) -> None:
        """Put the slip at the top of an empty page, which later slips may join."""
        sheet = _Sheet(page, page.stock.height, 0)
        self._sheets.setdefault(share, []).append(sheet)
        _place(sheet, slip, page.stock.height)


def _place(sheet: _Sheet, slip: Slip, top: float) -> None:
    """Draw a slip on a sheet with its top at this height, and a cut line under it."""
    sheet.floor, sheet.margin = top - slip.height, slip.bottom_margin
    cut_line = [slip.cut_line] if sheet.floor > EDGE else []  # a sliver at the foot is not worth cutting off
    sheet.page.ops.extend([Transform((1, 0, 0, 1, 0, sheet.floor)), *slip.ops, *cut_line, Transform()])


def _cut_line(y: float, width: float, style: Style) -> str:
    """Return the drawing of a dashed line across the sheet, with a solid mark at each end."""
    left, right = EDGE + style.line, width - EDGE - style.line
    marks = "".join(polyline([(x, y - _MARK / 3), (x, y + _MARK / 3)]) for x in (left, right))
    marks += polyline([(left, y), (left + _MARK, y)]) + polyline([(right - _MARK, y), (right, y)])
    dashes = inked(polyline([(left + _MARK, y), (right - _MARK, y)]), style.line, style.line_colour)
    return f"q {inked(marks, style.line, style.line_colour)} [3 4] 0 d {dashes} Q"
