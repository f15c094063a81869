"""The outline of one adventure's file: the part that each line plays, and whether the players get it.

It needs no campaign, and comes from the same sections and passages that the build reads.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from generator.model.item import Prose
from generator.problems import Place, Refusal
from generator.sources.adventure.lines import AdventureText
from generator.sources.adventure.passages import Role, passages_in
from generator.sources.adventure.sections import Section, heading_of, sections_in
from generator.sources.markdown.comments import OpenComment, uncommented
from generator.sources.markdown.headings import opening_heading
from generator.sources.source import front_matter, prose

LineRole = Role | Literal["front matter", "comment", "blank", "heading"]


class OutlineLine(NamedTuple):
    """One line of the file."""

    number: int
    role: LineRole
    section: Section
    key: str = ""  # the key that it sets or continues
    for_players: bool = False
    level: int = 0  # of a heading, whether or not it marks a section; a bold line has `sections.BOLD`


class Outline(NamedTuple):
    """An adventure's lines, of which the first is line 1, and its sections in the order of their headings."""

    lines: list[OutlineLine]
    sections: list[Section]
    document: AdventureText


def outline(text: str, file: str = "") -> Outline:
    """Return the outline of a whole file, front matter and comments included. No text is refused."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    body, first = body_of(text, file)
    title = opening_heading(body)
    document = AdventureText.of(body)
    top = heading_of(document.lines[0])
    has_title = bool(title and top and not top[1].kind)
    if title and has_title:
        document = AdventureText.of(title.rest)
    sections = sections_in(document.lines)
    found = {line.number: line for section in sections for line in _lines_of(section)}
    for line in (*document.uncited, *(line for lines in document.definitions.values() for line in lines)):
        found.setdefault(line.number, OutlineLine(line.number, "note", sections[0]))
    if title and top and has_title:
        below = title.rest.place.line if title.rest else body.place_of(body.count("\n")).line + 1
        for n, words in enumerate(body.split("\n", 2)[:2]):
            if words.strip() and (number := body.place_of(n).line) < below:
                found[number] = OutlineLine(number, "heading", sections[0], level=top[0])
    lines, section = [], sections[0]
    for number, written in enumerate(text.split("\n"), 1):
        role: LineRole = "front matter" if number < first else "comment" if written.strip() else "blank"
        lines.append(
            found[number] if number in found and written.strip() else OutlineLine(number, role, section)
        )
        section = lines[-1].section
    return Outline(lines, sections, document)


def body_of(text: str, file: str = "") -> tuple[Prose, int]:
    """Return the Markdown of a file without its comments, and the number of the line below its front matter.

    Front matter or a comment that is never closed counts as text.
    """
    start = 0
    with suppress(Refusal):
        start = front_matter(text, file)[1]
    place, body = Place(file, text.count("\n", 0, start) + 1), text[start:]
    offsets: tuple[int, ...] = ()
    with suppress(OpenComment):
        body, offsets = uncommented(body)
    return prose(Prose.at(body, place, offsets), place), place.line + 1 if start else 1


def _lines_of(section: Section) -> list[OutlineLine]:
    """List a section's lines with their roles. Where a number comes twice, the later entry holds."""
    lines = [OutlineLine(line.number, "heading", section, level=section.level) for line in section.head]
    lines += [OutlineLine(line.number, "note", section) for line in section.lines if line.text.strip()]
    for passage in passages_in(section):
        for line in passage.written:
            heading = heading_of(line) if passage.role == "note" and not line.literal else None
            if heading:
                lines.append(OutlineLine(line.number, "heading", section, level=heading[0]))
            elif line.text.strip():
                lines.append(
                    OutlineLine(line.number, passage.role, section, passage.key, passage.is_for_players)
                )
    return lines
