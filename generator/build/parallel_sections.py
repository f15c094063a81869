"""A long document's sections, shared out among the workers while it is being composed.

A worker then numbers the pages and writes the file, which is the same as one process makes.
"""

import re
from concurrent.futures import Executor, Future
from xml.etree.ElementTree import Element

from generator.build.jobs import Job, Made, read_pictures, render
from generator.document.tree import RenderError
from generator.pictures import measure_picture
from generator.problems import Refusal

SHORTEST = 30_000  # bytes; a shorter document is set in one piece
_BATCH = 3000  # bytes; shorter sections go with the next

_HEAD = re.compile(rb"""<document\b(?:[^>"']|"[^"]*"|'[^']*')*>""")
_END = b"</section>"

_Batch = list[bytes]  # for each part of its document; nothing for one that was not set


class SharedSections:
    """Is fed a document's markup. The sections before its first deck go to the workers as they come."""

    def __init__(self, job: Job, pool: Executor) -> None:
        self._job, self._pool = job, pool
        self._batches: list[Future[_Batch | None]] = []
        self._unsent, self._length, self._head = list[bytes](), 0, b""
        self._watching = job.format == "pdf"

    def feed(self, markup: bytes) -> bytes:
        if self._watching:
            before, deck, _ = markup.partition(b"<deck")
            self._unsent.append(before)
            self._length += len(before)
            self._watching = not deck
            if self._length >= SHORTEST and _END in before:
                self._send()
        return markup

    def _send(self) -> None:
        """A cut in the wrong place, such as a comment, makes a batch that cannot be parsed, and no worse."""
        text, start = b"".join(self._unsent), 0
        if not self._head:
            if not (head := _HEAD.search(text)):
                return
            self._head, start = text[: head.end()].lstrip(), head.end()
        while (end := text.find(_END, start + _BATCH)) > 0:
            end += len(_END)
            job = self._job._replace(markup=self._head + text[start:end] + b"</document>")
            self._batches.append(self._pool.submit(_set_sections, job))
            start = end
        self._unsent = [text[start:]]

    def close(self, job: Job) -> "SharedSections | None":
        """Takes the whole job. None, unless it turned out to be long."""
        if not self._batches:
            return None
        self._job = job
        self._contents = self._pool.submit(_set_sections, job, True) if b"<contents" in job.markup else None
        return self

    def submit(self) -> Future[Made]:
        """Waits for the sections. From the first batch with a fault they are left to `render`, which reports it."""
        sections: dict[int, bytes] = {}
        for future in self._batches:
            if not (batch := future.result()):
                break
            sections.update(enumerate(batch, len(sections)))
        if self._contents and (batch := self._contents.result()):
            sections.update((place, pages) for place, pages in enumerate(batch) if pages)
        self._batches.clear()
        return self._pool.submit(render, self._job, sections)


def _set_sections(job: Job, contents: bool = False) -> _Batch | None:
    """A table of `contents` needs the whole document, so its section is set apart from the others.

    An index needs every page's number, so its section is set as the file is written.
    """
    from generator.writers.pdf.pages import set_sections

    try:
        document = job.tree()
        chosen = [
            section
            for section in document.iterfind("section")
            if (section.find(".//contents") is not None) == contents and section.find(".//index") is None
        ]
        images = Element("box")
        images.extend(image for section in chosen for image in section.iter("img"))
        pictures = read_pictures(job, images, measure_picture)
        return set_sections(document, chosen, job.theme, job.stock, pictures)
    except (RenderError, Refusal):
        return None
