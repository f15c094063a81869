"""A YAML or Markdown file as YAML nodes, which know their lines and offsets. Every scalar stays text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator import limits
from generator.model.item import Prose
from generator.problems import Place, Refusal
from generator.sources.syntax import QUOTE, explain
from generator.sources.text import composed, read_text, tidy

YAML = (".yaml", ".yml")
MARKDOWN = (".md", ".markdown")

# A rule at the top of a page is no front matter: that starts with a key or a comment.
_OPENING = re.compile(r"\s*+-{3,}[ \t\xa0]*\r?\n(?=[ \t]*\S|\s*+(?:---|[\w\"' -]+:|#.*\s+[\w -]+:))")
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t\xa0]*\r?$", re.MULTILINE)
_UNFENCED = re.compile(r"\s*+(?:[^#\s].*\n){0,20}?(title|name|secret) *:", re.IGNORECASE)
_PASTED_INDENT = re.compile("^[ \xa0-]+|:\xa0", re.MULTILINE)


class Source(NamedTuple):
    file: str
    text: str  # as saved, less any byte-order mark; a node's `start_mark.index` counts from here
    data: str  # the part that is YAML
    body: Prose  # the part that is Markdown

    def items(self) -> Iterator[tuple[Node, bool]]:
        """Each document, or each entry of one that is a list, and whether it is such an entry."""
        try:
            yield from _Composer(self).items()
        except yaml.MarkedYAMLError as error:
            raise Refusal(explain(error, self.file, self.data)) from None


def read_source(root: Path, file: str) -> Source:
    return parse_source(file, read_text(root, file))


def parse_source(file: str, text: str) -> Source:
    data, body = tidy(text, file), Prose()
    if file.lower().endswith(MARKDOWN):
        data, start = _front_matter(whole := data, file)
        body = prose(whole[start:], Place(file, whole.count("\n", 0, start) + 1))
    if "\xa0" in data:
        data = _PASTED_INDENT.sub(lambda gap: gap[0].replace("\xa0", " "), data)
    return Source(file, text, data, body)


def prose(text: str, place: Place) -> Prose:
    """Without the blank lines around it."""
    text = composed(text.replace("\r\n", "\n")).rstrip()
    if text[:1].isspace():
        start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
        text, place = text[start:], Place(place.file, place.line + text.count("\n", 0, start))
    return Prose.at(text, place)


def _front_matter(text: str, file: str) -> tuple[str, int]:
    """The YAML, with spaces for its opening line, and where the Markdown starts."""
    opening = _OPENING.match(text)
    if not opening:
        if stray := _UNFENCED.match(text):  # it would be printed, secret and all
            message = f"“{stray[1]}:” stands outside any front matter"
            hint = "put a line of --- above the keys, and another below them"
            raise Refusal(Place(file, stray[0].count("\n") + 1).problem(message, hint))
        return "", 0
    if closing := _CLOSING.search(text, opening.end()):
        return re.sub(r"[^\r\n]", " ", opening[0]) + text[opening.end() : closing.start()], closing.end()
    hint = "put a line of --- between the keys and the text"
    raise Refusal(Place(file, opening[0].count("\n")).problem("the front matter is never closed", hint))


class _Composer:
    """PyYAML's own composer has no limits, and holds a whole file in memory at once."""

    def __init__(self, source: Source) -> None:
        self.file = source.file
        self.next_event: Any = yaml.CBaseLoader(source.data).get_event
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.aliased = 0
        self.values = 0

    def items(self) -> Iterator[tuple[Node, bool]]:
        while event := self.next_event():
            if type(event) is yaml.SequenceStartEvent:
                while type(event := self.next_event()) is not yaml.SequenceEndEvent:
                    yield from self.item(event, listed=True)
            elif isinstance(event, yaml.NodeEvent):
                yield from self.item(event, listed=False)

    def item(self, event: Any, *, listed: bool) -> Iterator[tuple[Node, bool]]:
        self.values = 0
        node = self.node(event, 1)
        if node.value != "":
            yield node, listed

    def node(self, event: Any, depth: int) -> Node:
        kind, aliased = type(event), self.aliased
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self.refuse(event, "text that starts with ! has a special meaning in YAML", QUOTE)
        if kind is yaml.ScalarEvent:
            node: Node = ScalarNode("", event.value, event.start_mark, event.end_mark, event.style)
        else:
            node = self.collection(event, depth)
        if event.anchor:
            length = node.end_mark.index - node.start_mark.index
            self.anchors[event.anchor] = node, length + self.aliased - aliased
        return node

    def collection(self, start: Any, depth: int) -> Node:
        if depth > limits.NESTING:
            self.refuse(start, f"this is nested deeper than the limit of {limits.NESTING}", "flatten it")
        next_event, children = self.next_event, list[Node]()
        while True:
            event = next_event()
            kind = type(event)
            if kind is yaml.ScalarEvent and not (event.anchor or event.tag):  # most are, so spare the call
                children.append(ScalarNode("", event.value, event.start_mark, event.end_mark, event.style))
            elif kind is yaml.MappingEndEvent:
                pairs = list(zip(children[::2], children[1::2], strict=True))
                return MappingNode("", pairs, start.start_mark, event.end_mark, start.flow_style)
            elif kind is yaml.SequenceEndEvent:
                return SequenceNode("", children, start.start_mark, event.end_mark, start.flow_style)
            else:
                children.append(self.node(event, depth + 1))
            self.values += 1
            if self.values > limits.ITEM_VALUES:
                message = f"this item holds more than the limit of {limits.ITEM_VALUES:,} values"
                self.refuse(event, message, "split it into several")

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            message = f"“*{event.anchor}” reads as an alias, but no “&{event.anchor}” is finished above it"
            self.refuse(event, message, f"if it is text, {QUOTE}")
        node, length = self.anchors[event.anchor]
        self.aliased += length
        if self.aliased > limits.ALIAS_LENGTH:
            message = f"the aliases stand for more than the limit of {limits.ALIAS_LENGTH:,} characters"
            self.refuse(event, message, "use fewer of them, or split the file")
        return node

    def refuse(self, event: Any, message: str, hint: str) -> NoReturn:
        raise Refusal(Place(self.file, event.start_mark.line + 1).problem(message, hint))
