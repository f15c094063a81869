"""The editions of a book's deck of encounter cards.

Every deck is for the GM. Even without their secrets, the cards show what can be noticed and the GM's dice.
The libraries for pictures are slow to load, so each edition imports them only when it is finished.
"""

from io import BytesIO

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.publish.edition import Edition, EditionFiles, Publisher
from generator.text.phrases import counted


def order_deck(publisher: Publisher, file: str = "cards.pdf", backs: str | None = "single") -> Order:
    """Order the deck as a PDF, by default with a page for each side of each card, as card printers want.

    With `backs` of None, the cards are laid out on sheets as the campaign's `cards:` settings say.
    """
    order = publisher.order(file, "deck", backs=backs)
    return order._replace(aid=order.aid._replace(cards=True))


def home_deck(publisher: Publisher) -> Edition:
    """Describe the edition whose cards are printed on sheets at home and cut out."""
    order = order_deck(publisher, "deck.pdf", backs=None)

    def finish(made: Made) -> EditionFiles:
        note = f"{counted(made.pages, 'page')} of pre-rolled cards, to print and cut out"
        return EditionFiles(made.files, {order.path: note})

    return Edition("The deck of pre-rolled cards, to print at home", [order], finish, gm=True)


def cards(publisher: Publisher) -> Edition:
    """Describe the edition that is a PDF for a card printer."""
    order = order_deck(publisher)

    def finish(made: Made) -> EditionFiles:
        note = f"{counted(made.pages // 2, 'card')} with bleed, back then face"
        return EditionFiles(made.files, {order.path: note})

    return Edition("The deck as a PDF, for a card printer", [order], finish, gm=True)


def card_images(publisher: Publisher) -> Edition:
    """Describe the edition that is a PNG picture of each face, and one of the back."""
    order, folder = order_deck(publisher), f"{publisher.book.folder}/card-images/"

    def finish(made: Made) -> EditionFiles:
        from PIL import Image

        from generator.writers import card_pictures

        back, *faces = card_pictures.singles(made.files[order.path])
        files = {f"{folder}face-{count:03}.png": face for count, face in enumerate(faces, 1)}
        width, height = Image.open(BytesIO(back)).size
        note = f"{counted(len(faces), 'face')} and the back, {width} × {height} pixels with bleed"
        return EditionFiles({f"{folder}back.png": back, **files}, {folder: note})

    return Edition("The deck as PNG pictures, for a card printer", [order], finish, gm=True)


def tabletop(publisher: Publisher) -> Edition:
    """Describe the edition whose pictures Tabletop Simulator makes a custom deck from."""
    order, folder = order_deck(publisher), f"{publisher.book.folder}/tabletop"

    def finish(made: Made) -> EditionFiles:
        from generator.writers import card_pictures

        pdf, files, notes = made.files[order.path], {}, {}
        for count, sheet in enumerate(card_pictures.sheets(pdf), 1):
            path = f"{folder}/faces-{count}-{sheet.across}x{sheet.down}-{sheet.cards}-cards.png"
            files[path] = sheet.data
            notes[path] = (
                f"a custom deck's face: width {sheet.across}, height {sheet.down}, number {sheet.cards}"
            )
        back = f"{folder}/back.png"
        return EditionFiles(files | {back: card_pictures.trimmed_back(pdf)}, notes | {back: "its back"})

    return Edition("The deck as sheets for Tabletop Simulator", [order], finish, gm=True)
