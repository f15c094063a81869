"""Choosing a setting of a section whose last page holds neither a scrap nor a lone sidebar.

Type never changes. The picture at the section's head shrinks or stretches, and pages may run a line long.
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.document.style import Style
from generator.writers.pdf.layout.blocks import Block, Placed
from generator.writers.pdf.layout.flows import is_framed
from generator.writers.pdf.layout.galleys import Galley

_MOST_PUSHES = 4  # of each kind
_SHORT_SECTION = 6  # pages. A longer one may end on half as much, so it is seldom set twice.
_FULLEST = 0.7  # of a page, however large the theme's `scrap`
_BEARABLE = 0.4  # of the `scrap`. With less, the page before ends early.


class FilledPage(NamedTuple):
    """What a page holds between its running head and its foot. It is the same on either side of a spread."""

    body: Galley
    notes: Galley
    room: float


class Setting(NamedTuple):
    deeper: float = 0  # the first block
    longer: float = 0  # every page
    kept: Sequence[FilledPage] = ()  # the first pages, from another setting
    shorter: float = 0  # the page after those


Fill = Callable[[Setting], list[FilledPage]]


def well_ended(fill: Fill, style: Style, first: Style) -> list[FilledPage]:
    """`style` is the section's, and `first` that of its first block."""
    pages, line = fill(Setting()), style.size * style.leading
    wanted = min(style.scrap, pages[-1].room * _FULLEST) / (1 if len(pages) <= _SHORT_SECTION else 2)
    if _held(pages) >= wanted:
        return pages
    give = first.height * (1 - min(first.shrink, 1)) if first.stretch else 0
    for setting in dict.fromkeys([Setting(-give), Setting(-give, line)]) if len(pages) > 1 else ():
        gain = give + setting.longer * (len(pages) - 1)
        tight = fill(setting) if pages[-1].body.height <= 2 * gain else pages
        if len(tight) < len(pages) and _held(tight) >= wanted:
            return tight
    deepest = min(first.stretch, pages[0].room * _FULLEST - first.height)
    pages = _pushed(pages, lambda push: fill(Setting(push)), wanted, deepest, line)
    if len(pages) == 1:
        return pages
    kept, most = pages[:-2], pages[-1].room * _FULLEST
    return _pushed(pages, lambda push: fill(Setting(0, 0, kept, push)), wanted * _BEARABLE, most, line)


def _pushed(
    pages: list[FilledPage],
    fill: Callable[[float], list[FilledPage]],
    wanted: float,
    most: float,
    line: float,
) -> list[FilledPage]:
    """The best of a few settings that each push more lines towards the last page."""
    trial, push = pages, 0.0
    for _ in range(_MOST_PUSHES):
        if _held(pages) >= wanted or push >= most:
            break
        # A gap under a figure can swallow a push, so each is well beyond the last.
        lacking = max(wanted - trial[-1].body.height - trial[-1].notes.height, push / 2, 3 * line)
        push = min(push + ceil(lacking / line) * line, most)
        trial = fill(push)
        if _held(trial) > _held(pages):
            pages = trial
    return pages


def _held(pages: list[FilledPage]) -> float:
    """How much of the last page is used. A box or a figure with no text beside it counts for nothing."""
    body, notes, _ = pages[-1]
    blocks = list(_contents(body.placed))
    return 0 if len(pages) > 1 and len(blocks) == 1 and _is_aside(blocks[0]) else body.height + notes.height


def _is_aside(block: Block) -> bool:
    return (block.keep == "float" or is_framed(block)) and not (block.is_continuation or block.style.span)


def _contents(placed: Sequence[Placed]) -> Iterator[Block]:
    for _, _, fragment in placed:
        if fragment.block.element.tag == "flow":
            yield from _contents(fragment.content.children)
        elif fragment.height:
            yield fragment.block
