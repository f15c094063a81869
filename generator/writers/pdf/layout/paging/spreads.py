"""This module keeps a block with `keep: spread` on one page, or on two pages that face each other.

Such a block may break only from a left-hand page to the right-hand page beside it. Otherwise it moves on
whole. A block that is taller than two pages has to cross a leaf wherever it begins, so it breaks freely.
"""

from collections.abc import Callable, Sequence

from generator.writers.pdf.layout.blocks import Block
from generator.writers.pdf.layout.galleys import Galley, stack
from generator.writers.pdf.layout.paging.endings import FilledPage

FillPage = Callable[[Sequence[Block]], FilledPage]


def page_keeping_spreads(
    fill_page: FillPage, blocks: Sequence[Block], number: int, width: float, later_room: Callable[[], float]
) -> FilledPage:
    """Fill a page so that no block with `keep: spread` needlessly runs on over the turn of a leaf.

    `number` counts the section's pages from 1, which is a right-hand page. `later_room` gives the height of the
    pages that follow. The page is left empty if its first block fits only the two pages after it.
    """
    page = fill_page(blocks)
    cut_off = next((block for block in page.body.rest if block.keep != "next"), None)
    if cut_off is None or cut_off.keep != "spread":
        return page
    is_left, next_room = number % 2 == 0, later_room()

    if cut_off.is_continuation:  # It stands at the top of the page, where any block breaks.
        block = page.body.placed[-1][2].block
        may_wait = number > 1 and not is_left and not block.is_continuation
        if may_wait and _fits(block, 2, width, next_room):
            without_text = fill_page([])  # Footnotes that ran on from the page before still end here.
            return without_text._replace(body=Galley([], list(blocks)), is_skipped=True)
        return page

    breakable = cut_off.changed(keep="none")
    broken = fill_page([breakable if block is cut_off else block for block in blocks])
    begun = broken.body.placed[-1][2] if broken.body.placed else None
    if begun is None or begun.block is not breakable or begun.content.rest is None:
        return page
    ends_on_facing_page = is_left and _fits(begun.content.rest, 1, width, next_room)
    return broken if ends_on_facing_page or not _fits(cut_off, 2, width, next_room) else page


def _fits(block: Block, pages: int, width: float, room: float) -> bool:
    """Return whether the block ends within so many pages, if it begins at the top of the first."""
    rest = [block]
    for _ in range(pages):
        rest = stack(rest, width, room, force=True).rest
    return not rest
