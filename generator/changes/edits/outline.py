"""Where each value stands in a YAML text, as typed.

Composed nodes cannot say this: they put an anchor's node in the place of each alias, and a block
runs on over the comments after it. So the outline is made from the parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from generator.sources.markdown.comments import comments_in, without_comments
from generator.sources.records.collections import is_blank

_ANCHOR_OR_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s+(?:#.*\s+)*)?)*")
_GAP = re.compile(r"(?:\s+|#[^\r\n]*)*")
_COMMENT = re.compile(r"#[^\r\n]*")


@dataclass(eq=False)
class Node:
    """One value of a YAML text, with the offsets at which it is written."""

    kind: Literal["text", "alias", "list", "map"]
    lead: int  # where it starts with its anchor, or with its dash in a block list
    start: int
    end: int
    text: str = ""
    style: str = ""  # a quote, | or > for text; a bracket for a collection in flow style
    children: list["Node"] = field(default_factory=list)  # a map's are key, value, key, value

    @property
    def entries(self) -> list[tuple["Node", "Node"]]:
        """Each key with its value. An item of a list is its own key."""
        if self.kind == "map":
            return list(zip(self.children[::2], self.children[1::2], strict=True))
        return [(item, item) for item in self.children]

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "map") and not self.style

    @property
    def is_empty(self) -> bool:
        return self.start == self.end

    @property
    def words(self) -> str:
        """Its text as it is read, without the GM's comments."""
        return without_comments(self.text)

    @property
    def is_blank(self) -> bool:
        return self.kind == "text" and is_blank(yaml.ScalarNode("", self.words, style=self.style))

    def leaves(self) -> Iterator["Node"]:
        """Yield every text and alias in this value, in order."""
        if self.kind in ("text", "alias"):
            yield self
        for child in self.children:
            yield from child.leaves()


def outline(text: str) -> list[Node]:
    """Return a node for each document in a YAML text."""
    stack = [Node("list", 0, 0, len(text), style="[")]
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.NodeEvent):
            node = _node(text, event)
            _adopt(text, stack[-1], node)
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(node)
        elif isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            node.end = _marks(event)[1] if node.style in ("[", "{") else node.children[-1].end
    return stack[0].children


def comments(text: str, start: int, end: int, *nodes: Node, within_text: bool = True) -> list[str]:
    """List the comments between two offsets, given the nodes that stand there.

    With `within_text`, the Markdown comments inside those nodes' text are listed too, as YAML comments.
    """
    found = []
    for leaf in (leaf for node in nodes for leaf in node.leaves()):
        header = text[leaf.start : leaf.end].splitlines()[0] if leaf.style in ("|", ">") else ""
        found += _COMMENT.findall(text, start, leaf.start + len(header))
        found += [f"# {' '.join(each.split())}" for each in comments_in(leaf.text) if within_text]
        start = leaf.end
    return found + _COMMENT.findall(text, start, end)


def idle_anchors(text: str) -> list[tuple[int, int]]:
    """List the spans of the anchors on plain text that no alias uses."""
    leaves = [leaf for document in outline(text) for leaf in document.leaves()]
    used = {f"&{text[leaf.start + 1 : leaf.end]}" for leaf in leaves if leaf.kind == "alias"}
    marks = {
        (leaf.lead, leaf.start): text[leaf.lead : leaf.start].split() for leaf in leaves if not leaf.style
    }
    return [
        span
        for span, words in marks.items()
        if len(words) == 1 and words[0][0] == "&" and words[0] not in used
    ]


def _marks(event: Any) -> tuple[int, int]:
    """Return the offsets at which a parser's event starts and ends."""
    return event.start_mark.index, event.end_mark.index


def _node(text: str, event: Any) -> Node:
    """Make the node that a parser's event opens."""
    lead, end = _marks(event)
    if isinstance(event, yaml.AliasEvent):
        return Node("alias", lead, lead, end)
    start = _past(_ANCHOR_OR_TAG, text, lead, end) if event.anchor or event.tag else lead
    if isinstance(event, yaml.ScalarEvent):
        end = start + len(text[start:end].rstrip("\r\n"))
        return Node("text", lead, start, end, event.value, event.style or "")
    kind: Literal["list", "map"] = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
    # A lone pair in a flow list, as in [Fly: 3], has no brackets of its own.
    style = (text[start] if text[start] in "[{" else ":") if event.flow_style else ""
    return Node(kind, lead, start, end, style=style)


def _adopt(text: str, parent: Node, node: Node) -> None:
    """Add a node to its parent's children, and settle where it starts."""
    before = parent.children[-1].end if parent.children else parent.start
    if parent.is_block and parent.kind == "list":
        node.lead = _past(_GAP, text, before, len(text))
    elif node.is_empty and parent.kind == "map" and ":" not in text[before : node.start]:
        node.lead = node.start = node.end = before  # a key alone, as in {Fly, Swim}
    parent.children.append(node)


def _past(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    """Return the offset after the pattern's match at `start`, or `start` if there is none."""
    match = pattern.match(text, start, end)
    return match.end() if match else start
