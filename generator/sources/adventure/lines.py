"""An adventure's lines with their numbers, and how runs of them become prose again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from generator.model.item import Prose
from generator.problems import Place
from generator.sources.markdown.scanner import Line, scan, unquoted
from generator.sources.source import prose

BULLET = re.compile(r"\s*(?:[-*+]\s+|\\-\s+|[•◦▪●](?! *[•◦▪●○])\s*|\d{1,3}\\?[.)]\s+)")
TASK = re.compile(
    rf"(?:{BULLET.pattern})?\s*(?:\\?\[(?P<tick>[ xX]?)\\?\](?![(\[:])|(?P<box>[☐□☑☒]))\s*(?=\S)"
)
RULE = re.compile(r" {0,3}(?:\\?[-*_=] *){3,}$")
PICTURE = re.compile(
    r"\s*(?:!\[\[(?P<embed>[^\[\]|]+\.(?:png|jpe?g|webp|gif|bmp))(?:\|[^\[\]]*)?\]\]"
    r"|!\[(?P<words>[^\[\]]*)\](?:\(<?(?P<path>(?!data:)[^<>\"]+?)>?\)|\(.*\)|\[[^\[\]]*\])(?:\{[^{}]*\})?)\s*$",
    re.IGNORECASE,
)
_EMPHASIS = r"(?:\*{1,3}|_{1,3}|==|</?(?:b|i|u|em|strong)>)"
_LABEL = (
    rf"(?:{BULLET.pattern})?\s*+(?P<open>{_EMPHASIS}*+)(?P<label>[^\W_](?:[\w '’()/–-]|\\-){{0,32}}?)"
    rf"(?P<shut>{_EMPHASIS}*+)"
)
_VALUE = rf"(?P<after>{_EMPHASIS}*+(?=\s|$)|(?P=open))?\s*+(?P<value>.*)"
_WITH_COLON = re.compile(rf"{_LABEL}\s*+(?:::?|：)(?!//){_VALUE}")
_WITH_DASH = re.compile(rf"{_LABEL} ++(?:--?|[–—])(?=[\s*_])(?! \d\b.*:){_VALUE}")
_BLOCK = re.compile(r"\s*(?:[>|]|#+ |!\[|\\?\[[ xX]?\\?\]|[☐□☑☒])")
_DEFINITION = re.compile(r" {0,3}\[(\^[^\[\]]+(?=\]:)|[^\[\]]+(?=\]: *(?:<|data:|https?:|\S+\.\w+ *$)))\]:")
_ADDRESS = re.compile(r".*?\]: *(?:<[^<>]*>|\S+)")
_CITATION = re.compile(r"\[([^\[\]]+)\]")
_WRAPPED_LENGTH = 60  # a line this long that has no full stop was wrapped by an editor, and runs on


class TextLine(NamedTuple):
    """One line of an adventure."""

    text: str
    number: int
    literal: bool = False  # it is in a fence or a box, where nothing is a heading or a key
    quoted: bool = False  # it starts with “>”, and so is for the players
    level: int = 0  # of the Markdown heading that it is or underlines
    heading: str = ""  # that heading's words, as they are typed; empty for an underline

    def with_text(self, text: str) -> "TextLine":
        return self._replace(text=text)


class Labelled(NamedTuple):
    """The two halves of a line such as “Voice: slow”."""

    label: str
    value: str


def labelled(line: TextLine, *, by_dash: bool = False) -> Labelled | None:
    """Split a line such as “Voice: slow”, whether it is plain, bold or a bullet. `by_dash` reads “Voice - slow”."""
    form = _WITH_DASH if by_dash else _WITH_COLON
    found = None if line.literal else form.match(line.text.replace("\xa0", " "))
    if not found:
        return None
    value = found["value"].rstrip().removesuffix("\\").rstrip()
    emphasis_runs_on = found["open"] and not found["shut"] and not found["after"]
    if emphasis_runs_on:
        closing = found["open"][::-1].replace(">b<", "</b>")
        value = value.replace(closing, "", 1)
    return Labelled(found["label"].strip(), value)


def starts_block(line: TextLine) -> bool:
    """Say whether a line cannot continue a paragraph: it is blank, or opens a list, a table or the like."""
    text = line.text
    return line.literal or not text.strip() or any(each.match(text) for each in (_BLOCK, BULLET, RULE))


def runs_on(above: TextLine, line: TextLine) -> bool:
    """Say whether a line is the rest of the one above it, wrapped by an editor."""
    if starts_block(line):
        return False
    is_unfinished = len(above.text) >= _WRAPPED_LENGTH and not above.text.endswith((*'.!?”"*)\\', "  "))
    if labelled(line):
        return is_unfinished and line.text.lstrip()[0].islower()
    return line.text[0].isspace() or line.text[0].islower() or is_unfinished


def is_ticked(task: re.Match[str]) -> bool:
    """Say whether the box that `TASK` matched is ticked."""
    return task["tick"] in ("x", "X") or task["box"] in ("☑", "☒")


def indent(line: TextLine) -> int:
    """Count the spaces at the start of a line."""
    return len(line.text) - len(line.text.lstrip())


def non_blank(lines: Iterable[TextLine]) -> list[TextLine]:
    """Return the lines that are neither blank nor a rule."""
    return [line for line in lines if line.text.strip() and not RULE.match(line.text)]


def as_the_gms(lines: Iterable[TextLine]) -> list[TextLine]:
    """Return the lines marked as not quoted, so that they count as the GM's text and get the footnotes they cite."""
    return [line._replace(quoted=False) for line in lines]


