"""An outline of a YAML text, which says where each value starts and ends in it.

PyYAML's composed nodes cannot say this. They put an anchor's node in the place of each alias, and a block
runs on over the comments after it. So the outline is made from the parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from generator.sources.markdown.comments import OpenComment, comments_in, without_comments
from generator.sources.records.collections import is_blank

_ANCHOR_OR_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s+(?:#.*\s+)*)?)*")
_GAP = re.compile(r"(?:\s+|#[^\r\n]*)*")
_COMMENT = re.compile(r"#[^\r\n]*")


@dataclass(eq=False)
class Node:
    """One value in a YAML text, with its offsets in that text."""

    kind: Literal["text", "alias", "list", "map"]
    lead: int  # where it starts with its anchor, or with its dash in a block list
    start: int
    end: int
    text: str = ""
    style: str = ""  # a quote, | or > for text; a bracket for a collection in flow style
    children: list["Node"] = field(default_factory=list)  # a map's are key, value, key, value

    @property
    def entries(self) -> list[tuple["Node", "Node"]]:
        """Each key with its value. An item of a list serves as its own key."""
        if self.kind == "map":
            return list(zip(self.children[::2], self.children[1::2], strict=True))
        return [(item, item) for item in self.children]

    @property
    def is_block(self) -> bool:
        """Whether it is a list or a table that is laid out by indents rather than in brackets."""
        return self.kind in ("list", "map") and not self.style

    @property
    def is_empty(self) -> bool:
        """Whether it takes up no characters, like the value in `name:`."""
        return self.start == self.end

    @property
    def words(self) -> str:
        """Its text as it is read, without the GM's comments."""
        try:
            return without_comments(self.text)
        except OpenComment as comment:  # the loader reports it; here the rest of the text is the comment
            return self.text[: comment.at]

    @property
    def comments(self) -> list[str]:
        """The GM's comments within its text, such as `%% ask Bob %%`."""
        try:
            return comments_in(self.text)
        except OpenComment as comment:
            return [self.text[comment.at :]]

    @property
    def has_comment(self) -> bool:
        return bool(self.comments)

    @property
    def is_blank(self) -> bool:
        """Whether the loader reads it as no value at all."""
        return self.kind == "text" and is_blank(yaml.ScalarNode("", self.words, style=self.style))

    def leaves(self) -> Iterator["Node"]:
        """Yield every text and alias within this node, in order."""
        if self.kind in ("text", "alias"):
            yield self
        for child in self.children:
            yield from child.leaves()


def outline(text: str) -> list[Node]:
    """Return the top node of each document in a YAML text."""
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
    """Return the YAML comments between two offsets. `nodes` are the values that stand there.

    With `within_text`, a GM's comment inside one of those values is returned too, as a YAML comment.
    """
    found = []
    for leaf in (leaf for node in nodes for leaf in node.leaves()):
        header = text[leaf.start : leaf.end].splitlines()[0] if leaf.style in ("|", ">") else ""
        found += _COMMENT.findall(text, start, leaf.start + len(header))
        if within_text:
            found += [f"# {' '.join(each.split())}" for each in leaf.comments]
        start = leaf.end
    return found + _COMMENT.findall(text, start, end)


def idle_anchors(text: str) -> list[tuple[int, int]]:
    """Return the start and end of each anchor that stands on plain text and that no alias uses."""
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
    """Return the node that a parser's event starts."""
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
    """Add a node to its parent's children, and correct the offsets that depend on its neighbour."""
    before = parent.children[-1].end if parent.children else parent.start
    if parent.is_block and parent.kind == "list":
        node.lead = _past(_GAP, text, before, len(text))
    elif node.is_empty and parent.kind == "map" and ":" not in text[before : node.start]:
        node.lead = node.start = node.end = before  # a key alone, as in {Fly, Swim}
    parent.children.append(node)


def _past(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    """Return the offset just past the pattern's match at `start`, or `start` itself if there is no match."""
    match = pattern.match(text, start, end)
    return match.end() if match else start
