"""The guide for a print-on-demand shop: an interior, and a cover cut to its thickness."""

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.document.properties import INCH, MM
from generator.document.stock import PAPERS, Stock
from generator.document.style import SMALLEST_TEXT
from generator.document.theme import overlay
from generator.problems import Place, Problem, Refusal
from generator.publish.books import TRIM_NAMES
from generator.publish.edition import FOLDER, Edition, Issue, Publisher
from generator.publish.preflight import Fault, check_cover, check_interior
from generator.publish.shops import Shop
from generator.writers import imposition

_FOLD = INCH / 16  # how far a fold may wander, so lettering keeps this clear of each
_LARGEST_LETTERING = 18


def paperback(publisher: Publisher, name: str, shop: Shop) -> Edition:
    inside, outside = (f"{FOLDER}/{name}/{part}.pdf" for part in ("interior", "cover"))

    def finish(made: Made) -> Issue:
        pages = made.pages + made.pages % 2
        interior = imposition.interior(made.files[inside], shop.bare)
        covers, spine = _cover_parts(publisher, shop, pages, outside)
        found = {inside: check_interior(interior, shop), outside: check_cover(covers, shop)}
        inches = shop.spine(pages)
        notes = {
            inside: f"{pages} pages, {TRIM_NAMES[publisher.trim]} with bleed",
            outside: f"spine {inches:.3f} in ({inches * INCH / MM:.1f} mm)",
        }
        return Issue(
            {inside: interior, outside: imposition.wrap_around(covers, spine, shop.bare)},
            {path: f"{note}; preflight: {_verdict(found[path])}" for path, note in notes.items()},
            tuple(_warning(path, fault) for path, faults in found.items() for fault in faults),
        )

    context = {"trim": publisher.trim, "binding": "perfect"}
    order = Order(inside, publisher.aid("guide"), context, stock=shop.stock(PAPERS[publisher.trim]))
    return Edition(f"A paperback's interior and cover for {shop.name}", order, finish)


def _cover_parts(publisher: Publisher, shop: Shop, pages: int, path: str) -> tuple[bytes, bytes]:
    """The back and front, and the spine."""
    trim, bleed, thickness = PAPERS[publisher.trim], shop.bleed * INCH, shop.spine(pages) * INCH
    cover, spine = publisher.aid("cover"), publisher.aid("spine")
    size = min(thickness - 2 * _FOLD, _LARGEST_LETTERING)
    lettered = pages >= shop.spine_text_from and size >= SMALLEST_TEXT
    lettering = f"styles: {{.spine-text: {{size: {max(size, 1):.2f}}}}}"
    made = publisher.make(
        Order(path, cover, {"trim": publisher.trim}, stock=Stock(*trim[:2], (bleed,) * 4, shop.bare)),
        Order(
            "spine",
            spine,
            {"trim": publisher.trim, "lettered": lettered},
            stock=Stock(trim.height, thickness, (0, bleed, 0, bleed), shop.bare),
            theme=overlay(publisher.composer.theme_for(spine), lettering, spine.place),
        ),
    )
    if made[path].pages != 2 or made["spine"].pages != 1:
        message = "the words of `book:` do not fit on the cover"
        raise Refusal(Place("content/campaign.yaml").problem(message, "shorten the blurb or the titles"))
    return made[path].files[path], made["spine"].files["spine"]


def _verdict(faults: list[Fault]) -> str:
    return "not ready, see below" if faults else "no faults"


def _warning(path: str, fault: Fault) -> Problem:
    message = f"{fault.where}: {fault.message}" if fault.where else fault.message
    return Place(path).problem(message, fault.hint, warning=True)
