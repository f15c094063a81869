"""A document becomes pages, and the pages a PDF."""

from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PIL import Image
from reportlab.lib.sequencer import _format_i as roman  # type: ignore[attr-defined]

from generator.document.stock import Stock
from generator.document.style import Style, root_style
from generator.document.theme import FontFile, Theme
from generator.document.tree import choice, number
from generator.sources.pictures import Bitmap
from generator.writers.pdf.compositor import Compositor
from generator.writers.pdf.decks import impose
from generator.writers.pdf.fonts import font
from generator.writers.pdf.leaves import Leaf, Run, fitted
from generator.writers.pdf.lines import hyphenator
from generator.writers.pdf.marks import Anchor, Term
from generator.writers.pdf.pen import Op, Pen, inked, rectangle
from generator.writers.pdf.press import Page, Press


class Printed(NamedTuple):
    data: bytes
    pages: int


def write_pdf(
    document: Element,
    theme: Theme,
    stock: Stock,
    pictures: Mapping[str, Bitmap],
    set_ahead: Iterable[list[Op]] = (),
) -> Printed:
    if stock.bare:
        pictures = {src: _opaque(picture) for src, picture in pictures.items()}
    press = Press(document, stock.bare, pictures)
    binder = Binder(Compositor(document, pictures, iter(set_ahead)), stock, press.folios)
    pages: Iterator[Page] = binder.pages(document, root_style(theme).of(document))
    if document.find("section") is not None:
        pages = iter(list(pages))  # a page may point to a later one
    for page in pages:
        press.page(page)
    return Printed(press.finish(), binder.count)


def warm_up(fonts: Iterable[Path]) -> None:
    """Reads what most documents need, while there is nothing else to do."""
    for path in fonts:
        font(FontFile.at(path))
    hyphenator("en")


def _opaque(picture: Bitmap) -> Bitmap:
    """Laid on white, since a shop that wants a bare file takes no transparency."""
    image = Image.open(BytesIO(picture.data))
    if image.mode != "RGBA":
        return picture
    white, saved = Image.new("RGB", image.size, "white"), BytesIO()
    white.paste(image, mask=image)
    white.save(saved, "png", compress_level=1)
    return picture._replace(data=saved.getvalue())


class Binder:
    """Puts sections and decks in order, and numbers their pages."""

    def __init__(self, compositor: Compositor, stock: Stock, folios: dict[str, str]) -> None:
        self.compositor, self.stock, self.folios = compositor, stock, folios
        self.count = self.folio = 0
        self.numbering = "arabic"
        self.spellings: dict[str, str] = {}  # an entry keeps the capitals of its first mention
        self.mentioned: set[str] = set()  # the index's entries on the page before

    def pages(self, document: Element, style: Style) -> Iterator[Page]:
        for part in document:
            if choice(part, "start", ("next", "recto")) == "recto" and self.count % 2:
                self.count, self.folio = self.count + 1, self.folio + 1
                self.mentioned = set()
                yield Page(self.stock, [])
            for page in (self._deck if part.tag == "deck" else self._section)(part, style.of(part)):
                self.count += 1
                yield page
        if not self.count:
            self.count = 1
            yield Page(self.stock, [])

    def _deck(self, deck: Element, style: Style) -> Iterator[Page]:
        return impose(deck, style, self.stock, self.compositor)

    def _section(self, section: Element, style: Style) -> Iterator[Page]:
        stock = self.stock.turned() if choice(section, "turned", ("no", "yes")) == "yes" else self.stock
        numbering = choice(section, "folios", ("", "arabic", "roman"))
        if numbering:
            self.numbering, self.folio = numbering, 0
        self.compositor.footnotes = {}

        def lay(zoom: float) -> list[Leaf]:
            run = Run(section, style.changed(zoom=style.zoom * zoom), stock, self.compositor)
            return run.leaves(self.count + 1)

        for leaf in fitted(lay, int(number(section, "fit"))):
            self.folio += 1
            pen = Pen(roman(self.folio) if self.numbering == "roman" else str(self.folio))
            if style.background and not any(style.margin) and (bleed := max(stock.bleed)):
                whole = rectangle(-bleed, -bleed, stock.width + 2 * bleed, stock.height + 2 * bleed)
                pen.draw(inked(whole, fill=style.background), 0, 0)
            leaf.paint(pen)
            self._note(pen, stock)
            yield Page(stock, pen.ops, numbering)
            numbering = ""

    def _note(self, pen: Pen, stock: Stock) -> None:
        """Records which page each anchor and each of the index's terms fell on."""
        here = Anchor(f"page {self.count + 1}", stock.height)
        terms = (op.entry for op in pen.ops if isinstance(op, Term))
        if entries := dict.fromkeys(self.spellings.setdefault(term.casefold(), term) for term in terms):
            pen.ops.append(here)
        for entry in entries:
            places = self.compositor.terms.setdefault(entry, [])
            if entry in self.mentioned and pen.folio != "1":  # a range stays within one numbering
                folios, href = places.pop()
                places.append((f"{folios.partition('–')[0]}–{pen.folio}", href))
            else:
                places.append((pen.folio, f"#{here.id}"))
        self.mentioned = set(entries)
        self.folios.update((op.id, pen.folio) for op in pen.ops if isinstance(op, Anchor))
