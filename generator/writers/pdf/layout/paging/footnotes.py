"""This module shares a page between its text and its footnotes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.writers.pdf.layout.blocks import ENDLESS, Block
from generator.writers.pdf.layout.flows import Flow
from generator.writers.pdf.layout.galleys import Galley, stack

_WIDEST_GAP = 1 / 8  # A note is broken rather than leave more than this share of the page empty.
_MOST_CARRIED = 2 / 3  # A very long note takes at most this share of a page, so that the text goes on.


@dataclass
class FootnoteArea:
    """The room on one page, which the text and the footnotes must share."""

    element: Element  # The section or card.
    style: Style
    carried: list[Block]  # What is left of the notes of the page before.
    width: float
    room: float
    _whole: dict[tuple[Block, ...], Galley] = field(default_factory=dict)  # By the notes that are marked.

    def share(self, blocks: Sequence[Block], full: Galley) -> tuple[Galley, Galley]:
        """Return the page's text and its notes, so that each note begins on the page of its mark.

        `full` is the text that would fit if there were no notes.
        """
        body, over = self._either_side(blocks, full)
        if over is not body and self._spare(body) > self.room * _WIDEST_GAP:
            notes = self._notes(over, self.room - over.height - self.style.before)
            begun = notes.placed and not any(note in notes.rest for note in over.notes)
            if begun or not (body.placed or self.carried):
                return over, notes
        return body, self._notes(body, self.room - body.height - self.style.before)

    def _either_side(self, blocks: Sequence[Block], full: Galley) -> tuple[Galley, Galley]:
        """Return the most text that leaves room for all its notes, and the least text that does not."""
        if (spare := self._spare(full)) >= 0:
            return full, full
        short, tall = max(0, full.height + spare), self.room
        body, over = self._text(blocks, short), full
        if self._spare(body) < 0:  # A figure has floated off, and let in more marks.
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
        """Return the height that is left after this text and all its notes.

        It is negative if they do not fit.
        """
        notes = self._all_notes(body)
        height = notes.height if body.notes else min(notes.height, self.room * _MOST_CARRIED)
        return self.room - body.height - (height + self.style.before if notes.placed else 0)

    def _all_notes(self, body: Galley) -> Galley:
        if (marked := body.notes) not in self._whole:
            self._whole[marked] = self._notes(body, ENDLESS)
        return self._whole[marked]

    def _notes(self, body: Galley, room: float) -> Galley:
        """Lay out the carried notes and those that this text marks, as far as they fit in `room`."""
        if (whole := self._whole.get(body.notes)) and whole.height <= room:
            return whole
        notes = [*self.carried, *body.notes]
        flows = [Flow(self.element, self.style, notes)] if notes else []
        galley = stack(flows, self.width, max(room, 0), not body.placed)
        return Galley(
            galley.placed, [note for flow in galley.rest if isinstance(flow, Flow) for note in flow.blocks]
        )
