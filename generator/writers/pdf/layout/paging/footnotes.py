"""Sharing a page between its text and its footnotes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.layout.blocks import ENDLESS, Block
from generator.writers.pdf.layout.flows import Flow
from generator.writers.pdf.layout.galleys import Galley, stack

_WIDEST_GAP = 1 / 8  # of the page. Rather than leave more than this empty, a note is broken.
_MOST_CARRIED = 2 / 3  # of the page, so that the text goes on above a very long note


@dataclass
class FootnoteArea:
    element: Element  # the section or card
    style: Style
    carried: list[Block]  # what is left of the notes of the page before
    width: float
    room: float
    _whole: dict[tuple[Block, ...], Galley] = field(default_factory=dict)  # by the notes that are marked

    def share(self, blocks: Sequence[Block], full: Galley) -> tuple[Galley, Galley]:
        """The text and the notes. Each note begins on the page of its mark."""
        body, over = self._either_side(blocks, full)
        if over is not body and self._spare(body) > self.room * _WIDEST_GAP:
            notes = self._notes(over, self.room - over.height - self.style.before)
            begun = notes.placed and not any(note in notes.rest for note in over.notes)
            if begun or not (body.placed or self.carried):
                return over, notes
        return body, self._notes(body, self.room - body.height - self.style.before)

    def _either_side(self, blocks: Sequence[Block], full: Galley) -> tuple[Galley, Galley]:
        """The most text that leaves room for all its notes, and the least that does not."""
        if (spare := self._spare(full)) >= 0:
            return full, full
        short, tall = max(0, full.height + spare), self.room
        body, over = self._text(blocks, short), full
        if self._spare(body) < 0:  # a figure has floated off, and let in more marks
            short, body = 0, self._text(blocks, 0)
        elif short and body.notes == full.notes:
            return body, body
        while tall - short > self.style.size / 2:
            middle = (short + tall) / 2
            trial = self._text(blocks, middle)
            if self._spare(trial) >= 0:
                short, body = middle, trial
            else:
                tall, over = middle, trial
        return body, over

    def _text(self, blocks: Sequence[Block], room: float) -> Galley:
        return stack(blocks, self.width, room, room > self.room / 2)

    def _spare(self, body: Galley) -> float:
        notes = self._all_notes(body)
        height = notes.height if body.notes else min(notes.height, self.room * _MOST_CARRIED)
        return self.room - body.height - (height + self.style.before if notes.placed else 0)

    def _all_notes(self, body: Galley) -> Galley:
        if (marked := body.notes) not in self._whole:
            self._whole[marked] = self._notes(body, ENDLESS)
        return self._whole[marked]

    def _notes(self, body: Galley, room: float) -> Galley:
        if (whole := self._whole.get(body.notes)) and whole.height <= room:
            return whole
        notes = [*self.carried, *body.notes]
        flows = [Flow(self.element, self.style, notes)] if notes else []
        galley = stack(flows, self.width, max(room, 0), not body.placed)
        return Galley(
            galley.placed, [note for flow in galley.rest if isinstance(flow, Flow) for note in flow.blocks]
        )
