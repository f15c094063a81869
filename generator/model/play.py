"""What happened at the table, as the GM marked it under “After the game” in a session's file."""

from typing import Annotated

from generator.model.item import GmOnly, GmProse, Prose
from generator.rules.rulebook import Record

AT_LARGE = "at large"
STATUSES = (AT_LARGE, "captured", "dead", "ally", "gone")


class Fate(Record):
    """What became of one person."""

    person: str  # the person's id in this session's cast or, for a foe written only in a scene, the name
    status: str = ""  # one of STATUSES, or empty
    words: Prose = Prose()


class Play(Record):
    """The record of one evening. Players may know who came and which handouts they were given."""

    present: tuple[str, ...] = ()  # heroes' ids
    # The ids of the handouts that were given, and of the scenes that were played. None means not recorded.
    handouts: tuple[str, ...] | None = None
    scenes: Annotated[tuple[str, ...] | None, GmOnly] = None
    # Each clue that was found, as its scene's id and its position among that scene's clues, counted from 0.
    clues: Annotated[tuple[tuple[str, int], ...], GmOnly] = ()
    fates: Annotated[tuple[Fate, ...], GmOnly] = ()
    notes: GmProse = Prose()
    stamp: Annotated[str, GmOnly] = ""  # written by the award, to know the session again if it is renamed
