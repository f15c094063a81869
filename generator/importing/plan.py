"""What an import would do, as data for a command to print or the app to show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from generator.changes.named_files import NamedFile
from generator.importing.documents.reviewed_file import ReviewedFile
from generator.importing.filled_sheets.conflicts import Difference, Keep
from generator.model.item import LocatedText
from generator.problems import Place, Problem
from generator.review.marks import Marking
from generator.text.phrases import quoted

Kind = Literal["heroes", "foes", "encounters", "session", "chapter"]
Notes = Literal["sheet", "secret"]


class Choices(NamedTuple):
    """The user's answers to what an import cannot know. Each is an option, and a control in the app."""

    kind: Kind | None = None  # what the files hold, where their names and columns do not say
    id: str | None = None  # the item that the one file is for, or an id for a new one
    keep: Keep | None = None  # which side wins where both have changed
    notes: Notes | None = None  # whether a hero's Notes print on their sheet, as usual, or are the GM's


class Reviewing(NamedTuple):
    """How the adventures of an import get their marks. Whatever is not answered goes as suggested."""

    answers: Mapping[str, Marking] = MappingProxyType({})  # the GM's, by the name of each imported file
    later: bool = False  # whether the plan leaves them out, to be written by a review of their own


class ItemPlan(NamedTuple):
    """What would become of one hero, foe, encounter, session or chapter."""

    noun: str
    id: str
    name: str
    file: str  # from the campaign's folder
    is_new: bool
    differences: list[Difference]
    notes: list[str]

    @property
    def by_reader(self) -> dict[str, list[Difference]]:
        """The differences under headings that say who will read them. Only a hero's have headings."""
        if self.noun != "hero":
            return {"": self.differences}
        groups = {
            "The player will see": [each for each in self.differences if each.what != "secret"],
            "Only you will see": [each for each in self.differences if each.what == "secret"],
        }
        return {heading: differences for heading, differences in groups.items() if differences}


class FilePlan(NamedTuple):
    """What would come of one imported file."""

    name: str
    outcomes: list[ItemPlan]
    notes: list[str]  # about the file as a whole, such as the lines that were not used


@dataclass(frozen=True)
class Plan:
    """All that an import would do, or the problems that stop it."""

    files: list[FilePlan]
    problems: list[Problem]  # while there is one, nothing can be written
    warnings: list[Problem]  # to mend before the next build
    writes: Mapping[str, bytes] = field(repr=False)
    # What it was made from, so that it can be made again if the campaign has changed.
    root: Path = field(repr=False)
    given: tuple[NamedFile, ...] = field(repr=False)
    choices: Choices = field(repr=False)
    campaign_digest: str = field(repr=False)
    reviewing: Reviewing = field(repr=False)
    adventures: list[ReviewedFile] = field(repr=False)


class TypedItem(NamedTuple):
    """A row or a hero in plain text, before any value is read."""

    kind: str  # as the campaign calls it, such as “characters”
    place: Place
    values: dict[str, list[LocatedText]]  # a key may head several columns or lines
    whole_lists: bool = True  # false if each skill has a column, so that those with none are not meant to go


def check_kind(file: NamedFile, chosen: Kind | None, *possible: str) -> None:
    """Refuse if the user has chosen a kind, and it is none of those that this file can hold."""
    if chosen and chosen not in possible:
        raise file.refusal(f"cannot be imported as {quoted(chosen)}", "import it by itself")
