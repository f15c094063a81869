"""Reading YAML nodes into drafts. The type of each field in a model decides how its node is read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from math import inf
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator.model.encounter import Clue, Foe, Track
from generator.model.item import Item, LocatedText, Picture, Prose
from generator.model.settings import ReadBy
from generator.rules.rulebook import Record
from generator.sources.records import scalars
from generator.sources.records.collections import entries, is_blank, named_entries, pairs
from generator.sources.records.drafts import REMOVE, REMOVED, Draft, Entries
from generator.sources.records.key_spellings import (
    OTHER_TOOLS_KEYS,
    asks_to_hide,
    field_for,
    key_meant,
    written_fields,
)
from generator.sources.records.node_reader import ABSENT, NodeReader, Reader, line
from generator.sources.records.skill_damage import with_skill_damage
from generator.sources.source import MARKDOWN
from generator.text.names import fold, squeeze
from generator.text.near_misses import did_you_mean, one_of
from generator.text.numbers import is_number, number, whole_number
from generator.text.phrases import quoted
from generator.text.plain import BadValue, plain

_IN_BRACES = "write “key: value”, and inside { } put quotes round text that has a comma"
# Keys whose values are ids, paths or known names, so that a “# 2” after one is surely a comment.
_CODES = frozenset(
    "characters cover encounters fonts handouts id language photo portrait seed skill speciality theme to".split()
)


@cache
def _readers(model: type[Record]) -> dict[str, Reader]:
    """Return the function that reads each field of a model."""
    readers = {
        name: reader(field.annotation, field.metadata) for name, field in written_fields(model).items()
    }
    return readers | {name: partial(_code, readers[name]) for name in _CODES & readers.keys()}


def _code(read: Reader, reading: NodeReader, node: Node) -> object:
    """Read a value that is an id, a path or a known name, so that a # after it is surely a comment."""
    return read(replace(reading, wording=False), node)


def reader(shape: Any, bounds: Sequence[Any] = ()) -> Reader:
    """Return the function that reads a value of this type, within any `bounds` that its field sets."""
    origin, parts = get_origin(shape), get_args(shape)
    if own := next((note for note in bounds if isinstance(note, ReadBy)), None):
        return _words(own.read)
    if origin is Annotated:
        inner = [bound for note in parts[1:] for bound in getattr(note, "metadata", (note,))]
        return reader(parts[0], [*bounds, *inner])
    if origin in (Union, UnionType):
        return partial(_optional if parts[1] is NoneType else _number_or_name, reader(parts[0], bounds))
    if origin is tuple:
        return partial(_list, reader(parts[0]), parts[0])
    if origin is dict:
        return partial(_table, reader(parts[0]), reader(parts[1]), parts[1])
    if origin is Literal:
        return _words(partial(scalars.choice, parts))
    if shape in (int, float):
        least = next((bound.ge for bound in bounds if hasattr(bound, "ge")), -inf)
        most = next((bound.le for bound in bounds if hasattr(bound, "le")), inf)
        return _words(partial(whole_number if shape is int else number, least=least, most=most))
    if shape is bool:
        return _words(scalars.yes_or_no)
    if _is_model(shape):
        return partial(record, shape)
    texts = {Prose: NodeReader.prose, Picture: NodeReader.picture, LocatedText: NodeReader.located}
    return texts.get(shape, NodeReader.plain)


def _words(convert: Callable[[str], object]) -> Reader:
    """Return a reader that passes a single value's text through `convert`."""
    return partial(_word, lru_cache(convert))  # the same few words come again and again


def _word(convert: Callable[[str], object], reading: NodeReader, node: Node) -> object:
    if not isinstance(node, ScalarNode):
        raise BadValue("takes a single value", "write just one, on the same line")
    return convert(node.value)


def _optional(read: Reader, reading: NodeReader, node: Node) -> object:
    return None if _says(node, "none") else read(reading, node)


def _number_or_name(read_number: Reader, reading: NodeReader, node: Node) -> object:
    text = _word(plain, reading, node)
    return read_number(reading, node) if is_number(text) else text


def _is_model(shape: object) -> bool:
    return isinstance(shape, type) and issubclass(shape, Record)


def _says(node: Node, word: str) -> bool:
    """Return whether a node holds just this word, in any case."""
    return isinstance(node, ScalarNode) and node.value.strip().lower() == word


def parts_at_commas(shape: object) -> bool:
    """Return whether a list of this type may be typed as one text with commas. A list of sentences may not."""
    return shape not in (Prose, Clue, Track)


def _list(read: Reader, shape: object, reading: NodeReader, node: Node) -> Entries:
    """Read a list, leaving out each entry that is refused."""
    found = Entries()
    if _is_model(shape) and _says(node, "none"):
        return found
    for entry in entries(reading, node, commas=parts_at_commas(shape)):
        if (value := reading.attempt(read, entry, "this entry")) is not ABSENT:
            found.add(value, line(entry))
    return found


