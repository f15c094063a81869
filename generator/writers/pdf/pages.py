"""This module is the way into the PDF writer. It turns a document into numbered pages, and those into a PDF."""

import pickle
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from reportlab.lib.sequencer import _format_i as roman  # type: ignore[attr-defined]

from generator.document.paging import Paging, Start
from generator.document.stock import Stock
from generator.document.style import Style, root_style
from generator.document.theme import FontFile, Theme
from generator.document.tree import RenderError, choice
from generator.pictures import Bitmap
from generator.writers.pdf.cards import back_of, fronts_of
from generator.writers.pdf.draw.decks import BACKS, Face, impose
from generator.writers.pdf.draw.operations import Destination, IndexTerm, Page
from generator.writers.pdf.draw.shared_sheets import SharedSheets
from generator.writers.pdf.file.writer import PdfFile
from generator.writers.pdf.inline.breaking import hyphenator
from generator.writers.pdf.inline.shaping import load_font
from generator.writers.pdf.layout.blocks import Anchor
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.section_pages import LoosePage, from_block, pages_of

__all__ = ["Face", "Printed", "set_cards", "set_sections", "warm_up", "write_excerpt", "write_pdf"]


class Printed(NamedTuple):
    """A finished PDF, with its number of pages and a record of where its parts fell."""

    data: bytes
    pages: int
    paging: Paging


def write_pdf(
    document: Element,
    theme: Theme,
    stock: Stock,
    pictures: Mapping[str, Bitmap],
    set_ahead: Iterable[Face] = (),
    sections: Iterable[bytes] = (),
) -> Printed:
    """Set a document and return it as a PDF.

    Other processes may have done part of the work. `set_ahead` gives the first cards of the first deck, from
    `set_cards`. `sections` gives the pages of the first sections, from `set_sections`.
    """
    set_sections = (pickle.loads(pages) if pages else None for pages in sections)
    sequence = PageSequence(Resources(document, pictures, {}), stock, iter(set_ahead), set_sections)
    file = PdfFile(document, stock, pictures, sequence.folios, theme.press)
    pages = sequence.pages(document, root_style(theme).of(document))
    # A section may point to a later page. A deck cannot, so its pages need not be kept.
    for page in pages if document.find("section") is None else list(pages):
        file.add_page(page)
    paging = Paging(sequence.starts, sequence.folios, sequence.first_pages)
    return Printed(file.finish(), sequence.count, paging)


def write_excerpt(
    document: Element,
    wanted: range,
    theme: Theme,
    stock: Stock,
    pictures: Mapping[str, Bitmap],
    earlier: Paging,
) -> bytes | None:
    """Return a PDF of only the `wanted` pages, taking those before them to be as in an `earlier` setting.

    Return None if the document no longer has the place to start from, or if the pages include the index.
    """
    start, resources = earlier.start_for(wanted), Resources(document, pictures, {})
    parts, style = document[start.part :], root_style(theme).of(document)
    set_ahead = []
    if parts and start.block:
        if (rest := from_block(parts[0], start.block)) is None:
            return None
        parts[0] = rest
        set_ahead.append(pages_of(rest, style.of(rest), stock, resources, start.pages_in_part))
    sequence = PageSequence(resources, stock, iter(()), iter(set_ahead))
    sequence.count, sequence.folio, sequence.numbering = start.pages, start.folio, start.numbering
    sequence.folios.update(earlier.folios)
    pages = list(islice(sequence.pages(parts, style), wanted.start - start.pages, wanted.stop - start.pages))
    reached = parts[: sequence.starts[-1].part + 1] if sequence.starts else []
    if not pages or any(part.find(".//index") is not None for part in reached):
        return None
    file = PdfFile(document, stock._replace(bare=True), pictures, sequence.folios, theme.press)
    for page in pages:
        file.add_page(page)
    return file.finish()


def set_cards(document: Element, theme: Theme, pictures: Mapping[str, Bitmap]) -> list[Face]:
    """Return the drawn fronts of a document's cards, as data that another process can pass to `write_pdf`."""
    style, resources = root_style(theme).of(document), Resources(document, pictures, {})
    return [face for deck in document.iterfind("deck") for face in fronts_of(deck, style.of(deck), resources)]


