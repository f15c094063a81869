"""Gathering the keys of one item from its passages, to be read by the same readers that YAML goes through."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_origin

from generator.model.item import Item, Prose
from generator.sources.adventure.lines import AdventureText, TextLine, paragraphs
from generator.sources.markdown.headings import link_targets
from generator.sources.records.drafts import Draft
from generator.sources.records.key_spellings import written_fields
from generator.sources.records.plain_values import read_typed
from generator.sources.report import Report
from generator.text.plain import BadValue
from generator.text.rated_names import between_commas

_AND = re.compile(r";| (?:and|or|&|/) |^(?:and|or) ")
_NOBODY = ("none", "nobody", "no one", "-", "—")


@dataclass
class Context:
    """What every section of one document is read with."""

    root: Path
    document: AdventureText
    ratings: Collection[str]
    challenges: Collection[str]
    report: Report

    def fault(self, line: TextLine, message: str, hint: str) -> None:
        """Report a mistake at this line."""
        self.report.add(self.document.at(line).problem(message, hint))

    def warn(self, line: TextLine, message: str, hint: str) -> None:
        """Report a warning at this line."""
        self.report.add(self.document.at(line).problem(message, hint, warning=True))

    @contextmanager
    def reading(self, line: TextLine) -> Iterator[None]:
        """Report any value in the block that cannot be used as a mistake at this line."""
        try:
            yield
        except BadValue as error:
            self.fault(line, f"this line {error.message}", error.hint)

    def plain_value(self, lines: list[TextLine]) -> Prose:
        """Return the value of a key that is not Markdown, on one line. A link stands for what it points to."""
        words = link_targets(" ".join(line.text.strip() for line in lines))
        return self.document.words(lines[0].with_text(words))


@dataclass
class DraftBuilder:
    """The keys of one item, as they are gathered."""

    context: Context
    model: type[Item]
    head: TextLine
    values: dict[str, Any] = field(default_factory=dict)
    prose: defaultdict[str, list[list[TextLine]]] = field(default_factory=lambda: defaultdict(list))

    def __contains__(self, key: str) -> bool:
        return key in self.values or key in self.prose

    def default(self, key: str, value: object, line: TextLine | None = None) -> None:
        """Set a key, unless it is set already or the value is empty."""
        if value and key not in self:
            self.values[key] = self.context.document.words((line or self.head).with_text(str(value)))

    def add(self, key: str, lines: list[TextLine]) -> None:
        """Set a key from its lines. Prose and lists may be given in several places, and anything else once."""
        shape = written_fields(self.model)[key].annotation
        if shape is Prose:
            self.prose[key].append(lines)
            return
        value = self.context.plain_value(lines)
        if shape is not str:
            value = Prose.at(value.removesuffix("."), value.place)
        if key not in self.values:
            self.values[key] = value
        elif get_origin(shape) in (tuple, dict):
            self.values[key] = Prose.at(f"{self.values[key]}, {value}", self.values[key].place)
        else:
            message = f"“{key}” is written twice, here and on line {self.values[key].place.line}"
            self.context.fault(lines[0], message, "keep one of them, or write “\\:” to make this line a note")

    def append(self, key: str, value: object) -> None:
        """Add one entry to a key that holds a list."""
        self.values.setdefault(key, []).append(value)

    def draft(self) -> Draft:
        """Read the gathered keys into a draft, reporting those that cannot be used."""
        context, document = self.context, self.context.document
        draft = read_typed(self.model, self.values, context.root, document.at(self.head), context.report)
        for key, runs in self.prose.items():
            draft[key], draft.lines[key] = document.prose(paragraphs(runs)), runs[0][0].number
        draft["place"] = draft.place
        return draft


def names_in(text: str, is_known: Callable[[str], object] = lambda name: False) -> list[str]:
    """Split a list of names at its commas and its “and”s, except those that are part of a known name."""
    if is_known(text := text.rstrip(".")):
        return [text]
    if says_none(text):
        return []
    parts = [part.strip() for part in between_commas(text)]
    names = (name.strip() for part in parts for name in ([part] if is_known(part) else _AND.split(part)))
    return list(filter(None, names))


def says_none(value: str) -> bool:
    """Say whether a value is a word such as “none”, which stands for an empty list."""
    return value.lower().rstrip(".") in _NOBODY
