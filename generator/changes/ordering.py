"""Changing the order of sessions and of chapters, which is kept under `order:` in campaign.yaml."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.forms.boxes import file_of
from generator.changes.versions import Cause
from generator.files import locked
from generator.model.item import LocatedText
from generator.model.settings import ItemOrder, Settings
from generator.problems import Place, Refusal
from generator.sources.folder.content_index import ContentIndex
from generator.sources.loader import read_kind, register_of
from generator.sources.report import Report
from generator.sources.settings_files import read_settings
from generator.sources.user_order import in_order

ORDERED_KINDS = tuple(ItemOrder.model_fields)


def present_order(root: Path, kind: str) -> dict[str, str]:
    """Return the id and the file of each session or chapter, first to last, whatever faults they have."""
    index = ContentIndex(root, Report(most=inf))
    drafts = read_kind(index, kind)
    return in_order(drafts, _listed(root, kind), register_of(kind, drafts), index.report)


def move(root: Path, kind: str, id: str, to: str) -> None:
    """Move a session or chapter to the place that the one called `to` has now."""
    with locked(root):
        ids = list(present_order(root, kind))
        if id not in ids or to not in ids:
            raise Place().refusal("the list has just changed", "look at it, and try again")
        position = ids.index(to)
        ids.remove(id)
        ids.insert(position, id)
        _save(root, kind, ids)


def keep_last(root: Path, kind: str, files: Sequence[str]) -> None:
    """Put what is in these new files after all the rest, in the order given, whatever the files are called."""
    if kind not in ORDERED_KINDS:
        return
    with locked(root), suppress(Refusal):  # a fault in campaign.yaml is no reason to refuse the new files
        present = present_order(root, kind)
        rank = {file: position for position, file in enumerate(files)}
        wanted = sorted(present, key=lambda id: rank.get(present[id], -1))
        if wanted != list(present):
            _save(root, kind, wanted)


def drop_missing(root: Path, kind: str) -> None:
    """Take out of `order:` whatever is no longer there."""
    with locked(root):
        if kind in ORDERED_KINDS and _listed(root, kind):
            own = [id for id, file in present_order(root, kind).items() if not Path(file).is_absolute()]
            _save(root, kind, own)


def _listed(root: Path, kind: str) -> Sequence[LocatedText]:
    """Return the entries that campaign.yaml has under `order:` for this kind."""
    report = Report(most=inf)
    settings = read_settings(root, ContentIndex(root, report).file("campaign"), report)
    listed: Sequence[LocatedText] = getattr(settings.order, kind)
    return listed


def _save(root: Path, kind: str, ids: list[str]) -> None:
    file = file_of(root, "campaign")
    keys = ItemKeys(file, open_text(root, file).text)
    save_text(
        root, file, keys.with_value([(Settings, "order"), (ItemOrder, kind)], ids or None), Cause.REORDER
    )
