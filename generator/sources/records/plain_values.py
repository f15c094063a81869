"""Reading values from outside YAML, such as a row's cells or labelled lines, just as YAML's would be read."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from yaml import MappingNode, Mark, Node, ScalarNode, SequenceNode

from generator.model.item import LocatedText, Prose
from generator.problems import Place
from generator.rules.rulebook import Record
from generator.sources.markdown.comments import OpenComment, without_comments
from generator.sources.records.drafts import Draft
from generator.sources.records.field_readers import record
from generator.sources.records.node_reader import NodeReader
from generator.sources.report import Report
from generator.sources.source import Source, left_open

# Text that is `LocatedText` is reported at its own line, and any other at that of what holds it.
Typed: TypeAlias = "str | Sequence[Typed] | Mapping[str, Typed]"


def read_typed(
    model: type[Record], values: Mapping[str, Typed], root: Path, place: Place, report: Report
) -> Draft:
    """Read plain texts, lists and tables into a draft of `model`, as if they had been typed in a YAML file."""
    reading = NodeReader(root, Source(place.file, "", "", Prose()), report)
    node = _node(values, place)
    node.start_mark = _mark(place)
    return record(model, reading, node)


def _node(value: Typed, place: Place) -> Node:
    """Return the YAML node that would hold this value."""
    mark = _mark(place := _place(value) or place)
    if isinstance(value, str):
        try:  # as if in quotes, so that none of YAML's marks means anything
            return ScalarNode("", without_comments(str(value)), mark, mark, "'")
        except OpenComment as error:
            raise left_open(error, place) from None
    if isinstance(value, Mapping):
        pairs = [(_node(key, _place(part) or place), _node(part, place)) for key, part in value.items()]
        return MappingNode("", pairs, mark, mark)
    return SequenceNode("", [_node(part, place) for part in value], mark, mark)


def _place(value: Typed) -> Place | None:
    """Return the place of the first text in the value that knows its place."""
    if isinstance(value, str):
        return value.place if isinstance(value, LocatedText) else None
    return next(filter(None, map(_place, value.values() if isinstance(value, Mapping) else value)), None)


def _mark(place: Place) -> Mark:
    return Mark("", 0, place.line - 1, 0, None, 0)
