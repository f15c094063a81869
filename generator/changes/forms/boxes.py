"""The form editor: any item, or the settings, as the boxes of a form, and those boxes written back.

A box shows its value as the file has it, with any comments. Nothing is checked here, so that a faulty item
can be mended in its form. The loader does all the checking.
"""

import re
from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic.fields import FieldInfo

from generator import limits
from generator.changes.edits.keys import ItemKeys, KeyStep
from generator.changes.edits.outline import Node
from generator.changes.forms.box_text import for_file, lines_for_file, pairs_for_file, printed_words
from generator.rules.rulebook import Record
from generator.sources.folder.content_index import FILES, ContentIndex
from generator.sources.markdown.comments import Verbatim
from generator.sources.records.field_readers import parts_at_commas
from generator.sources.records.key_spellings import written_fields
from generator.sources.report import Report
from generator.text.rated_names import between_commas

# "lines" are the entries of a list, and "pairs" are those of a table, each as “name: value”.
BoxShape = Literal["words", "lines", "pairs", "group"]

_WRITTEN_BY_THE_PROGRAM = ("id", "format", "history", "order")
_NUMBER = re.compile(r"0|-?[1-9]\d{0,8}")


class Box(NamedTuple):
    """The box for one key of a file, or a group of boxes."""

    path: tuple[KeyStep, ...]
    field: FieldInfo
    shape: BoxShape
    words: str | None  # None for what no box can hold, such as an alias
    node: Node | None
    inner: tuple["Box", ...] = ()

    @property
    def keys(self) -> list[str]:
        return [str(step if isinstance(step, int) else step[1]) for step in self.path]

    @property
    def name(self) -> str:
        """The name of its field in the form, such as `book.author` or `foes.0.count`."""
        return ".".join(self.keys)

    def walk(self) -> Iterator["Box"]:
        """Yield this box, and then every box within it."""
        yield self
        for box in self.inner:
            yield from box.walk()


def boxes_of(keys: ItemKeys, model: type[Record], above: tuple[KeyStep, ...] = ()) -> tuple[Box, ...]:
    """Return a box for each key of the model, filled from the file. `above` is the path to a nested record."""
    fields = written_fields(model)
    names = [name for name in fields if above or name not in _WRITTEN_BY_THE_PROGRAM]
    secret_last = sorted(names, key=lambda name: name == "secret")
    return tuple(_box(keys, (*above, (model, name)), fields[name]) for name in secret_last)


def text_with_boxes(keys: ItemKeys, model: type[Record], typed: Mapping[str, str]) -> str:
    """Return the file's text with what was typed in these boxes, which go by name, written into it."""
    for box in [each for top in boxes_of(keys, model) for each in top.walk()]:
        if box.name in typed and box.words is not None:
            keys = with_box(keys, box, typed[box.name])
    return keys.text


def with_box(keys: ItemKeys, box: Box, typed: str) -> ItemKeys:
    """Return the file's keys with what was typed in one box written into them."""
    if holds(box, typed):
        return keys
    data = _data(box.shape, typed)
    if data is None and box.node and box.node.has_comment:
        data = Verbatim()  # the box showed that comment, so it goes too
    return ItemKeys(keys.file, keys.with_value(box.path, data), keys.position)


def holds(box: Box, typed: str) -> bool:
    """Return whether the file already says what was typed in this box, leaving aside spaces at the ends."""
    return box.words is not None and _data(box.shape, typed) == _data(box.shape, box.words)


def file_of(root: Path, name: str) -> str:
    """Return the path of campaign.yaml, rules.yaml or house-rules.md as it is spelt, or as it would be."""
    return ContentIndex(root, Report(most=inf)).file(name) or f"content/{name}{FILES[name]}"


