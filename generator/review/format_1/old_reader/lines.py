"""A format 1 document's lines with their numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.item import Prose
from generator.sources.adventure.lines import BULLET, RULE

_MARKS = r"(?:\*{1,3}|_{1,3}|==|</?(?:b|i|u|em|strong)>)"
_LABEL = re.compile(
    rf"(?:\s*>)*+(?:{BULLET.pattern})?\s*+(?P<open>{_MARKS}*+)(?P<label>[^\W_](?:[\w '’()/–-]|\\-){{0,32}}?)"
    rf"(?P<shut>{_MARKS}*+)\s*+(?:::?|：)(?!//)(?P<after>{_MARKS}*+(?=\s|$)|(?P=open))?\s*+(?P<value>.*)"
)
_FENCE = re.compile(r"\s*(?:(`{3,})[^`]*$|(~{3,})[^~]*$|(:::) *(?!table|else)\w|(\{\{)[\w,-]+ *$)")
_BLOCK = re.compile(r"\s*(?:[>|]|#+ |!\[|\\?\[[ xX]?\\?\]|[☐□])")
_DEFINITION = re.compile(r" {0,3}\[(\^[^\[\]]+(?=\]:)|[^\[\]]+(?=\]: *(?:<|data:|https?:|\S+\.\w+ *$)))\]:")
_WRAPPED = 60  # characters, from which a line with no full stop is taken to run on


class TextLine(NamedTuple):
    """One line of a document."""

    text: str
    number: int
    literal: bool = False  # in a fence or a box, where nothing is a heading or a key
    spoken: bool = False  # it starts with the name of a voice in a script, which is no label

    def with_text(self, text: str) -> "TextLine":
        return self._replace(text=text)


class Labelled(NamedTuple):
    """The two halves of a line such as “Voice: slow”."""

    label: str
    value: str


def labelled(line: TextLine) -> Labelled | None:
    """Split a line such as “Voice: slow”, whether it is plain, bold, quoted or a bullet."""
    found = None if line.literal or line.spoken else _LABEL.match(line.text.replace("\xa0", " "))
    if not found:
        return None
    value = found["value"].rstrip().removesuffix("\\").rstrip()
    if found["open"] and not found["shut"] and not found["after"]:  # the emphasis runs on past the colon
        value = value.replace(found["open"][::-1].replace(">b<", "</b>"), "", 1)
    return Labelled(found["label"].strip(), value)


def starts_block(line: TextLine) -> bool:
    """Say whether a line cannot continue a paragraph."""
    text = line.text
    return line.literal or not text.strip() or any(each.match(text) for each in (_BLOCK, BULLET, RULE))


def runs_on(above: TextLine, line: TextLine) -> bool:
    """Say whether a line is the rest of the one above it, wrapped by an editor."""
    if starts_block(line):
        return False
    unfinished = len(above.text) >= _WRAPPED and not above.text.endswith((*'.!?”"*)\\', "  "))
    if labelled(line):
        return unfinished and line.text.lstrip()[0].islower()
    return line.text[0].isspace() or line.text[0].islower() or unfinished


def indent(line: TextLine) -> int:
    """Count the spaces at the start of a line."""
    return len(line.text) - len(line.text.lstrip())


def non_blank(lines: Iterable[TextLine]) -> list[TextLine]:
    """Return the lines that are neither blank nor a rule."""
    return [line for line in lines if line.text.strip() and not RULE.match(line.text)]


@dataclass
class AdventureText:
    """The lines of one document, with its footnotes and the addresses of its links set aside."""

    lines: list[TextLine]
    definitions: dict[str, list[TextLine]]

    @classmethod
    def of(cls, body: Prose) -> "AdventureText":
        """Cut a text into lines, and set its definitions aside."""
        document = cls([], {})
        defined: list[TextLine] | None = None
        for line in _fenced(
            [TextLine(text, body.place_of(n).line) for n, text in enumerate(body.split("\n"))]
        ):
            if not line.literal and (found := _DEFINITION.match(line.text)):
                defined = document.definitions.setdefault(found[1].lower(), [])
            elif line.text[:1].strip():
                defined = None
            (document.lines if defined is None else defined).append(line)
            if defined is not None and not line.text:
                document.lines.append(line)
        return document


def _fenced(lines: list[TextLine]) -> list[TextLine]:
    """Mark the lines in each fence or box as literal. One that is never closed counts for nothing."""
    start, never_closed = 0, set[str]()
    while start < len(lines):
        found = _FENCE.match(lines[start].text)
        mark = "" if not found else "}}" if found[4] else found[found.lastindex or 0][:3]
        if mark and mark not in never_closed:
            closing = (n for n in range(start + 1, len(lines)) if set(lines[n].text.strip()) == {mark[0]})
            if end := next((n for n in closing if mark in lines[n].text), None):
                lines[start : end + 1] = [line._replace(literal=True) for line in lines[start : end + 1]]
                start = end
            else:
                never_closed.add(mark)
        start += 1
    return lines
