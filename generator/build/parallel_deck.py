"""A large deck, shared out among the workers while it is being composed. The file is the same as one process makes."""

import logging
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from typing import TYPE_CHECKING, NamedTuple
from xml.parsers import expat

from generator.build.jobs import Job, Made, picture, read_pictures, write
from generator.document.tree import parse
from generator.pictures import Bitmap, measure_picture

if TYPE_CHECKING:
    from generator.writers.pdf.pages import Face

BATCH = 45  # cards
_CHUNK = 30_000  # bytes that are parsed at a time; a shorter document is not looked at

log = logging.getLogger(__name__)


class _SetCards(NamedTuple):
    faces: list["Face"]
    pictures: tuple[str, ...]


class SharedDeck:
    """Is fed a document's markup. If that opens with a deck, its cards go to the workers a batch at a time."""

    def __init__(self, job: Job, pool: Executor) -> None:
        self._job, self._pool, self.batches = job, pool, deque[Future[_SetCards]]()
        self._unparsed, self._length = list[bytes](), 0
        self._opened: list[str] = []  # the tags before the first card
        self._head = b""  # their markup
        self._kept, self._sent, self._cards = bytearray(), 0, 0  # the bytes after those that were sent
        self._parser, self._watching = expat.ParserCreate(), job.format == "pdf"
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end

    def feed(self, markup: bytes) -> bytes:
        if self._watching or self.batches:
            self._unparsed.append(markup)
            self._length += len(markup)
            if self._length >= _CHUNK:
                self._parse()
        return markup

    def _parse(self) -> None:
        chunk, self._unparsed, self._length = b"".join(self._unparsed), [], 0
        self._kept += chunk
        try:
            if self._watching:
                self._parser.Parse(chunk)
        except expat.ExpatError:  # parsing what is kept will report it
            self._watching = False

    def _start(self, tag: str, _: object) -> None:
        """Is called only until the card that opens a batch, since most elements are of no interest."""
        if tag == "card" and self._opened[:2] == ["document", "deck"]:
            self._parser.StartElementHandler = None
            self._cut()
        elif not self._head:
            self._opened.append(tag)

    def _end(self, tag: str) -> None:
        if tag == "card":
            self._cards += 1
            if self._cards % BATCH == 0:
                self._parser.StartElementHandler = self._start
        elif tag in ("deck", "section") or (tag == "back" and self._head):  # this process needs the back
            if self.batches and tag == "deck":
                self._cut()
            self._watching = False
            self._parser.StartElementHandler = self._parser.EndElementHandler = None

    def _cut(self) -> None:
        length = self._parser.CurrentByteIndex - self._sent
        piece, self._sent = bytes(self._kept[:length]), self._sent + length
        del self._kept[:length]
        if self._head:
            markup = self._head + piece + b"</deck></document>"
            self.batches.append(self._pool.submit(_set_cards, self._job._replace(markup=markup)))
        else:
            self._head = piece

    def close(self, job: Job) -> "SharedDeck | None":
        """Takes the whole job. None, unless it turned out to be a large deck."""
        if self.batches:
            self._parse()
            self._job = job
        return self if self.batches else None

    def result(self) -> Made:
        """This process puts the cards on paper as they come."""
        document = parse((self._head + self._kept).decode())
        pictures = read_pictures(self._job, document)
        return write(self._job, document, pictures, self._faces(pictures))

    def _faces(self, pictures: dict[str, Bitmap]) -> Iterator["Face"]:
        for start in range(0, len(self.batches) * BATCH, BATCH):
            log.info("%s (card %d of %d)", self._job.path, start + 1, self._cards)
            batch = self.batches.popleft().result()
            pictures |= {src: picture(self._job, src) for src in batch.pictures if src not in pictures}
            yield from batch.faces


def _set_cards(job: Job) -> _SetCards:
    from generator.writers.pdf.pages import set_cards

    pictures = read_pictures(job, document := job.tree(), measure_picture)
    return _SetCards(set_cards(document, job.theme, pictures), tuple(pictures))
