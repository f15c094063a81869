"""This module renders one document. A job holds all that it needs, so any process can do it."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element
from zlib import crc32

from generator.build.rendering.revision import last_revised
from generator.document.paging import Paging
from generator.document.stock import Stock
from generator.document.theme import Theme
from generator.document.tree import RenderError, parse
from generator.files import is_inside
from generator.pictures import Bitmap, is_embedded, read_picture

if TYPE_CHECKING:
    from generator.writers.pdf.pages import Face


# The most pixels on a picture's longest side. A print shop wants 300 dpi on a whole page.
HOME_PIXELS, SHOP_PIXELS = 1800, 3600

PictureReader = Callable[[Path, str, int], Bitmap]
SetSections = Iterable[bytes]  # The pages of the first sections, where other processes have set them.


class Job(NamedTuple):
    """One document to render: its markup, its theme, its paper and the format to write."""

    path: str  # The file's path within the output folder.
    markup: bytes  # UTF-8 takes half the memory of a string that has one curly quote in it.
    theme: Theme
    stock: Stock
    root: Path
    format: str = "pdf"

    @property
    def digest(self) -> str:
        """A digest of all that the job holds which shapes its file."""
        digest = sha256(f"{self.format, self.stock, self.theme.look}".encode())
        digest.update(self.markup)
        return digest.hexdigest()

    def tree(self) -> Element:
        """Parse the markup, and return its checked tree."""
        return parse(self.markup.decode())


class Made(NamedTuple):
    """The files that a job gave, with what a build must record about them."""

    job_digest: str
    files: dict[str, bytes]  # There are none if the document is empty.
    pages: int = 0
    pictures: tuple[str, ...] = ()
    duplex: str = ""
    paging: Paging | None = None


def render(job: Job, sections: SetSections = ()) -> Made:
    """Parse a job's markup and return its files."""
    return render_tree(job, job.tree(), sections)


def render_tree(job: Job, document: Element, sections: SetSections = ()) -> Made:
    """Return the files of a document that is parsed already. A document with no pages gives none."""
    if document.find("section") is None and document.find("deck/card") is None:
        return Made(job.digest, {})
    return write(job, document, read_pictures(job, document), sections=sections)


def read_pictures(job: Job, document: Element, read: PictureReader = read_picture) -> dict[str, Bitmap]:
    """Return each picture that a document shows, by its `src`. Refuse one that is not in the campaign."""
    images = {image.get("src", ""): image for image in document.iter("img")}
    for src, image in images.items():
        if not (is_embedded(src) or (is_inside(job.root, job.root / src) and (job.root / src).is_file())):
            hint = "give its path from the campaign's folder"
            raise RenderError(f"the campaign has no picture “{src}”", hint).at(image)
    return {src: picture(job, src, read) for src in images}


def picture(job: Job, src: str, read: PictureReader = read_picture) -> Bitmap:
    """Return one picture, at the resolution that the job's paper needs."""
    version = 0 if is_embedded(src) else crc32((job.root / src).read_bytes())
    return _picture(read, job.root, src, SHOP_PIXELS if any(job.stock.bleed) else HOME_PIXELS, version)


@lru_cache(maxsize=64)
def _picture(read: PictureReader, root: Path, src: str, longest: int, version: int) -> Bitmap:
    """Read a picture once for each `version` of its file, since many sheets or cards may show it."""
    return read(root, src, longest)


def write(
    job: Job,
    document: Element,
    pictures: Mapping[str, Bitmap],
    set_ahead: Iterable["Face"] = (),
    sections: SetSections = (),
) -> Made:
    """Run the writer for the job's format, and return the files.

    Each writer is imported only when it is needed.
    """
    pages, paging = 0, None
    if job.format == "pdf":
        from generator.writers.pdf.pages import write_pdf

        data, pages, paging = write_pdf(document, job.theme, job.stock, pictures, set_ahead, sections)
        files = {job.path: data}
    elif job.format == "epub":
        from generator.writers.web.epub import write_epub

        files = {
            job.path: write_epub(document, job.theme, pictures, last_revised(job.root, _files(pictures)))
        }
    else:
        from generator.writers.web.site import write_site

        site = write_site(document, job.theme, pictures)
        files = {str(PurePosixPath(job.path).parent / name): data for name, data in site.items()}
    return Made(job.digest, files, pages, _files(pictures), document.get("duplex", ""), paging)


def _files(pictures: Iterable[str]) -> tuple[str, ...]:
    """Return the sorted paths of those pictures that are files, and not `data:` addresses."""
    return tuple(sorted(src for src in pictures if not is_embedded(src)))
