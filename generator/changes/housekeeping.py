"""Renaming and deleting an item. `position` counts its file's items from 0."""

import re
from pathlib import Path

from generator.changes.deleted import keep_copy, unlink
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text, source_path
from generator.files import locked
from generator.model.item import Item, Prose
from generator.sources.items import name_key, name_of
from generator.sources.markdown.headings import opening_heading
from generator.text.names import fold

_HEADING = re.compile(r"(#+ ).*|.*(?:\n[=-]+ *$)?", re.MULTILINE)
_MARKUP = re.compile(r"[\\*_`~\[\]{}<#=%&]")


def renamed(keys: ItemKeys, item: Item, name: str) -> str:
    """The file's new text. The item keeps its id, and so its dice and all that refers to it."""
    model, body = type(item), keys.body.lstrip("\n")
    path, heading = [(model, name_key(model))], opening_heading(Prose(body))
    if heading and fold(heading.title) == fold(name_of(item)) and (old := _HEADING.match(body)):
        line = (old[1] or "# ") + _MARKUP.sub(r"\\\g<0>", name) + f" {{#{heading.id}}}" * bool(heading.id)
        keys = ItemKeys(keys.file, keys.head + keys.body.replace(old[0], line, 1))
        if not keys.node(path):
            return keys.text
    if keys.several and not keys.node([(model, "id")]):  # there, an id comes from the name
        keys = ItemKeys(keys.file, keys.with_value([(model, "id")], item.id), keys.position)
    return keys.with_value(path, name)


def delete_item(root: Path, file: str, position: int | None) -> str:
    """With no position, the whole file goes. Returns where its copy is kept."""
    with locked(root):
        keys = None if position is None else ItemKeys(file, open_text(root, file).text, position)
        kept_at = keep_copy(root, file)
        if keys and len(keys.items) > 1:
            save_text(root, file, keys.without_item())
        else:
            unlink(source_path(root, file))
    return kept_at
