"""One document on its way to a writer. A job holds all that it needs, so any process can do it."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from generator.document.stock import Stock
from generator.document.theme import Theme
from generator.document.tree import Misprint, parse
from generator.sources.paths import is_inside
from generator.sources.pictures import Bitmap, read_picture

if TYPE_CHECKING:
    from generator.writers.pdf.cards import Face


HOME_PIXELS, SHOP_PIXELS = 1800, 3600  # a picture's longest side; a print shop wants 300 dpi on a whole page


class Job(NamedTuple):
    path: str  # from the output folder
    markup: str
    theme: Theme
    stock: Stock
    root: Path
    format: str = "pdf"


class Made(NamedTuple):
    """No files, if the document is empty."""

    files: dict[str, bytes]
    pages: int = 0
    pictures: tuple[str, ...] = ()


def pictures(document: Element, root: Path, longest: int) -> dict[str, Bitmap]:
    sources = dict.fromkeys(image.get("src", "") for image in document.iter("img"))
    for src in sources:
        if not (is_inside(root, root / src) and (root / src).is_file()):
            raise Misprint(
                f"the campaign has no picture “{src}”", "give its path from the campaign's folder", src
            )
    return {src: read_picture(root, src, longest) for src in sources}


def do(job: Job, set_ahead: Iterable["Face"] = ()) -> Made:
    document = parse(job.markup)
    if document.find("section") is None and document.find("deck/card") is None:
        return Made({})
    bitmaps = pictures(document, job.root, SHOP_PIXELS if any(job.stock.bleed) else HOME_PIXELS)
    if job.format == "pdf":
        from generator.writers.pdf.pages import write_pdf

        data, pages = write_pdf(document, job.theme, job.stock, bitmaps, set_ahead)
        return Made({job.path: data}, pages, tuple(bitmaps))
    written = import_module(f"generator.writers.{job.format}").write(document, job.theme, bitmaps)
    path = PurePosixPath(job.path)
    files = {path.name: written} if isinstance(written, bytes) else written
    return Made({str(path.parent / name): data for name, data in files.items()}, 0, tuple(bitmaps))
