"""A large deck, shared out among the workers. The file is the same as one process would make."""

import logging
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import suppress
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement

from generator.build.jobs import Job, Made, read_pictures, write
from generator.document.theme import Theme
from generator.document.tree import RenderError, parse
from generator.pictures import Bitmap

if TYPE_CHECKING:
    from generator.writers.pdf.pages import Face

BATCH = 40  # cards
_LEAST_MARKUP = 50_000  # characters; a shorter document is not worth parsing here

_Packed = tuple[str, tuple[tuple[str, str], ...], str | None, str | None, tuple["_Packed", ...]]

log = logging.getLogger(__name__)


class SharedDeck:
    """The workers set its cards a batch at a time, and this process puts them on paper as they come."""

    def __init__(self, job: Job, document: Element, deck: Element, pool: Executor) -> None:
        self.job, self.document, self.pictures = job, document, read_pictures(job, document)
        cards = deck.findall("card")
        self.total, self.batches = len(cards), deque[Future[list["Face"]]]()
        for start in range(0, len(cards), BATCH):
            part = Element(document.tag, document.attrib)
            SubElement(part, deck.tag, deck.attrib).extend(cards[start : start + BATCH])
            pictures = {(src := image.get("src", "")): self.pictures[src] for image in part.iter("img")}
            self.batches.append(pool.submit(_set_cards, _packed(part), job.theme, pictures))
        deck[:] = [child for child in deck if child.tag != "card"]

    def result(self) -> Made:
        return write(self.job, self.document, self.pictures, self._faces())

    def _faces(self) -> Iterator["Face"]:
        for start in range(0, self.total, BATCH):
            log.info("%s (card %d of %d)", self.job.path, start + 1, self.total)
            yield from self.batches.popleft().result()


def share_out(job: Job, pool: Executor) -> SharedDeck | None:
    """None, unless the document is one large deck."""
    if job.format == "pdf" and len(job.markup) >= _LEAST_MARKUP:
        with suppress(RenderError):  # rendering it whole will report that
            document = parse(job.markup)
            if len(document) == 1 and len(document.findall("deck/card")) > 2 * BATCH:
                return SharedDeck(job, document, document[0], pool)
    return None


def _set_cards(document: _Packed, theme: Theme, pictures: Mapping[str, Bitmap]) -> list["Face"]:
    from generator.writers.pdf.pages import set_cards

    return set_cards(_unpacked(document), theme, pictures)


def _packed(element: Element) -> _Packed:
    """As plain tuples, a tree goes to another process in under half the time."""
    return element.tag, tuple(element.items()), element.text, element.tail, tuple(map(_packed, element))


def _unpacked(packed: _Packed) -> Element:
    element = Element(packed[0], dict(packed[1]))
    element.text, element.tail, children = packed[2:]
    element[:] = list(map(_unpacked, children))
    return element
