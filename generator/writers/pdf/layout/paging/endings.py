"""This module chooses a setting of a section whose last page holds neither a scrap nor a lone sidebar.

The type never changes. The picture at the section's head shrinks or stretches, and pages may run a line long
or two lines short. As a last resort, a box changes places with the text before it.
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.document.style import Style
from generator.writers.pdf.layout.blocks import Block, PlacedFragment
from generator.writers.pdf.layout.flows import Flow, SpannedFlow, flow, is_framed
from generator.writers.pdf.layout.galleys import Galley
from generator.writers.pdf.layout.tables import Row

_MOST_PUSHES = 4  # So many settings of each kind are tried.
_MOST_LINES_SHORT = 2  # Every page of a section may end so many lines early, which no reader notices.
_SHORT_SECTION = 6  # A section of more pages may end on half as much, so that it is seldom set twice.
_FULLEST = 0.7  # No more than this share of a page is asked for, however large the theme's `scrap`.
_BEARABLE = 0.4  # If the last page holds less than this share of the `scrap`, the page before ends early.


class FilledPage(NamedTuple):
    """What a page holds between its running head and its foot."""

    body: Galley
    notes: Galley
    room: float
    is_skipped: bool = False  # It is left without text, so that the next block begins on a left-hand page.

    @property
    def used(self) -> float:
        return self.body.height + self.notes.height


class Setting(NamedTuple):
    """The adjustments with which a section's pages are filled."""

    deeper: float = 0  # The height that is added to the first block.
    longer: float = 0  # The height that is added to every page.
    kept: Sequence[FilledPage] = ()  # The first pages, taken from another setting.
    shorter: float = 0  # The height that is taken from the page after those.


FillPages = Callable[[Setting], list[FilledPage]]


def well_ended(fill: FillPages, style: Style, first: Style) -> list[FilledPage]:
    """Fill a section's pages in several settings, and return those whose last page is best filled.

    `style` is the section's, whose `scrap` is the goal. `first` is the style of its first block.
    """
    pages, line = fill(Setting()), style.size * style.leading
    room, is_short = pages[-1].room, len(pages) <= _SHORT_SECTION
    scrap = min(style.scrap, room * _FULLEST)
    goal = _Goal(scrap if is_short else scrap / 2, is_short, line)

    # Try to do without the last page: shrink the first block, and then let every page run a line long.
    give = first.height * (1 - min(first.shrink, 1)) if first.stretch else 0
    for setting in dict.fromkeys([Setting(-give), Setting(-give, line)]):
        gain = give + setting.longer * (len(pages) - 1)
        may_help = _held(pages) >= goal.height or pages[-1].body.height <= 2 * gain
        if len(pages) > 1 and gain and may_help and goal.lack(pages):
            tight = fill(setting)
            pages = pages if goal.lack(tight) else tight

    # Send more lines to the last page: let every page run short, and then stretch the first block.
    longer = 0.0
    if len(pages) > 1 and goal.lack(pages):
        lines = min(ceil((goal.height - _held(pages)) / line / (len(pages) - 1)), _MOST_LINES_SHORT)
        loose = fill(Setting(0, -lines * line)) if lines > 0 else pages
        if goal.lack(loose) < goal.lack(pages):
            pages, longer = loose, -lines * line
    deepest = min(first.stretch, room * _FULLEST - first.height)
    pages = goal.pushed(pages, lambda push: fill(Setting(push, longer)), deepest)
    if len(pages) == 1:
        return pages

    # If it still holds too little, end the page before it early.
    *kept, before_last, _ = pages
    gap, bearable = before_last.room - before_last.used, _Goal(scrap * _BEARABLE, False, line)
    return bearable.pushed(
        pages, lambda push: fill(Setting(0, longer, kept, gap + push)), before_last.used / 2
    )


class _Goal(NamedTuple):
    """How full the last page of a section should be."""

    height: float  # The height that the last page should hold.
    everywhere: bool  # Whether the other pages should too. A float can leave them short.
    line: float

    def lack(self, pages: list[FilledPage]) -> float:
        """Return how far the pages fall short of the goal, or 0 if they meet it.

        Each page's lack is squared, so that one very empty page is worse than two that are nearly full
        enough.
        """
        others = [page.used for page in pages[:-1] if self.everywhere]
        return sum(max(self.height - held, 0) ** 2 for held in [*others, _held(pages)])

    def pushed(
        self, pages: list[FilledPage], fill: Callable[[float], list[FilledPage]], most: float
    ) -> list[FilledPage]:
        """Fill the pages again a few times, each pushing more lines to the last page, and return the best result."""
        trial, push = pages, 0.0
        for _ in range(_MOST_PUSHES):
            if push >= most or not self.lack(pages):
                break
            # A gap under a figure can swallow a push, so each is well beyond the last.
            lacking = self.height - trial[-1].used
            push = min(push + ceil(max(lacking, push / 2, 3 * self.line) / self.line) * self.line, most)
            trial = fill(push)
            pages = min(pages, trial, key=self.lack)
        return pages


def lone_box(pages: list[FilledPage]) -> Block | None:
    """Return the framed box on the last page, if that page holds nothing else."""
    match list(_contents(pages[-1].body.placed)):
        case [box] if len(pages) > 1 and is_framed(box) and not (box.is_continuation or box.style.span):
            return box
    return None


def with_text_last(block: Block, box: Block) -> Block:
    """Return a flow rearranged so that some text follows `box` and cannot overtake it.

    Return any other block as it is.
    """
    if not isinstance(block, Flow | SpannedFlow):
        return block
    parts = [each for part in block.blocks for each in (part.blocks if isinstance(part, Flow) else [part])]
    if box not in parts:
        return block
    end = max((index + 1 for index, part in enumerate(parts) if not is_framed(part)), default=0)
    start = end - 1
    while start > 0 and (parts[start - 1].keep == "next" or type(parts[start - 1]) is Row):
        start -= 1
    if start > 0:
        parts[start:] = [*parts[end:], *parts[start:end]]
    at = parts.index(box)
    parts[at:] = [part.changed(keep="whole") if part.keep == "float" else part for part in parts[at:]]
    return flow(block.element, block.style, parts).changed(anchors=block.anchors)


def _held(pages: list[FilledPage]) -> float:
    """Return the height that is used on the last page. A box with nothing beside it counts for nothing."""
    return 0 if lone_box(pages) else pages[-1].used


def _contents(placed: Sequence[PlacedFragment]) -> Iterator[Block]:
    for _, _, fragment in placed:
        if fragment.block.element.tag == "flow":
            yield from _contents(fragment.content.children)
        elif fragment.height:
            yield fragment.block
