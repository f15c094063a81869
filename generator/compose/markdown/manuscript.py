"""One piece of prose on its way to the page, and what is wrong with it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from generator.compose.markdown.typography import tidy
from generator.limits import PARAGRAPH_LENGTH
from generator.model.item import Placed
from generator.problems import Place, Problem, Refusal
from generator.sources.paths import find_picture

_MENTION = re.compile(
    r"\](?:\(|: ) *<?([^\s()<>]*)|(\[\^[^\[\]\s]+\])|(?:!\[\[|(?:src|href)=.)([^\s()|\]\\\"']*)"
)
_EMBEDDED = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=%]+")


class ProseError(Exception):
    """What an author got wrong, how to mend it and, if it is known, on which line of the text."""

    def __init__(self, message: str, hint: str, line: int | None = None) -> None:
        super().__init__(message, hint)
        self.message, self.hint, self.line = message, hint, line


@dataclass
class Manuscript:
    prose: Placed
    folder: Path
    problems: dict[Problem, None]
    root: Element = field(default_factory=lambda: Element("box"))
    _embedded: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """A picture that is written into the text is far longer than a paragraph, so a short name stands for it."""

        def shorten(address: re.Match[str]) -> str:
            self._embedded[name := f"data:image/{len(self._embedded)}"] = address[0]
            return name

        self.text = _EMBEDDED.sub(shorten, tidy(self.prose))

    def at(self, line: int) -> Place:
        """`line` counts from 0 within the text."""
        return self.prose.place_of(line) if self.prose.place.line else self.prose.place

    def has_comment_below(self, line: int) -> bool:
        """Whether one was cut from there, as the file was read."""
        return bool(self.prose.offsets) and self.at(line + 1).line > self.at(line).line + 1

    def report(self, line: int, message: str, hint: str) -> None:
        self.problems[self.at(line).problem(message, hint)] = None

    def warn(self, line: int, message: str, hint: str) -> None:
        self.problems[self.at(line).problem(message, hint)._replace(warning=True)] = None

    def lines_with(self, address: str) -> list[int]:
        """Markdown's tree has no line numbers, so links and marks are looked up in the text."""
        return self._mentions.get(re.split(r"[\s()]", address)[0]) or [0]

    @cached_property
    def _mentions(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for number, line in enumerate(self.text.split("\n")):
            for choices in _MENTION.findall(line):
                found["".join(choices)].append(number)
        return found

    def picture(self, typed: str, *, optional: bool = False) -> str:
        """Its path from the campaign's folder, or nothing if it cannot be used."""
        try:
            return find_picture(
                self.folder, self.at(self.lines_with(typed)[0]), self._embedded.get(typed, typed)
            )
        except Refusal as refusal:
            self.problems.update({problem._replace(warning=optional): None for problem in refusal.problems})
            return ""

    def too_long(self, line: int) -> None:
        message = f"this paragraph has more than {PARAGRAPH_LENGTH:,} characters"
        self.report(line, message, "break it up with blank lines")

    def lacks_note(self, name: str, *, known: bool) -> None:
        fault = "is marked inside a footnote" if known else "has no text"
        hint = "mark it in the main text only" if known else f"add a line that begins “[^{name}]: ”"
        self.report(self.lines_with(f"[^{name}]")[0], f"the footnote [^{name}] {fault}", hint)
