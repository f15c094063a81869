"""Building YAML's nodes from its events, one item at a time and within the limits."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator import limits
from generator.problems import Place, Refusal
from generator.sources.report import too_many
from generator.sources.yaml.errors import QUOTE, TOO_DEEP

_ALIAS = re.compile(r"\*([\w-]+)")


class NodeBuilder:
    """Builds the nodes of one file. It replaces PyYAML's composer, which has no limits and holds all in memory."""

    def __init__(self, file: str, data: str) -> None:
        self.file = file
        self.aliases = set(_ALIAS.findall(data))
        self.next_event: Any = yaml.CBaseLoader(data).get_event
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.aliased = 0
        self.values = 0
        self.count = 0

    def items(self) -> Iterator[tuple[Node, bool]]:
        """Yield each document, or each entry of a document that is a list, and whether it is such an entry."""
        whole: list[tuple[Node, bool]] = []
        while event := self.next_event():
            if type(event) is yaml.SequenceStartEvent:
                while type(event := self.next_event()) is not yaml.SequenceEndEvent:
                    yield from self.item(event, listed=True)
            elif isinstance(event, yaml.NodeEvent):
                whole = list(self.item(event, listed=False))
            elif type(event) is not yaml.DocumentEndEvent:  # only now is it known to have been sound YAML
                yield from whole
                whole = []

    def item(self, event: Any, *, listed: bool) -> Iterator[tuple[Node, bool]]:
        """Yield the item that starts with this event, unless it is empty."""
        self.values, self.count = 0, self.count + 1
        if self.count > limits.ITEMS:
            raise Refusal(too_many(Place(self.file, event.start_mark.line + 1)))
        node = self.node(event, 1)
        if node.value != "":
            yield node, listed

    def node(self, event: Any, depth: int) -> Node:
        """Build the node that starts with this event, and note its anchor if it has one."""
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
            if kind is yaml.ScalarEvent and not event.style and event.anchor not in self.aliases:
                self.refuse(event, f"“&{event.anchor}” reads as an anchor, and would be lost", QUOTE)
            length = node.end_mark.index - node.start_mark.index
            self.anchors[event.anchor] = node, length + self.aliased - aliased
        return node

    def collection(self, start: Any, depth: int) -> Node:
        """Build the list or table that starts with this event."""
        if depth > limits.NESTING:
            self.refuse(start, *TOO_DEEP)
        next_event = self.next_event
        children: list[Node] = []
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
        """Return the node that an alias stands for, or refuse if there is none or aliases pass their limit."""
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
        raise Place(self.file, event.start_mark.line + 1).refusal(message, hint)
