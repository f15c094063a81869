"""The item that an address names, and the ways in which its file can be shown."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Self

from generator.app.views.replies import RequestFields
from generator.changes.edits.keys import ItemKeys
from generator.changes.versions.kept_items import item_at
from generator.model.campaign import Campaign
from generator.model.item import Item
from generator.model.settings import Settings
from generator.problems import Refusal
from generator.rules.rulebook import Record, Rulebook
from generator.sources.items import name_of
from generator.sources.kinds import KINDS, folder_of
from generator.text.names import squeeze

_MODELS: dict[str, type[Record]] = {**KINDS, "campaign": Settings, "rules": Rulebook}
_KIND_IN = {folder_of(kind): kind for kind in _MODELS}


def kind_of(file: str) -> str:
    """Return what the campaign calls a file's contents, such as "characters", or "" for any other file."""
    entry = "".join(PurePosixPath(file).parts[1:2])  # a folder of content/, or a file such as characters.yaml
    return _KIND_IN.get(squeeze(entry.partition(".")[0]), "")


@dataclass
class EditedFile:
    """A file's text, with the keys of the one item in it that is being edited."""

    file: str
    text: str
    kind: str  # see `kind_of`
    keys: ItemKeys | None  # None if the file is shown only as text

    @classmethod
    def of(cls, request: RequestFields, text: str) -> Self:
        """Read a text as the file and item that the request names."""
        file, keys = request["file"], None
        kind = kind_of(file)
        if kind and request["view"] != "text":
            with suppress(Refusal):
                keys = ItemKeys(file, text, request.number("item"))
        return cls(file, text, kind, keys)

    @property
    def model(self) -> type[Record]:
        return _MODELS.get(self.kind, Record)

    @property
    def is_item(self) -> bool:
        """Whether it is something that can be renamed and deleted, as the settings and rules cannot."""
        return self.kind in KINDS

    @property
    def position(self) -> int | None:
        """The item's place among the several in its file, or None if the whole file is being edited."""
        return self.keys.position if self.keys and self.keys.several else None

    @property
    def has_body(self) -> bool:
        """Whether the item has Markdown text of its own below its keys."""
        return bool(self.keys and self.keys.is_markdown and not self.keys.several)

    @property
    def lines_in_boxes(self) -> range:
        """The numbers of the lines that are shown as boxes, and so are not in the text editor."""
        if not self.keys:
            return range(0)
        last = self.keys.head.count("\n")
        return range(1, last + 1 if self.has_body else last + 2)

    def item(self, campaign: Campaign) -> Item | None:
        """Find the item in the campaign. It is not there while it has a fault."""
        if not self.is_item:
            return None
        keys = self.keys
        lines = keys.lines(keys.top) if keys and keys.several and keys.top else None
        items: list[Item] = list(getattr(campaign, self.kind).values())
        own = (it for it in items if it.place.file == self.file and (not lines or it.place.line in lines))
        return next(own, None)

    def own_line(self, key: str, name: str) -> int | None:
        """Return the line of the named entry under a key, or None if it has no line to itself."""
        if not self.keys:
            return None
        node = self.keys.node([(self.model, key)])
        if not node or node.kind != "map" or node.style:
            return None
        return next((self.keys.lines(each).start for each, _ in node.entries if each.words == name), None)

    def name(self, campaign: Campaign) -> str:
        """Return the item's name, as far as it can be read."""
        item = self.item(campaign)
        return name_of(item) if item else item_at(self.file, self.text, self.position).name
