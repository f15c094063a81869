"""Reading one scene of an adventure into the draft of an encounter."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.encounter import Encounter
from generator.model.item import Prose
from generator.model.parts import Part
from generator.sources.adventure.draft_builder import Context, DraftBuilder, names_in, says_none
from generator.sources.adventure.keys import notice_key
from generator.sources.adventure.lines import TextLine, labelled
from generator.sources.adventure.passages import Passage
from generator.sources.adventure.people import Cast, parts_of
from generator.sources.adventure.sections import Section
from generator.sources.adventure.titles import in_digits, minutes_in, without_time
from generator.sources.foe_lines import foes_in
from generator.sources.markdown.headings import without_markup
from generator.sources.records.drafts import Draft
from generator.text.names import find, fold
from generator.text.near_misses import SLIP, did_you_mean, misspelt
from generator.text.phrases import quoted

PART_KINDS = {"quotation": "aloud", "picture": "map"}  # any other prose is a part of the kind “notes”
_CONTEST = re.compile(
    r"(?P<name>[^\W\d][\w ]{0,40}?)(?:[ ,(]+[-+−]\d+\)?)?"
    r"(?: *[,;(] *(?P<skills>(?:[A-Z][\w’']*+(?:,? or |,? and |, | ?/ ?| )?){1,20}+))?(?= *(?:[.,;()]|$))"
)
_GIVE_RATING = "give a rating after a comma, as in “Thug, novice, 4 wounds”"


class Guest(NamedTuple):
    """A person or a handout whose heading stands inside the scene, and who therefore belongs to it."""

    key: str  # people or handouts
    id: Prose


class Names(NamedTuple):
    """How a scene finds the people and handouts that it names."""

    cast: Cast
    find_handout: Callable[[str], str | None]
    is_unprinted: Callable[[str], bool]  # whether a name is that of a handout with nothing quoted


def scene_draft(
    context: Context, section: Section, passages: list[Passage], names: Names, guests: Iterable[Guest]
) -> Draft:
    """Return the draft of the encounter that a scene's section describes."""
    scene = _SceneReader(context, names, DraftBuilder(context, Encounter, section.head[0]))
    for passage in passages:
        if passage.lines:
            scene.take(passage)
    for guest in guests:
        scene.values.append(*guest)
    return scene.draft(section)


