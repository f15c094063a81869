"""The editions of a book for screens and home printers."""

from generator.build.jobs import Made
from generator.document.stock import PAPERS, Stock
from generator.publish.edition import Edition, EditionFiles, Publisher
from generator.text.phrases import counted

TRIM_NAMES = {"a4": "A4", "letter": "Letter", "a5": "A5", "6x9": "6 × 9 in"}
_HALVES = {"a4": "a5", "letter": "half-letter"}
_MOST_STAPLED_SHEETS = 20


def screen(publisher: Publisher) -> Edition:
    """Describe the edition that is one PDF with links and bookmarks."""
    trim = publisher.trim
    order = publisher.order_text("screen.pdf", trim=trim, binding="screen")._replace(stock=PAPERS[trim])

    def finish(made: Made) -> EditionFiles:
        note = f"{counted(made.pages, 'page')}, {TRIM_NAMES[trim]}, linked and bookmarked"
        return EditionFiles(made.files, {order.path: note})

    return Edition("A PDF to read on a screen", [order], finish, publisher.book.gm)


def booklet(publisher: Publisher) -> Edition:
    """Describe the edition that is printed at home, two pages to a side, and folded.

    Its pages are half the size of the paper, whatever the trim, so that the type need not shrink.
    """
    paper = publisher.book.parts.settings.paper
    half = Stock(PAPERS[paper].height / 2, PAPERS[paper].width)
    order = publisher.order_text("booklet.pdf", trim=_HALVES[paper], binding="booklet")._replace(stock=half)

    def finish(made: Made) -> EditionFiles:
        from generator.writers import imposition  # it is slow to load, and no other edition here needs it

        sheets = len(imposition.folded(made.pages)) // 2
        can_fold = sheets <= _MOST_STAPLED_SHEETS
        binding = "fold and staple" if can_fold else "too thick to fold, so cut in half and bind"
        note = (
            f"{sheets * 4} pages on {counted(sheets, 'sheet')} of {TRIM_NAMES[paper]}: "
            f"print two-sided at 100%, flip on the short edge; {binding}"
        )
        return EditionFiles({order.path: imposition.booklet(made.files[order.path])}, {order.path: note})

    return Edition("A booklet to print and fold at home", [order], finish, publisher.book.gm)


def web(publisher: Publisher) -> Edition:
    """Describe the edition that is a folder of web pages."""
    order = publisher.order_text("web/index.html")._replace(format="html")

    def finish(made: Made) -> EditionFiles:
        return EditionFiles(made.files, {order.path: "open it in a browser, or upload its whole folder"})

    return Edition("A web site that works offline", [order], finish, publisher.book.gm)


def epub(publisher: Publisher) -> Edition:
    """Describe the e-book edition."""
    order = publisher.order_text(f"{publisher.book.template}.epub")._replace(format="epub")

    def finish(made: Made) -> EditionFiles:
        return EditionFiles(made.files, {order.path: "EPUB 3, for e-readers"})

    return Edition("An e-book", [order], finish, publisher.book.gm)


def players(publisher: Publisher) -> Edition:
    """Describe the PDF of an adventure's handouts and ready-made heroes, which holds nothing of the GM's."""
    order = publisher.order("players.pdf", "players")

    def finish(made: Made) -> EditionFiles:
        paper = TRIM_NAMES[publisher.book.parts.settings.paper]
        note = f"{counted(made.pages, 'page')} of {paper}, for the players: print one-sided"
        return EditionFiles(made.files, {order.path: note})

    return Edition("The ready-made heroes and the handouts, to print for the players", [order], finish)
