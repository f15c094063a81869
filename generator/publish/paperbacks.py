"""The guide for a print-on-demand shop: an interior, and a cover cut to its thickness."""

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.build.pipeline import build
from generator.document.properties import INCH, MM
from generator.document.stock import PAPERS, Stock
from generator.document.style import SMALLEST_TEXT
from generator.document.theme import overlay
from generator.problems import Place, Problem, Refusal
from generator.publish.book_editions import TRIM_NAMES
from generator.publish.edition import FOLDER, Edition, EditionFiles, Publisher
from generator.publish.preflight import Fault, check_cover, check_interior
from generator.publish.shops import Shop
from generator.writers import imposition

_FOLD = INCH / 16  # how far a fold may wander, so lettering keeps this clear of each
_LARGEST_LETTERING = 18


def paperback(publisher: Publisher, name: str, shop: Shop) -> Edition:
    inside, outside = (f"{FOLDER}/{name}/{part}.pdf" for part in ("interior", "cover"))

    def finish(made: Made, cover: Made) -> EditionFiles:
        pages = made.pages + made.pages % 2
        interior = imposition.interior(made.files[inside], shop.bare)
        spine = _spine(publisher, shop, pages)
        if cover.pages != 2 or spine.pages != 1:
            message = "the words of `book:` do not fit on the cover"
            raise Refusal(Place("content/campaign.yaml").problem(message, "shorten the blurb or the titles"))
        covers = cover.files[outside]
        found = {inside: check_interior(interior, shop), outside: check_cover(covers, shop)}
        inches = shop.spine(pages)
        notes = {
            inside: f"{pages} pages, {TRIM_NAMES[publisher.trim]} with bleed",
            outside: f"spine {inches:.3f} in ({inches * INCH / MM:.1f} mm)",
        }
        return EditionFiles(
            {inside: interior, outside: imposition.wrap_around(covers, spine.files["spine"], shop.bare)},
            {path: f"{note}; preflight: {_verdict(found[path])}" for path, note in notes.items()},
            tuple(_warning(path, fault) for path, faults in found.items() for fault in faults),
        )

    trim, context = PAPERS[publisher.trim], {"trim": publisher.trim}
    jacket = Stock(*trim[:2], (shop.bleed * INCH,) * 4, shop.bare)
    orders = [
        Order(inside, publisher.aid("guide"), context | {"binding": "perfect"}, stock=shop.stock(trim)),
        Order(outside, publisher.aid("cover"), context, stock=jacket),
    ]
    return Edition(f"A paperback's interior and cover for {shop.name}", orders, finish)


def _spine(publisher: Publisher, shop: Shop, pages: int) -> Made:
    bleed, thickness, aid = shop.bleed * INCH, shop.spine(pages) * INCH, publisher.aid("spine")
    size = min(thickness - 2 * _FOLD, _LARGEST_LETTERING)
    lettering = f"styles: {{.spine-text: {{size: {max(size, 1):.2f}}}}}"
    order = Order(
        "spine",
        aid,
        {"trim": publisher.trim, "lettered": pages >= shop.spine_text_from and size >= SMALLEST_TEXT},
        stock=Stock(PAPERS[publisher.trim].height, thickness, (0, bleed, 0, bleed), shop.bare),
        theme=overlay(publisher.composer.theme_for(aid), lettering, aid.place),
    )
    return build(publisher.composer, [order], publisher.pool)[order.path]


def _verdict(faults: list[Fault]) -> str:
    return "not ready, see below" if faults else "no faults"


def _warning(path: str, fault: Fault) -> Problem:
    message = f"{fault.where}: {fault.message}" if fault.where else fault.message
    return Place(path).problem(message, fault.hint, warning=True)
