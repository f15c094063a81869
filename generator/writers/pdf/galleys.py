"""Stacking blocks in one of Platypus's frames, until it is full."""

from collections.abc import Sequence
from typing import Self

from reportlab.platypus.frames import Frame

from generator.writers.pdf.blocks import ENDLESS, Block, Break, Piece
from generator.writers.pdf.pen import Pen

_TALLEST_FLOAT = 450  # points, about the smallest trim's page


class _Frame(Frame):
    __setattr__ = object.__setattr__  # Frame's own watches for a change of size, which never comes
    _frameBGs = None

    def takes(self, block: Block, galley: "Galley") -> bool:
        return bool(self.add(block, galley, trySplit=1))  # type: ignore[arg-type]


class Galley:
    """The pieces in one frame, each with its distance from the top, and the blocks left over."""

    def __init__(self, must: bool) -> None:
        self.must = must
        self.piece: Piece | None = None
        self.placed: list[tuple[float, Piece]] = []
        self.rest: list[Block] = []

    @property
    def height(self) -> float:
        return self.placed[-1][0] + self.placed[-1][1].height if self.placed else 0

    @property
    def notes(self) -> tuple[Block, ...]:
        return tuple(note for _, piece in self.placed for note in piece.content.notes)

    def paint(self, pen: Pen, x: float, top: float) -> None:
        for drop, piece in self.placed:
            piece.paint(pen, x, top - drop)

    def grow(self, height: float) -> Self:
        """Shares what is left of the height among the blocks that can use it."""
        growers = 0 if self.rest else sum(piece.block.grows for _, piece in self.placed)
        spare, shift = height - self.height, 0.0
        for index, (drop, piece) in enumerate(self.placed if growers else ()):
            grown = piece
            if piece.block.grows:
                share = (spare - shift) / growers
                grown = piece.block.lay(piece.width, piece.height + share, grow=True) or piece
                growers -= 1
            self.placed[index] = drop + shift, grown
            shift += grown.height - piece.height
        return self


def pour(blocks: Sequence[Block], width: float, room: float, must: bool = False) -> Galley:
    galley = Galley(must)
    frame = _Frame(0, -room, width, room, 0, 0, 0, 0)
    floated = None  # it waits for the next frame, while the text runs on past it
    for index, block in enumerate(blocks):
        if floated and block.keep == "float":
            _turn_over(galley, blocks[index:])
            break
        elif isinstance(block, Break):
            if galley.placed:
                galley.rest = list(blocks[index + 1 :])
                break
        elif not (frame.takes(block, galley) or _starts_here(block, frame, galley, width)):
            if block.keep == "float" and galley.placed and galley.placed[-1][1].block.keep != "next":
                floated = block
                continue
            _turn_over(galley, blocks[index:])
            break
        elif galley.piece and (rest := galley.piece.content.rest):
            galley.rest = [*block.head, rest, *blocks[index + 1 :]]
            break
        elif block.keep != "next":
            galley.must = False
    if floated:
        galley.rest.insert(0, floated)
    return galley


def _starts_here(block: Block, frame: _Frame, galley: Galley, width: float) -> bool:
    """A box too long for one page does not float: it would hold up for pages whatever had overtaken it."""
    whole = block.keep == "float" and block.lay(width, ENDLESS)
    if not whole or whole.height <= _TALLEST_FLOAT:
        return False
    running = block.continued(keep="none")
    running.anchor = block.anchor
    return frame.takes(running, galley)


def _turn_over(galley: Galley, unplaced: Sequence[Block]) -> None:
    """Headings go over with what follows them, unless they are all that the page holds."""
    carried: list[Block] = []
    while not galley.must and galley.placed and galley.placed[-1][1].block.keep == "next":
        carried.append(galley.placed.pop()[1].block)
    rest = [*reversed(carried), *unplaced]
    galley.rest = rest if galley.must else [*rest[0].head, *rest]
