"""What one section of a format 1 document is to say in the current format."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.review.format_1.old_reader.lines import TextLine
from generator.review.format_1.old_reader.passages import Passage
from generator.rules.rulebook import Rulebook
from generator.sources.adventure.passages import Role
from generator.sources.register import Register

_ROLES: dict[str, Role] = {"text": "quotation", "clues": "task", "map": "picture", "notes": "note"}


@dataclass
class Known:
    """What format 1 knew of the rest of the campaign when it read a document."""

    rules: Rulebook
    registers: dict[str, Register]  # the items in files of their own; the foes' register gains every cast
    with_dice: set[str] = field(default_factory=set)  # the ids of people who have a rating or wounds


class Piece(NamedTuple):
    """A passage that the marked document must hold. Its lines have the numbers that they had in the old file."""

    role: Role
    lines: list[TextLine]  # its words, without any mark
    key: str = ""

    @classmethod
    def of(cls, passage: Passage) -> "Piece":
        """Return a piece with the same role, lines and key as a passage of format 1."""
        role = _ROLES.get(passage.key, "key")
        return cls(role, passage.lines, passage.key if role == "key" else "")

    @classmethod
    def setting(cls, key: str, value: str, near: TextLine) -> "Piece":
        """Return a piece that sets a key to a value which format 1 inferred from the line `near`."""
        return cls("key", [TextLine(value, near.number)], key)


@dataclass
class Plan:
    """One section of the marked document."""

    kind: str  # as the current reader names it; `opening` for the text above the first heading
    pieces: list[Piece]
    old_lines: list[TextLine]  # those below its heading
    head: list[TextLine] = field(default_factory=list)  # its old heading
    title: str = ""
    label: str = ""
    is_in_scene: bool = False  # whether it is a handout that belongs to the scene above it
