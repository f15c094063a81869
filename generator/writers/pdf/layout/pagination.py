"""Running a section or a card on from page to page, with its frame, running head and footnotes."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.stock import Stock
from generator.document.style import Style
from generator.document.tree import RenderError, choice, plain_text
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.layout.blocks import ENDLESS, Anchor, Block, PageBreak, Placed
from generator.writers.pdf.layout.builder import BlockBuilder, Resources
from generator.writers.pdf.layout.footnotes import FootnoteArea
from generator.writers.pdf.layout.galleys import Galley, stack

_ZOOMS = (1.0, 0.93, 0.86, 0.8)
_SIDES = ("all", "left", "right", "continues")


class PageLayout(NamedTuple):
    """One page of a section, or one face of a card. Its fragments are placed from the bottom left corner."""

    element: Element
    style: Style
    frame: Rect
    children: list[Placed]


def paginate(
    element: Element, style: Style, stock: Stock, resources: Resources, most: int = 0, first_page: int = 1
) -> list[PageLayout]:
    """With a `most`, in the largest type that keeps to so many pages, or failing that to as few as can be."""
    trials: list[list[_TrialPage]] = []
    for zoom in _ZOOMS:
        paginator = Paginator(element, style.changed(zoom=style.zoom * zoom), stock, resources)
        trials.append(paginator.pages(first_page))
        if not most or len(trials[-1]) <= most:
            break
    return [PageLayout(element, page.style, page.frame, page.placed()) for page in min(trials, key=len)]


class _TrialPage(NamedTuple):
    """A page that may yet be thrown away, so nothing on it has grown to fill it."""

    style: Style
    frame: Rect
    area: Rect  # inside the frame's padding
    header: Galley
    body: Galley
    notes: Galley
    footer: Galley
    top: float  # of the body
    bottom: float

    def placed(self) -> list[Placed]:
        area, notes = self.area, self.notes
        return [
            *self.header.at(area.left, area.top),
            *self.body.grown(self.top - self.bottom - notes.height).at(area.left, self.top),
            *notes.at(area.left, self.bottom + notes.height),
            *self.footer.at(area.left, area.bottom + self.footer.height),
        ]


class Paginator:
    """Fills pages with a section, a card or a card's back, at one zoom."""

    def __init__(self, element: Element, style: Style, stock: Stock, resources: Resources) -> None:
        self.element, self.style, self.stock = element, style, stock
        self.builder = BlockBuilder(resources, style, {})
        self.running: dict[tuple[str, str], Element] = {}  # headers and footers, by tag and side
        self._built: dict[Element, Block] = {}  # only when first needed: few cards print their header
        body = []
        for child in element:
            if child.tag in ("header", "footer"):
                self.running[child.tag, choice(child, "on", _SIDES)] = child
            else:
                body.append(child)
        self.blocks = self.builder.blocks(element, body, style)
        if id := element.get("id"):
            for first in [block for block in self.blocks if not isinstance(block, PageBreak)][:1]:
                first.anchors += (Anchor(id),)

    def pages(self, first_page: int) -> list[_TrialPage]:
        """Pages run a line long, where that saves a last page with only a scrap on it."""
        pages = self._pages(first_page, 0)
        if self.style.scrap and len(pages) > 1 and pages[-1].body.height < self.style.scrap:
            return min(pages, self._pages(first_page, self.style.size * self.style.leading), key=len)
        return pages

    def _pages(self, first_page: int, longer: float) -> list[_TrialPage]:
        pages: list[_TrialPage] = []
        blocks, notes = self.blocks, list[Block]()
        for number in count(first_page):
            page = self._page(blocks, notes, "right" if number % 2 else "left", bool(pages), longer)
            pages.append(page)
            blocks, notes = page.body.rest, page.notes.rest
            if not (blocks or notes):
                break
            if not (page.body.placed or page.notes.placed):
                words = plain_text(self.element)[:40]
                message = f"part of the <{self.element.tag}> that begins “{words}” is too large for its page"
                hint = "shorten it, or choose a larger size or smaller type"
                raise RenderError(message, hint).at((blocks or notes)[0].element)
        return pages

    def _page(
        self, blocks: Sequence[Block], carried: list[Block], side: str, runs_on: bool, longer: float
    ) -> _TrialPage:
        style = self.style
        above, outer, below, inner = style.margin
        if style.mirror and side == "left":
            outer, inner = inner, outer
        frame = Rect(0, 0, self.stock.width, self.stock.height).inset(above, outer, below, inner)
        area = frame.inset(*style.padding)
        header = self._running("header", area.width, side) if runs_on else Galley([], [])
        footer = self._running("footer", area.width, side)
        top = area.top - (header.height + header.placed[0][2].block.after if header.placed else 0)
        gap = footer.placed[0][2].block.before if footer.placed else 0
        bottom = area.bottom + (footer.height + gap) - min(longer, gap)
        body, notes = stack(blocks, area.width, top - bottom, True), Galley([], [])
        if carried or body.notes:
            footnotes = FootnoteArea(self.element, style.inside("notes"), carried, area.width, top - bottom)
            body, notes = footnotes.share(blocks, body)
        if body.rest and ("footer", "continues") in self.running:
            footer = self._running("footer", area.width, "continues")
        return _TrialPage(style, frame, area, header, body, notes, footer, top, bottom)

    def _running(self, tag: str, width: float, side: str) -> Galley:
        element = self.running.get((tag, side), self.running.get((tag, "all")))
        if element is None:
            return Galley([], [])
        if element not in self._built:
            self._built[element] = self.builder.block(element, self.style.of(element))
        return stack([self._built[element]], width, ENDLESS)
