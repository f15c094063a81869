"""Which section each block of a document would stand in, if the document had a given set of marks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.review.blocks import Block, Document
from generator.review.marks import Kind, Mark
from generator.sources.adventure.sections import BOLD

_DEEPEST = 6  # of Markdown's headings


class Opening(NamedTuple):
    """A heading, or a paragraph that is to be given one."""

    block: Block
    kind: Kind
    level: int


@dataclass(frozen=True)
class Position:
    """Where a block stands. A block that opens a section stands in that section."""

    openings: tuple[Opening, ...]  # the headings above it, from the outermost inwards
    moves: bool = False  # whether it must move down to the next heading, lest it take the text below with it

    def nearest(self, *kinds: Kind) -> Opening | None:
        """Return the innermost of the sections around the block that is of one of these kinds."""
        return next((opening for opening in reversed(self.openings) if opening.kind in kinds), None)

    @property
    def section(self) -> Kind:
        """The kind of the innermost marked section, or “note” outside them all."""
        return next((opening.kind for opening in reversed(self.openings) if opening.kind != "note"), "note")


def positions(document: Document, marks: Mapping[int, Mark]) -> dict[int, Position]:
    """Return the position of every block. A block that has no entry in `marks` keeps its written mark."""
    found, here = dict[int, Position](), Position(())
    moving: Position | None = None  # of a paragraph just above that was made a handout or a person
    for block in document.blocks:
        mark = marks.get(block.line, block.written)
        if mark.opens_section or (block.shape == "heading" and mark.kind == "note"):
            level = _level(block, mark, here)
            around = tuple(each for each in here.openings if not _is_ended(each, mark.kind, level))
            position = Position((*around, Opening(block, mark.kind, level)), _moves(block, mark, here))
            here, moving = (here, position) if position.moves else (position, None)
        elif moving and mark.kind == "players" != block.written.kind and moving.section == "handout":
            position = moving
        else:
            position, moving = here, None
        found[block.line] = position
    return found


def _level(block: Block, mark: Mark, here: Position) -> int:
    """Return the level of the block's heading, or of the one that it is to be given."""
    if block.shape == "heading" and (block.level < BOLD or mark == block.written):
        return block.level
    ended: tuple[Kind, ...] = ("person", "foe", "handout", "previously", "after")
    if mark.kind not in ("person", "foe"):
        ended += ("cast",)
    if mark.kind in ("scene", "cast", "previously") or (mark.kind == "handout" and _is_numbered(block)):
        ended += ("scene",)
    sibling = next((each for each in here.openings if each.kind in ended), None)
    above = [each.level for each in here.openings if each.level < BOLD]
    level = sibling.level if sibling and sibling.level < BOLD else max(above, default=1) + 1
    return min(level, _DEEPEST)


def _is_numbered(block: Block) -> bool:
    """Say whether a plain line already reads as a handout's heading, as “Handout 2: The Map” does."""
    return block.is_like_a_title and block.words.lower().startswith("handout")


def _is_ended(opening: Opening, kind: Kind, level: int) -> bool:
    """Say whether a new heading of this kind and level ends a section that is open."""
    if level == BOLD and kind == "note":
        return opening.level == BOLD and opening.kind == "note"
    if level <= opening.level:
        return True
    if kind in ("person", "foe", "handout"):
        return opening.kind not in ("note", "scene", "cast")
    return kind != "note" and opening.kind != "note"


def _moves(block: Block, mark: Mark, here: Position) -> bool:
    """Say whether a paragraph must move when it is given a heading, or it would take in the unrelated text below.

    The text below a name or a title is its own, and so are the paragraphs that go on about a person.
    """
    if block.shape == "heading" or mark.kind not in ("person", "foe", "handout"):
        return False
    if block.shape == "item":
        return True
    if block.is_like_a_title:
        return False
    return mark.kind == "handout" or here.section in ("scene", "handout")
