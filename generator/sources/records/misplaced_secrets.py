"""Putting every key of a file that players may read, and its body, before the guard."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from yaml import MappingNode, Node, ScalarNode

from generator.model.audience import gm_fields, records_in
from generator.model.chapter import Chapter
from generator.model.heroes.character import Character
from generator.model.item import Item, Prose
from generator.model.session import Session
from generator.problems import Place, Problem
from generator.rules.rulebook import Record
from generator.sources.guard import (
    complaint,
    guard,
    is_private_label,
    marked_stretches,
    may_hold_label,
    private_labels,
)
from generator.sources.markdown.comments import OpenComment, uncommented
from generator.sources.markdown.headings import opening_heading
from generator.sources.records.key_spellings import field_for
from generator.sources.source import Source
from generator.text.remedies import Remedy

_MOVE_KEY = Remedy(
    "put it under “secret:” with the other keys, unindented", in_app="move it to the Secret box"
)


class _Shape(NamedTuple):
    """What a field holds."""

    model: type[Record] | None
    is_prose: bool
    is_table: bool


def misplaced_secrets(model: type[Record], source: Source, node: Node) -> Iterator[Problem]:
    """Yield a problem for each private label in those keys of an item, or of the settings, that players see."""
    if not isinstance(node, MappingNode):
        for entry in node.value if isinstance(node.value, list) else ():
            yield from misplaced_secrets(model, source, entry)
        return
    for key, value in node.value:
        if not isinstance(key.value, str) or _is_harmless(source, value):
            continue
        name = field_for(model, key.value)
        if key.value == "<<":
            yield from misplaced_secrets(model, source, value)
        elif name and name not in gm_fields(model):
            yield from _in_field(model, name, source, value)


def secrets_in_body(model: type[Item] | None, source: Source) -> Iterator[Problem]:
    """Yield a problem for each private label or mark in the text below a file's front matter.

    A session's text is the GM's, but for its quotations, which the adventure's reader guards. With no model,
    all the text is the players'.
    """
    first = source.text.count("\n", 0, len(source.data)) + 1
    stretches = _stretches(source.text[len(source.data) :], first)
    if model is Session:
        yield from _in_marked_quotations(source, stretches)
    elif model is None or model.body not in gm_fields(model):
        heading = opening_heading(source.body) if model else None
        # An opening heading is the item's name, and “Keeper's Note” is a fair name for anything but a chapter.
        yield from guard(heading.rest if heading and model is not Chapter else source.body)
        yield from (_marked(Place(source.file, start)) for start, _ in stretches)


def _in_field(model: type[Record], name: str, source: Source, value: Node) -> Iterator[Problem]:
    """Guard the value of one key that players see."""
    shape = _shape(model, name)
    if shape.model and not shape.is_table:
        yield from misplaced_secrets(shape.model, source, value)
    else:
        # A name may start with a label's word, and so may whatever a player types on one line of a form.
        is_one_line = name in ("name", "title") or (model is Character and not shape.model)
        is_markdown = shape.is_prose or bool(shape.model)
        yield from _in_texts(
            source, value, is_markdown, may_open_with_label=is_one_line and not shape.is_prose
        )
    if name == "facts" and isinstance(value.value, list):
        yield from _in_labels(source, value)


@cache
def _shape(model: type[Record], name: str) -> _Shape:
    annotation = model.model_fields[name].annotation
    is_prose = Prose in (annotation, *getattr(annotation, "__args__", ()))
    return _Shape(
        next(iter(records_in(annotation)), None), is_prose, getattr(annotation, "__origin__", None) is dict
    )


def _written(source: Source, node: Node) -> str:
    """Return a value as it stands in the file, with its comments."""
    return source.data[node.start_mark.index : node.end_mark.index]


def _is_harmless(source: Source, node: Node) -> bool:
    """Say quickly whether a value is a text with no sign of a label, either in it or in its comments."""
    if not isinstance(node, ScalarNode):
        return False
    written = _written(source, node)
    return not may_hold_label(written) and not ("\\" in written and may_hold_label(node.value))


def _in_texts(
    source: Source, node: Any, is_markdown: bool, *, may_open_with_label: bool
) -> Iterator[Problem]:
    """Guard each text in a value. The file's own lines are read first, since YAML folds them into one."""
    if not isinstance(node, ScalarNode):
        for entry in node.value:
            value = entry[1] if isinstance(entry, tuple) else entry
            yield from _in_texts(source, value, is_markdown, may_open_with_label=may_open_with_label)
        return
    if _is_harmless(source, node):
        return
    written, place = _written(source, node), Place(source.file, node.start_mark.line + 1)
    found = []
    with suppress(OpenComment):
        text, offsets = uncommented(written)
        lines = Prose.at(text, place, offsets)
        # Inside double quotes, a backslash that escapes a label is written twice.
        labels = private_labels(text.replace("\\\\", "\\") if node.style == '"' else text)
        found = [(lines.place_of(line), label) for line, label in labels if line]
    if not found and not may_open_with_label:
        found = [(place, label) for _, label in private_labels(node.value)]
    yield from (at.problem(*complaint(label, _MOVE_KEY, is_markdown=is_markdown)) for at, label in found)
    yield from (_marked(Place(source.file, start)) for start, _ in _stretches(written, place.line))


def _in_labels(source: Source, table: Node) -> Iterator[Problem]:
    """Guard the labels of a handout's facts, among which an indented “secret:” would print."""
    for entry in table.value:
        if isinstance(entry, MappingNode):
            yield from _in_labels(source, entry)
        elif isinstance(entry, tuple) and is_private_label(f"{entry[0].value}:"):
            message = f"“{entry[0].value}” marks this fact as private, but the players would read it"
            hint = f"{_MOVE_KEY}; if it is meant for them, give it another label"
            yield Place(source.file, entry[0].start_mark.line + 1).problem(message, hint)


def _stretches(written: str, first: int) -> list[tuple[int, int | None]]:
    """List the stretches that comments mark as private, as lines of the file, in a text that starts at `first`."""
    with suppress(OpenComment):  # which is reported when the text is read
        return [
            (first + start, None if end is None else first + end) for start, end in marked_stretches(written)
        ]
    return []


def _in_marked_quotations(source: Source, stretches: list[tuple[int, int | None]]) -> Iterator[Problem]:
    """Refuse each marked stretch of an adventure that holds players' text. An open one ends with its section."""
    if not stretches:
        return
    from generator.sources.adventure.outline import outline

    lines = outline(source.text).lines
    for start, end in stretches:
        section = lines[start - 1].section
        within = lines[start - 1 : end or section.last_line]
        if any(
            line.for_players and line.section.kind in ("handout", "previously", "scene") for line in within
        ):
            yield _marked(Place(source.file, start), "take the “>” marks off the text that it covers")


def _marked(place: Place, remedy: str = "move that text to “secret:”, or into the comment itself") -> Problem:
    """Return the problem for a comment that marks players' text as private."""
    return place.problem("this comment marks text as private, but the players would read it", remedy)
