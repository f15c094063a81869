"""Putting back an earlier version of an item, or a deleted item, and changing nothing else."""

from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text, source_path
from generator.changes.versions.keeping import catch_up, write_files
from generator.changes.versions.kept_items import ItemText, KeptItem, column_of, item_at, items_in
from generator.changes.versions.store import FileHistory, remove_version
from generator.changes.versions.version import Cause, Version
from generator.files import locked
from generator.model.item import Item
from generator.problems import Place, Refusal
from generator.text.names import fold
from generator.text.slugs import file_name

# Takes a file and the text that is about to be restored in it, and returns that text with all awards kept.
KeepEarnings = Callable[[str, str], str]


def restore_version(root: Path, kept: KeptItem, position: int | None, keep_earnings: KeepEarnings) -> None:
    """Give the item at a position of its file the text that it had in a version. The present text is kept."""
    file = kept.version.file
    with locked(root):
        restored = restored_text(open_text(root, file).text, kept, position, keep_earnings)
        save_text(root, file, restored, Cause.RESTORE)


def restored_text(text: str, kept: KeptItem, position: int | None, keep_earnings: KeepEarnings) -> str:
    """Return a file's text as it would be if the item at a position were restored from a version."""
    file = kept.version.file
    return keep_earnings(file, _with_item(file, text, item_at(file, text, position), kept.item))


def bring_back(root: Path, kept: KeptItem, taken_ids: Collection[str] = ()) -> str:
    """Bring a deleted item back, and return its file.

    It returns to its old place if that is still as the deletion left it. Otherwise it gets a file of its own,
    and a new id too if its own is among the `taken_ids` by now.
    """
    version, item = kept
    with locked(root):
        source_path(root, version.file)
        history = FileHistory(root, version.file)
        catch_up(history)
        if _is_as_left(root, kept):
            is_rewritten = item.position is None and item.text != version.text()  # as for a newer format
            file, data = version.file, item.text.encode() if is_rewritten else version.path.read_bytes()
        else:
            file = _free_file(root, kept, taken_ids)
            data = _with_free_id(file, item, taken_ids).encode()
        if file != version.file and version.ends_file:
            FileHistory(root, file).take_over(history.versions_before(version))
        write_files(root, {file: data}, Cause.RESTORE)
        # A copy that 0.2.0 made of several items stays, since another of them may be missing too.
        if version.cause is Cause.DELETED or item.position is None:
            remove_version(root, version)
    return file


def remove_for_good(root: Path, version: Version) -> None:
    """Delete a kept version. If it is that of a deleted file, the file's earlier versions go with it."""
    with locked(root):
        earlier = FileHistory(root, version.file).versions_before(version) if version.ends_file else []
        for each in (*earlier, version):
            remove_version(root, each)


def _with_item(file: str, text: str, present: ItemText, old: ItemText) -> str:
    """Return a file's text with one item's lines replaced by those of its earlier self."""
    if present.position is None:
        return old.text
    start, end = present.span
    indent = " " * column_of(text, start)
    first, *others = old.text.rstrip("\n").split("\n")
    result = (
        text[:start] + "\n".join([first, *(indent + line if line else "" for line in others)]) + text[end:]
    )
    if len(items_in(file, result)) != len(items_in(file, text)):
        hint = "copy what you need from the version into the file's text"
        raise Place(file).refusal("is now laid out so differently that this version does not fit", hint)
    return result


def _is_as_left(root: Path, kept: KeptItem) -> bool:
    """Return whether the file is just as deleting the item left it, so that the whole version can be written back."""
    version, item = kept
    present, old_text = open_text(root, version.file), version.text()
    if not present.revision:
        return item.position is None or len(items_in(version.file, old_text)) == 1
    with suppress(Refusal):
        if item.position is not None:
            return ItemKeys(version.file, old_text, item.position).without_item() == present.text
    return False


def _free_file(root: Path, kept: KeptItem, taken_ids: Collection[str]) -> str:
    """Choose a name for the item's own file that no other file or item has."""
    old = PurePosixPath(kept.version.file)
    stem = old.stem if kept.item.position is None else file_name(kept.item.id)
    folder = old.with_suffix("") if old.parent.name == "content" else old.parent  # as for characters.yaml
    taken = {fold(each) for each in (*taken_ids, *(path.stem for path in (root / folder).glob("*")))}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return f"{folder}/{next(each for each in stems if fold(each) not in taken)}{old.suffix}"


def _with_free_id(file: str, item: ItemText, taken_ids: Collection[str]) -> str:
    """Return the item's text. If it spells out an id that is taken, the new file's name replaces that."""
    with suppress(Refusal):
        keys, id_key = ItemKeys(file, item.text), [(Item, "id")]
        if keys.node(id_key) and fold(item.id) in map(fold, taken_ids):
            return keys.with_value(id_key, PurePosixPath(file).stem)
    return item.text
