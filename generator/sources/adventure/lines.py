"""A document's lines with their numbers, and how runs of them become prose again."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.item import Prose
from generator.problems import Place
from generator.sources.source import prose

BULLET = re.compile(r"\s*(?:[-*+]\s+|\\-\s+|[•◦▪●](?! *[•◦▪●○])\s*|\d{1,3}\\?[.)]\s+)")
RULE = re.compile(r" {0,3}(?:\\?[-*_=] *){3,}$")
PICTURE = re.compile(
    r"\s*(?:!\[\[(?P<embed>[^\[\]|]+\.(?:png|jpe?g|webp|gif|bmp))(?:\|[^\[\]]*)?\]\]"
    r"|!\[(?P<words>[^\[\]]*)\](?:\(<?(?P<path>(?!data:)[^<>\"]+?)>?\)|\(.*\)|\[[^\[\]]*\])(?:\{[^{}]*\})?)\s*$",
    re.IGNORECASE,
)
_MARKS = r"(?:\*{1,3}|_{1,3}|==|</?(?:b|i|u|em|strong)>)"
_LABEL = re.compile(
    rf"(?:\s*>)*+(?:{BULLET.pattern})?\s*+(?P<open>{_MARKS}*+)(?P<label>[^\W_](?:[\w '’()/–-]|\\-){{0,32}}?)"
    rf"(?P<shut>{_MARKS}*+)\s*+(?:::?|：)(?!//)(?P<after>{_MARKS}*+(?=\s|$)|(?P=open))?\s*+(?P<value>.*)"
)
_FENCE = re.compile(r"\s*(?:(`{3,})[^`]*$|(~{3,})[^~]*$|(:::) *(?!table|else)\w|(\{\{)[\w,-]+ *$)")
_BLOCK = re.compile(r"\s*(?:[>|]|#+ |!\[|\\?\[[ xX]?\\?\]|[☐□])")
_DEFINITION = re.compile(r" {0,3}\[(\^[^\[\]]+(?=\]:)|[^\[\]]+(?=\]: *(?:<|data:|https?:|\S+\.\w+ *$)))\]:")
_CITATION = re.compile(r"\[([^\[\]]+)\]")
_WRAPPED = 60  # characters, from which a line with no full stop is taken to run on


class TextLine(NamedTuple):
    text: str
    number: int
    literal: bool = False  # in a fence or a box, where nothing is a heading or a key
    spoken: bool = False  # it starts with the name of a voice in a script, which is no label

    def with_text(self, text: str) -> "TextLine":
        return self._replace(text=text)


class Labelled(NamedTuple):
    label: str
    value: str


def labelled(line: TextLine) -> Labelled | None:
    """`Voice: slow`, whether plain, bold or a bullet."""
    found = None if line.literal or line.spoken else _LABEL.match(line.text.replace("\xa0", " "))
    if not found:
        return None
    value = found["value"].rstrip().removesuffix("\\").rstrip()
    if found["open"] and not found["shut"] and not found["after"]:  # the emphasis runs on past the colon
        value = value.replace(found["open"][::-1].replace(">b<", "</b>"), "", 1)
    return Labelled(found["label"].strip(), value)


def starts_block(line: TextLine) -> bool:
    text = line.text
    return line.literal or not text.strip() or any(each.match(text) for each in (_BLOCK, BULLET, RULE))


def runs_on(above: TextLine, line: TextLine) -> bool:
    """Whether a line is the rest of the one above it, wrapped by an editor."""
    if starts_block(line):
        return False
    unfinished = len(above.text) >= _WRAPPED and not above.text.endswith((*'.!?”"*)\\', "  "))
    if labelled(line):
        return unfinished and line.text.lstrip()[0].islower()
    return line.text[0].isspace() or line.text[0].islower() or unfinished


def indent(line: TextLine) -> int:
    return len(line.text) - len(line.text.lstrip())


def non_blank(lines: Iterable[TextLine]) -> list[TextLine]:
    """Those that are neither blank nor a rule."""
    return [line for line in lines if line.text.strip() and not RULE.match(line.text)]


@dataclass
class AdventureText:
    """Footnotes and the addresses of links and pictures are set aside, and go with the prose that cites them."""

    file: str
    lines: list[TextLine]
    definitions: dict[str, list[TextLine]]
    uncited: list[TextLine]  # footnotes that nothing cites

    @classmethod
    def of(cls, body: Prose) -> "AdventureText":
        document, cited = cls(body.place.file, [], {}, []), list[str]()
        defined: list[TextLine] | None = None
        for line in _fenced(
            [TextLine(text, body.place_of(n).line) for n, text in enumerate(body.split("\n"))]
        ):
            if not line.literal and (found := _DEFINITION.match(line.text)):
                defined = document.definitions.setdefault(found[1].lower(), [])
                cited += _CITATION.findall(line.text.lower(), found.end())
            elif line.text[:1].strip():
                defined = None
            (document.lines if defined is None else defined).append(line)
            if defined is not None and not line.text:
                document.lines.append(line)
            cited += _CITATION.findall(line.text.lower()) if defined is None else ()
        for label in [label for label in document.definitions.keys() - cited if label.startswith("^")]:
            document.uncited += document.definitions.pop(label)
        return document

    def at(self, line: TextLine) -> Place:
        return Place(self.file, line.number)

    def words(self, line: TextLine) -> Prose:
        return Prose.at(line.text.strip(), self.at(line))

    def prose(self, lines: Sequence[TextLine]) -> Prose:
        """Labelled lines are kept from running together."""
        kept = list(lines)
        for n in range(1, len(kept)):
            above, line = kept[n - 1], kept[n]
            if above.text.strip() and not (starts_block(line) or above.literal or above.text.endswith("\\")):
                label = labelled(line) and line.text.lstrip("*_ ")[:1].isupper()
                if label or (labelled(above) and not runs_on(above, line)):
                    kept[n - 1] = above.with_text(f"{above.text}  ")
        cited = _CITATION.findall(" ".join(line.text for line in kept).lower()) if self.definitions else ()
        for label in dict.fromkeys(cited):
            if definition := self.definitions.get(label):
                kept += [definition[0].with_text(""), *definition]
        if not kept:
            return Prose()
        place, offsets = self.at(kept[0]), tuple(line.number - kept[0].number for line in kept)
        return prose(Prose.at("\n".join(line.text for line in kept), place, offsets), place)


def paragraphs(runs: Iterable[Sequence[TextLine]]) -> list[TextLine]:
    """The runs, with a blank line after each."""
    return [line for run in runs if run for line in (*run, run[-1].with_text(""))]


def _fenced(lines: list[TextLine]) -> list[TextLine]:
    """A fence that is never closed counts for nothing, or it would draw the rest of the text into a handout."""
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


def with_labels_apart(text: Prose) -> Prose:
    """So that its labelled lines do not run together."""
    document = AdventureText.of(text)
    return document.prose([*document.lines, *document.uncited])