@dataclass
class _SceneReader:
    """Gathers one scene's keys and parts from its passages."""

    context: Context
    names: Names
    values: DraftBuilder
    parts: list[tuple[int, Part]] = field(default_factory=list)  # each with the number of its line
    reveals: dict[str, list[TextLine]] = field(default_factory=dict)
    contest: dict[str, Prose] = field(default_factory=dict)  # which “Challenge:” and “Skills:” override
    last_foes: list[dict[str, Prose]] = field(default_factory=list)  # those on the latest “Foe:” line
    ticked: set[int] = field(default_factory=set)  # the lines of the clues that were found

    def take(self, passage: Passage) -> None:
        """Add a passage to the key or the part that it stands for."""
        key, lines = passage.key, passage.lines
        if passage.role == "task" or key == "clues":
            self.values.append("clues", {"text": self.context.document.prose(lines)})
            if passage.ticked:
                self.ticked.add(lines[0].number)
        elif key in ("", "notes"):
            self._take_prose(PART_KINDS.get(passage.role, "notes"), lines)
        elif key == "contest":
            self._take_contest(passage)
        elif key == "tactics":
            self._take_tactics(passage)
        elif key == "perception":
            self._take_listed_reveal(lines)
        elif key.startswith("perception."):
            self.reveals.setdefault(key.removeprefix("perception."), []).extend(lines)
        elif key in ("foes", "people", "handouts", "tracks", "skills", "minutes"):
            value = self.context.plain_value(lines)
            if not says_none(value):
                with self.context.reading(lines[0]):
                    self._take_entries(key, value, lines)
        else:
            self.values.add(key, lines)

    def draft(self, section: Section) -> Draft:
        """Return the finished draft, with the title and time from the section's heading."""
        values, prose = self.values, self.context.document.prose
        if self.reveals:
            values.values["perception"] = {level: prose(lines) for level, lines in self.reveals.items()}
        values.values = self.contest | values.values
        title, minutes = without_time(section.title)
        values.default("title", title or f"Scene {section.label}".strip())
        values.default("minutes", minutes)
        draft = values.draft()
        for clue in draft.get("clues", ()):
            clue["found"] = clue.place.line in self.ticked
        for foe in draft.get("foes", ()):
            foe["in_document"] = True
        is_letter = len(section.label) == 1  # X may be a letter, and not the number ten
        draft.update(label=section.label if is_letter else in_digits(section.label), parts=self.parts)
        return draft

    def _take_prose(self, kind: str, lines: list[TextLine]) -> None:
        """Add text to read aloud, a map or a note, in its place among the scene's parts."""
        self.parts.append((lines[0].number, Part(kind, self.context.document.prose(lines))))
        self.values.add("text" if kind == "aloud" else "notes", lines)

    def _take_contest(self, passage: Passage) -> None:
        """Take a line such as “Contest: Difficult, +2, Bluff or Hide”. It stays a note too, for what else it says."""
        line = passage.lines[0]
        self._take_prose("notes", passage.written)
        found = _CONTEST.match(without_markup(line.text))
        if found and (challenge := find(found["name"], self.context.challenges)):
            self.contest.setdefault("challenge", self.context.document.words(line.with_text(challenge)))
            if found["skills"]:
                skills = ", ".join(names_in(re.sub(" ?/ ?", ", ", found["skills"])))
                self.contest.setdefault("skills", self.context.document.words(line.with_text(skills)))

    def _take_tactics(self, passage: Passage) -> None:
        """Give tactics to the foes on the nearest “Foe:” line above. With no such line, they are a note."""
        if not self.last_foes:
            self._take_prose("notes", passage.written)
        for foe in self.last_foes:
            tactics = self.context.document.prose(passage.lines)
            foe["tactics"] = (
                Prose.at(f"{foe['tactics']}\n\n{tactics}", foe["tactics"].place)
                if "tactics" in foe
                else tactics
            )

    def _take_listed_reveal(self, lines: list[TextLine]) -> None:
        """Take an entry such as “1-2: Sand” from a list under “Perception:”. Any other entry is a note."""
        found = labelled(lines[0])
        key = found and notice_key(f"notice {found.label}")
        if found and key:
            self.take(Passage("key", [lines[0].with_text(found.value), *lines[1:]], lines, key))
        else:
            self._take_prose("notes", lines)

    def _take_entries(self, key: str, value: Prose, lines: list[TextLine]) -> None:
        """Add the value of a line that gives the time, or that lists foes, tracks or names."""
        if key == "minutes":
            self.values.add(key, [lines[0].with_text(str(minutes_in(value) or value))])
        elif key == "foes":
            self._take_foes(lines[0].with_text(value))
        elif key == "tracks":
            self.values.append(key, value)
        else:
            self._take_names(key, value, lines)

    def _take_names(self, key: str, value: Prose, lines: list[TextLine]) -> None:
        """Add each name in a list of people, handouts or skills. A link's words are tried before its target."""
        finders = {"people": self.names.cast.find, "handouts": self.names.find_handout}
        id_of = finders.get(key, lambda name: None)

        def is_known(name: str) -> bool:
            return bool(id_of(name)) or (key == "handouts" and self.names.is_unprinted(name))

        shown = names_in(without_markup(" ".join(line.text for line in lines)), is_known)
        for name in shown if all(map(is_known, shown)) else names_in(value, is_known):
            if is_known(name) and not id_of(name):
                self._take_prose("notes", [lines[0].with_text(f"Handout: {name}")])
            else:
                self.values.append(key, Prose.at(id_of(name) or name, value.place))

    def _take_foes(self, line: TextLine) -> None:
        """Add each foe on a “Foe:” line, by id if they are in the cast."""
        cast, place = self.names.cast, self.context.document.at(line)
        self.last_foes = []
        for position, foe in enumerate(foes_in(line.text, self.context.ratings, cast.by_name)):
            if "name" in foe and "count" not in foe:
                # A name with numbers of its own is someone new, unless this very session has them.
                id_of = cast.find if foe.keys() == {"name"} else cast.in_this_session
                if id := id_of(foe["name"]):
                    foe = {"id": id} | {key: value for key, value in foe.items() if key != "name"}
            if "id" not in foe:
                self._check_stranger(line, foe, is_first=position == 0)
                foe["name"] = foe["name"][0].upper() + foe["name"][1:]
            self.last_foes.append({key: Prose.at(value, place) for key, value in foe.items()})
            self.values.append("foes", self.last_foes[-1])

    def _check_stranger(self, line: TextLine, foe: dict[str, str], *, is_first: bool) -> None:
        """Report a foe who is not in the cast and has no rating. A bare name may be a slip for someone's."""
        name, is_bare = quoted(foe["name"]), foe.keys() <= {"name", "count"}
        meant = is_bare and misspelt(foe["name"], self.names.cast.names(), SLIP)
        if meant or (is_bare and not is_first and "count" not in foe):
            hint = did_you_mean(meant) if meant else _GIVE_RATING
            self.context.fault(line, f"{name} is not in the cast, nor understood", hint)
        elif "rating" not in foe:
            namesake = is_bare and self._namesake(foe["name"])
            hint = f"if you mean {quoted(namesake)}, write the whole name; otherwise, " if namesake else ""
            self.context.warn(line, f"{name} has no rating, and so gets no dice", hint + _GIVE_RATING)

    def _namesake(self, part: str) -> str:
        """Return the full name of someone in any session who has this as a part of it, or else ""."""
        names = self.names.cast.names()
        return next((name for name in names if fold(part) in map(fold, parts_of(name))), "")
