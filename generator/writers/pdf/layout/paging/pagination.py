"""This module runs a section or a card on from page to page, with its frame, running head and footnotes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.abridging import versions
from generator.document.interruption import stop_if_unwanted
from generator.document.properties import Length
from generator.document.stock import Stock
from generator.document.style import Style
from generator.document.tree import RenderError, choice, plain_text
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.layout.blocks import ENDLESS, Anchor, Block, PageBreak, PlacedFragment
from generator.writers.pdf.layout.boxes import Fill
from generator.writers.pdf.layout.builder import BlockBuilder, Resources
from generator.writers.pdf.layout.galleys import Galley, stack
from generator.writers.pdf.layout.paging.endings import (
    FilledPage,
    Setting,
    lone_box,
    well_ended,
    with_text_last,
)
from generator.writers.pdf.layout.paging.footnotes import FootnoteArea
from generator.writers.pdf.layout.paging.spreads import page_keeping_spreads

_ZOOMS = (1.0, 0.93, 0.86, 0.8)
_SIDES = ("all", "left", "right", "continues")


class PageLayout(NamedTuple):
    """One page of a section, or one face of a card. Its fragments are placed from the bottom left corner."""

    element: Element
    style: Style
    frame: Rect
    children: list[PlacedFragment]


def paginate(
    element: Element, style: Style, stock: Stock, resources: Resources, most: int = 0
) -> list[PageLayout]:
    """Return the laid-out pages of a section or a card.

    The first is a right-hand page. `most` is as in `fitted`.
    """
    paginator, pages = fitted(element, style, stock, resources, most)
    return [
        paginator.placed(page, "left" if count % 2 else "right", count > 0)
        for count, page in enumerate(pages)
    ]


def fitted(
    element: Element, style: Style, stock: Stock, resources: Resources, most: int = 0, pages_before: int = 0
) -> tuple["Paginator", list[FilledPage]]:
    """Fill pages with a section or a card, and return them with the paginator that filled them.

    With a `most`, the type is the largest that keeps to so many pages, or failing that to as few as can be.
    Boxes drop out only when the smallest type is not enough.
    """
    trials: list[tuple[Paginator, list[FilledPage]]] = []
    for version, zoom in ((version, zoom) for version in versions(element) for zoom in _ZOOMS):
        paginator = Paginator(version, style.changed(zoom=style.zoom * zoom), stock, resources, pages_before)
        trials.append((paginator, paginator.pages()))
        if not most or len(trials[-1][1]) <= most:
            break
    return min(trials, key=lambda trial: len(trial[1]))


class Paginator:
    """A section, a card or a card's back, ready to fill pages at one zoom."""

    def __init__(
        self, element: Element, style: Style, stock: Stock, resources: Resources, pages_before: int = 0
    ) -> None:
        self.element, self.style, self.stock = element, style, stock
        self.pages_before = pages_before  # So many of the section's pages are not being set.
        self.area = self.frame("right").inset(*style.padding)
        self.builder = BlockBuilder(resources, style, {})
        self.running: dict[tuple[str, str], Element] = {}  # The headers and footers, by tag and side.
        self._stacked: dict[Element, Galley] = {}  # Each is laid out when needed. Few cards print a header.
        body = []
        for child in element:
            if child.tag in ("header", "footer"):
                self.running[child.tag, choice(child, "on", _SIDES)] = child
            else:
                body.append(child)
        footer, self.footer_gap = self._reserved("footer")
        self.first_room = self.area.height - footer - self.footer_gap
        self.builder.column_height = self._room(runs_on=element.tag == "section")
        self.blocks = self.builder.blocks(element, body, style)
        if id := element.get("id"):
            for first in [block for block in self.blocks if not isinstance(block, PageBreak)][:1]:
                first.anchors += (Anchor(id),)

    def pages(self) -> list[FilledPage]:
        """Return the filled pages. If the style has a `scrap`, choose a setting whose last page holds enough."""
        if not (self.style.scrap and self.blocks):
            return self._fill(Setting())
        pages = well_ended(self._fill, self.style, self.blocks[0].style)
        if box := lone_box(pages):
            self.blocks = [with_text_last(block, box) for block in self.blocks]
            pages = well_ended(self._fill, self.style, self.blocks[0].style)
        return pages

    def openings(self, pages: Sequence[FilledPage]) -> list[str]:
        """Return, for each page, the id of the block from which it could be set again alone, or an empty string.

        That block must begin the page whole, with nothing held over from the page before. No page can be set
        alone if the section numbers footnotes, or is adjusted as a whole to end well.
        """
        openings = [""] * len(pages)
        if not (self.style.scrap or self.builder.footnotes):
            for count, before in enumerate(pages[:-1], 1):
                if (rest := before.body.rest) and rest == self.blocks[-len(rest) :]:
                    openings[count] = rest[0].element.get("id", "")
        return openings

    def blank(self, side: str) -> PageLayout:
        """Return a page that has only its frame."""
        return PageLayout(self.element, self.style, self.frame(side), [])

    def placed(self, page: FilledPage, side: str, runs_on: bool) -> PageLayout:
        """Return a whole page for one side of a spread. `runs_on` is true for every page but the first."""
        layout = self.blank(side)
        area = layout.frame.inset(*self.style.padding)
        head, foot = self.head_and_foot(page, area, side, runs_on)
        layout.children.extend([*head, *self.body(page, area, runs_on), *foot])
        return layout

    def body(self, page: FilledPage, area: Rect, runs_on: bool) -> list[PlacedFragment]:
        """Return a page's placed text and footnotes, with any spare height given to blocks that grow."""
        body, notes, room = page.body, page.notes, page.room
        top = area.top - (self.first_room - self._room(runs_on))
        if self.style.grow and body.rest and not body.rest[0].is_continuation:
            body = self._with_closing_fill(body)
        return body.grown(room - notes.height).at(area.left, top) + notes.at(
            area.left, top - room + notes.height
        )

    def head_and_foot(
        self, page: FilledPage, area: Rect, side: str, runs_on: bool
    ) -> tuple[list[PlacedFragment], list[PlacedFragment]]:
        """Return the placed header and footer of a page. The first page has no header."""
        continues = page.body.rest and ("footer", "continues") in self.running
        footer = self._running("footer", "continues" if continues else side)
        head = self._running("header", side).at(area.left, area.top) if runs_on else []
        return head, footer.at(area.left, area.bottom + footer.height)

    def _with_closing_fill(self, body: Galley) -> Galley:
        """Return the page's text followed by the section's last block, if that is a <fill>.

        In a section that grows, this rules the foot of every page that ends between two blocks.
        """
        last = self.blocks[-1]
        fill = last.layout(self.area.width, 0) if isinstance(last, Fill) else None
        return Galley([*body.placed, (0, -body.height, fill)], []) if fill else body

    def _fill(self, setting: Setting) -> list[FilledPage]:
        """Fill pages until nothing is left, with the adjustments of one `setting`."""
        pages, blocks, notes = list(setting.kept), self.blocks, list[Block]()
        if setting.deeper:
            style = blocks[0].style
            height = Length((style.height + setting.deeper) / style.zoom)
            blocks = [blocks[0].changed(style=style.changed(height=height)), *blocks[1:]]
        shorter = setting.shorter
        while True:
            if pages:
                blocks, notes = pages[-1].body.rest, pages[-1].notes.rest
                if not (blocks or notes):
                    return pages
            stop_if_unwanted()
            number = self.pages_before + len(pages) + 1
            room = self._room(runs_on=number > 1) + min(setting.longer, self.footer_gap)
            fill_page = partial(self._page, carried=notes, room=room - shorter, force=not shorter)
            page = page_keeping_spreads(fill_page, blocks, number, self.area.width, self._later_room)
            if (
                page.body.placed
                or page.notes.placed
                or page.is_skipped
                or not (page.body.rest or page.notes.rest)
            ):
                pages.append(page._replace(room=room))
            elif not shorter:
                words = plain_text(self.element)[:40]
                message = f"part of the <{self.element.tag}> that begins “{words}” is too large for its page"
                hint = "shorten it, or choose a larger size or smaller type"
                raise RenderError(message, hint).at((page.body.rest or page.notes.rest)[0].element)
            shorter = 0

    def _page(self, blocks: Sequence[Block], carried: list[Block], room: float, force: bool) -> FilledPage:
        """Fill one page with text, its footnotes, and the notes `carried` from the page before."""
        body, notes = stack(blocks, self.area.width, room, force), Galley([], [])
        if carried or body.notes:
            footnotes = FootnoteArea(self.element, self.style.inside("notes"), carried, self.area.width, room)
            body, notes = footnotes.share(blocks, body)
        return FilledPage(body, notes, room)

    def frame(self, side: str) -> Rect:
        """Return the part of the paper that lies inside the margins, on the left or the right side."""
        above, outer, below, inner = self.style.margin
        if self.style.mirror and side == "left":
            outer, inner = inner, outer
        return Rect(0, 0, self.stock.width, self.stock.height).inset(above, outer, below, inner)

    def _later_room(self) -> float:
        """Return the height for text on every page but the first."""
        return self._room(runs_on=True)

    def _room(self, runs_on: bool) -> float:
        return self.first_room - sum(self._reserved("header")) if runs_on else self.first_room

    def _reserved(self, tag: str) -> tuple[float, float]:
        """Return the greatest height of the header or footer, and its gap from the text."""
        reserved = 0.0, 0.0
        for galley in self._running(tag, "left"), self._running(tag, "right"):
            for _, _, fragment in galley.placed:
                gap = fragment.block.after if tag == "header" else fragment.block.before
                reserved = max(reserved, (galley.height, gap))
        return reserved

    def _running(self, tag: str, side: str) -> Galley:
        """Return the laid-out header or footer of one side. It is empty if there is none."""
        element = self.running.get((tag, side), self.running.get((tag, "all")))
        if element is None:
            return Galley([], [])
        if element not in self._stacked:
            block = self.builder.block(element, self.style.of(element))
            self._stacked[element] = stack([block], self.area.width, ENDLESS)
        return self._stacked[element]
