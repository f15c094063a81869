"""The draft of a scene."""

import re
from collections.abc import Iterator
from functools import partial

from generator.model.encounter import Encounter
from generator.model.item import Prose
from generator.model.parts import Part
from generator.problems import Place
from generator.sources.adventure.asides import without_asides
from generator.sources.adventure.draft_builder import Context, DraftBuilder
from generator.sources.adventure.lines import TextLine, labelled
from generator.sources.adventure.mentions import contest_in, countdown_in, foes_mentioned, foes_tabled
from generator.sources.adventure.passages import Passage, keys_of, names_in, passages, plain_value
from generator.sources.adventure.sections import Section
from generator.sources.adventure.titles import in_digits, minutes_in, without_time
from generator.sources.foe_lines import foes_in
from generator.sources.markdown.headings import without_markup
from generator.sources.records.drafts import Draft
from generator.sources.register import Register
from generator.text.names import find
from generator.text.near_misses import SLIP, did_you_mean, misspelt
from generator.text.phrases import quoted

_KEY_OF = keys_of(
    Encounter,
    {
        "text": "read aloud, read out, boxed text",
        "skills": "skill",
        "perception": "notice",
        "consequence": "consequences, consequence 6, consequence (6)",
    },
)
_LEVELS = {"12": "minimal", "34": "most", "56": "all", "minimal": "minimal", "most": "most", "all": "all"}
_REVEAL = re.compile(
    r"(?:notice|perception) ?\(?(\d) ?(?:\\?[-–—/]|to|or) ?(\d)\)?|(?:notice|perception) (\w+)", re.I
)
_HANDOUT = re.compile(r"handout #?\w{1,3}", re.IGNORECASE)
PROSE_PARTS = {"text": "aloud", "notes": "notes", "map": "map"}


def _key_of(label: str, value: str) -> str | None:
    if found := _REVEAL.fullmatch(label):
        level = _LEVELS.get("".join(filter(None, found.groups())).lower())
        return level and f"perception.{level}"
    if label.lower() in ("time", "length", "duration") and minutes_in(value):
        return "minutes"
    key = _KEY_OF(label, value)
    return None if key == "perception" and value else key


def _passages(lines: list[TextLine]) -> Iterator[Passage]:
    """What is read aloud is on the card too, which may be published."""
    for passage in passages(lines, _key_of, as_scene=True):
        yield from without_asides(passage.lines) if passage.key == "text" else [passage]


def scene_draft(context: Context, section: Section, registers: dict[str, Register]) -> Draft:
    document, values = context.document, DraftBuilder(context, Encounter, section.head[0])
    parts, notes, reveals = list[tuple[int, Part]](), list[list[TextLine]](), dict[str, list[TextLine]]()
    for key, run in _passages(section.lines):
        if key == "perception":  # an entry of a list under “Perception:”
            label = labelled(run[0])
            level = label and _key_of(f"notice {label.label}", "")
            key, run = (
                (level, [run[0].with_text(label.value), *run[1:]]) if label and level else ("notes", run)
            )
        if key in PROSE_PARTS:
            parts.append((run[0].number, Part(PROSE_PARTS[key], document.prose(run))))
            values.add(Passage("text" if key == "text" else "notes", run))
            notes += [run] * (key == "notes")
        elif key.startswith("perception."):
            reveals.setdefault(key.partition(".")[2], []).extend(run)
        elif key == "clues":
            values.entry(key, {"text": document.prose(run)})
        elif key in ("foes", "people", "handouts", "tracks", "skills", "minutes"):
            _take(values, key, run, registers)
        else:
            values.add(Passage(key, run))
    if reveals:
        values.typed["perception"] = {level: document.prose(run) for level, run in reveals.items()}
    for run in notes:
        _take_mentions(values, run, registers)
    title, minutes = without_time(section.title.words)
    values.default("title", title or f"Scene {section.title.label}".strip())
    values.default("minutes", minutes)
    draft = values.draft()
    number = section.title.label
    draft.update(label=in_digits(number) if len(number) > 1 else number, parts=parts)  # X may be a letter
    return draft


def _take(values: DraftBuilder, key: str, run: list[TextLine], registers: dict[str, Register]) -> None:
    value = plain_value(values.context.document, run)
    if value.lower().rstrip(".") in ("none", "nobody", "no one", "-", "—"):
        return
    with values.context.reading(run[0]):
        if key == "minutes":
            values.add(Passage(key, [run[0].with_text(str(minutes_in(value) or value))]))
        elif key == "foes":
            _take_foes(values, run[0].with_text(value), registers["foes"])
        elif key == "tracks":
            values.entry(key, value)
        else:
            register = registers.get("foes" if key == "people" else key)

            def known(name: str) -> bool:
                return bool(register and register.find(name, value.place, in_part=True))

            shown = names_in(without_markup(" ".join(line.text for line in run)), known)  # the words of links
            for name in shown if all(map(known, shown)) else names_in(value, known):
                values.entry(key, Prose.at(name, value.place))


def _take_foes(values: DraftBuilder, line: TextLine, cast: Register) -> None:
    context, place = values.context, values.context.document.at(line)
    for position, foe in enumerate(foes_in(line.text, context.ratings, lambda name: cast.find(name, place))):
        if "count" not in foe and "name" in foe and (id := cast.find(foe["name"], place, in_part=True)):
            foe = {"id": id} | {key: value for key, value in foe.items() if key != "name"}
        if "id" not in foe and foe.keys() <= {"name", "count"}:
            meant = misspelt(foe["name"], cast.names.values(), SLIP)
            hint = (
                did_you_mean(meant)
                if meant
                else "give a rating or wounds after a comma, as in “Thug, novice”"
            )
            if meant or (position and "count" not in foe):
                context.fault(line, f"{quoted(foe['name'])} is not in the cast, nor understood", hint)
            else:
                context.warn(line, f"{quoted(foe['name'])} is not in the cast, and gets no dice", hint)
        _add_foe(values, foe, place)


def _add_foe(values: DraftBuilder, foe: dict[str, str], place: Place) -> None:
    if name := foe.get("name"):
        foe["name"] = name[0].upper() + name[1:]
    values.entry("foes", {key: Prose.at(value, place) for key, value in foe.items()})


def _take_mentions(values: DraftBuilder, run: list[TextLine], registers: dict[str, Register]) -> None:
    """What the notes say in passing gets its dice or boxes below them. The notes stay as they are."""
    context, place = values.context, values.context.document.at(run[-1])
    lines = [
        plain_value(context.document, [line]).replace("\xa0", " ")
        for line in run
        if not line.literal and len(line.text) < 2000
    ]
    id_of = partial(registers["foes"].find, place=place)
    for foe in (*foes_mentioned(lines, context.ratings, id_of), *foes_tabled(run, context.ratings, id_of)):
        taken = [other.get("id") or other["name"] for other in values.typed.get("foes", ())]
        if not find(foe.get("id") or foe["name"], taken):
            _add_foe(values, foe, place)
    for line in lines:
        if track := countdown_in(line):
            values.entry("tracks", {key: Prose.at(value, place) for key, value in track.items()})
        for key, value in contest_in(line, context.challenges).items():
            values.default(key, value, run[-1])
        for name in _HANDOUT.findall(line):
            if id := registers["handouts"].find(name, place):
                values.entry("handouts", Prose.at(id, place))
