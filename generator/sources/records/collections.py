"""Reading a list or a table in any of the ways in which people lay one out."""

import re
from collections.abc import Iterator
from typing import TypeVar

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator import limits
from generator.rules.rulebook import Record
from generator.sources.markdown.comments import without_comments
from generator.sources.records.node_reader import NodeReader
from generator.sources.yaml.errors import QUOTE, STRAIGHTEN
from generator.text.names import squeeze
from generator.text.plain import BadValue
from generator.text.rated_names import between_commas, rated_entry

Entry = TypeVar("Entry")

# A key, its value, and whether a merge key (`<<`) brought it in, in which case an earlier one wins.
Pair = tuple[Node, Node, bool]

_BULLET = re.compile(r"^\s*(?:[-*]\s+|•|-(?=[^\W\d]))")


def is_blank(node: Node) -> bool:
    """Return whether a node holds nothing, or YAML's word for nothing."""
    if type(node) is not ScalarNode:
        return False
    return not node.value.strip() or (node.value in ("~", "null") and not node.style)


def pairs(reading: NodeReader, node: Node, inherited: bool = False) -> list[Pair]:
    """Return the keys and values of a table, followed by those that a merge key (`<<`) brings in."""
    found: list[Pair] = []
    merged: list[Node] = []
    for key, value in _within_limit(node.value):
        if not isinstance(key, ScalarNode):
            reading.report.add(reading.place(key).problem("brackets here read as a list or table", QUOTE))
        elif key.value == "<<":
            merged += value.value if isinstance(value, SequenceNode) else [value]
        else:
            found.append((key, value, inherited))
    for base in merged:
        if not isinstance(base, MappingNode):
            raise BadValue("has a << with no keys to merge", "write “<<: *name”, where &name marks some keys")
        found += pairs(reading, base, inherited=True)
    return found


def entries(reading: NodeReader, node: Node, *, commas: bool) -> list[Node]:
    """Return the entries of a list. With `commas`, a single text is split into entries too."""
    found = node.value if isinstance(node, SequenceNode) else [node]
    if commas and isinstance(node, ScalarNode):
        found = [scalar_at(_BULLET.sub("", part).strip(), node) for part in _parts(reading, node)]
    elif getattr(node, "flow_style", False) and any(map(_opens_curly_quote, found)):
        raise BadValue("has curly quotes, which do not protect a comma in YAML", STRAIGHTEN)
    return [e for e in _within_limit(found) if not is_blank(e) or reading.cut_short(e)]


def _opens_curly_quote(node: Node) -> bool:
    unquoted = isinstance(node, ScalarNode) and not node.style
    return unquoted and node.value.startswith("“") and "”" not in node.value


def _parts(reading: NodeReader, node: ScalarNode) -> list[str]:
    """Split a list that was typed as one text, at its line ends or else at its commas."""
    text = reading.text(node).strip()
    if not node.style and "," not in text and node.end_mark.line > node.start_mark.line:
        # YAML runs entries that have no dashes into one line.
        text = without_comments(reading.source.data[node.start_mark.index : node.end_mark.index])
    return _within_limit(text.split("\n") if "\n" in text else between_commas(text))


def named_entries(reading: NodeReader, node: Node, model: type[Record] | None) -> Iterator[Pair]:
    """Yield the names and values of a table.

    It may also be typed as a list of `Name`, `Name 2`, `Name: value` or `{name: Name, …}`.
    """
    if isinstance(node, MappingNode):
        for key, value, inherited in pairs(reading, node):
            if value.value == "" and node.flow_style:
                yield from _rated(reading, key, value, inherited, alone=True)
            else:
                yield key, value, inherited
        return
    for entry in entries(reading, node, commas=True):
        if isinstance(entry, MappingNode):
            yield from _listed(pairs(reading, entry), entry, model)
        else:
            yield from _rated(
                reading, entry, scalar_at("", entry), False, alone=isinstance(node, SequenceNode)
            )


def _listed(found: list[Pair], entry: Node, model: type[Record] | None) -> list[Pair]:
    """Return the name and value of a list's entry that is written as keys, such as `{name: Climb, dots: 2}`."""
    labels = {"name"} if model and "skill" in model.model_fields else {"name", "skill"}
    names = [pair for pair in found if squeeze(pair[0].value) in labels and (model or len(found) == 2)]
    rest = [(key, value) for key, value, _ in found if not names or key is not names[0][0]]
    if names and model:
        return [(names[0][1], MappingNode("", rest, entry.start_mark, entry.end_mark), False)]
    if names and squeeze(rest[0][0].value) in ("bonus", "dots", "rating"):
        return [(names[0][1], rest[0][1], False)]
    return found


def _rated(reading: NodeReader, name: Node, blank: Node, inherited: bool, *, alone: bool) -> list[Pair]:
    """Split `Climb 3` into a name and its number, unless it stands `alone` in quotes, as in `["Colt 45"]`."""
    if not isinstance(name, ScalarNode):
        return [(name, blank, inherited)]
    found = rated_entry(reading.text(name))
    numbers = [number for _, number in found if number]
    if not numbers or (alone and name.style and numbers[0].isdigit() and name.value == " ".join(found[0])):
        return [(name, blank, inherited)]
    return [(scalar_at(words, name), scalar_at(number, name), inherited) for words, number in found]


def scalar_at(text: str, at: Node) -> ScalarNode:
    """Make a node of text that stands at the same place in the file as another node."""
    return ScalarNode("", text, at.start_mark, at.end_mark, getattr(at, "style", None))


def _within_limit(found: list[Entry]) -> list[Entry]:
    if len(found) > limits.ENTRIES:
        raise BadValue(f"has more than the limit of {limits.ENTRIES:,} entries", "leave some out")
    return found
