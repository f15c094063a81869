"""The items in a version of a file, so that each can be shown and restored without the others."""

from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.outline import Node
from generator.changes.edits.whole_text import open_text
from generator.changes.versions.store import FileHistory, earlier_versions, histories
from generator.changes.versions.version import Cause, Version
from generator.model.item import Prose
from generator.problems import Refusal
from generator.sources.markdown.headings import opening_heading, title_of_file
from generator.text.names import fold
from generator.text.slugs import slug


class ItemText(NamedTuple):
    """One item of a file, read no further than its name, so that it may be faulty."""

    name: str
    id: str  # as written, or made from the name
    text: str  # as it would stand in a file of its own
    position: int | None = None  # among the file's items, or None if the file is all this item's
    span: tuple[int, int] = (0, 0)  # where it stands in the file's text, if it has a position


class KeptItem(NamedTuple):
    """An item as it was in one version."""

    version: Version
    item: ItemText


def items_in(file: str, text: str) -> list[ItemText]:
    """Split a file's text into its items. A text that cannot be split is one item."""
    name = title_of_file(PurePosixPath(file).stem)
    try:
        keys = ItemKeys(file, text)
    except Refusal:
        return [ItemText(name, slug(name), text)]
    if not keys.several:
        heading = opening_heading(Prose(keys.body.lstrip("\n")))
        name = _value(keys.top, "name", "title") or (heading and heading.title) or name
        return [ItemText(name, _value(keys.top, "id") or slug(name), text)]
    items = []
    for position, node in enumerate(keys.items):
        own_name = _value(node, "name", "title") or name
        line_end = text.find("\n", node.end)  # a comment may follow the item's last value
        end = node.end if node.style or line_end < 0 else line_end
        own_text = text[node.start : end].replace("\n" + " " * column_of(text, node.start), "\n")
        own_id = _value(node, "id") or slug(own_name)
        items.append(ItemText(own_name, own_id, own_text + "\n", position, (node.start, end)))
    return items


def column_of(text: str, offset: int) -> int:
    """Count the letters between the start of a line and an offset in it."""
    return offset - text.rfind("\n", 0, offset) - 1


def counterpart(item: ItemText, present: list[ItemText], earlier: list[ItemText]) -> ItemText | None:
    """Find an item of the present file among the items of an earlier version, if it was there."""
    if item.position is None and earlier and earlier[0].position is None:
        return earlier[0]
    if same_id := next((old for old in earlier if old.id == item.id), None):
        return same_id
    # An item whose name was retyped is known by its place.
    if item.position is not None and len(earlier) == len(present):
        old = earlier[item.position]
        return None if any(other.id == old.id for other in present) else old
    return None


def versions_of(root: Path, file: str, position: int | None) -> list[KeptItem]:
    """List an item's earlier states, newest first. With no position, they are those of the whole file.

    A version in which the item was the same as in the next one is left out.
    """
    text = open_text(root, file).text
    present = items_in(file, text)
    item = item_at(file, text, position)
    versions = FileHistory(root, file).present_versions()
    earlier_release = [version for version in earlier_versions(root) if version.file == file]
    found, later_text = [], item.text
    for version in sorted([*versions, *earlier_release], reverse=True):
        old_text = version.text()
        old: ItemText | None = item._replace(text=old_text)
        if position is not None or version.cause is Cause.EARLIER_RELEASE:
            old = counterpart(item, present, items_in(file, old_text))
        if old is None:
            continue
        # A copy from 0.2.0 may be of another item that had this file's name. It is then among the deleted.
        is_listed = _is_same(old, item) if version.cause is Cause.EARLIER_RELEASE else old.text != later_text
        if is_listed:
            found.append(KeptItem(version, old))
            later_text = old.text
    return found


def item_at(file: str, text: str, position: int | None) -> ItemText:
    """Return the item at a position of a file's text, or the whole text as one item if there is no position."""
    items = items_in(file, text)
    if position is not None and position < len(items):
        return items[position]
    if len(items) == 1 and items[0].position is None:
        return items[0]
    name = title_of_file(PurePosixPath(file).stem)
    return ItemText(name, slug(name), text)


def deleted_items(root: Path) -> list[KeptItem]:
    """List every item that was deleted and is still kept, the latest first."""
    found = []
    for history in histories(root):
        for version in history.versions():
            if version.cause is Cause.DELETED:
                found.append(KeptItem(version, item_at(version.file, version.text(), version.position)))
    # 0.2.0 did not record why it kept a copy. Whatever the copy has and the file now lacks was deleted.
    for version in earlier_versions(root):
        data = FileHistory(root, version.file).present()
        present = items_in(version.file, data.decode("utf-8-sig", errors="replace")) if data else []
        for old in items_in(version.file, version.text()):
            if not any(_is_same(old, item) for item in present):
                found.append(KeptItem(version, old))
    return sorted(found, key=lambda kept: kept.version.when, reverse=True)


def _is_same(old: ItemText, item: ItemText) -> bool:
    """Return whether two items have the same id or the same name."""
    return old.id == item.id or fold(old.name) == fold(item.name)


def _value(node: Node | None, *keys: str) -> str:
    """Return the text under the first of these keys that an item has, or an empty string."""
    entries = {key.words.casefold(): value.words.strip() for key, value in (node.entries if node else ())}
    return next((entries[key] for key in keys if entries.get(key)), "")
