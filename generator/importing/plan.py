"""What an import would do, as data for a command to print or a page to show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from generator.changes.named_files import NamedFile
from generator.importing.filled_sheets.conflicts import Difference, Keep
from generator.model.item import LocatedText
from generator.problems import Place, Problem

Kind = Literal["heroes", "foes", "encounters", "session", "chapter"]


class Choices(NamedTuple):
    kind: Kind | None = None  # what the files hold, where their names and columns do not say
    id: str | None = None  # the item that the one file is for, or an id for a new one
    keep: Keep | None = None  # which side wins where both have changed


class ItemPlan(NamedTuple):
    """What would become of one hero, foe, encounter, session or chapter."""

    noun: str
    id: str
    name: str
    file: str  # from the campaign's folder
    is_new: bool
    differences: list[Difference]
    notes: list[str]


class FilePlan(NamedTuple):
    name: str
    outcomes: list[ItemPlan]
    notes: list[str]  # about the file as a whole, such as the lines that were not used


@dataclass(frozen=True)
class Plan:
    files: list[FilePlan]
    problems: list[Problem]  # while there is one, nothing can be written
    warnings: list[Problem]  # to mend before the next build
    writes: Mapping[str, bytes] = field(repr=False)
    # What it was made from, so that it can be made again if the campaign has changed.
    root: Path = field(repr=False)
    given: tuple[NamedFile, ...] = field(repr=False)
    choices: Choices = field(repr=False)
    campaign_digest: str = field(repr=False)


class TypedItem(NamedTuple):
    """A row or a hero in plain text, before any value is read."""

    kind: str  # as the campaign calls it, such as “characters”
    place: Place
    values: dict[str, list[LocatedText]]  # a key may head several columns or lines
    whole_lists: bool = True  # false if each skill has a column, so that those with none are not meant to go
