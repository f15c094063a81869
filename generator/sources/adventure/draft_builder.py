"""The keys of one item, gathered from its passages, for the readers that YAML goes through."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_origin

from generator.model.item import Item, Prose
from generator.sources.adventure.lines import AdventureText, TextLine, paragraphs
from generator.sources.adventure.passages import Passage, plain_value
from generator.sources.records.drafts import Draft
from generator.sources.records.key_spellings import written_fields
from generator.sources.records.plain_values import read_typed
from generator.sources.report import Report
from generator.text.plain import BadValue


@dataclass
class Context:
    """What every section of one document is read with."""

    root: Path
    document: AdventureText
    ratings: Collection[str]
    challenges: Collection[str]
    report: Report

    def fault(self, line: TextLine, message: str, hint: str) -> None:
        self.report.add(self.document.at(line).problem(message, hint))

    @contextmanager
    def reading(self, line: TextLine) -> Iterator[None]:
        """A value that cannot be used is this line's fault."""
        try:
            yield
        except BadValue as error:
            self.fault(line, f"this line {error.message}", error.hint)

    def warn(self, line: TextLine, message: str, hint: str) -> None:
        self.report.add(self.document.at(line).problem(message, hint, warning=True))


@dataclass
class DraftBuilder:
    context: Context
    model: type[Item]
    head: TextLine
    typed: dict[str, Any] = field(default_factory=dict)
    prose: defaultdict[str, list[list[TextLine]]] = field(default_factory=lambda: defaultdict(list))

    def __contains__(self, key: str) -> bool:
        return key in self.typed or key in self.prose

    def default(self, key: str, value: object, line: TextLine | None = None) -> None:
        if value and key not in self:
            self.typed[key] = self.context.document.words((line or self.head).with_text(str(value)))

    def add(self, passage: Passage) -> None:
        """Prose and lists may be given in several places, and anything else once."""
        key, lines = passage
        shape = written_fields(self.model)[key].annotation
        if shape is Prose:
            self.prose[key].append(lines)
            return
        value = plain_value(self.context.document, lines)
        if shape is not str:
            value = Prose.at(value.removesuffix("."), value.place)
        if key not in self.typed:
            self.typed[key] = value
        elif get_origin(shape) in (tuple, dict):
            self.typed[key] = Prose.at(f"{self.typed[key]}, {value}", self.typed[key].place)
        else:
            message = f"“{key}” is written twice, here and on line {self.typed[key].place.line}"
            self.context.fault(lines[0], message, "keep one of them, or write “\\:” to print this line")

    def entry(self, key: str, value: object) -> None:
        self.typed.setdefault(key, []).append(value)

    def draft(self) -> Draft:
        context, document = self.context, self.context.document
        draft = read_typed(self.model, self.typed, context.root, document.at(self.head), context.report)
        for key, runs in self.prose.items():
            draft[key], draft.lines[key] = document.prose(paragraphs(runs)), runs[0][0].number
        draft["place"] = draft.place
        return draft
