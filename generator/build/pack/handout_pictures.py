"""Pictures of handouts, as players will get them, for sending and for showing on a screen."""

from collections.abc import Sequence
from concurrent.futures import Executor
from io import BytesIO

from generator.build.orders import Order
from generator.build.pipeline import build
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, find_aids
from generator.document.properties import INCH
from generator.model.audience import for_players
from generator.model.session import Handout

_DOTS_PER_INCH = 150
_BORDER = 16  # pixels of white around the handout


def sending_aid(composer: Composer, name: str) -> Aid:
    """Return a template of `send/`. It is given no secret, whatever its header asks for."""
    return find_aids(composer.folders, "send")[name]._replace(gm=False)


def handout_order(composer: Composer, handout: Handout) -> Order:
    """Return the order for a PDF of one handout, which need not be in the campaign yet."""
    return Order(f"handout {handout.id}", sending_aid(composer, "handout"), {"handout": for_players(handout)})


def handout_pictures(composer: Composer, handouts: Sequence[Handout], pool: Executor) -> list[list[bytes]]:
    """Return, for each handout, a PNG of each of its pages, cropped to the handout."""
    orders = [handout_order(composer, handout) for handout in handouts]
    orders = [order._replace(path=f"{order.path} {number}") for number, order in enumerate(orders)]
    made = build(composer, orders, pool)
    return list(pool.map(cropped_pages, [made[order.path].files.get(order.path, b"") for order in orders]))


def cropped_pages(pdf: bytes) -> list[bytes]:
    """Return a PNG of each page without its white margins. Each holds nothing but its pixels."""
    import pypdfium2 as pdfium
    from PIL import ImageOps

    if not pdf:
        return []
    pictures = []
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            whole = page.render(scale=_DOTS_PER_INCH / INCH).to_pil().convert("RGB")
            page.close()
            cropped = ImageOps.expand(whole.crop(ImageOps.invert(whole).getbbox()), _BORDER, "white")
            cropped.save(file := BytesIO(), "png", compress_level=3)
            pictures.append(file.getvalue())
    return pictures
