"""Taking text from the nodes of one file, and saying where it went wrong."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Final, TypeVar

from yaml import MappingNode, Node, ScalarNode

from generator.model.item import LocatedText, Picture, Prose
from generator.problems import Place, Refusal
from generator.sources.folder.content_paths import find_picture
from generator.sources.report import Report
from generator.sources.source import Source, prose
from generator.sources.yaml.errors import CURLY_QUOTES, QUOTE, STRAIGHTEN
from generator.text.phrases import quoted
from generator.text.plain import UNPRINTABLE, BadValue, plain


class Absent(Enum):
    """The type of ABSENT, which is returned in place of a value that was refused."""

    ABSENT = auto()


ABSENT: Final = Absent.ABSENT
Value = TypeVar("Value")
Reader = Callable[["NodeReader", Node], object]

_LOST_TAIL = re.compile(r"[ \t]+(#[^\s#].*)|[ \t]*\r?\n[ \t]+(#\d.*)")
# “Agent # 9”, “Flat # B”, “the # key”. After a sentence or a number, or before “2nd”, it is a comment.
_LOST_NUMBER = re.compile(
    r"(?<![\d!?])(?<!\w{4}\.) (# (?:[A-Z]{0,2}-?\d++(?!st|nd|rd|th)|[A-Z](?=[.,]|\s*?$)).*)|(?:(?<=\bthe)|(?<=\w a)) (# .*)",
    re.MULTILINE,
)


def line(node: Node) -> int:
    return node.start_mark.line + 1


@dataclass
class NodeReader:
    """Takes text from the nodes of one file, and holds the report that its problems go to."""

    root: Path
    source: Source
    report: Report
    overriding: bool = False  # whether its tables change others, so that an entry can be removed
    wording: bool = True  # whether its text is free wording, which may hold a #

    def place(self, node: Node) -> Place:
        return Place(self.source.file, node.start_mark.line + 1)

    def attempt(
        self, read: Callable[["NodeReader", Node], Value], node: Node, subject: str
    ) -> Value | Absent:
        """Return what `read` makes of the node. If it fails, report that under the name `subject` and return ABSENT."""
        try:
            return read(self, node)
        except BadValue as error:
            self.report.add(self.place(node).problem(f"{subject} {error.message}", error.hint))
        except Refusal as refusal:
            self.report.add(*refusal.problems)
        return ABSENT

    def repeated(self, key: Node, first: int) -> None:
        """Report that a key is written twice."""
        message = f"{quoted(key.value)} is written twice, here and on line {first}"
        self.report.add(self.place(key).problem(message, "keep one of them"))

    def cut_short(self, node: Node) -> bool:
        """Return whether YAML took the end of this text for a comment, as in `Agent #9`."""
        return not getattr(node, "style", "") and bool(
            _LOST_TAIL.match(self.source.data, node.end_mark.index)
        )

    def text(self, node: Node) -> str:
        """Return a node's text, or raise BadValue if YAML has misread it or would lose part of it."""
        if not isinstance(node, ScalarNode):
            keyed = isinstance(node, MappingNode) and self.source.data[node.start_mark.index] != "{"
            if keyed and self.source.data[node.start_mark.index] in CURLY_QUOTES:
                raise BadValue("has curly quotes, which do not protect a colon in YAML", STRAIGHTEN)
            cause = "its colon makes it a key" if keyed else "it reads as a list or table"
            raise BadValue(f"must be text, but {cause}", QUOTE)
        if not node.style:
            data, end = self.source.data, node.end_mark.index
            if tail := _LOST_TAIL.match(data, end) or (self.wording and _LOST_NUMBER.match(data, end)):
                hint = "put the whole text in quotes or, if it is a comment, two spaces before the # and one after"
                raise BadValue(f"would lose {quoted(tail[1] or tail[2])}, since # starts a comment", hint)
        elif node.style == '"' and UNPRINTABLE.search(node.value):
            raise BadValue("has a backslash that stands for a control character", "use single quotes, or a /")
        text: str = node.value
        return text

    def plain(self, node: Node) -> str:
        """Return a node's text on one line."""
        text = self.text(node)
        if not text.isascii():
            self.prose(node)  # which notes where its letters stand
        return plain(text)

    def located(self, node: Node) -> LocatedText:
        """Return the node's plain text, with the line that it stands on."""
        return LocatedText.at(self.plain(node), self.place(node))

    def prose(self, node: Node) -> Prose:
        """Return a node's text as Markdown that knows its lines."""
        style = getattr(node, "style", "")
        first_line = line(node) + 1 if style in ("|", ">") else line(node)
        found = prose(self.text(node), Place(self.source.file, first_line))
        if style != "|" and (node.end_mark.line > node.start_mark.line or style == '"'):
            found.unfolded = self.source.as_typed(node)
        self.report.note_letters(found)
        return found

    def picture(self, node: Node) -> Picture:
        """Return the path of the picture that a node names, or refuse if it cannot be found or read."""
        place = self.place(node)
        return Picture.at(find_picture(self.root, place, self.plain(node), self.report.lookups), place)
