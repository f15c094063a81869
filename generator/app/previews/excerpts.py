"""The changed sections of a long file, set alone, to show until the whole has been set again."""

from contextlib import suppress
from xml.etree.ElementTree import Element

from generator.app.previews.proofs import Pages, Proof
from generator.build.digests import digest
from generator.build.jobs import Job, read_pictures
from generator.document.tree import RenderError

FEWEST_PAGES = 10  # a shorter file is set whole as quickly


class Excerpt(Pages):
    """It stands among the pages of the last whole proof."""

    def __init__(self, whole: Proof, replaced: range, pdf: bytes, *, has_every_change: bool) -> None:
        self.whole, self.own, self.has_every_change = whole, Pages(pdf), has_every_change
        self.rev = digest((whole.rev + self.own.rev).encode())
        self.sizes = [*whole.sizes[: replaced.start], *self.own.sizes, *whole.sizes[replaced.stop :]]
        self.headings = whole.headings
        self.fresh = range(replaced.start, replaced.start + len(self.own.sizes))
        self._gained = len(self.fresh) - len(replaced)

    def png(self, index: int, pixels: int) -> bytes:
        if index in self.fresh:
            return self.own.png(index - self.fresh.start, pixels)
        return self.whole.png(index - self._gained * (index > self.fresh.start), pixels)


def excerpt_of(whole: Proof, job: Job) -> Excerpt | None:
    """None, unless it would save much time. Any mistake is left for the whole file to report."""
    from generator.writers.pdf.pages import write_excerpt

    if not (
        whole.paging
        and whole.job
        and whole.job._replace(markup=b"").digest == job._replace(markup=b"").digest
    ):
        return None
    with suppress(RenderError):
        before, now = whole.job.tree(), job.tree()
        if len(before) != len(now) or before.attrib != now.attrib or now.find("deck") is not None:
            return None
        changed = [place for place, pair in enumerate(zip(before, now, strict=True)) if not _same(*pair)]
        starts = [*(start.pages for start in whole.paging.starts), len(whole.sizes)]
        # A pack's stamp changes on every page, so there the first section may have to do.
        for last in changed[-1:] + changed[:1]:
            if 3 * len(replaced := range(starts[changed[0]], starts[last + 1])) <= 2 * starts[-1]:
                parts = range(changed[0], last + 1)
                pdf = write_excerpt(now, parts, job.theme, job.stock, read_pictures(job, now), whole.paging)
                return Excerpt(whole, replaced, pdf, has_every_change=last == changed[-1])
    return None


def _same(one: Element, other: Element) -> bool:
    return all(
        (a.tag, a.attrib, a.text, a.tail, len(a)) == (b.tag, b.attrib, b.text, b.tail, len(b))
        for a, b in zip(one.iter(), other.iter(), strict=False)
    )
