"""Pictures for a theme that prints in black alone."""

from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image
from reportlab.lib.utils import ImageReader

from generator.document.theme import Theme

if TYPE_CHECKING:
    from generator.writers.pdf.press import Press


def is_colourless(theme: Theme) -> bool:
    return len(set(theme.colours["accent"] or ())) <= 1


class Greyed(NamedTuple):
    """Has the press hold a picture in grey, before it is first drawn."""

    src: str

    def put(self, press: "Press") -> None:
        if self.src not in press.images:
            bitmap, saved = press.pictures[self.src], BytesIO()
            with Image.open(BytesIO(bitmap.data)) as image:
                image.convert("LA" if image.mode == "RGBA" else "L").save(saved, bitmap.format, quality=90)
            press.images[self.src] = ImageReader(BytesIO(saved.getvalue()))
