"""The kinds of item that a campaign holds, and the folder of each."""

from pathlib import PurePosixPath

from generator.model.chapter import Chapter
from generator.model.encounter import Encounter, Foe
from generator.model.heroes.character import Character
from generator.model.item import Item
from generator.model.session import Handout, Session
from generator.text.names import squeeze

# Each kind comes after those that it refers to.
KINDS: dict[str, type[Item]] = {
    "characters": Character,
    "foes": Foe,
    "encounters": Encounter,
    "handouts": Handout,
    "sessions": Session,
    "chapters": Chapter,
}


def folder_of(kind: str) -> str:
    """Return the name of the folder in content/ that holds this kind of item."""
    return "guide" if kind == "chapters" else kind


def kind_of_file(file: str) -> str:
    """Return the kind of item that a file holds, judging by its path, or "" if it is no file of items."""
    parts = PurePosixPath(file).parts
    folder = squeeze(parts[1].partition(".")[0]) if len(parts) > 1 and parts[0] == "content" else ""
    return next((kind for kind in KINDS if folder_of(kind) == folder), "")
