"""Which item an address names, and how its file can be shown."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Self

from generator.app.views.replies import RequestFields
from generator.changes.edits.keys import TypedKeys
from generator.model.campaign import Campaign
from generator.model.item import Item
from generator.model.settings import Settings
from generator.problems import Refusal
from generator.rules.rulebook import Record, Rulebook
from generator.sources.items import name_of
from generator.sources.loader import KINDS, folder_of
from generator.sources.markdown.headings import title_of_file
from generator.text.names import squeeze

_MODELS: dict[str, type[Record]] = {**KINDS, "campaign": Settings, "rules": Rulebook}
_KIND_IN = {folder_of(kind): kind for kind in _MODELS}


@dataclass
class EditedFile:
    file: str
    text: str
    kind: str  # as the campaign calls it, or empty for any other file
    keys: TypedKeys | None  # none where it can only be shown as text

    @classmethod
    def of(cls, request: RequestFields, text: str) -> Self:
        file, keys = request["file"], None
        kind = _KIND_IN.get(squeeze("".join(PurePosixPath(file).parts[1:2]).partition(".")[0]), "")
        with suppress(Refusal):
            keys = (
                TypedKeys(file, text, request.number("item")) if kind and request["view"] != "text" else None
            )
        return cls(file, text, kind, keys)

    @property
    def model(self) -> type[Record]:
        return _MODELS.get(self.kind, Record)

    @property
    def has_body(self) -> bool:
        return bool(self.keys and self.keys.is_markdown and not self.keys.several)

    def item(self, campaign: Campaign) -> Item | None:
        items: list[Item] = list(getattr(campaign, self.kind).values()) if self.kind in KINDS else []
        keys = self.keys
        lines = keys.lines(keys.top) if keys and keys.several and keys.top else None
        own = (it for it in items if it.place.file == self.file and (not lines or it.place.line in lines))
        return next(own, None)

    def own_line(self, key: str, name: str) -> int | None:
        """Of an entry under a key, if it does not share the key's line."""
        if (
            not (self.keys and (node := self.keys.node([(self.model, key)])))
            or node.kind != "map"
            or node.style
        ):
            return None
        return next((self.keys.lines(each).start for each, _ in node.entries if each.words == name), None)

    def name(self, campaign: Campaign) -> str:
        return (
            name_of(item) if (item := self.item(campaign)) else title_of_file(PurePosixPath(self.file).stem)
        )
