"""The rows of the review screen: one for each heading or paragraph, with its label and its boxes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from generator.app.views.review.shown_text import block_html, inline_html
from generator.importing.documents.gaps import holds_picture, is_gap
from generator.importing.documents.pictures import ADDRESS
from generator.importing.documents.reviewed_file import ReviewedFile
from generator.importing.documents.sitting import Sitting
from generator.problems import Place, Refusal
from generator.review.blocks import Block
from generator.review.inference.keys import STYLES
from generator.review.marks import Key
from generator.review.names import lead_of, name_for
from generator.review.outcome import Entry, NamedFoe
from generator.sources.adventure.titles import title_of
from generator.sources.folder.content_paths import Lookups, resolve
from generator.sources.markdown.headings import without_markup
from generator.text.names import find

LABELS = {
    "scene": "Scene",
    "person": "Person",
    "foe": "Foe",
    "clue": "Clue",
    "handout": "Handout",
    "players": "Players",
    "note": "Note",
    "previously": "Recap",
    "cast": "Cast",
    "after": "After the game",
    "key": "Detail",
}
# The keys that the screen offers a box for, where a section has none yet.
_OFFERED = {"handout": ("Style", "Title"), "person": ("Rating",), "foe": ("Rating",)}


class KeyBox(NamedTuple):
    """The controls for one key of a row."""

    slot: int | None  # among the keys added below the row, or None if the row is itself the key
    label: str
    value: str
    options: tuple[str, ...] = ()  # if its value is chosen from a menu
    foe: NamedFoe | None = None


class Picture(NamedTuple):
    """A picture that a row shows, or the gap for one."""

    path: str  # in the campaign
    is_gap: bool


class Row(NamedTuple):
    """One heading or paragraph, as the screen shows it."""

    entry: Entry
    kind: str  # which decides its colour
    label: str
    html: Markup
    name: str | None  # of the heading that a paragraph is given, which the GM may change
    boxes: list[KeyBox]
    pictures: list[Picture]

    @property
    def line(self) -> int:
        return self.entry.block.line

    @property
    def title(self) -> str:
        """The name of the section that the row opens, without its mark or its number."""
        return self.name or title_of(self.entry.block.words).words or self.entry.block.words

    @property
    def needs_rating(self) -> bool:
        return any(box.foe and box.foe.needs_rating for box in self.boxes) or any(
            self.kind == "foe" and box.label == "Rating" and not box.value for box in self.boxes
        )


class Rows:
    """Makes the rows for one file of a sitting."""

    def __init__(self, sitting: Sitting, reviewed: ReviewedFile) -> None:
        self.sitting, self.file, self.outcome = sitting, reviewed.file, reviewed.review.outcome
        self.ratings, self._seen = tuple(sitting.campaign.rules.foe_ratings), Lookups()
        self.foes = {(foe.line, foe.slot): foe for foe in reviewed.review.foes()}
        # The keys that each section of the marked text has set, by the number of its first line.
        self.keys_set = defaultdict[int, set[str]](set)
        for line in self.outcome.outline.lines:
            self.keys_set[line.section.line].add(line.key)

    def __iter__(self) -> Iterator[Row]:
        for entry in self.outcome.entries.values():
            boxes, (kind, label) = list(self._boxes(entry)), self._kind_and_label(entry)
            name, html = self._name_and_html(entry)
            yield Row(entry, kind, label, html, name, boxes, list(self._pictures(entry.block)))

    def _kind_and_label(self, entry: Entry) -> tuple[str, str]:
        """Return the kind that colours a row, and the label in its margin."""
        read_as, kind = self.outcome.read_as(entry.block), entry.mark.kind
        if kind == "players" or (kind in ("key", "note") and read_as.for_players):
            return "players", "Prints" if read_as.section.kind == "handout" else "Read aloud"
        if kind not in ("note", "key"):
            return kind, LABELS[kind]
        if read_as.key == "foes" or any(key.label == "Foe" for key in entry.keys):
            return "foe", LABELS["foe"]
        if any(key.label == "Person" for key in entry.keys):
            return "person", "People"
        return ("key", LABELS["key"]) if read_as.role == "key" or entry.keys else ("note", LABELS["note"])

    def _name_and_html(self, entry: Entry) -> tuple[str | None, Markup]:
        """Return the name of the heading that a paragraph is given, and the text that would stand below it."""
        block, mark = entry.block, entry.mark
        if (entry.block.line, None) in self.foes:
            return None, Markup()
        if not mark.opens_section or block.shape == "heading":
            return None, block_html(block)
        name, lead = mark.name or name_for(block), lead_of(block)
        if lead and lead.rest and name == lead.name:
            return without_markup(name), inline_html(" ".join(lead.rest))
        return without_markup(name), Markup() if name == block.text else block_html(block)

    def _boxes(self, entry: Entry) -> Iterator[KeyBox]:
        """Yield the controls for the keys that a block has, and empty ones for those that it could have."""
        line = entry.block.line
        if own := self.foes.get((line, None)):
            yield KeyBox(None, "Foe", own.value.unrated, foe=own)
        taken = self.keys_set[self.outcome.read_as(entry.block).section.line]
        offered = [
            Key(label, "") for label in _OFFERED.get(entry.mark.kind, ()) if label.lower() not in taken
        ]
        for index, (label, value) in enumerate((*entry.keys, *offered)):
            foe, options = (
                self.foes.get((line, index)),
                {"Style": STYLES, "Rating": self.ratings}.get(label, ()),
            )
            if foe:
                yield KeyBox(index, label, foe.value.unrated, foe=foe)
            elif options and (not value or find(value, options)):
                yield KeyBox(index, label, find(value, options) or "", options)
            else:
                yield KeyBox(index, label, value)

    def _pictures(self, block: Block) -> Iterator[Picture]:
        """Yield the pictures that a block shows, whether they are in the campaign or still to be written."""
        root, waiting = self.sitting.root, self.sitting.pictures
        for link in ADDRESS.finditer("\n".join(block.lines)):
            typed = link["path"] or ""
            path = f"content/{typed.removeprefix('../')}"
            if path in waiting:
                yield Picture(path, is_gap(waiting[path]))
            elif typed:
                with suppress(Refusal):  # the list of problems names a picture that is not there
                    path = resolve(root, Place(self.file), typed, self._seen)
                    yield Picture(path, not holds_picture(root / path))
