"""Reading the marks under “After the game” into a record of play.

A name that matches nothing is only a warning, so that renaming a scene afterwards stops no printing.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.model.play import STATUSES, Fate, Play
from generator.sources.adventure.draft_builder import Context, names_in
from generator.sources.adventure.lines import TextLine, as_the_gms, labelled, paragraphs
from generator.sources.adventure.passages import Passage
from generator.sources.adventure.people import Cast
from generator.sources.markdown.headings import link_targets
from generator.sources.records.drafts import Draft, Entries
from generator.sources.register import Register
from generator.text.phrases import quoted
from generator.text.slugs import slug

MARKS = ("scene", "handout", "clue")  # what a task may start with
_AFTER_NAME = re.compile(r":|,| [–—-]+ |$")
_STATUS = re.compile(rf"\s*({'|'.join(STATUSES)})\s*(?:[.,;:!–—-]+\s*|$)", re.IGNORECASE)
_LONGEST_NAME = 200  # characters


def mark_in(passage: Passage) -> tuple[str, str] | None:
    """Return what a task such as “- [x] Scene: The Docks” marks, and that thing's name."""
    found = labelled(passage.lines[0]) if passage.role == "task" else None
    return (found.label.lower(), found.value) if found and found.label.lower() in MARKS else None


def has_marks(passages: list[Passage]) -> bool:
    """Say whether these passages record anything. Notes alone do not show that the session was played."""
    return any(passage.lines and (passage.key or mark_in(passage)) for passage in passages)


@dataclass
class PlayReader:
    """Reads one session's record. `scenes` are that session's own, by id."""

    context: Context
    session: Draft
    scenes: Mapping[str, Draft]
    registers: Mapping[str, Register]
    cast: Cast
    present: list[str] = field(default_factory=list)
    ticked: dict[str, list[str]] = field(default_factory=dict)  # ids, under “scene” and “handout”
    clues: list[tuple[str, int]] = field(default_factory=list)
    fates: dict[str, Fate] = field(default_factory=dict)
    notes: list[list[TextLine]] = field(default_factory=list)
    stamp: str = ""

    def read(self, passages: list[Passage]) -> Play:
        """Return the record that these passages hold, with the clues that are ticked where they stand."""
        for id, scene in self.scenes.items():
            self.clues += [(id, n) for n, clue in enumerate(scene.get("clues", ())) if clue.get("found")]
        for passage in (each for each in passages if each.lines):
            with self.context.reading(passage.lines[0]):
                self._take(passage)
        played, given = (self.ticked.get(kind) for kind in ("scene", "handout"))
        return Play(
            present=tuple(dict.fromkeys(self.present)),
            scenes=None if played is None else tuple(dict.fromkeys(played)),
            handouts=None if given is None else tuple(dict.fromkeys(given)),
            clues=tuple(dict.fromkeys(self.clues)),
            fates=tuple(self.fates.values()),
            notes=self.context.document.prose(paragraphs(self.notes)),
            stamp=self.stamp,
        )

    def _take(self, passage: Passage) -> None:
        """Add a passage to the part of the record that it marks, or else to the notes."""
        line = passage.lines[0]
        if mark := mark_in(passage):
            take = self._take_clue if mark[0] == "clue" else self._take_scene_or_handout
            take(*mark, passage)
        elif passage.key == "present":
            self.present += self._heroes(passage)
        elif passage.key == "absent":
            for id in self._heroes(passage):
                self.session.setdefault("absent", Entries()).add(id, line.number)
        elif passage.key == "stamp":
            self.stamp = str(self.context.plain_value(passage.lines))
        elif passage.key == "fate":
            self._take_fate(passage)
        else:
            self.notes.append(as_the_gms(passage.written))

    def _heroes(self, passage: Passage) -> list[str]:
        """Return the ids of the heroes whom a line names, and warn of any other name."""
        heroes, value = self.registers["characters"], self.context.plain_value(passage.lines)

        def find(name: str) -> str | None:
            return heroes.find(name, value.place, in_part=True)

        names = names_in(value, find)
        for name in (name for name in names if not find(name)):
            self._unknown(passage.lines[0], "hero", name, heroes.remedy(name, value.place))
        return [id for name in names if (id := find(name))]

    def _take_scene_or_handout(self, kind: str, name: str, passage: Passage) -> None:
        """Note that the scenes or the handouts are recorded, and whether this one is ticked."""
        register = self.registers["encounters" if kind == "scene" else "handouts"]
        ticked, place = self.ticked.setdefault(kind, []), self.context.document.at(passage.lines[0])
        id = register.find(link_targets(name), place)
        if not id:
            self._unknown(passage.lines[0], kind, name, register.remedy(name, place))
        elif passage.ticked:
            ticked.append(id)

    def _take_clue(self, kind: str, words: str, passage: Passage) -> None:
        """Find a clue by the words that it starts with, since its own text may go on to say where it leads."""
        matches = [
            (len(clue.get("text", "")), id, n)
            for id, scene in self.scenes.items()
            for n, clue in enumerate(scene.get("clues", ()))
            if f"{slug(clue.get('text', ''))}-".startswith(f"{slug(words)}-") and (id, n) not in self.clues
        ]
        if not matches:
            self._unknown(passage.lines[0], kind, words, "write the words that the clue starts with")
        elif passage.ticked:
            self.clues.append(min(matches)[1:])

    def _take_fate(self, passage: Passage) -> None:
        """Read “Grice: at large. He has lost his hat.” The name is the longest opening that names someone."""
        first, *rest = passage.lines
        ends = list(_AFTER_NAME.finditer(first.text[:_LONGEST_NAME]))
        for end in reversed(ends):
            if person := self._person(link_targets(first.text[: end.start()]).strip()):
                words = first.text[end.end() :]
                status = _STATUS.match(words)
                words = words[status.end() :] if status else words.lstrip()
                text = self.context.document.prose([first.with_text(words), *rest])
                self.fates[person] = Fate(
                    person=person, status=status[1].lower() if status else "", words=text
                )
                return
        self._unknown(first, "person", first.text[: ends[0].start()], "write it as “Fate: Grice: at large”")
        self.notes.append(passage.written)

    def _person(self, name: str) -> str | None:
        """Return the id of someone in the cast, or the name of a foe who is written only in a scene."""
        foes = (foe for scene in self.scenes.values() for foe in scene.get("foes", ()))
        strangers = (foe["name"] for foe in foes if "id" not in foe and "name" in foe)
        return next((each for each in strangers if slug(each) == slug(name)), None) or self.cast.find(name)

    def _unknown(self, line: TextLine, noun: str, name: str, hint: str) -> None:
        """Warn that a mark names nothing."""
        self.context.warn(line, f"there is no {noun} {quoted(name)}, so this mark is passed over", hint)
