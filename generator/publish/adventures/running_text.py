"""Arranging the parts of a session to be read straight through, as the text of a book."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from math import inf

from generator.model.campaign import Campaign
from generator.model.item import Prose
from generator.model.parts import Part
from generator.model.session import Session
from generator.sources.markdown.scanner import scan


def running_text(campaign: Campaign, session: Session) -> tuple[Part, ...]:
    """Return a session's parts, with neighbouring notes joined, and a part of the kind `cast` where needed."""
    parts: list[Part] = []
    for kind, run in groupby(_with_cast_lists(campaign, session), lambda part: part.kind):
        if kind == "notes":
            parts.append(Part(kind, _joined([part.value for part in run if isinstance(part.value, Prose)])))
        else:
            parts += run
    return tuple(parts)


def _with_cast_lists(campaign: Campaign, session: Session) -> Iterator[Part]:
    """Yield the parts, with the ids of the people who were written directly under a heading of the notes.

    Those people are printed in the appendix, so the heading would otherwise have nothing under it.
    """
    people = [campaign.foes[id] for id in session.cast if campaign.foes[id].place.file == session.place.file]
    for part, following in zip_longest(session.parts, session.parts[1:]):
        yield part
        notes = part.value
        if part.kind == "notes" and isinstance(notes, Prose) and scan(notes.rstrip())[-1].kind == "heading":
            end = _first_line(campaign, following) if following else inf
            if under := tuple(foe.id for foe in people if notes.place.line < foe.place.line < end):
                yield Part("cast", under)


def _first_line(campaign: Campaign, part: Part) -> int:
    if part.kind == "scene":
        return campaign.encounters[str(part.value)].place.line
    return part.value.place.line if isinstance(part.value, Prose) else 0


def _joined(passages: Sequence[Prose]) -> Prose:
    """Join passages of one file, so that a list or a footnote can run across them. Each line keeps its place."""
    first, lines = passages[0].place, []
    for passage in passages:
        lines += [passage.place_of(number).line for number in range(passage.count("\n") + 1)]
        lines.append(lines[-1])  # for the blank line that follows it
    return Prose.at("\n\n".join(passages), first, tuple(line - first.line for line in lines))


def split_lead(parts: tuple[Part, ...]) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """Split a session's parts after its recap or, if it opens with notes, after their first paragraph."""
    if parts and parts[0].kind == "secret":  # it is no introduction, so it waits below the lead
        lead, rest = split_lead(parts[1:])
        return lead, (parts[0], *rest)
    if not parts or parts[0].kind not in ("previously", "notes"):
        return (), parts
    first, rest = parts[0], parts[1:]
    notes = first.value
    if first.kind == "notes" and isinstance(notes, Prose) and (end := _end_of_first_paragraph(notes)):
        opening = Prose.at(notes[:end], notes.place, notes.offsets)
        return (first._replace(value=opening),), (first._replace(value=notes.after(end)), *rest)
    return (first,), rest


def _end_of_first_paragraph(notes: Prose) -> int:
    """Return where the blank line after the first paragraph ends, or 0 if the notes cannot be cut there."""
    if "]:" in notes:  # a footnote or a link is defined in them, and its marks may be on the other side
        return 0
    position, has_words = 0, False
    for line in scan(notes):
        position += len(line.text) + 1
        if line.kind == "blank" and has_words and not line.boxed and not line.depth:
            return position
        has_words = has_words or line.kind == "text"
    return 0