def _table(
    read_name: Callable[[NodeReader, Node], Any], read: Reader, shape: Any, reading: NodeReader, node: Node
) -> Draft:
    """Read a table of names and values, and report any name that is missing or repeated."""
    table, seen = Draft(reading.place(node)), dict[str, object]()
    model = shape if _is_model(shape) else None
    if _says(node, "none"):
        return table
    for key, value, inherited in named_entries(reading, node, model):
        name = reading.attempt(read_name, key, "this name")
        if name == "" or (
            isinstance(name, str) and name.isdigit() and model and not getattr(key, "style", "")
        ):
            reading.report.add(reading.place(key).problem("this entry has no name", "write it as “Name: 2”"))
        if name is ABSENT or name == "":
            continue
        first = seen.setdefault(fold(str(name)), name)
        if first in table.lines:
            if not inherited:
                reading.repeated(key, table.lines[first])
            continue
        table.lines[name] = line(key)
        if reading.overriding and _says(value, REMOVE):
            table[name] = REMOVED
        elif not is_blank(value):
            if (result := reading.attempt(read, value, quoted(str(name)))) is not ABSENT:
                table[name] = result
        elif model:
            table[name] = Draft(reading.place(key))
        elif not reading.overriding:
            _fill_blank(reading, table, name, shape, key, value)
    return table


def _fill_blank(reading: NodeReader, table: Draft, name: str, shape: object, key: Node, node: Node) -> None:
    """Deal with a name that has no value after it, which is a fault unless the value is text."""
    if shape not in (str, Prose):
        reading.report.add(table.at(name).problem(f"{quoted(name)} has no number", f"write “{name}: 2”"))
    elif ":" not in reading.source.data[key.end_mark.index : node.start_mark.index]:
        reading.report.add(table.at(name).problem(f"{quoted(name)} has no colon after it", _IN_BRACES))
    elif reading.attempt(NodeReader.plain, node, quoted(name)) is not ABSENT:
        table[name] = ""


def record(model: type[Record], reading: NodeReader, node: Node) -> Draft:
    """Read a node's keys into a draft of `model`, and report unknown and repeated keys."""
    draft, readers = Draft(reading.place(node)), _readers(model)
    given: dict[str, int] = {}
    found = _keys(model, reading, node)
    for key, value, inherited in with_skill_damage(found) if model is Foe else found:
        name = key.value if key.value in readers else field_for(model, key.value)
        if name is None:
            _unknown(model, reading, node, key, value, draft)
        elif name in given:
            if not inherited:
                reading.repeated(key, given[name])
        else:
            given[name] = at = key.start_mark.line + 1
            if is_blank(value) and not _is_meant(model, name, reading, value):
                continue
            draft.lines[name] = at
            if (result := reading.attempt(readers[name], value, f"“{name}”")) is not ABSENT:
                draft[name] = result
    return draft


def _is_meant(model: type[Record], name: str, reading: NodeReader, blank: Node) -> bool:
    """Return whether a value that looks blank to YAML was meant as text, as in `name: null` and `title: #1 fan`."""
    if blank.value.strip():
        return name in ("name", "title")
    return (name == "to" or written_fields(model)[name].annotation in (str, Prose)) and reading.cut_short(
        blank
    )


def _keys(model: type[Record], reading: NodeReader, node: Node) -> Iterable[tuple[Node, Node, bool]]:
    """Return a record's keys and values. A bare value stands for the model's shorthand key."""
    if isinstance(node, MappingNode):
        return pairs(reading, node)
    if isinstance(node, SequenceNode) and all(isinstance(entry, MappingNode) for entry in node.value):
        return [pair for entry in node.value for pair in pairs(reading, entry)]
    if isinstance(node, ScalarNode) and model.shorthand:
        key = "dots" if "dots" in model.model_fields and is_number(node.value) else model.shorthand
        return [(ScalarNode("", key, node.start_mark, node.start_mark), node, False)]
    keys = ", ".join(written_fields(model))
    raise BadValue("must be made of “key: value” lines", f"its keys are {keys}")


def _unknown(
    model: type[Record], reading: NodeReader, node: Node, key: Node, value: Node, draft: Draft
) -> None:
    """Report a key that the model does not have, unless it is the user's own or another tool's."""
    if key.value.lower().startswith("x-"):  # a home for anchors, or for the user's own notes
        return
    place, fields = reading.place(key), written_fields(model)
    front_matter = reading.source.file.lower().endswith(MARKDOWN) and issubclass(model, Item)
    if front_matter and asks_to_hide(key.value, value.value):
        hint = "move the file out of its folder, or put what the players must not read under “secret:”"
        reading.report.add(place.problem(f"{quoted(key.value)} hides nothing here", hint, warning=True))
        return
    if front_matter and squeeze(key.value) in OTHER_TOOLS_KEYS:
        return
    message, hint = f"there is no key {quoted(key.value)} here", one_of(fields, most=30)
    if meant := key_meant(model, key.value):
        draft.lines.setdefault(meant, line(key))  # one slip, one message: it is not also missing
        hint = did_you_mean(meant)
    if getattr(node, "flow_style", False) and value.value == "":
        hint = _IN_BRACES
    elif front_matter and not meant:
        hint = f"start it with x- if it is your own note, or {hint}"
        reading.report.add(place.problem(f"{message}, so it is passed over", hint, warning=True))
        return
    reading.report.add(place.problem(message, hint))
