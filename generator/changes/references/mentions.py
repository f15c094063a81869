"""Changing an item's name, or taking it out, wherever one file refers to the item.

Only references are touched: the keys that list items, the headings that stand for one, and the marks of a
record of play. The same name in a sentence stays as the GM wrote it.
"""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from yaml import YAMLError

from generator.changes.edits.keys import head_of
from generator.changes.edits.outline import Node
from generator.changes.edits.outline import outline as yaml_outline
from generator.changes.edits.splices import Splices
from generator.model.encounter import Clue, Foe
from generator.problems import Refusal
from generator.rules.rulebook import Record
from generator.sources.adventure.outline import OutlineLine, outline
from generator.sources.folder.file_text import tidy
from generator.sources.kinds import KINDS, kind_of_file
from generator.sources.records.key_spellings import field_for
from generator.sources.source import MARKDOWN, front_matter

# For each kind of item, the keys that refer to it, and the kind of section that a heading for it starts.
_KEYS = {
    "characters": ("characters", "absent", "present", "to", "exploits"),
    "foes": ("cast", "people", "foes", "fate"),
    "encounters": ("encounters", "leads_to"),
    "handouts": ("handouts",),
}
_SECTIONS = {"foes": "person", "encounters": "scene", "handouts": "handout"}
_NOT_LISTS = ("foes", "fate")  # in a document, what follows the name on such a line is about that person

_LABEL = re.compile(r"\s*(?:#+ +|[-*+] +(?:\[.\] +)?)?(?:[^:,(]{1,40}?(?::| [–—-] )[*_]*\s*)?")
_SEPARATOR = r"(?: *[,;] *(?:and )?| +(?:and|&) +)"
_BEFORE_NAME = rf"(?P<before>^|{_SEPARATOR}|^\d+ |(?:leads? to|→):? )(?P<opening>[*_\[]*)"
_AFTER_NAME = r"(?P<closing>s?[*_\]]*)(?= *(?:$|[,;:.()]|and |& |[–—-] ))"


class NameChange(NamedTuple):
    """What is to become of the references to one item, within one file."""

    kind: str
    spellings: Collection[str]  # the ways in which this file can name the item
    new_name: str | None  # None takes the references out
    lasting_id: str = ""  # a reference that is spelt exactly so needs no change
    only_at: int = 0  # if it is given, only the item or section that starts on this line is changed

    def applied_to(self, names: str) -> str:
        """Return a list of names, such as “Vera, Gus and June”, with the item's name changed or taken out."""
        words = (re.findall(r"[^\W_]+", each) for each in sorted(self.spellings, key=len, reverse=True))
        spelt = "|".join(r"[\W_]{1,3}".join(each) for each in words if each) or "(?!)"
        pattern = re.compile(f"{_BEFORE_NAME}(?P<name>{spelt}){_AFTER_NAME}", re.IGNORECASE)
        if self.new_name is not None:
            return pattern.sub(self._renamed, names)
        rest, count = pattern.subn("", names)
        return re.sub(f"^{_SEPARATOR}", "", rest) if count else names

    def may_empty(self, key: str) -> bool:
        """Return whether this key may be left with no names at all.

        A handout without “to” is for everyone, so that key goes only when the change is for that very handout.
        """
        return key != "to" or bool(self.only_at)

    def _renamed(self, found: re.Match[str]) -> str:
        name = found["name"] if found["name"] == self.lasting_id else self.new_name
        return f"{found['before']}{found['opening']}{name}{found['closing']}"


def with_name_changed(file: str, text: str, change: NameChange) -> str:
    """Return a file's text with the change made in each of its references."""
    with suppress(Refusal, YAMLError, UnicodeDecodeError):  # a file that cannot be read is left alone
        head = head_of(file, text)
        if kind_of_file(file) == "sessions" and file.lower().endswith(MARKDOWN):
            text = _in_document(text, change)
        return _in_keys(file, head, change) + text[len(head) :]
    return text


def _in_document(text: str, change: NameChange) -> str:
    """Make the change in the headings, keys and marks of an adventure."""
    lines = []
    for line, written in zip(outline(text).lines, text.split("\n"), strict=True):
        if (new := _changed_line(line, written, change)) is not None:
            lines.append(new)
    return "\n".join(lines)


def _changed_line(line: OutlineLine, written: str, change: NameChange) -> str | None:
    """Return one line of an adventure with the change made, or None if nothing is left of it."""
    is_list = line.role == "key" and line.key in _KEYS[change.kind]
    is_heading = line.section.kind == _SECTIONS.get(change.kind) and line.number == line.section.line
    is_task = line.role == "task" and change.kind in ("encounters", "handouts")
    if not (is_list or is_heading or is_task) or change.only_at not in (0, line.section.line):
        return written
    label = _LABEL.match(written)
    start = label.end() if label else 0
    names = written[start:].rstrip()
    new = change.applied_to(names)
    if new == names:
        return written
    if change.new_name is None and not new.strip(" ."):
        has_notes = is_heading and any(each.text.strip() for each in line.section.lines)
        return None if change.may_empty(line.key) and not has_notes else written
    if change.new_name is None and (not is_list or line.key in _NOT_LISTS):
        return written
    return written[:start] + new + written[start + len(names) :]


def _in_keys(file: str, head: str, change: NameChange) -> str:
    """Make the change in a file's YAML, which for a Markdown file is its front matter."""
    data = tidy(head, file)
    splices = Splices(head)
    for document in yaml_outline(front_matter(data, file)[0] if file.lower().endswith(MARKDOWN) else data):
        for item in document.children if document.kind == "list" else [document]:
            if change.only_at in (0, head.count("\n", 0, item.start) + 1):
                _in_record(splices, item, KINDS[kind_of_file(file)], change)
    return splices.result()


def _in_record(splices: Splices, record: Node, model: type[Record], change: NameChange) -> None:
    """Make the change in the keys of one item or clue. A key that is left with no names is taken out."""
    emptied = []
    for position, (key, value) in enumerate(record.entries if record.kind == "map" else ()):
        name = field_for(model, key.words)
        if name == "clues":
            for clue in value.children:
                _in_record(splices, clue, Clue, change)
        elif name in _KEYS[change.kind]:
            is_left = _in_value(splices, record, key, value, change)
            if not is_left and change.may_empty(name):
                emptied.append(position)
    if emptied:
        splices.rearrange(record, emptied, {})


def _in_value(splices: Splices, parent: Node, key: Node, value: Node, change: NameChange) -> bool:
    """Make the change in a name, a list of names, or a table by name. Return whether anything is left of it."""
    if value.kind == "text":
        new = change.applied_to(value.words)
        if new and new != value.words:
            splices.set(parent, key, value, new)
        return bool(new) or not value.words
    if id_entry := _id_entry(value.entries if value.kind == "map" else ()):  # a foe with keys of its own
        return _in_value(splices, value, *id_entry, change)
    gone = []
    for position, (name, entry) in enumerate(value.entries):
        if value.kind == "list":
            is_left = _in_value(splices, value, name, entry, change)
        elif (is_left := bool(new := change.applied_to(name.words))) and new != name.words:
            splices.rename(name, new)
        if not is_left:
            gone.append(position)
    if gone and len(gone) == len(value.entries):
        return False
    if gone:
        splices.rearrange(value, gone, {})
    return True


def _id_entry(entries: Iterable[tuple[Node, Node]]) -> tuple[Node, Node] | None:
    """Return the key and the value by which a foe in an encounter names one of the cast."""
    return next((entry for entry in entries if field_for(Foe, entry[0].words) == "id"), None)
