"""The editions of the guide for screens and home printers."""

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.document.stock import PAPERS, Stock
from generator.publish.edition import FOLDER, Edition, EditionFiles, Publisher
from generator.text.phrases import counted
from generator.writers import imposition

TRIM_NAMES = {"a4": "A4", "letter": "Letter", "a5": "A5", "6x9": "6 × 9 in"}
_HALVES = {"a4": "a5", "letter": "half-letter"}
_MOST_STAPLED = 20  # sheets


def screen(publisher: Publisher) -> Edition:
    path, trim = f"{FOLDER}/screen.pdf", publisher.trim

    def finish(made: Made) -> EditionFiles:
        note = f"{counted(made.pages, 'page')}, {TRIM_NAMES[trim]}, linked and bookmarked"
        return EditionFiles(made.files, {path: note})

    order = Order(path, publisher.aid("guide"), {"trim": trim, "binding": "screen"}, stock=PAPERS[trim])
    return Edition("A PDF to read on a screen", [order], finish)


def booklet(publisher: Publisher) -> Edition:
    """Set at half the size of the paper, whatever the trim, so that the type need not shrink."""
    path, paper = f"{FOLDER}/booklet.pdf", publisher.composer.campaign.settings.paper

    def finish(made: Made) -> EditionFiles:
        sheets = len(imposition.folded(made.pages)) // 2
        binding = (
            "fold and staple" if sheets <= _MOST_STAPLED else "too thick to fold, so cut in half and bind"
        )
        note = (
            f"{sheets * 4} pages on {counted(sheets, 'sheet')} of {TRIM_NAMES[paper]}: "
            f"print two-sided at 100%, flip on the short edge; {binding}"
        )
        return EditionFiles({path: imposition.booklet(made.files[path])}, {path: note})

    half = Stock(PAPERS[paper].height / 2, PAPERS[paper].width)
    order = Order(path, publisher.aid("guide"), {"trim": _HALVES[paper], "binding": "booklet"}, stock=half)
    return Edition("A booklet to print and fold at home", [order], finish)


def web(publisher: Publisher) -> Edition:
    order = Order(f"{FOLDER}/web/index.html", publisher.aid("guide"), format="html")
    note = "open it in a browser, or upload its whole folder"
    return Edition(
        "A web site that works offline", [order], lambda made: EditionFiles(made.files, {order.path: note})
    )


def epub(publisher: Publisher) -> Edition:
    order = Order(f"{FOLDER}/guide.epub", publisher.aid("guide"), format="epub")
    return Edition(
        "An e-book", [order], lambda made: EditionFiles(made.files, {order.path: "EPUB 3, for e-readers"})
    )
