"""Any item, or the settings, as the words in the boxes of a form, and back. The loader does all the checking."""

import re
from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic.fields import FieldInfo

from generator import limits
from generator.changes.edits.keys import ItemKeys, KeyStep
from generator.changes.edits.outline import Node
from generator.rules.rulebook import Record
from generator.sources.content_index import FILES, ContentIndex
from generator.sources.records.field_readers import parts_at_commas
from generator.sources.records.key_spellings import written_fields
from generator.sources.report import Report
from generator.text.rated_names import between_commas

BoxShape = Literal["words", "lines", "pairs", "group"]

_OUR_OWN = ("id", "format", "history")
_NUMBER = re.compile(r"0|-?[1-9]\d{0,8}")


class Box(NamedTuple):
    path: tuple[KeyStep, ...]
    field: FieldInfo
    shape: BoxShape  # lines are a list's entries, and pairs a table's, as “name: value”
    words: str | None  # None for what no box can hold, such as an alias
    node: Node | None
    inner: tuple["Box", ...] = ()

    @property
    def keys(self) -> list[str]:
        return [str(step if isinstance(step, int) else step[1]) for step in self.path]

    @property
    def name(self) -> str:
        return ".".join(self.keys)

    def walk(self) -> Iterator["Box"]:
        yield self
        for box in self.inner:
            yield from box.walk()


def boxes_of(keys: ItemKeys, model: type[Record], above: tuple[KeyStep, ...] = ()) -> tuple[Box, ...]:
    fields = {name: field for name, field in written_fields(model).items() if above or name not in _OUR_OWN}
    names = sorted(fields, key=lambda name: name == "secret")
    return tuple(_box(keys, (*above, (model, name)), fields[name]) for name in names)


def text_with_boxes(keys: ItemKeys, model: type[Record], typed: Mapping[str, str]) -> str:
    """The file's text with these boxes' words in it."""
    for box in [each for top in boxes_of(keys, model) for each in top.walk()]:
        words = typed.get(box.name, box.words)
        if words is not None and box.words is not None and words.strip() != box.words.strip():
            keys = ItemKeys(keys.file, keys.with_value(box.path, _data(box, words)), keys.position)
    return keys.text


def _box(keys: ItemKeys, path: tuple[KeyStep, ...], field: FieldInfo) -> Box:
    node, kind = keys.node(path), field.annotation
    written = node if node and not node.is_blank else None
    if model := _record(kind):
        return _group(keys, path, field, model, written)
    if get_origin(kind) is tuple and (model := _record(get_args(kind)[0])) and _is(written, "list"):
        entries = written.children if written else []
        count = len(entries) + (not entries or not entries[-1].is_blank)  # the last is for a new one
        return Box(
            path, field, "group", None, node, tuple(_entry(keys, (*path, n), model) for n in range(count))
        )
    shape: BoxShape = (
        "lines" if get_origin(kind) is tuple else "pairs" if get_origin(kind) is dict else "words"
    )
    if written and written.kind == "text" and shape != "words":
        return Box(path, field, shape, _entries_in(keys, written, get_args(kind)[0]), node)
    return Box(path, field, shape, _words(written, shape) if written else "", node)


def _group(
    keys: ItemKeys, path: tuple[KeyStep, ...], field: FieldInfo, model: type[Record], node: Node | None
) -> Box:
    if not _is(node, "map"):
        return Box(path, field, "words", None, node)
    return Box(path, field, "group", None, node, boxes_of(keys, model, path))


def _entry(keys: ItemKeys, path: tuple[KeyStep, ...], model: type[Record]) -> Box:
    """One of a list of foes, say, which is a name or has keys of its own. No words take it out."""
    node = keys.node(path)
    if not node or node.is_blank:
        return _group(keys, path, FieldInfo(), model, None)
    if node.kind == "map":
        return _group(keys, path, FieldInfo(), model, node)._replace(words="kept")
    return Box(path, FieldInfo(), "words", _words(node, "words"), node)


def _record(kind: Any) -> type[Record] | None:
    return kind if isinstance(kind, type) and not get_args(kind) and issubclass(kind, Record) else None


def _is(node: Node | None, kind: str) -> bool:
    return node is None or node.kind == kind


def _entries_in(keys: ItemKeys, node: Node, kind: object) -> str | None:
    """Of a list that is typed as one text. Over several lines, only the loader can say where they part."""
    if "\n" in node.words + keys.text[node.start : node.end] or len(node.words) > limits.NAME_LENGTH:
        return None
    return "\n".join(map(str.strip, between_commas(node.words) if parts_at_commas(kind) else [node.words]))


def _words(node: Node, shape: BoxShape) -> str | None:
    if node.kind == "text":
        return node.words.rstrip()
    flat = all(child.kind == "text" and "\n" not in child.words.strip() for child in node.children)
    if not flat or (node.kind, shape) not in (("list", "lines"), ("list", "pairs"), ("map", "pairs")):
        return None
    return "\n".join(k.words if k is v else f"{k.words}: {v.words.strip()}" for k, v in node.entries)


def _data(box: Box, words: str) -> Any:
    lines = [line.strip() for line in words.splitlines() if line.strip()]
    if not lines:
        return None
    if box.shape == "pairs" and any(":" in line for line in lines):
        pairs = [line.partition(":") for line in lines]
        table = {name.strip(): _scalar(value) for name, _, value in pairs}
        return table if len(table) == len(pairs) else [{n.strip(): _scalar(v)} for n, _, v in pairs]
    return _scalar(words) if box.shape == "words" else lines


def _scalar(words: str) -> str | int:
    """A number is written without quotes."""
    return int(words) if _NUMBER.fullmatch(words.strip()) else words.strip()


def file_of(root: Path, name: str) -> str:
    """Where campaign.yaml, rules.yaml or house-rules.md is, however it is spelt, or else where it would be."""
    return ContentIndex(root, Report(most=inf)).file(name) or f"content/{name}{FILES[name]}"
