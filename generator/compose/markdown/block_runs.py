"""Prose that has been set as blocks, and cutting it into runs that a template lays out differently."""

from itertools import groupby
from typing import NamedTuple, Self
from xml.etree.ElementTree import Element, fromstring

from markupsafe import Markup, escape

from generator.document.vocabulary import HEADINGS


class Block(NamedTuple):
    """One paragraph, heading, figure or other block of prose."""

    tag: str
    markup: str


class Blocks(Markup):
    """The markup of some prose, which remembers the blocks that it was written from.

    Markup that a template derives from it, as by adding to it, remembers none.
    """

    _blocks: list[Block] | None = None

    @classmethod
    def of(cls, blocks: list[Block]) -> Self:
        """Join blocks into one piece of markup."""
        joined = cls("".join([block.markup for block in blocks]))
        joined._blocks = blocks
        return joined


def blocks_in(box: Element) -> list[Block]:
    """Write each block of a box as markup."""
    from generator.compose.markdown.markup import markup_of

    return [Block(block.tag, markup_of(block)) for block in box]


def runs(markup: Markup) -> list[tuple[str, Markup]]:
    """Cut prose into runs, each a pair of its kind and its markup.

    The kinds are `words`, `pictures`, and `headings` that have no words of their own below them.
    """
    blocks = markup._blocks if isinstance(markup, Blocks) else None
    if blocks is None:  # the template put this markup together itself
        blocks = blocks_in(fromstring(f"<box>{escape(markup)}</box>"))
    kinds, kind_below = [], ""
    for block in reversed(blocks):
        kind_below = _kind_of(block, kind_below)
        kinds.append(kind_below)
    grouped = groupby(zip(reversed(kinds), blocks, strict=True), lambda pair: pair[0])
    return [(kind, Markup("".join(block.markup for _, block in run))) for kind, run in grouped]


def _kind_of(block: Block, kind_below: str) -> str:
    if block.tag == "figure":
        return "pictures"
    return "headings" if block.tag in HEADINGS and kind_below != "words" else "words"
