"""The review of one document: what is proposed, what the GM has answered, and the text that would be written."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.review.blocks import Document
from generator.review.foe_values import FoeValue
from generator.review.inference.foes import foes_named
from generator.review.inference.keys import KeyProposer, subject_of, written_key
from generator.review.inference.passages import proposed_passages
from generator.review.inference.sections import proposed_sections
from generator.review.later_draft import EarlierMarks, earlier_marks
from generator.review.marking import edits_for
from generator.review.marks import Key, Kind, Mark, Marking
from generator.review.names import foe_name_for, people_named
from generator.review.nesting import Position, positions
from generator.review.outcome import Entry, NamedFoe, Outcome
from generator.rules.rulebook import Rulebook


@dataclass
class Review:
    """The review of one document, which gathers the GM's answers.

    The document itself never changes, so a block is known by its line however many answers are given.
    """

    text: str  # the whole of the file
    rules: Rulebook
    cast: Collection[str] = ()  # the names of the campaign's people, any of whom a “Foe:” line may name
    earlier: str = ""  # the marked text that this draft replaces
    red_lines: Collection[int] = ()  # those that had words in red in Word
    suggests: bool = True  # false for a document that already has all the marks that it needs
    answers: Marking = field(default_factory=Marking)
    _earlier_answers: list[Marking] = field(default_factory=list)
    _last: tuple[Marking, Outcome] | None = None

    @cached_property
    def document(self) -> Document:
        return Document.of(self.text)

    @cached_property
    def from_earlier(self) -> EarlierMarks:
        """The marks that the earlier text gives to this draft."""
        if not self.earlier:
            return EarlierMarks()
        earlier = earlier_marks(Document.of(self.earlier), self.document, self.rules.foe_ratings)
        for block in self.document.blocks:
            is_red = any(line in self.red_lines for line in range(block.line, block.stop))
            if is_red and earlier.kept.marks.get(block.line) == Mark("players"):
                del earlier.kept.marks[block.line]  # the GM may have turned it red to take it back
        return earlier

    @cached_property
    def _sections(self) -> dict[int, Mark]:
        return proposed_sections(self.document) if self.suggests else {}

    @property
    def outcome(self) -> Outcome:
        """The proposals, with the marks of the earlier draft and the GM's answers laid over them."""
        if not self._last or self._last[0] is not self.answers:
            self._last = self.answers, self._outcome()
        return self._last[1]

    def foes(self) -> list[NamedFoe]:
        """List the “Foe:” lines that the marked text would have."""
        return list(self.outcome.foes(self.rules.foe_ratings, self.cast))

    def _outcome(self) -> Outcome:
        """Propose sections, then passages, then keys. Each step sees what is settled about the one before."""
        document, earlier = self.document, self.from_earlier
        settled = earlier.kept | self.answers
        marks = self._sections | earlier.likely.marks | settled.marks
        if self.suggests:
            passages = proposed_passages(document, positions(document, marks), marks, self.red_lines)
            private = {line: mark for line, mark in passages.items() if mark.kind == "note"}
            marks = passages | marks | private | settled.marks
        places = positions(document, marks)
        keys = self._keys(places, marks, settled)
        entries = {}
        for block in document.blocks:
            line, mark = block.line, marks.get(block.line, block.written)
            is_proposed = (mark != block.written and line not in settled.marks) or (
                keys.get(line, ()) != settled.keys.get(line, ()) and line not in self.answers.keys
            )
            is_new = bool(self.earlier) and line not in earlier.kept.marks
            entries[line] = Entry(block, mark, keys.get(line, ()), places[line], is_proposed, is_new)
        return Outcome(document, entries, edits_for(document, Marking(marks, keys)))

    def _keys(
        self, places: Mapping[int, Position], marks: Mapping[int, Mark], settled: Marking
    ) -> dict[int, tuple[Key, ...]]:
        """Return the keys of every block. A proposed foe gets the rating that its kind was given elsewhere."""
        keys = dict(settled.keys)
        proposed = (
            KeyProposer(self.document, places, marks, self.rules).proposed(keys) if self.suggests else {}
        )
        for line, likely in self.from_earlier.likely.keys.items():
            subjects = {subject_of(key, self.rules.foe_ratings) for key in likely}
            others = [
                key
                for key in proposed.get(line, ())
                if subject_of(key, self.rules.foe_ratings) not in subjects
            ]
            if line not in self.answers.keys:
                proposed[line] = (*keys.get(line, ()), *others, *likely)
        ratings = self.from_earlier.ratings | self._ratings_given()
        for line, its_keys in proposed.items():
            keys[line] = tuple(self._rated(key, ratings) for key in its_keys)
        return keys

    def _ratings_given(self) -> dict[str, str]:
        """Return the rating that the document or the GM has given to each kind of foe."""
        values = [
            key.value for block in self.document.blocks if block.key == "foes" and (key := written_key(block))
        ]
        values += [mark.name for mark in self.answers.marks.values() if mark.kind == "key"]
        values += [key.value for keys in self.answers.keys.values() for key in keys if key.label == "Foe"]
        foes = [FoeValue.of(value, self.rules.foe_ratings) for value in values]
        return {foe.kind: foe.rating for foe in foes if foe.rating}

    def _rated(self, key: Key, ratings: Mapping[str, str]) -> Key:
        """Return a “Foe” key with the rating for its kind, unless it has its own. Other keys stay as they are."""
        if key.label != "Foe":
            return key
        foe = FoeValue.of(key.value, self.rules.foe_ratings)
        return Key("Foe", str(foe._replace(rating=foe.rating or ratings.get(foe.kind, ""))))

    def choose(self, line: int, kind: Kind, name: str = "") -> None:
        """Make the block that starts at this line a scene, a person, a foe, and so on.

        In a scene, a foe is a line below the block. Elsewhere it is a person, who can be given a rating.
        """
        entry = self.outcome.entries[line]
        if kind == "foe" and "foes" in (entry.block.key, self.outcome.read_as(entry.block).key):
            self._answer(self.answers | Marking({line: entry.block.written}))
        elif kind == "foe" and entry.position.nearest("scene"):
            self._add_foes(entry)
        elif kind == "note":
            self._answer(self.answers | Marking({line: Mark("note")}, {line: ()}))
            if self.outcome.read_as(entry.block).role == "key":
                self.answers |= Marking({line: Mark("note", escaped=True)})
        else:
            keys = dict(self.answers.keys)
            if kind != entry.mark.kind:
                keys.pop(line, None)  # so that keys which suit the new kind are proposed
            self._answer(Marking(self.answers.marks | {line: Mark(kind, name)}, keys))

    def _add_foes(self, entry: Entry) -> None:
        """Add the foes that a block of a scene names, or else the people of the cast whom it names.

        If it names no more, its first words stand for one.
        """
        block, has_foe = entry.block, any(key.label == "Foe" for key in entry.keys)
        named = list(foes_named(block, self.rules.foe_ratings, "")) or people_named(
            block, self.outcome.people
        )
        ratings = self._ratings_given()
        values = named if named and not has_foe else [foe_name_for(block)]
        foes = [self._rated(Key("Foe", value), ratings) for value in values]
        mark = entry.mark if entry.mark.kind in ("scene", "clue") else Mark("note")
        self._answer(self.answers | Marking({block.line: mark}, {block.line: (*entry.keys, *foes)}))

    def set_key(self, line: int, index: int | None, key: Key) -> None:
        """Change the key at `index` among those added below the block, or add one if there is none there.

        A key with no value is taken away. With no index, the block is itself the key, and gets the new value.
        """
        value = " ".join(key.value.split())
        if index is None:
            self._answer(self.answers | Marking({line: Mark("key", value)}))
            return
        keys = list(self.outcome.entries[line].keys)
        keys[index : index + 1] = [Key(key.label, value)] if value else []
        self._answer(self.answers | Marking({}, {line: tuple(keys)}))

    def rate(self, kind: str, rating: str) -> None:
        """Give this rating to every foe of one kind, such as “bandit”, wherever it appears."""
        marking = Marking()
        for line, slot, foe, _ in self.foes():
            if foe.kind != kind:
                continue
            value = str(foe._replace(rating=rating))
            if slot is None:
                marking.marks[line] = Mark("key", value)
            else:
                keys = marking.keys.get(line, self.outcome.entries[line].keys)
                marking.keys[line] = (*keys[:slot], Key("Foe", value), *keys[slot + 1 :])
        self._answer(self.answers | marking)

    def decline(self, line: int) -> None:
        """Turn down what is suggested for the block that starts at this line, so that it stays as it is written."""
        self._answer(self.answers | Marking({line: self.document.by_line[line].written}, {line: ()}))

    def undo(self) -> None:
        """Take back the last answer, if there is one."""
        if self._earlier_answers:
            self.answers = self._earlier_answers.pop()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier_answers)

    def _answer(self, answers: Marking) -> None:
        """Replace the answers, and remember the old ones for `undo`."""
        self._earlier_answers.append(self.answers)
        self.answers = answers
