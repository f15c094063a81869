"""What accepting a review would do: the marks, the marked text, and what the build would read in that text."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from generator.review.blocks import Block, Document
from generator.review.edits import Edit, edited, traced_lines
from generator.review.foe_values import FoeValue
from generator.review.marks import Key, Mark
from generator.review.nesting import Position
from generator.sources.adventure.outline import Outline, OutlineLine, outline
from generator.sources.adventure.sections import Section
from generator.sources.adventure.titles import name_and_role
from generator.sources.markdown.scanner import unquoted
from generator.text.slugs import slug


class Entry(NamedTuple):
    """One block, with the mark and the keys that it would have if the review were accepted now."""

    block: Block
    mark: Mark
    keys: tuple[Key, ...]
    position: Position
    is_proposed: bool  # whether it would change by a suggestion that the GM has not yet answered
    is_new: bool  # whether a later draft has added or reworded it


class NamedFoe(NamedTuple):
    """A “Foe:” line of the marked text."""

    line: int  # of its block
    slot: int | None  # among the keys that are added below that block, or None if it is the block itself
    value: FoeValue
    needs_rating: bool  # false if it has one, or if it names somebody in the cast


class PlayersText(NamedTuple):
    """All that the players would get of one section."""

    section: Section
    lines: list[str]  # of Markdown, with a blank one between its passages


@dataclass(frozen=True)
class Outcome:
    """A document with a mark for each of its blocks, and the edits that write those marks."""

    document: Document
    entries: Mapping[int, Entry]  # by the first line of each block
    edits: list[Edit]

    @cached_property
    def text(self) -> str:
        """The document with all its marks written."""
        return edited(self.document.text, self.edits)

    @cached_property
    def outline(self) -> Outline:
        """The marked text as the build reads it."""
        return outline(self.text)

    @cached_property
    def people(self) -> list[str]:
        """The names of the people whom the marked text describes."""
        return [name_and_role(each.title)[0] for each in self.outline.sections if each.kind == "person"]

    @cached_property
    def _source_lines(self) -> list[int]:
        return [number for _, number in traced_lines(self.document.text, self.edits)]

    @cached_property
    def _first_lines(self) -> dict[int, OutlineLine]:
        pairs = zip(self._source_lines, self.outline.lines, strict=False)
        return {number: line for number, line in reversed(list(pairs)) if line.role != "blank"}

    def source_line(self, line: int) -> int:
        """Return the line of the unmarked document that this line of the marked text comes from, or else 0."""
        return self._source_lines[line - 1] if 1 <= line <= len(self._source_lines) else 0

    def block_at(self, line: int) -> Block | None:
        """Return the block of the unmarked document that holds this line of it."""
        return next((block for block in self.document.blocks if block.line <= line < block.stop), None)

    def read_as(self, block: Block) -> OutlineLine:
        """Return what the build would take the block's first line for."""
        return self._first_lines.get(block.line) or self.outline.lines[0]

    def key_of(self, block: Block) -> Key | None:
        """Return the label and value of a block that the build would read as a key, or None for any other."""
        label, colon, value = block.words.partition(":")
        mark = self.entries[block.line].mark
        if self.read_as(block).role != "key" or not colon:
            return None
        return Key(label.strip(), mark.name if mark.kind == "key" and mark.name else value.strip())

    def foes(self, ratings: Collection[str], cast: Collection[str]) -> Iterator[NamedFoe]:
        """Yield each “Foe:” line. `cast` holds the names of the people that the campaign has already."""
        names = [set(slug(name).split("-")) for name in (*self.people, *cast)]
        for line, entry in self.entries.items():
            own = self.key_of(entry.block) if self.read_as(entry.block).key == "foes" else None
            values: list[tuple[int | None, str]] = [(None, own.value)] if own and own.value else []
            values += [(index, key.value) for index, key in enumerate(entry.keys) if key.label == "Foe"]
            for index, value in values:
                foe = FoeValue.of(value, ratings)
                forms = (set(slug(foe.who).split("-")), set(foe.kind.split("-")))
                is_in_cast = any(forms[0] <= name or forms[1] == name for name in names)
                yield NamedFoe(line, index, foe, not (foe.rating or is_in_cast))

    def players_texts(self) -> Iterator[PlayersText]:
        """Yield every word that the players would get, section by section."""
        written = self.text.replace("\r\n", "\n").split("\n")
        for section, group in groupby(
            (it for it in self.outline.lines if it.for_players), lambda it: it.section
        ):
            lines, last = list[str](), 0
            for line in group:
                if lines and line.number > last + 1:
                    lines.append("")
                lines.append(unquoted(written[line.number - 1]))
                last = line.number
            yield PlayersText(section, lines)

    def counts(self) -> Counter[str]:
        """Count the scenes, people, handouts, clues and passages to read aloud, under the name of each kind."""
        counts = Counter(section.kind for section in self.outline.sections)
        counts["clue"] = sum(entry.mark.kind == "clue" for entry in self.entries.values())
        runs = groupby(
            self.outline.lines, lambda line: line.role == "quotation" and line.section.kind != "handout"
        )
        counts["players"] = sum(is_read_aloud for is_read_aloud, _ in runs)
        return counts