def _box(keys: ItemKeys, path: tuple[KeyStep, ...], field: FieldInfo) -> Box:
    node, kind = keys.node(path), field.annotation
    written = node if node and (node.has_comment or not node.is_blank) else None
    if model := _record_model(kind):
        return _group(keys, path, field, model, written)
    is_list = get_origin(kind) is tuple
    if is_list and (model := _record_model(get_args(kind)[0])) and _is_absent_or(written, "list"):
        entries = written.children if written else []
        ends_in_blank = bool(entries) and entries[-1].is_blank
        count = len(entries) if ends_in_blank else len(entries) + 1  # the last is for a new entry
        inner = tuple(_list_entry(keys, (*path, position), model) for position in range(count))
        return Box(path, field, "group", None, node, inner)
    shape: BoxShape = "lines" if is_list else "pairs" if get_origin(kind) is dict else "words"
    if written and written.kind == "text" and shape != "words":
        return Box(path, field, shape, _lines_of_text(keys, written, get_args(kind)[0]), node)
    return Box(path, field, shape, _shown_text(written, shape) if written else "", node)


def _group(
    keys: ItemKeys, path: tuple[KeyStep, ...], field: FieldInfo, model: type[Record], node: Node | None
) -> Box:
    """Return the group of boxes for a nested record, or a box that cannot be edited if it is no table."""
    if not _is_absent_or(node, "map"):
        return Box(path, field, "words", None, node)
    return Box(path, field, "group", None, node, boxes_of(keys, model, path))


def _list_entry(keys: ItemKeys, path: tuple[KeyStep, ...], model: type[Record]) -> Box:
    """Return the box for one entry in a list of records, such as a foe, which may be just a name.

    An entry with keys of its own has the words "kept". Emptying those words removes the entry.
    """
    node = keys.node(path)
    if not node or node.is_blank:
        return _group(keys, path, FieldInfo(), model, None)
    if node.kind == "map":
        return _group(keys, path, FieldInfo(), model, node)._replace(words="kept")
    return Box(path, FieldInfo(), "words", _shown_text(node, "words"), node)


def _record_model(kind: Any) -> type[Record] | None:
    """Return the annotation itself if it is a kind of record, and otherwise None."""
    return kind if isinstance(kind, type) and not get_args(kind) and issubclass(kind, Record) else None


def _is_absent_or(node: Node | None, kind: str) -> bool:
    return node is None or node.kind == kind


def _lines_of_text(keys: ItemKeys, node: Node, entry_kind: object) -> str | None:
    """Return the entries of a list that the file has as one text, each on a line of its own.

    If that text runs over several lines, only the loader can say where it parts, so the result is None.
    """
    if "\n" in node.text + keys.text[node.start : node.end] or len(node.text) > limits.NAME_LENGTH:
        return None
    if not parts_at_commas(entry_kind):
        return node.text.strip()
    return "\n".join([*map(str.strip, between_commas(node.words)), *node.comments])


def _shown_text(node: Node, shape: BoxShape) -> str | None:
    """Return a value as the text of a box with this shape, or None if such a box cannot hold it."""
    if node.kind == "text":
        return node.text.rstrip()
    is_flat = all(child.kind == "text" and "\n" not in child.text.strip() for child in node.children)
    if not is_flat or (node.kind, shape) not in (("list", "lines"), ("list", "pairs"), ("map", "pairs")):
        return None
    if node.kind == "list":
        return "\n".join(child.text.strip() for child in node.children)
    return "\n".join(f"{key.text}: {value.text.strip()}" for key, value in node.entries)


def _data(shape: BoxShape, typed: str) -> Any:
    """Return the value to write for a box's text, or None if the box is empty."""
    if not typed.strip():
        return None
    if shape == "pairs" and ":" in printed_words(typed):
        pairs = [(name, _number_or_text(value)) for name, value in pairs_for_file(typed)]
        has_a_name_twice = len(dict(pairs)) < len(pairs)
        return [{name: value} for name, value in pairs] if has_a_name_twice else dict(pairs)
    return _number_or_text(for_file(typed)) if shape == "words" else lines_for_file(typed)


def _number_or_text(text: Verbatim) -> Verbatim | int:
    """Return a whole number as a number, so that it is written without quotes, and other text as it is."""
    return int(text) if _NUMBER.fullmatch(text) else text
