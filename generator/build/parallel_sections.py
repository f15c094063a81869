"""A long document's sections, shared out among the workers while it is being composed.

A worker then numbers the pages and writes the file, which is the same as one process makes.
"""

import re
from concurrent.futures import Executor, Future
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.build.digests import Keys, MadeFrom
from generator.build.jobs import Job, Made, read_pictures, render
from generator.document.tree import RenderError, parse
from generator.pictures import measure_picture
from generator.problems import Refusal

SHORTEST = 30_000  # characters; a shorter document is set in one piece
_BATCH = 3000  # characters; shorter sections go with the next
_MOST_KEPT = 64 << 20  # bytes, or some thousands of pages

_HEAD = re.compile(r"""<document\b(?:[^>"']|"[^"]*"|'[^']*')*>""")
_END = "</section>"


class _Batch(NamedTuple):
    sections: list[bytes]  # for each part of its document; nothing for one that was not set
    inputs: MadeFrom


class KeptSections:
    """Those set most recently, for a process that builds again after each edit."""

    def __init__(self) -> None:
        self._batches: dict[str, _Batch] = {}  # by their jobs' digests, the most recently used last

    def submit(self, pool: Executor, job: Job) -> Future[_Batch | None]:
        kept, keys, key = self._batches, Keys(job.root), job.digest
        batch = kept.pop(key, None)
        if batch is None or batch.inputs != keys.of([], batch.inputs.pictures):
            batch = pool.submit(_set_sections, job).result()
        if batch:
            kept[key] = batch
        size = sum(len(pages) for each in kept.values() for pages in each.sections)
        while size > _MOST_KEPT:
            size -= sum(map(len, kept.pop(next(iter(kept))).sections))
        future = Future[_Batch | None]()
        future.set_result(batch)
        return future


class SharedSections:
    """Is fed a document's markup. The sections before its first deck go to the workers as they come."""

    def __init__(self, job: Job, pool: Executor, kept: KeptSections | None = None) -> None:
        self._job, self._pool, self._kept = job, pool, kept
        self._batches: list[Future[_Batch | None]] = []
        self._unsent, self._length, self._head = list[str](), 0, ""
        self._watching = job.format == "pdf"

    def feed(self, markup: str) -> str:
        if self._watching:
            before, deck, _ = markup.partition("<deck")
            self._unsent.append(before)
            self._length += len(before)
            self._watching = not deck
            if self._length >= SHORTEST and _END in before:
                self._send()
        return markup

    def _send(self) -> None:
        """A cut in the wrong place, such as a comment, makes a batch that cannot be parsed, and no worse."""
        text, start = "".join(self._unsent), 0
        if not self._head:
            if not (head := _HEAD.search(text)):
                return
            self._head, start = text[: head.end()].lstrip(), head.end()
        while (end := text.find(_END, start + _BATCH)) > 0:
            end += len(_END)
            job = self._job._replace(markup=f"{self._head}{text[start:end]}</document>")
            self._batches.append(
                self._kept.submit(self._pool, job) if self._kept else self._pool.submit(_set_sections, job)
            )
            start = end
        self._unsent = [text[start:]]

    def close(self, job: Job) -> "SharedSections | None":
        """Takes the whole job. None, unless it turned out to be long."""
        if not self._batches:
            return None
        self._job = job
        self._contents = self._pool.submit(_set_sections, job, True) if "<contents" in job.markup else None
        return self

    def submit(self) -> Future[Made]:
        """Waits for the sections. From the first batch with a fault they are left to `render`, which reports it."""
        sections: dict[int, bytes] = {}
        for future in self._batches:
            if not (batch := future.result()):
                break
            sections.update(enumerate(batch.sections, len(sections)))
        if self._contents and (batch := self._contents.result()):
            sections.update((place, pages) for place, pages in enumerate(batch.sections) if pages)
        self._batches.clear()
        return self._pool.submit(render, self._job, sections)


def _set_sections(job: Job, contents: bool = False) -> _Batch | None:
    """A table of `contents` needs the whole document, so its section is set apart from the others.

    An index needs every page's number, so its section is set as the file is written.
    """
    from generator.writers.pdf.pages import set_sections

    try:
        document, keys = parse(job.markup), Keys(job.root)
        chosen = [
            section
            for section in document.iterfind("section")
            if (section.find(".//contents") is not None) == contents and section.find(".//index") is None
        ]
        images = Element("box")
        images.extend(image for section in chosen for image in section.iter("img"))
        inputs = keys.of([], (image.get("src", "") for image in images))
        pictures = read_pictures(job, images, measure_picture)
        return _Batch(set_sections(document, chosen, job.theme, job.stock, pictures), inputs)
    except (RenderError, Refusal):
        return None
