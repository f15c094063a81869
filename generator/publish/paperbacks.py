"""A book for a print-on-demand shop: its interior, a cover cut to its thickness, and perhaps its cards."""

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
from generator.document.theme import overlay
from generator.model.settings import BookDetails
from generator.problems import Place, Problem
from generator.publish.book_editions import TRIM_NAMES
from generator.publish.deck_editions import order_deck
from generator.publish.edition import Edition, EditionFiles, Publisher, marked_for_gm
from generator.publish.preflight import check_cards, check_cover, check_interior
from generator.publish.preflight.rejections import Fault
from generator.publish.shops import Shop
from generator.text.isbn import isbn13
from generator.text.phrases import counted, quoted
from generator.text.remedies import Remedy
from generator.writers import imposition, pdfx

_FOLD = INCH / 16  # how far a fold may wander, so the spine's lettering keeps this clear of each
_LARGEST_LETTERING = 18


class _CheckedFile(NamedTuple):
    """A finished PDF, with what to tell the user about it and what the preflight found."""

    data: bytes
    note: str
    faults: list[Fault]


def paperback(publisher: Publisher, name: str, shop: Shop) -> Edition:
    """Describe the edition for one print shop.

    If the user chose no interior, it is colour. But a book that is too thin for the shop's standard
    colour gets premium colour, where the shop binds thinner books in that.
    """

    def printed_in(interior: str) -> _Paperback:
        return _Paperback(publisher, name, shop.selling(publisher.trim, interior), interior)

    usual, premium = printed_in(publisher.interior or "colour"), printed_in("premium-colour")

    def finish(text: Made, *others: Made) -> EditionFiles:
        premium_binds_thinner = premium.shop.fewest_pages < usual.shop.fewest_pages
        if not publisher.interior and usual.shop.is_too_thin(text.pages) and premium_binds_thinner:
            return premium.finish(text, *others)
        return usual.finish(text, *others)

    about = f"A paperback's interior and cover for {shop.name}"
    if shop.cards:
        about += f", and the GM's deck for {shop.cards.name}"
    return Edition(about, usual.orders(), finish, publisher.book.gm)