def paragraphs(runs: Iterable[Sequence[TextLine]]) -> list[TextLine]:
    """Join runs of lines, with a blank line after each."""
    return [line for run in runs if run for line in (*run, run[-1].with_text(""))]


@dataclass
class AdventureText:
    """The lines of one document.

    Footnotes, and the addresses of links and pictures, are set aside. They go with the prose that cites them.
    """

    file: str
    lines: list[TextLine] = field(default_factory=list)
    definitions: dict[str, list[TextLine]] = field(default_factory=dict)
    uncited: list[TextLine] = field(default_factory=list)  # the footnotes that none of the GM's text cites
    gms_footnotes: set[str] = field(default_factory=set)  # the labels of those that no quotation defines

    @classmethod
    def of(cls, body: Prose) -> "AdventureText":
        """Scan a text into lines, and set its definitions aside."""
        document, cited = cls(body.place.file), set[str]()
        definition: list[TextLine] | None = None
        for line in _text_lines(body):
            if not line.literal and (found := _DEFINITION.match(line.text)):
                definition = document.definitions.setdefault(found[1].lower(), [])
                cited.update(_CITATION.findall(line.text.lower(), found.end()))
            elif line.text[:1].strip() or line.quoted:
                definition = None
            if definition is not None:
                definition.append(line)
            elif not line.quoted:
                cited.update(_CITATION.findall(line.text.lower()))
            if definition is None or not line.text:
                document.lines.append(line)
        in_quotations = (_DEFINITION.match(unquoted(line.text)) for line in document.lines if line.quoted)
        document.gms_footnotes = document.definitions.keys() - {
            found[1].lower() for found in in_quotations if found
        }
        for label in list(document.definitions):
            if label.startswith("^") and label not in cited:
                document.uncited += document.definitions.pop(label)
        return document

    def at(self, line: TextLine) -> Place:
        """Return the place of a line in the document's file."""
        return Place(self.file, line.number)

    def words(self, line: TextLine) -> Prose:
        """Return the text of one line, with its place."""
        return Prose.at(line.text.strip(), self.at(line))

    def prose(self, lines: Sequence[TextLine]) -> Prose:
        """Join lines into Markdown that knows its places, with the definitions that it cites."""
        if not lines:
            return Prose()
        kept = [*_with_labels_apart(lines), *self.cited_by(lines)]
        place, offsets = self.at(kept[0]), tuple(line.number - kept[0].number for line in kept)
        return prose(Prose.at("\n".join(line.text for line in kept), place, offsets), place)

    def cited_by(self, lines: Sequence[TextLine]) -> Iterator[TextLine]:
        """Yield the definitions that these lines cite.

        Quoted text gets only bare addresses, since a footnote outside the quotation is the GM's.
        """
        citations = (
            _CITATION.findall(" ".join(line.text for line in lines).lower()) if self.definitions else ()
        )
        for label in dict.fromkeys(citations):
            definition = self.definitions.get(label)
            if definition and lines[0].quoted:
                address = None if label.startswith("^") else _ADDRESS.match(definition[0].text)
                definition = [definition[0].with_text(address[0])] if address else None
            if definition:
                yield from (definition[0].with_text(""), *definition)


def with_labels_apart(text: Prose) -> Prose:
    """Return the text with a line break around each labelled line, which Markdown would run together."""
    document = AdventureText.of(text)
    return document.prose(as_the_gms([*document.lines, *document.uncited]))


def _with_labels_apart(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """Yield the lines, with Markdown's line break at the end of each that must not run into the next."""
    for line, below in pairwise(lines):
        can_break = line.text.strip() and not (
            starts_block(below) or line.literal or line.text.endswith("\\")
        )
        yield line.with_text(f"{line.text}  ") if can_break and _stand_apart(line, below) else line
    yield lines[-1]


def _stand_apart(line: TextLine, below: TextLine) -> bool:
    """Say whether two lines of one paragraph must print on separate lines, because one has a label."""
    if labelled(below) and below.text.lstrip("*_ ")[:1].isupper():
        return True
    return bool(labelled(line)) and not runs_on(line, below)


def _text_lines(body: Prose) -> Iterator[TextLine]:
    """Yield the scanner's lines under their numbers in the file. A “>” inside the GM's own box quotes nothing."""
    box: Line | None = None
    level = 0
    for line in scan(body, first=0):
        if not line.boxed:
            box = None
        elif box is None or line.depth < box.depth:
            box = line
        if line.kind != "underline":
            level = 0 if line.depth else line.level
        is_quoted = (box or line).depth > 0
        number = body.place_of(line.number).line
        yield TextLine(line.text, number, line.is_verbatim or line.boxed, is_quoted, level, line.words)
