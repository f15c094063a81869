"""Splitting a file into its YAML and its Markdown, and parsing the YAML into nodes that know their lines."""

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
from generator.sources.folder.file_text import read_text, tidy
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
    """One file's text, split into its YAML and its Markdown."""

    file: str
    text: str  # as saved, less any byte-order mark; a node's `start_mark.index` counts from here
    data: str  # the part that is YAML
    body: Prose  # the part that is Markdown

    def items(self) -> Iterator[tuple[Node, bool]]:
        """Yield each YAML document, or each entry of a document that is a list, and whether it is such an entry."""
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
        """Return a value's words on the lines that they have in the file, before YAML joined those lines."""
        typed, line = self.data[node.start_mark.index : node.end_mark.index], node.start_mark.line + 1
        if getattr(node, "style", "") == ">":
            typed, line = typed.partition("\n")[2], line + 1
        offsets: tuple[int, ...] = ()
        with suppress(OpenComment):
            typed, offsets = uncommented(typed)
        return prose(Prose.at(typed, Place(), offsets), Place(self.file, line))

    def _cut_comments(self, node: Node, seen: set[Node]) -> None:
        """Take the `%%` and `<!--` comments out of every key and value within a node.

        `seen` holds the nodes that are done already, since an alias leads back to one.
        """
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
        """Yield a problem for this syntax error and for those after it.

        YAML stops at its first error, so a text that lacks its quotes is left out to find the next.
        """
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
    """Read a file of the campaign, and split it into its YAML and its Markdown."""
    return parse_source(file, read_text(root, file))


def parse_source(file: str, text: str) -> Source:
    """Split a file's text into its YAML and its Markdown."""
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
    """Return Markdown without its comments, or refuse if one is left open."""
    try:
        text, offsets = uncommented(written)
    except OpenComment as error:
        raise left_open(error, Place(place.file, place.line + written.count("\n", 0, error.at))) from None
    return prose(Prose.at(text, place, offsets), place)


def left_open(error: OpenComment, place: Place) -> Refusal:
    """Return the refusal for a comment that is never closed."""
    return place.refusal(str(error), error.hint)


def prose(text: str, place: Place) -> Prose:
    """Return text as Markdown that knows its place, without the blank lines around it or stray spaces at line ends."""
    offsets = text.offsets if isinstance(text, Prose) else ()
    if offsets and offsets[0]:
        place, offsets = Place(place.file, place.line + offsets[0]), tuple(n - offsets[0] for n in offsets)
    text = composed(text.replace("\r\n", "\n")).rstrip()
    if " \n" in text or "\t\n" in text:
        text = "\n".join(line.rstrip(" \t") + ("  " if _ends_line(line) else "") for line in text.split("\n"))
    whole = Prose.at(text, place, offsets)
    return (
        whole.after(text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1) if text[:1].isspace() else whole
    )


def _ends_line(line: str) -> bool:
    """Return whether a line ends in two spaces, which is Markdown's line break."""
    return line.endswith("  ") and not line.isspace()


def front_matter(text: str, file: str) -> tuple[str, int]:
    """Return a Markdown file's front matter, and the offset at which its body starts.

    The opening line of dashes is replaced with spaces, so that offsets in the YAML are those of the file.
    """
    opening = _OPENING.match(text)
    if not opening:
        return "", 0
    if closing := _CLOSING.search(text, opening.end()):
        return re.sub(r"[^\r\n]", " ", opening[0]) + text[opening.end() : closing.start()], closing.end()
    hint = "put a line of --- between the keys and the text"
    raise Place(file, opening[0].count("\n")).refusal("the front matter is never closed", hint)
