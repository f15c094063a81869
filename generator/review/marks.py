"""A mark says what a heading or a paragraph is. A key is a line such as “Foe: 2 thugs” that goes below it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Kind = Literal[
    "scene", "person", "foe", "clue", "handout", "players", "note", "previously", "cast", "after", "key"
]

CHOICES: tuple[Kind, ...] = ("scene", "person", "foe", "clue", "handout", "players", "note")
# The word that starts the heading of each kind of section. A foe outside any scene is a person with a rating.
HEADING_WORDS: dict[Kind, str] = {
    "scene": "Scene",
    "person": "Person",
    "foe": "Person",
    "handout": "Handout",
    "previously": "Previously",
    "cast": "Cast",
    "after": "After the game",
}


class Mark(NamedTuple):
    """What one block is. The kind “key” is a line that is written already, such as “Challenge: difficult”."""

    kind: Kind
    name: str = ""  # for the heading that a paragraph is given, or the new value of a key
    ticked: bool = False  # whether a clue has been found
    escaped: bool = False  # whether a note would be read as a key, unless its colon had a backslash

    @property
    def opens_section(self) -> bool:
        return self.kind in HEADING_WORDS


class Key(NamedTuple):
    """A line to add, such as “Foe: 6 sailors, novice”. One labelled “Person” is written as a heading."""

    label: str
    value: str

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"


@dataclass(frozen=True)
class Marking:
    """The marks and the added keys of some of a document's blocks, each by the number of its first line."""

    marks: dict[int, Mark] = field(default_factory=dict)
    keys: dict[int, tuple[Key, ...]] = field(default_factory=dict)

    def __or__(self, stronger: "Marking") -> "Marking":
        return Marking(self.marks | stronger.marks, self.keys | stronger.keys)
