"""Reading one handout of an adventure. Its quotations are its text, and all else is the GM's."""

import re

from generator.model.item import Prose
from generator.model.parts import Part
from generator.model.session import Handout
from generator.sources.adventure.draft_builder import Context, DraftBuilder, names_in
from generator.sources.adventure.lines import PICTURE, labelled, non_blank
from generator.sources.adventure.passages import Passage
from generator.sources.adventure.sections import Section
from generator.sources.markdown.headings import without_markup
from generator.sources.records.drafts import Draft
from generator.sources.register import Register

_EVERYONE = re.compile(
    r"every(?:one|body)|all(?: (?:the )?(?:heroes|players))?|the (?:party|heroes|players)", re.IGNORECASE
)


def has_quoted_words(passages: list[Passage]) -> bool:
    """Say whether a handout with these passages has anything to print."""
    return any(passage.role == "quotation" and non_blank(passage.lines) for passage in passages)


def handout_draft(context: Context, section: Section, passages: list[Passage], heroes: Register) -> Draft:
    """Return the draft of the handout that a section describes."""
    values, parts = DraftBuilder(context, Handout, section.head[0]), list[Part]()
    for passage in (each for each in passages if each.lines):
        if passage.role == "quotation":
            values.add("text", passage.lines)
            parts.append(Part("quoted", context.document.prose(passage.lines)))
        elif passage.role != "key":
            parts.append(Part("notes", context.document.prose(passage.written)))
        elif passage.key == "facts":
            _take_fact(values, passage)
        elif passage.key == "to":
            _take_readers(values, passage, heroes)
        else:
            values.add(passage.key, passage.lines)
    _take_lone_picture(values)
    draft = values.draft()
    draft.setdefault("title", "")
    heading = section.title or f"Handout {section.label}".strip()
    draft.update(label=section.label, heading=heading, parts=tuple(parts))
    return draft


def _take_fact(values: DraftBuilder, passage: Passage) -> None:
    """Add a line such as “Height: short” to the handout's facts."""
    line = passage.lines[0]
    if fact := labelled(line):
        value = values.context.plain_value([line.with_text(fact.value)])
        values.append("facts", {without_markup(fact.label): value})
    else:
        values.context.fault(line, "this fact has no label", "write it as “- Height: short”, below “Facts:”")


def _take_readers(values: DraftBuilder, passage: Passage, heroes: Register) -> None:
    """Add the heroes on a “To:” line to those who get the handout. “Everyone” adds none."""
    value = values.context.plain_value(passage.lines)
    if _EVERYONE.fullmatch(value.strip(" .*_")):
        return
    with values.context.reading(passage.lines[0]):
        names = names_in(value, lambda name: heroes.find(name, value.place, in_part=True))
        for name in names or [value]:  # “To: nobody” must not come to mean everyone
            values.append("to", Prose.at(name, value.place))


def _take_lone_picture(values: DraftBuilder) -> None:
    """Make a handout that quotes nothing but a picture into a map, which fills its page."""
    lines = non_blank(line for run in values.prose["text"] for line in run)
    picture = PICTURE.match(lines[0].text) if len(lines) == 1 and "photo" not in values else None
    if not picture:
        return
    values.default("style", "map")
    if path := picture["embed"] or picture["path"]:
        del values.prose["text"]
        values.default("photo", path, lines[0])
        values.default("caption", picture["words"], lines[0])
