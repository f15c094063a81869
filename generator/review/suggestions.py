"""Suggestions and marks as labelled edits, for a caller that has only a text."""

from collections import defaultdict
from typing import NamedTuple

from generator.review.blocks import Document
from generator.review.document_review import Review
from generator.review.edits import Edit
from generator.review.marking import edits_for
from generator.review.marks import Key, Kind, Mark, Marking
from generator.review.names import foe_name_for
from generator.review.nesting import positions
from generator.review.outcome import Entry
from generator.rules.rulebook import Rulebook
from generator.text.phrases import listed, quoted

_PROPOSALS: dict[Kind, str] = {
    "scene": "Make this a scene",
    "person": "Make this a person",
    "foe": "Make this a foe",
    "clue": "Make this a clue",
    "handout": "Make this a handout",
    "players": "Give these words to the players",
    "note": "Keep this from the players, as your note",
    "previously": "Make this the recap",
    "cast": "Make this the cast",
    "after": "Make this the record of the game",
    "key": "Keep the rating that you gave this foe",
}


class Suggestion(NamedTuple):
    """A proposal about one heading or paragraph, which a GM can answer with yes or no."""

    line: int  # where that heading or paragraph starts, counted from 1
    label: str
    edits: tuple[Edit, ...]


def suggestions(text: str, rules: Rulebook) -> list[Suggestion]:
    """Return all that is proposed for the whole text of a session's file, in the order of its lines."""
    outcome = Review(text, rules).outcome
    edits = defaultdict[int, list[Edit]](list)
    for edit in outcome.edits:
        edits[edit.block].append(edit)
    return [
        Suggestion(line, label_of(entry), tuple(edits[line]))
        for line, entry in outcome.entries.items()
        if entry.is_proposed and edits[line]
    ]


def label_of(entry: Entry) -> str:
    """Return what is proposed for a block, as a sentence without its full stop."""
    steps = [_PROPOSALS[entry.mark.kind]] if entry.mark != entry.block.written else []
    people = [key.value for key in entry.keys if key.label == "Person"]
    if people:
        steps.append(f"add {listed(people)} to the cast")
    elif entry.keys:
        steps.append(f"add {listed(quoted(str(key)) for key in entry.keys)}")
    label = ", and ".join(steps)
    return label[:1].upper() + label[1:]


def edits_to_mark(text: str, first_line: int, last_line: int, kind: Kind) -> list[Edit]:
    """Return the edits that make these lines a scene, person, foe, clue, handout, players' text or note.

    They apply to whole paragraphs. If several are made into a section, the first opens it, and the rest of a
    handout are quoted. Nothing else is proposed.
    """
    document = Document.of(text)
    blocks = [block for block in document.blocks if block.line <= last_line and block.stop > first_line]
    if not blocks:
        return []
    first, marking = blocks[0], Marking()
    if kind == "foe" and positions(document, {})[first.line].nearest("scene"):
        if first.key != "foes":
            marking.keys[first.line] = (Key("Foe", foe_name_for(first)),)
    elif Mark(kind).opens_section:
        marking.marks.update({block.line: Mark("players") for block in blocks[1:] if kind == "handout"})
        marking.marks[first.line] = Mark(kind)
    else:
        # In a longer selection, the headings of sections and their keys stay as they are.
        is_free = [not block.written.opens_section and block.written.kind != "key" for block in blocks]
        chosen = [block for block, free in zip(blocks, is_free, strict=True) if free or len(blocks) == 1]
        marking.marks.update({block.line: Mark(kind) for block in chosen})
    return edits_for(document, marking)
