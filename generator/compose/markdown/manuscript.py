"""One piece of Markdown while it is being set, and the problems that are found in it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from generator.compose.markdown.typography import tidy
from generator.limits import PARAGRAPH_LENGTH
from generator.model.item import LocatedText
from generator.problems import Place, Problem, Refusal
from generator.sources.folder.content_paths import Lookups, find_picture, is_web_address

ALREADY_SET = "set"  # the tag of an element whose text is markup that a macro wrote

_MENTION = re.compile(
    r"\](?:\(|: ) *<?([^\s()<>]*)|(\[\^[^\[\]\s]+\])|(?:!\[\[|(?:src|href)=.)([^\s()|\]\\\"']*)"
)
_EMBEDDED = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=%]+")


class ProseError(Exception):
    """A mistake in an author's Markdown, with its remedy and, if that is known, its line in the text."""

    def __init__(self, message: str, hint: str, line: int | None = None, *, warning: bool = False) -> None:
        super().__init__(message, hint)
        self.message, self.hint, self.line, self.warning = message, hint, line, warning


@dataclass
class Manuscript:
    """One piece of Markdown, with the tree that the parser makes of it and a way to report its problems."""

    prose: LocatedText
    folder: Path
    problems: dict[Problem, None]
    lookups: Lookups
    root: Element = field(default_factory=lambda: Element("box"))
    labels: dict[Element, list[str]] = field(default_factory=dict)  # what links can lead to, with its names
    _lines_with_addresses: list[int] = field(default_factory=list)
    _embedded: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """Tidy the text, and put a short name in place of each picture that is embedded in it.

        Such a picture is far longer than the longest paragraph that is allowed.
        """

        def shorten(address: re.Match[str]) -> str:
            self._embedded[name := f"data:image/{len(self._embedded)}"] = address[0]
            return name

        self.text = _EMBEDDED.sub(shorten, tidy(self.prose))

    def has_comment_below(self, line: int) -> bool:
        """Tell whether a comment was cut from below this line when the file was read."""
        return bool(self.prose.offsets and not self.prose.unfolded) and (
            self.prose.place_of(line + 1).line > self.prose.place_of(line).line + 1
        )

    def report(self, at: int | Place, message: str, hint: str, *, warning: bool = False) -> None:
        """Record a problem at a place, or at a line of this text counted from 0."""
        place = at if isinstance(at, Place) else self.prose.place_of(at)
        self.problems[place.problem(message, hint, warning=warning)] = None

    def note_addresses(self, line: int, words: str) -> None:
        """Remember a line that is handed to Markdown, if it may have a link, a picture or a footnote's mark.

        Markdown's tree has no line numbers, so this is how a problem with one of those finds its line.
        """
        if "[" in words or "=" in words:
            self._lines_with_addresses.append(line)

    def places_of(self, address: str) -> list[Place]:
        """List the places where the text has this link, picture or footnote's mark."""
        return self._places.get(re.split(r"[\s()]", address)[0]) or [self.prose.place]

    @cached_property
    def _places(self) -> dict[str, list[Place]]:
        found, lines = defaultdict(list), self.text.split("\n")
        for number in self._lines_with_addresses:
            for mention in _MENTION.finditer(lines[number]):
                place = self.prose.place_of(number, lines[number][: mention.start()])
                found["".join(mention.groups(""))].append(place)
        return found

    def picture(self, typed: str, *, optional: bool = False) -> str:
        """Return a picture's path from the campaign's folder. If it cannot be used, report why and return nothing.

        The report is only a warning if the picture is `optional` or is on the web.
        """
        optional = optional or is_web_address(typed)  # as are the badges of a page from GitHub
        try:
            place, address = self.places_of(typed)[0], self._embedded.get(typed, typed)
            return find_picture(self.folder, place, address, self.lookups)
        except Refusal as refusal:
            self.problems.update({problem._replace(warning=optional): None for problem in refusal.problems})
            return ""

    def report_long_paragraph(self, line: int) -> None:
        """Report that the paragraph on this line of the text is too long to be set."""
        message = f"this paragraph has more than {PARAGRAPH_LENGTH:,} characters"
        self.report(line, message, "break it up with blank lines")

    def report_lack_of_note(self, name: str, *, is_defined: bool) -> None:
        """Report a footnote's mark that has no text or, if the note `is_defined`, that stands inside a footnote."""
        fault = "is marked inside a footnote" if is_defined else "has no text"
        hint = "mark it in the main text only" if is_defined else f"add a line that begins “[^{name}]: ”"
        self.report(self.places_of(f"[^{name}]")[0], f"the footnote [^{name}] {fault}", hint)
