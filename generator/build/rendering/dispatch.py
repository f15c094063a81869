"""This module has the workers render one document, in batches if it is long.

The file is the same, byte for byte, as one process would make.
"""

import logging
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from generator.build.jobs import Job, Made, picture, read_pictures, render, write
from generator.build.rendering.batches import CARDS, Batcher
from generator.document.tree import RenderError, parse
from generator.pictures import Bitmap, measure_picture
from generator.problems import Refusal

if TYPE_CHECKING:
    from generator.writers.pdf.pages import Face

log = logging.getLogger(__name__)


class _SetCards(NamedTuple):
    faces: list["Face"]
    pictures: tuple[str, ...]


class Rendering:
    """One document on its way through the workers.

    Call `feed`, `close`, `collect` and `result` in that order.
    """

    def __init__(self, job: Job, pool: Executor) -> None:
        self._job, self._pool, self._batcher = job, pool, Batcher(self._submit)
        self._cards, self._sections = deque[Future[_SetCards]](), deque[Future[list[bytes]]]()
        self._made: Future[Made] | None = None

    def feed(self, markup: bytes) -> bytes:
        """Take the next piece of markup and return it. The workers start on any batch that it completes."""
        if self._job.format == "pdf":
            self._batcher.feed(markup)
        return markup

    def _submit(self, markup: bytes) -> None:
        batch = self._job._replace(markup=markup)
        if self._batcher.part == "card":
            self._cards.append(self._pool.submit(_set_cards, batch))
        else:
            self._sections.append(self._pool.submit(_set_sections, batch))

    def close(self, job: Job) -> None:
        """Take the job with all of its markup. If no batch was cut from it, hand it whole to a worker."""
        self._job = job
        self._batcher.feed(b"", last=True)
        if not (self._cards or self._sections):
            self._made = self._pool.submit(render, job)

    def collect(self) -> None:
        """Wait for the batches of sections, and hand them to a worker that joins them into the file."""
        if self._sections:
            self._made = self._pool.submit(render, self._job, list(self._set_sections()))

    def result(self) -> Made:
        """Return the finished file. If no worker was asked to join its batches, join them here as they come."""
        if self._made:
            return self._made.result()
        if self._sections:
            return render(self._job, self._set_sections())
        document = parse(self._batcher.rest.decode())
        pictures = read_pictures(self._job, document)
        return write(self._job, document, pictures, self._faces(pictures))

    def _set_sections(self) -> Iterator[bytes]:
        """Yield the pages of each section. Stop at a batch with a fault, which setting the rest will report."""
        while self._sections and (batch := self._sections.popleft().result()):
            yield from batch
        self._sections.clear()

    def _faces(self, pictures: dict[str, Bitmap]) -> Iterator["Face"]:
        """Yield the drawn cards as their batches arrive, and add the pictures that they show to `pictures`."""
        for start in range(0, len(self._cards) * CARDS, CARDS):
            log.info("%s (card %d of %d)", self._job.path, start + 1, self._batcher.count)
            batch = self._cards.popleft().result()
            pictures |= {src: picture(self._job, src) for src in batch.pictures if src not in pictures}
            yield from batch.faces


def _set_cards(job: Job) -> _SetCards:
    """Lay out and draw a batch of cards."""
    from generator.writers.pdf.pages import set_cards

    pictures = read_pictures(job, document := job.tree(), measure_picture)
    return _SetCards(set_cards(document, job.theme, pictures), tuple(pictures))


def _set_sections(job: Job) -> list[bytes]:
    """Return the pickled pages of each section in a batch, or an empty list if the batch has a fault.

    A section with the contents or the index needs the whole document, so it is left for the writing of the file.
    """
    from generator.writers.pdf.pages import set_sections

    try:
        document = job.tree()
        chosen = [
            section
            for section in document.iterfind("section")
            if section.find(".//contents") is None and section.find(".//index") is None
        ]
        images = Element("box")
        images.extend(image for section in chosen for image in section.iter("img"))
        pictures = read_pictures(job, images, measure_picture)
        return set_sections(document, chosen, job.theme, job.stock, pictures)
    except (RenderError, Refusal):
        return []
