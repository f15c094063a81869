"""A YAML or Markdown file as YAML nodes, which know their lines and offsets. Every scalar stays text."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml
from yaml import Node, ScalarNode

from generator import limits
from generator.model.item import Prose
from generator.problems import Place, Problem, Refusal
from generator.sources.file_text import read_text, tidy
from generator.sources.markdown.comments import MAY_HOLD_COMMENT, OpenComment, uncommented
from generator.sources.yaml.errors import QUOTE, explain, without_text
from generator.sources.yaml.nodes import NodeBuilder
from generator.text.plain import composed

YAML = (".yaml", ".yml")
MARKDOWN = (".md", ".markdown")

# A rule at the top of a page is no front matter: that starts with a key or a comment.
_OPENING = re.compile(
    r"(?s:\s*+(?:<!--.*?-->|%%.*?%%))*+"  # comments above it count for nothing
    r"\s*+-{3,}[ \t\xa0]*\r?\n(?=[ \t]*\S|\s*+(?:#.*+\s*+){0,20}(?:---|[\w\"' -]++:))"
)
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t\xa0]*\r?$", re.MULTILINE)
_UNFENCED = re.compile(r"\s*+(?:[^#\s].*\n){0,20}?(title|name|secret) *:", re.IGNORECASE)
_REREAD = 2_000_000  # characters that are read again in the search for more errors
_PASTED_INDENT = re.compile("^[ \xa0-]+|:\xa0", re.MULTILINE)


class Source(NamedTuple):
    file: str
    text: str  # as saved, less any byte-order mark; a node's `start_mark.index` counts from here
    data: str  # the part that is YAML
    body: Prose  # the part that is Markdown

    def items(self) -> Iterator[tuple[Node, bool]]:
        """Each document, or each entry of one that is a list, and whether it is such an entry."""
        try:
            commented, seen = MAY_HOLD_COMMENT.search(self.data), set[Node]()
            for node, listed in NodeBuilder(self.file, self.data).items():
                if commented and MAY_HOLD_COMMENT.search(
                    self.data, node.start_mark.index, node.end_mark.index
                ):
                    self._cut_comments(node, seen)
                yield node, listed
        except yaml.MarkedYAMLError as error:
            raise Refusal(*self._slips(error)) from None
        except UnicodeDecodeError:
            raise Place(self.file).refusal("has a ! and % that YAML cannot read", QUOTE) from None

    def as_typed(self, node: Node) -> Prose:
        """A scalar's words on the lines that they have in the file."""
        typed, line = self.data[node.start_mark.index : node.end_mark.index], node.start_mark.line + 1
        if getattr(node, "style", "") == ">":
            typed, line = typed.partition("\n")[2], line + 1
        offsets: tuple[int, ...] = ()
        with suppress(OpenComment):
            typed, offsets = uncommented(typed)
        return prose(Prose.at(typed, Place(), offsets), Place(self.file, line))

    def _cut_comments(self, node: Node, seen: set[Node]) -> None:
        """Here no key or value can escape it. An alias leads to a node that was seen before."""
        if node in seen:
            return
        seen.add(node)
        if not isinstance(node, ScalarNode):
            for entry in node.value:
                for child in entry if isinstance(entry, tuple) else [entry]:
                    self._cut_comments(child, seen)
            return
        try:
            text, offsets = uncommented(node.value)
        except OpenComment as error:
            # YAML may have folded its lines, so the same signs are counted off in the file.
            typed = self.data[node.start_mark.index : node.end_mark.index].split(error.opening)
            above = "".join(typed[: node.value.count(error.opening, 0, error.at) + 1]).count("\n")
            raise left_open(error, Place(self.file, node.start_mark.line + 1 + above)) from None
        node.value = Prose.at(text, Place(), offsets) if offsets and text.strip() else text

    def _slips(self, error: yaml.MarkedYAMLError) -> Iterator[Problem]:
        """YAML stops at its first error, so text that lacks its quotes is left out to find the next."""
        data = self.data
        for _ in range(min(limits.PROBLEMS, _REREAD // len(self.data)) + 1):
            yield (problem := explain(error, self.file, data))
            if problem.hint != QUOTE:
                return
            data = without_text(data, problem.line)
            try:
                deque(NodeBuilder(self.file, data).items(), maxlen=0)
                return
            except yaml.MarkedYAMLError as later:
                error = later
            except (Refusal, UnicodeDecodeError):
                return


def read_source(root: Path, file: str) -> Source:
    return parse_source(file, read_text(root, file))


def parse_source(file: str, text: str) -> Source:
    data, body = tidy(text, file), Prose()
    if file.lower().endswith(MARKDOWN):
        data, start = front_matter(whole := data, file)
        body = _body(whole[start:], Place(file, whole.count("\n", 0, start) + 1))
        if not start and (stray := _UNFENCED.match(body)):  # it would be printed, secret and all
            message = f"“{stray[1]}:” stands outside any front matter"
            hint = "put a line of --- above the keys, and another below them"
            raise body.place_of(stray[0].count("\n")).refusal(message, hint)
    if "\xa0" in data:
        data = _PASTED_INDENT.sub(lambda gap: gap[0].replace("\xa0", " "), data)
    return Source(file, text, data, body)


def _body(written: str, place: Place) -> Prose:
    try:
        text, offsets = uncommented(written)
    except OpenComment as error:
        raise left_open(error, Place(place.file, place.line + written.count("\n", 0, error.at))) from None
    return prose(Prose.at(text, place, offsets), place)


def left_open(error: OpenComment, place: Place) -> Refusal:
    return place.refusal(str(error), error.hint)


def prose(text: str, place: Place) -> Prose:
    """Without the blank lines around it."""
    offsets = text.offsets if isinstance(text, Prose) else ()
    if offsets and offsets[0]:
        place, offsets = Place(place.file, place.line + offsets[0]), tuple(n - offsets[0] for n in offsets)
    text = composed(text.replace("\r\n", "\n")).rstrip()
    if " \n" in text or "\t\n" in text:
        text = "\n".join(line.rstrip(" \t") + "  " * _ends_line(line) for line in text.split("\n"))
    whole = Prose.at(text, place, offsets)
    return (
        whole.after(text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1) if text[:1].isspace() else whole
    )


def _ends_line(line: str) -> bool:
    """Two spaces at the end are Markdown's line break. Any other trailing space means nothing."""
    return line.endswith("  ") and not line.isspace()


def front_matter(text: str, file: str) -> tuple[str, int]:
    """The YAML, with spaces for its opening line, and where the Markdown starts."""
    opening = _OPENING.match(text)
    if not opening:
        return "", 0
    if closing := _CLOSING.search(text, opening.end()):
        return re.sub(r"[^\r\n]", " ", opening[0]) + text[opening.end() : closing.start()], closing.end()
    hint = "put a line of --- between the keys and the text"
    raise Place(file, opening[0].count("\n")).refusal("the front matter is never closed", hint)
