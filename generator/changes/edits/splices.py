"""Changes to a YAML text that leave every other character of it alone, and lose no comment."""

import re
from collections.abc import Collection, Mapping

from generator.changes.edits import yaml_text
from generator.changes.edits.outline import Node, comments
from generator.sources.markdown.comments import Verbatim, with_comments

YamlEntry = tuple[str | None, object]  # a list's items have no key

_LINE_END = re.compile(r"\r\n?|\n|\Z")
_TO_NEXT_LINE = re.compile(r"(?:\r\n?|\n)( *)(#[^\r\n]*|(?=[\r\n]))")
_LITERAL = re.compile(r"(\|-?)((?:[ \t][^\r\n]*)?)[\r\n]+( +)")
_COMMA = re.compile(r"\s*,")


class Splices:
    """A set of changes to a text, which are gathered by their offsets and then made all at once."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = text[slice(*self._line_end_span(0))] or "\n"
        self._lines_ended = text.replace("\r", "\n")
        self._splices: list[tuple[int, int, str]] = []

    def result(self) -> str:
        """Return the text with every change made. New lines get the text's own kind of line end."""
        pieces, at = [], 0
        for start, end, new in sorted(self._splices, key=lambda splice: splice[:2]):
            pieces += [self.text[at:start], new.replace("\n", self.newline)]
            at = max(at, end)
        return "".join([*pieces, self.text[at:]])

    def replace(self, start: int, end: int, new: str) -> None:
        self._splices.append((start, end, new))

    def rename(self, key: Node, name: str) -> None:
        self.replace(key.start, key.end, yaml_text.one_line(with_comments(key.text, name), key.style))

    def set(self, parent: Node, key: Node, node: Node, data: object, *, spread: bool = False) -> None:
        """Replace the value `node`, which stands under `key` in `parent`, with `data`.

        Any anchor on it stays, for the sake of its aliases. The GM's comments within the old text move into
        the new text, unless that is `Verbatim`.
        """
        stay_in_text = node.has_comment and not isinstance(data, dict | list)
        if stay_in_text and not isinstance(data, Verbatim):
            data = with_comments(node.text, "" if data is None else str(data))
        kept = comments(self.text, node.start, node.end, node, within_text=not stay_in_text)
        column = self._column(key.lead)
        if parent.style:
            written = (yaml_text.list_item if key is node else yaml_text.one_line)(data, node.style)
            head, lines = written + self._in_flow(kept, column), []
        elif key is node and isinstance(data, dict):
            head, lines = yaml_text.list_item(data), [" " * column + comment for comment in kept]
        elif node.is_block:
            is_flush_with_key = self._column(node.start) <= column
            head = ("  " if is_flush_with_key else "") + yaml_text.one_line(data)
            lines = [" " * column + comment for comment in kept]
        else:
            head, lines = self._after_key(column, node, data, kept, spread and key is not node)
        start = node.start
        if not head and not node.is_block and not parent.style:
            start = max(key.lead, len(self.text[:start].rstrip(" ")))
        elif node.is_empty and start == key.end and key is not node:  # a key without its colon
            head = f": {head}"
        elif node.is_empty and self.text[start - 1] != " ":
            head = f" {head}"
        self.replace(start, node.end, head)
        self._add_lines(self._line_end(node.end), lines)

    def rearrange(
        self,
        parent: Node,
        removed: Collection[int],
        added: Mapping[int, list[YamlEntry]],
        *,
        spread: bool = False,
    ) -> None:
        """Remove entries from a list or table, and add others. Both go by position.

        An added entry goes before the old entry at its position, or at the end if there is none.
        """
        waiting: list[YamlEntry] = []
        for position, (key, node) in enumerate(parent.entries):
            waiting += added.get(position, [])
            if position in removed:
                if not parent.style:
                    self._remove_lines(key, node)
            elif waiting and (parent.style or self._starts_line(key.lead)):
                self._insert(parent, key, waiting, spread)
                waiting = []
        waiting += added.get(len(parent.entries), [])
        if parent.style:
            self._rearrange_flow(parent, removed, waiting)
        elif waiting:
            column = self._column(parent.children[0].lead)
            self._add_lines(self._past_notes(parent.end, column), self._lines(parent, waiting, spread))

    def has_comment(self, key: Node, node: Node) -> bool:
        """Return whether there is a comment on the line where this key stands."""
        end = self._line_end(key.end)
        return bool(comments(self.text, key.lead, end, key, *([] if node.start > end else [node])))

    def _after_key(
        self, column: int, node: Node, data: object, kept: list[str], spread: bool
    ) -> tuple[str, list[str]]:
        """Return the text to put after a key at this column, and the lines to put below it."""
        nested = 2 if isinstance(data, dict | list) else 0  # any prose in it lies that much deeper
        indent = max(column + 2, self._below_notes(node.end) - nested)
        old = _LITERAL.match(self.text, node.start, node.end)
        if old and isinstance(data, str):
            head, lines = yaml_text.value_lines(data, len(old[3]), 2)
            if lines:  # the same header and indent, so that the lines that stay do not change
                return old[1] + old[2], lines
        head, lines = yaml_text.value_lines(data, indent, 2, node.style, spread=spread)
        return " ".join([head, *kept]), lines

    def _lines(self, parent: Node, entries: list[YamlEntry], spread: bool) -> list[str]:
        """Return the lines for new entries, indented like the parent's other entries."""
        column = self._column(parent.children[0].lead)
        nested = (self._column(n.start) - column for _, n in parent.entries if n.is_block and n.kind == "map")
        step = max(next(nested, 2) if parent.kind == "map" else 2, 2)
        return [
            line
            for key, data in entries
            for line in yaml_text.entry_lines(key, data, column, step, spread=spread)
        ]

    def _insert(self, parent: Node, key: Node, entries: list[YamlEntry], spread: bool) -> None:
        """Add entries just before `key`."""
        if parent.style:
            self.replace(key.lead, key.lead, _in_brackets(entries) + ", ")
        else:
            start = key.lead - self._column(key.lead)
            self.replace(start, start, "\n".join([*self._lines(parent, entries, spread), ""]))

    def _remove_lines(self, key: Node, node: Node) -> None:
        """Remove an entry that is laid out on lines of its own, but keep its comments."""
        end, column = self._line_end(node.end), self._column(key.lead)
        kept = comments(self.text, key.lead, end, *([node] if key is node else [key, node]))
        start = key.lead - column
        if kept or not self._starts_line(key.lead):
            self.replace(key.lead, end, f"\n{' ' * column}".join(kept))
        elif start and self.text[start - 1] in "\r\n":
            line_end_above = 2 if self.text.endswith("\r\n", 0, start) else 1
            self.replace(start - line_end_above, end, "")
        else:
            self.replace(start, self._line_end_span(end)[1], "")

    def _rearrange_flow(self, parent: Node, removed: Collection[int], appended: list[YamlEntry]) -> None:
        """Remove entries from a list or table in brackets, and add others at its end."""
        entries, column = parent.entries, self._column(parent.start)
        last = max((n for n in range(len(entries)) if n not in removed), default=-1)
        for position in (position for position in removed if position < last):
            start, end = entries[position][0].lead, entries[position + 1][0].lead
            nodes = parent.children[position : position + 1] if parent.kind == "list" else entries[position]
            self.replace(start, end, self._in_flow(comments(self.text, start, end, *nodes), column))
        start = entries[last][1].end if last >= 0 else parent.start + 1
        end = entries[-1][1].end if entries else start
        if last < 0 and (comma := _COMMA.match(self.text, end)):
            end = comma.end()
        kept = comments(self.text, start, end, *(child for child in parent.children if child.start > start))
        separator = ", " if last >= 0 and appended else ""
        new = separator + _in_brackets(appended)
        self.replace(start, end, new + self._in_flow(kept, column))

    def _in_flow(self, kept: list[str], column: int) -> str:
        """Return comments in a form that can stand inside brackets, each followed by a new line."""
        return "".join(f" {comment}\n{' ' * (column + 1)}" for comment in kept)

    def _add_lines(self, at: int, lines: list[str]) -> None:
        if lines:
            self.replace(at, at, "\n".join(["", *lines]))

    def _past_notes(self, at: int, column: int) -> int:
        """Return the end of the line at this offset, or of the last comment that hangs below that line."""
        at = self._line_end(at)
        while (line := _TO_NEXT_LINE.match(self.text, at)) and line[2] and len(line[1]) > column:
            at = line.end()
        return at

    def _below_notes(self, at: int) -> int:
        """Return the least indent that a new block of text needs, so that the comments below this line stay comments."""
        at, indent = self._line_end(at), 0
        while line := _TO_NEXT_LINE.match(self.text, at):
            at, indent = line.end(), max(indent, len(line[1]) + 1)
        return indent

    def _line_end_span(self, at: int) -> tuple[int, int]:
        return next(_LINE_END.finditer(self.text, at)).span()

    def _line_end(self, at: int) -> int:
        return self._line_end_span(at)[0]

    def _column(self, at: int) -> int:
        return at - 1 - self._lines_ended.rfind("\n", 0, at)

    def _starts_line(self, at: int) -> bool:
        return not self.text[at - self._column(at) : at].strip()


def _in_brackets(entries: list[YamlEntry]) -> str:
    return ", ".join(
        yaml_text.list_item(data) if key is None else yaml_text.one_line({key: data})[1:-1]
        for key, data in entries
    )
