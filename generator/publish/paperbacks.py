"""The guide for a print-on-demand shop: an interior, a cover cut to its thickness, and cards if it prints them."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from pypdf import PdfWriter

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.build.pipeline import build
from generator.document.press import Press
from generator.document.properties import INCH, MM
from generator.document.stock import PAPERS, Stock
from generator.document.style import SMALLEST_TEXT
from generator.document.theme import Theme, overlay
from generator.model.settings import BookDetails
from generator.problems import Place, Problem
from generator.publish.book_editions import TRIM_NAMES
from generator.publish.edition import FOLDER, Edition, EditionFiles, Publisher
from generator.publish.preflight import check_cards, check_cover, check_interior
from generator.publish.preflight.rejections import Fault
from generator.publish.shops import Shop
from generator.text.isbn import isbn13
from generator.text.phrases import counted, quoted
from generator.writers import imposition, pdfx

_FOLD = INCH / 16  # how far a fold may wander, so lettering keeps this clear of each
_LARGEST_LETTERING = 18


class _Checked(NamedTuple):
    data: bytes
    note: str
    faults: list[Fault]


def paperback(publisher: Publisher, name: str, shop: Shop) -> Edition:
    book = publisher.composer.campaign.settings.book
    chosen = publisher.interior or book.interior

    def printed_in(interior: str) -> _Paperback:
        return _Paperback(
            publisher, f"{FOLDER}/{name}", shop.selling(publisher.trim, interior), book, interior
        )

    def finish(text: Made, *others: Made) -> EditionFiles:
        """Left to choose, we take premium colour where the shop binds so thin a book in no other."""
        pages, premium = shop.bound(text.pages), printed_in("premium-colour")
        too_thin = not chosen and premium.shop.fewest_pages <= pages < usual.shop.fewest_pages
        return (premium if too_thin else usual).finish(text, *others)

    usual = printed_in(chosen or "colour")
    about = f"A paperback's interior and cover for {shop.name}"
    if shop.cards:
        about += f", and the GM's deck for {shop.cards.name}"
    return Edition(about, usual.orders(), finish)


@dataclass
class _Paperback:
    publisher: Publisher
    folder: str
    shop: Shop
    book: BookDetails
    interior: str

    def orders(self) -> list[Order]:
        shop, trim = self.shop, self.publisher.trim
        jacket = shop.stock(PAPERS[trim])._replace(bleed=(shop.bleed * INCH,) * 4)
        orders = [self._interior_order(0), self._order("cover", "cover", jacket, trim=trim)]
        if shop.cards:
            deck = self._order("cards", "deck", shop.stock(PAPERS[trim]))
            orders.append(deck._replace(aid=deck.aid._replace(cards=True)))
        return orders

    def finish(self, text: Made, covers: Made, deck: Made | None = None) -> EditionFiles:
        pages, interior = self._interior(text)
        parts = {"interior": interior, "cover": self._cover(covers, pages)}
        if deck and deck.files:
            parts["cards"] = self._cards(deck)
        checked = {self._path(part): it for part, it in parts.items()}
        return EditionFiles(
            {path: it.data for path, it in checked.items()},
            {path: f"{it.note}; preflight: {self._verdict(it.faults)}" for path, it in checked.items()},
            tuple(_warning(path, fault) for path, it in checked.items() for fault in it.faults),
        )

    def _path(self, part: str) -> str:
        return f"{self.folder}/{part}.pdf"

    def _theme(self, template: str, press: Press | None = None) -> Theme:
        theme = self.publisher.composer.theme_for(self.publisher.aid(template))
        return replace(theme, press=press or self.shop.press())

    def _order(
        self, part: str, template: str, stock: Stock, press: Press | None = None, **context: object
    ) -> Order:
        aid = self.publisher.aid(template)
        return Order(self._path(part), aid, context, stock=stock, theme=self._theme(template, press))

    def _interior_order(self, pages: int) -> Order:
        trim, press = self.publisher.trim, self.shop.press(pages, self.interior == "black-and-white")
        stock = self.shop.stock(PAPERS[trim])
        return self._order("interior", "guide", stock, press, trim=trim, binding="perfect")

    def _made(self, order: Order) -> Made:
        return build(self.publisher.composer, [order], self.publisher.pool)[order.path]

    def _saved(self, writer: PdfWriter, title: str) -> bytes:
        if self.shop.pdfx:
            return pdfx.saved_as_pdfx(writer, title)
        if self.shop.bare:
            writer.metadata = None
        return imposition.saved(writer)

    def _interior(self, text: Made, set_for: int = 0) -> tuple[int, _Checked]:
        """A thick book needs a wider gutter, and its thickness is known only once it has been set."""
        shop = self.shop
        pages = shop.bound(text.pages)
        data = self._saved(imposition.padded(text.files[self._path("interior")], pages), self.book.title)
        faults = check_interior(data, shop, self.interior == "black-and-white")
        if shop.gutter(pages) > shop.gutter(set_for) and any(fault.in_gutter for fault in faults):
            return self._interior(self._made(self._interior_order(pages)), pages)
        note = (
            f"{pages} pages, {TRIM_NAMES[self.publisher.trim]} with bleed, {self.interior.replace('-', ' ')}"
        )
        return pages, _Checked(data, note, faults)

    def _cover(self, covers: Made, pages: int) -> _Checked:
        shop, (inches, faults) = self.shop, self._thickness(pages)
        spine = self._spine(pages, inches * INCH)
        if covers.pages != 2 or spine.pages != 1:
            message = "the words of `book:` do not fit on the cover"
            raise Place("content/campaign.yaml").refusal(message, "shorten the blurb or the titles")
        note = f"spine {inches:.3f} in ({inches * INCH / MM:.1f} mm)"
        barcode = None if shop.adds_barcode else self._barcode()
        if not shop.adds_barcode:
            note += ", with its barcode" if barcode else ", no barcode without an ISBN"
            if self.book.isbn and not barcode:
                message = f"there is no barcode, as {quoted(self.book.isbn)} is not a sound ISBN"
                faults.append(Fault("", message, "check each digit of `isbn:` in campaign.yaml"))
        sides, strip = covers.files[self._path("cover")], spine.files[self._path("spine")]
        data = self._saved(imposition.wrap_around(sides, strip, barcode, shop.margin * INCH), self.book.title)
        return _Checked(data, note, faults + check_cover(data, shop, inches))

    def _thickness(self, pages: int) -> tuple[float, list[Fault]]:
        shop, given = self.shop, self.book.spine
        if not shop.spine_from_template:
            return shop.spine(pages), []
        if given and given.pages == pages:
            return given.width * MM / INCH, []
        cause = f"`spine:` is for {given.pages} pages" if given else f"{shop.name} publishes no formula"
        hint = (
            f"get its cover template for {pages} pages, and put that spine's width under `book:` in "
            f"campaign.yaml, as `spine: {{pages: {pages}, width: …in}}`"
        )
        return shop.spine(pages), [Fault("", f"the spine's width is a guess, as {cause}", hint)]

    def _spine(self, pages: int, thickness: float) -> Made:
        shop, trim = self.shop, self.publisher.trim
        size, bleed = min(thickness - 2 * _FOLD, _LARGEST_LETTERING), shop.bleed * INCH
        lettered = pages >= shop.spine_text_from and size >= max(SMALLEST_TEXT, shop.smallest_type)
        stock = shop.stock(Stock(PAPERS[trim].height, thickness))._replace(bleed=(0, bleed, 0, bleed))
        order = self._order("spine", "spine", stock, trim=trim, lettered=lettered)
        lettering = f"styles: {{.spine-text: {{size: {max(size, 1):.2f}}}}}"
        return self._made(order._replace(theme=overlay(self._theme("spine"), lettering, order.aid.place)))

    def _barcode(self) -> bytes | None:
        if not (ean := isbn13(self.book.isbn)):
            return None
        from generator.writers.pdf.barcode import write_barcode

        hyphenated = re.search(r"97[89](-\d+){4}", self.book.isbn)  # where they go depends on the publisher
        return write_barcode(ean, f"ISBN {hyphenated[0] if hyphenated else ean}", self._theme("cover"))

    def _cards(self, deck: Made) -> _Checked:
        data = self._saved(imposition.padded(deck.files[self._path("cards")]), "Encounter cards")
        note = f"For the GM only: {counted(deck.pages // 2, 'card')} with bleed, back then face"
        return _Checked(data, note, check_cards(data, self.shop))

    def _verdict(self, faults: list[Fault]) -> str:
        if faults:
            return "not ready, see below"
        return "no faults" + " (no shop or PDF/X validator has seen it)" * self.shop.pdfx


def _warning(path: str, fault: Fault) -> Problem:
    message = f"{fault.where}: {fault.message}" if fault.where else fault.message
    return Place(path).problem(message, fault.hint, warning=True)
