"""This module sets only the pages of a long file that are in view, to show until the whole is set again."""

from contextlib import suppress
from functools import partial
from xml.etree.ElementTree import Element

from generator.app.previews.proofs import Pages, Proof
from generator.build.jobs import read_pictures
from generator.build.orders import Order
from generator.build.pipeline import job_for
from generator.compose.composer import Composer
from generator.document.tree import RenderError

FEWEST_PAGES = 4  # A shorter file is set whole as quickly.


class Excerpt(Pages):
    """The pages of the last whole proof, with the `fresh` ones replaced by those of a small PDF."""

    def __init__(self, whole: Proof, first: int, pdf: bytes) -> None:
        self.whole, self.own = whole, Pages(pdf)
        self.fresh = range(first, first + len(self.own.sizes))
        self.page_revs = [*whole.page_revs[:first], *self.own.page_revs, *whole.page_revs[self.fresh.stop :]]
        self.sizes = [*whole.sizes[:first], *self.own.sizes, *whole.sizes[self.fresh.stop :]]
        self.rev, self.headings = self.own.rev, whole.headings

    def picture(self, index: int, pixels: int) -> bytes:
        if index in self.fresh:
            return self.own.picture(index - self.fresh.start, pixels)
        return self.whole.picture(index, pixels)


def excerpt_of(whole: Proof, composer: Composer, order: Order, in_view: range) -> Excerpt | None:
    """Set the pages that are in view again, taking the pages before them to be as they were in `whole`.

    Return None if only the whole file can show them. That includes any mistake, which the whole file reports.
    """
    from generator.writers.pdf.pages import write_excerpt

    wanted = range(len(whole.sizes))[in_view.start : in_view.stop]
    # Which pieces are new or changed depends on all their words, so a part of a pack is composed whole.
    if not (whole.paging and wanted) or whole.look != order.look(composer) or "part" in order.context:
        return None
    with composer.only(partial(whole.paging.is_needed, wanted=wanted)):
        job = job_for(composer, order)
    with suppress(RenderError):
        if not composer.problems and _can_be_set_in_part(document := job.tree()):
            pictures = read_pictures(job, document)
            if pdf := write_excerpt(document, wanted, job.theme, job.stock, pictures, whole.paging):
                return Excerpt(whole, wanted.start, pdf)
    return None


def _can_be_set_in_part(document: Element) -> bool:
    """Return whether no page depends on later parts, as a deck's sheet or a sheet of shared handouts does."""
    return all(part.tag == "section" and "share" not in part.attrib for part in document)