def set_sections(
    document: Element, chosen: Collection[Element], theme: Theme, stock: Stock, pictures: Mapping[str, Bitmap]
) -> list[bytes]:
    """Return the pickled pages of each `chosen` section, and empty bytes for each other part of the document.

    Another process can pass the result to `write_pdf`.
    """
    style, resources = root_style(theme).of(document), Resources(document, pictures, {})
    return [
        pickle.dumps(pages_of(part, style.of(part), stock, resources)) if part in chosen else b""
        for part in document
    ]


def warm_up(fonts: Iterable[Path], hyphens: bool) -> None:
    """Load these fonts, and the English hyphenation patterns if asked, before the first document needs them."""
    for path in fonts:
        load_font(FontFile.at(path))
    if hyphens:
        hyphenator("en")


class PageSequence:
    """The pages of one document. It sets sections and decks in order, and numbers their pages."""

    def __init__(
        self,
        resources: Resources,
        stock: Stock,
        set_ahead: Iterator[Face],
        set_sections: Iterator[list[LoosePage] | None],
    ) -> None:
        self.resources, self.stock, self.set_ahead = resources, stock, set_ahead
        self.set_sections = set_sections  # The pages of each section in turn, or None if it is yet to be set.
        self.count = self.folio = 0
        self.shared = SharedSheets()
        self.numbering = "arabic"
        self.starts: list[Start] = []
        self.folios: dict[str, str] = {}  # The page number of each id.
        self.first_pages: dict[str, int] = {}  # The page of each id, counted from 0.
        self.spellings: dict[str, str] = {}  # An entry keeps the capitals of its first mention.
        self.mentioned: set[str] = set()  # The index's entries that the page before mentions.

    def pages(self, parts: Iterable[Element], style: Style) -> Iterator[Page]:
        """Yield the pages of these sections and decks, with blanks before any that starts on the right."""
        for place, part in enumerate(parts):
            self.starts.append(Start(self.count, self.folio, self.numbering, place))
            if choice(part, "start", ("next", "recto")) == "recto" and self.count % 2:
                self.count, self.folio = self.count + 1, self.folio + 1
                self.mentioned = set()
                yield Page(self.stock, [])
            try:
                for page in (self._deck if part.tag == "deck" else self._section)(part, style.of(part)):
                    self.count += 1
                    yield page
            except RenderError as error:
                raise error.at(part) from None
        if not self.count:
            self.count = 1
            yield Page(self.stock, [])

    def _deck(self, deck: Element, style: Style) -> Iterator[Page]:
        back = [] if choice(deck, "backs", BACKS) == "none" else back_of(deck, style, self.resources)
        fronts = chain(self.set_ahead, fronts_of(deck, style, self.resources))
        return impose(
            deck, style, self.stock, fronts, back, f"deck{list(self.resources.document).index(deck)}"
        )

    def _section(self, section: Element, style: Style) -> Iterator[Page]:
        numbering = choice(section, "folios", ("", "arabic", "roman"))
        if numbering:
            self.numbering, self.folio = numbering, 0
        loose_pages = next(self.set_sections, None) or pages_of(section, style, self.stock, self.resources)
        for before, loose in enumerate(loose_pages):
            if loose.opening:
                part = self.starts[-1].part
                self.starts.append(Start(self.count, self.folio, self.numbering, part, loose.opening, before))
            if loose.slip and self.shared.add_to_earlier_sheet(section.attrib["share"], loose.slip):
                continue
            self.folio += 1
            folio = roman(self.folio) if self.numbering == "roman" else str(self.folio)
            page = Page(loose.stock, loose.left if self.count % 2 else loose.right, numbering, folio)
            if loose.slip:
                page = page._replace(ops=[])
                self.shared.start_sheet(section.attrib["share"], loose.slip, page)
            self._record_terms(page)
            for id in [op.anchor.id for op in page.ops if type(op) is Destination]:
                self.folios[id], self.first_pages[id] = folio, self.count
            yield page
            numbering = ""

    def _record_terms(self, page: Page) -> None:
        """Add this page to the index, under each term that it mentions."""
        here = Anchor(f"page {self.count + 1}")
        terms = (op.entry for op in page.ops if type(op) is IndexTerm)
        if entries := dict.fromkeys(self.spellings.setdefault(term.casefold(), term) for term in terms):
            page.ops.append(Destination(here, page.stock.height))
        for entry in entries:
            places = self.resources.terms.setdefault(entry, [])
            if entry in self.mentioned and page.folio != "1":  # A range stays within one numbering.
                folios, href = places.pop()
                places.append((f"{folios.partition('–')[0]}–{page.folio}", href))
            else:
                places.append((page.folio, f"#{here.id}"))
        self.mentioned = set(entries)