@dataclass
class _Paperback:
    """The making of one shop's files, with one kind of interior."""

    publisher: Publisher
    name: str  # of the edition, and of its folder
    shop: Shop
    interior: str

    def orders(self) -> list[Order]:
        """Order the interior, the two covers and any deck. The spine must wait for the count of pages."""
        shop, trim = self.shop, self.publisher.trim
        stock = shop.stock(PAPERS[trim])
        jacket = stock._replace(bleed=(shop.bleed * INCH,) * 4)
        covers = self.publisher.order(f"{self.name}/cover.pdf", "cover", trim=trim)
        orders = [self._interior_order(0), self._for_press(covers, jacket)]
        if shop.cards:
            orders.append(self._for_press(order_deck(self.publisher, f"{self.name}/cards.pdf"), stock))
        return orders

    def finish(self, text: Made, covers: Made, deck: Made | None = None) -> EditionFiles:
        """Turn what the orders made into the shop's files, and check each against the shop's rules."""
        pages, interior = self._interior(text)
        parts = {"interior": interior, "cover": self._cover(covers, pages)}
        if deck and deck.files:
            parts["cards"] = self._cards(deck)
        checked = {self._path(part): file for part, file in parts.items()}
        return EditionFiles(
            {path: file.data for path, file in checked.items()},
            {path: f"{file.note}; preflight: {self._verdict(file.faults)}" for path, file in checked.items()},
            tuple(_warning(path, fault) for path, file in checked.items() for fault in file.faults),
        )

    @property
    def _details(self) -> BookDetails:
        return self.publisher.book.details

    def _path(self, part: str) -> str:
        return f"{self.publisher.book.folder}/{self.name}/{part}.pdf"

    def _for_press(self, order: Order, stock: Stock, press: Press | None = None) -> Order:
        """Give an order the shop's paper, and a theme that obeys the shop's press."""
        theme = self.publisher.composer.theme_for(order.aid)
        return order._replace(stock=stock, theme=replace(theme, press=press or self.shop.press()))

    def _interior_order(self, pages: int) -> Order:
        """Order the interior, with the inner margin that the shop asks of a book of so many pages."""
        trim, press = self.publisher.trim, self.shop.press(pages, self.interior == "black-and-white")
        order = self.publisher.order_text(f"{self.name}/interior.pdf", trim=trim, binding="perfect")
        return self._for_press(order, self.shop.stock(PAPERS[trim]), press)

    def _make(self, order: Order) -> Made:
        return build(self.publisher.composer, [order], self.publisher.pool)[order.path]

    def _save(self, writer: PdfWriter, title: str) -> bytes:
        """Write a PDF out in the form that the shop wants: as PDF/X, without metadata, or as it is."""
        if self.shop.pdfx:
            return pdfx.saved_as_pdfx(writer, title)
        if self.shop.bare:
            writer.metadata = None
        return imposition.saved(writer)

    def _interior(self, text: Made, set_for: int = 0) -> tuple[int, _CheckedFile]:
        """Add the binder's blank pages and check the interior. Return its count of pages, and the file.

        A thick book needs a wider inner margin, and its thickness is known only once it has been set. So
        it is set again if its text lies too near the spine. `set_for` is the count that it was set for.
        """
        shop = self.shop
        pages = shop.bound(text.pages)
        data = self._save(imposition.padded(text.files[self._path("interior")], pages), self._details.title)
        faults = check_interior(data, shop, self.interior == "black-and-white")
        if shop.gutter(pages) > shop.gutter(set_for) and any(fault.in_gutter for fault in faults):
            return self._interior(self._make(self._interior_order(pages)), pages)
        trim, ink = TRIM_NAMES[self.publisher.trim], self.interior.replace("-", " ")
        return pages, _CheckedFile(data, f"{pages} pages, {trim} with bleed, {ink}", faults)

    def _cover(self, covers: Made, pages: int) -> _CheckedFile:
        """Join the back, the spine and the front into one sheet, and check it."""
        shop, isbn = self.shop, self._details.isbn
        inches, faults = self._thickness(pages)
        spine = self._spine(pages, inches * INCH)
        if covers.pages != 2 or spine.pages != 1:
            message = "the words of `book:` do not fit on the cover"
            raise self.publisher.book.details_place.refusal(message, "shorten the blurb or the titles")
        note = f"spine {inches:.3f} in ({inches * INCH / MM:.1f} mm)"
        barcode = None if shop.adds_barcode else self._barcode()
        if not shop.adds_barcode:
            note += ", with its barcode" if barcode else ", no barcode without an ISBN"
            if isbn and not barcode:
                message = f"there is no barcode, as {quoted(isbn)} is not a sound ISBN"
                faults.append(Fault("", message, f"check each digit of `isbn:` in {self._details_file}"))
        sides, strip = covers.files[self._path("cover")], spine.files[self._path("spine")]
        sheet = imposition.wrap_around(sides, strip, barcode, shop.margin * INCH)
        data = self._save(sheet, self._details.title)
        return _CheckedFile(data, note, faults + check_cover(data, shop, inches))

    @property
    def _details_file(self) -> str:
        return self.publisher.book.details_place.file.rpartition("/")[2]

    def _thickness(self, pages: int) -> tuple[float, list[Fault]]:
        """Return the spine's width in inches, with a fault if that width is only a guess."""
        shop, given = self.shop, self._details.spine
        if not shop.spine_from_template:
            return shop.spine(pages), []
        if given and given.pages == pages:
            return given.width * MM / INCH, []
        cause = f"`spine:` is for {given.pages} pages" if given else f"{shop.name} publishes no formula"
        where = Remedy(
            f"under `book:` in {self._details_file}, as `spine: {{pages: {pages}, width: …in}}`",
            in_app="in the book's Spine boxes, with that number of pages",
        )
        hint = where.within(f"get its cover template for {pages} pages, and put that spine's width ")
        return shop.spine(pages), [Fault("", f"the spine's width is a guess, as {cause}", hint)]

    def _spine(self, pages: int, thickness: float) -> Made:
        """Make the spine, lying on its side. It is lettered only if it is wide enough."""
        shop, trim = self.shop, self.publisher.trim
        size, bleed = min(thickness - 2 * _FOLD, _LARGEST_LETTERING), shop.bleed * INCH
        lettered = pages >= shop.spine_text_from and size >= max(SMALLEST_TEXT, shop.smallest_type)
        stock = shop.stock(Stock(PAPERS[trim].height, thickness))._replace(bleed=(0, bleed, 0, bleed))
        order = self.publisher.order(f"{self.name}/spine.pdf", "spine", trim=trim, lettered=lettered)
        order = self._for_press(order, stock)
        assert order.theme
        lettering = f"styles: {{.spine-text: {{size: {max(size, 1):.2f}}}}}"
        return self._make(order._replace(theme=overlay(order.theme, lettering, order.aid.place)))

    def _barcode(self) -> bytes | None:
        """Draw the ISBN's barcode as a PDF, or return None if the book has no sound ISBN."""
        if not (ean := isbn13(self._details.isbn)):
            return None
        from generator.writers.pdf.barcode import write_barcode

        # Where the hyphens go depends on the publisher, so only those that the user typed are printed.
        hyphenated = re.search(r"97[89](-\d+){4}", self._details.isbn)
        theme = self.publisher.composer.theme_for(self.publisher.aid("cover"))
        label = f"ISBN {hyphenated[0] if hyphenated else ean}"
        return write_barcode(ean, label, replace(theme, press=self.shop.press()))

    def _cards(self, deck: Made) -> _CheckedFile:
        data = self._save(imposition.padded(deck.files[self._path("cards")]), "Encounter cards")
        note = marked_for_gm(f"{counted(deck.pages // 2, 'card')} with bleed, back then face")
        return _CheckedFile(data, note, check_cards(data, self.shop))

    def _verdict(self, faults: list[Fault]) -> str:
        if faults:
            return "not ready, see below"
        return "no faults (no shop or PDF/X validator has seen it)" if self.shop.pdfx else "no faults"


def _warning(path: str, fault: Fault) -> Problem:
    message = f"{fault.where}: {fault.message}" if fault.where else fault.message
    return Place(path).problem(message, fault.hint, warning=True)
