"""Renaming and deleting an item. `position` counts its file's items from 0."""

import re
from pathlib import Path

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text, source_path
from generator.changes.versions import Cause, keep_version, write_files
from generator.files import locked
from generator.model.item import Item, Prose
from generator.sources.items import name_key, name_of
from generator.sources.markdown.headings import opening_heading
from generator.text.names import fold

_HEADING = re.compile(r"(#+ ).*|.*(?:\n[=-]+ *$)?", re.MULTILINE)
_MARKUP = re.compile(r"[\\*_`~\[\]{}<#=%&]")


def renamed(keys: ItemKeys, item: Item, name: str) -> str:
    """Return the file's text with the item's new name. The item keeps its id, and so its dice."""
    model, body = type(item), keys.body.lstrip("\n")
    path, heading = [(model, name_key(model))], opening_heading(Prose(body))
    if heading and fold(heading.title) == fold(name_of(item)) and (old := _HEADING.match(body)):
        anchor = f" {{#{heading.id}}}" if heading.id else ""
        line = (old[1] or "# ") + _MARKUP.sub(r"\\\g<0>", name) + anchor
        keys = ItemKeys(keys.file, keys.head + keys.body.replace(old[0], line, 1))
        if not keys.node(path):
            return keys.text
    if keys.several and not keys.node([(model, "id")]):  # there, an id comes from the name
        keys = ItemKeys(keys.file, keys.with_value([(model, "id")], item.id), keys.position)
    return keys.with_value(path, name)


def delete_item(root: Path, file: str, position: int | None) -> str:
    """Delete an item, or the whole file if no position is given, and return its version's ticket."""
    with locked(root):
        source_path(root, file)
        keys = None if position is None else ItemKeys(file, open_text(root, file).text, position)
        if not keys or len(keys.items) <= 1:
            return next((kept.ticket for kept in write_files(root, {file: None}, Cause.DELETED)), "")
        kept = keep_version(root, file, Cause.DELETED, position=position)
        save_text(root, file, keys.without_item(), Cause.REFERENCE)
        return kept.ticket if kept else ""
