"""The editions of the encounter deck. All three begin as one PDF of single cards."""

from collections.abc import Callable
from io import BytesIO

from PIL import Image

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.publish.edition import FOLDER, Edition, EditionFiles, Publisher
from generator.text.phrases import counted
from generator.writers import card_pictures

_PDF = f"{FOLDER}/cards.pdf"


def _edition(publisher: Publisher, about: str, finish: Callable[[Made], EditionFiles]) -> Edition:
    """Even without their secrets, the cards hold each scene's reveals and the GM's dice."""
    return Edition(about, [Order(_PDF, publisher.aid("deck")._replace(cards=True))], finish, gm=True)


def cards(publisher: Publisher) -> Edition:
    def finish(made: Made) -> EditionFiles:
        return EditionFiles(
            made.files, {_PDF: f"{counted(made.pages // 2, 'card')} with bleed, back then face"}
        )

    return _edition(publisher, "The deck as a PDF, for a card printer", finish)


def card_images(publisher: Publisher) -> Edition:
    def finish(made: Made) -> EditionFiles:
        folder = f"{FOLDER}/card-images/"
        back, *faces = card_pictures.singles(made.files[_PDF])
        files = {f"{folder}face-{count:03}.png": face for count, face in enumerate(faces, 1)}
        width, height = Image.open(BytesIO(back)).size
        note = f"{counted(len(faces), 'face')} and the back, {width} × {height} pixels with bleed"
        return EditionFiles({f"{folder}back.png": back, **files}, {folder: note})

    return _edition(publisher, "The deck as PNG pictures, for a card printer", finish)


def tabletop(publisher: Publisher) -> Edition:
    def finish(made: Made) -> EditionFiles:
        files, notes = {}, {}
        for count, sheet in enumerate(card_pictures.sheets(made.files[_PDF]), 1):
            path = f"{FOLDER}/tabletop/faces-{count}-{sheet.across}x{sheet.down}-{sheet.cards}-cards.png"
            files[path] = sheet.data
            notes[path] = (
                f"a custom deck's face: width {sheet.across}, height {sheet.down}, number {sheet.cards}"
            )
        back = f"{FOLDER}/tabletop/back.png"
        return EditionFiles(
            files | {back: card_pictures.trimmed_back(made.files[_PDF])}, notes | {back: "its back"}
        )

    return _edition(publisher, "The deck as sheets for Tabletop Simulator", finish)
