"""The keys of one item, as they stand in its file. Nothing is checked, so a faulty item can be mended."""

import re
from collections.abc import Sequence
from typing import Any

from yaml import YAMLError

from generator.changes.edits.outline import Node, outline
from generator.changes.edits.patch import patch_items
from generator.changes.edits.splices import Splices
from generator.changes.edits.yaml_text import item_yaml
from generator.problems import Place, Refusal
from generator.rules.rulebook import Record
from generator.sources.folder.file_text import tidy
from generator.sources.records.key_spellings import field_for
from generator.sources.source import MARKDOWN, front_matter

# A model with one of its fields, or a position in a list.
KeyStep = tuple[type[Record], str] | int


class ItemKeys:
    """One item's keys in the text of its file, where each can be found and changed by its path.

    `text` has plain line ends, and `position` counts the file's items from 0.
    """

    def __init__(self, file: str, text: str, position: int = 0) -> None:
        self.file, self.text, self.position = file, text, position
        self.is_markdown = file.lower().endswith(MARKDOWN)
        self.head = head_of(file, text)
        self.body, data = text[len(self.head) :], tidy(self.head, file)
        self._data = front_matter(data, file)[0] if self.is_markdown else data
        try:
            self._documents = [node for node in outline(self._data) if not node.is_empty]
        except (YAMLError, UnicodeDecodeError):
            raise self._unreadable() from None
        lists = (node.children if node.kind == "list" else [node] for node in self._documents)
        self.items = [node for nodes in lists for node in nodes if not node.is_empty]
        self.several = self.items != self._documents or len(self.items) > 1
        if any(node.kind != "map" for node in self.items) or position >= max(len(self.items), 1):
            raise self._unreadable()
        self.top = self.items[position] if self.items else None

    def node(self, path: Sequence[KeyStep]) -> Node | None:
        """Return the value at this path, or None if the file does not have it."""
        node = self.top
        for step in path:
            node = found[1] if node and (found := _entry(node, step)) else None
        return node

    def lines(self, node: Node) -> range:
        """Return the numbers of the lines that a value stands on, counted from 1."""
        first = self.text.count("\n", 0, node.lead) + 1
        return range(first, first + self.text.count("\n", node.lead, node.end) + 1)

    def position_at(self, line: int) -> int:
        """Return the position of the item that this line of the file belongs to."""
        above = len("\n".join(self.text.split("\n", line)[:line]))
        return max(sum(node.lead <= above for node in self.items) - 1, 0)

    def with_value(self, path: Sequence[KeyStep], data: object) -> str:
        """Return the file's text with `data` as the value at this path.

        None empties the value, and leaves its key and any comment.
        """
        splices, parent = Splices(self.text), self.top
        if parent is None:
            return self.text if data is None else self._with_first_key(_nested(path, data))
        for depth, step in enumerate(path):
            rest = path[depth + 1 :]
            if parent.style == ":":  # a lone pair in a list needs brackets before it can have another
                splices.replace(parent.start, parent.end, f"{{{self.text[parent.start : parent.end]}}}")
                return ItemKeys(self.file, splices.result(), self.position).with_value(path, data)
            if not (found := _entry(parent, step)):
                if data is not None:
                    added = [(None if isinstance(step, int) else step[1], _nested(rest, data))]
                    splices.rearrange(parent, (), {len(parent.entries): added}, spread=True)
                break
            if not rest or found[1].kind == "text":
                if not rest and isinstance(data, list) and _is_list_of_text(found[1]):
                    old = [child.text.strip() for child in found[1].children]
                    patch_items(splices, found[1], range(len(old)), old, data)
                    break
                emptied = "" if isinstance(step, int) or parent.style else None
                value = emptied if data is None else _nested(rest, data)
                splices.set(parent, *found, value, spread=isinstance(value, dict))
                break
            parent = found[1]
        return splices.result()

    def without_item(self) -> str:
        """Return the file's text with this item taken out."""
        splices, top = Splices(self.text), self.items[self.position]
        if parent := next((node for node in self._documents if top in node.children), None):
            splices.rearrange(parent, [parent.children.index(top)], {})
        else:
            splices.replace(top.lead, top.end, "")
        return splices.result()

    def _with_first_key(self, data: dict[str, Any]) -> str:
        """Return the text of a file that had no keys, with these added. Markdown gains front matter."""
        keys = item_yaml(data)
        if self.is_markdown and not self.head:
            return f"---\n{keys}---\n{self.text}"
        above, below = self.text[: len(self._data)], self.text[len(self._data) :]
        return re.sub(r"(?<=[^\n])\Z", "\n", above) + keys + below

    def _unreadable(self) -> Refusal:
        return Place(self.file).refusal("cannot be shown as a form", "mend its text first")


def head_of(file: str, text: str) -> str:
    """Return the part of a file that holds keys: all of a YAML file, or a Markdown file's front matter."""
    end = front_matter(text, file)[1] if file.lower().endswith(MARKDOWN) else len(text)
    return text[: end + 1] if end else ""  # with the end of its last line


def with_body(file: str, text: str, body: str) -> str:
    """Return a Markdown file's text with `body` in place of all that follows its front matter."""
    head = head_of(file, text)
    return f"{head}\n{body}" if head and not head.endswith("\n") else head + body


def _is_list_of_text(node: Node) -> bool:
    return node.kind == "list" and bool(node.children) and all(item.kind == "text" for item in node.children)


def _entry(parent: Node, step: KeyStep) -> tuple[Node, Node] | None:
    """Return the key and the value that one step of a path leads to, however the key is spelt."""
    if isinstance(step, int):
        return parent.entries[step] if parent.kind == "list" and step < len(parent.children) else None
    model, name = step
    entries = parent.entries if parent.kind == "map" else []
    return next((pair for pair in entries if field_for(model, pair[0].words) == name), None)


def _nested(path: Sequence[KeyStep], data: object) -> Any:
    """Return the data wrapped in the tables and lists that the path leads through."""
    for step in reversed(path):
        data = [data] if isinstance(step, int) else {step[1]: data}
    return data
