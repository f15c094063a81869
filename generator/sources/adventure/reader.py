"""Finding the scenes, cast and handouts in a session's text, and adding them to the campaign's drafts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from generator.model.item import Prose
from generator.model.parts import Part
from generator.model.session import Session
from generator.rules.rulebook import Rulebook
from generator.sources.adventure.draft_builder import Context, DraftBuilder
from generator.sources.adventure.handout_draft import handout_draft
from generator.sources.adventure.headed_blocks import BOLD, HeadedBlock, blocks_in
from generator.sources.adventure.lines import AdventureText, TextLine, labelled, non_blank, paragraphs
from generator.sources.adventure.passages import Passage, keys_of, names_in, passages
from generator.sources.adventure.people import listed_people, name_and_role, person_draft
from generator.sources.adventure.scene_draft import PROSE_PARTS, scene_draft
from generator.sources.adventure.sections import Section, demote_false_headings, sections_in
from generator.sources.adventure.titles import Title, in_digits, without_aside, without_time
from generator.sources.items import Drafts
from generator.sources.records.drafts import Draft, Entries
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.slugs import slug

_KEY_OF = keys_of(Session, {"characters": "heroes", "text": "read aloud"}, but=("exploits",))
_REFERENCES = {"characters": "characters", "encounters": "encounters", "handouts": "handouts", "cast": "foes"}
_MAY_BE_ONE = re.compile("scene|hand-?out|cast|previously", re.IGNORECASE)


def read_adventures(
    root: Path, rules: Rulebook, drafts: Mapping[str, Drafts], registers: dict[str, Register], report: Report
) -> None:
    """Every cast and handout is read before any scene, which may name those of another session."""
    adventures = []
    for session in list(drafts["sessions"].by_id.values()):
        if "notes" not in session.lines and _MAY_BE_ONE.search(session.get("notes", "")):
            context = Context(
                root, AdventureText.of(session["notes"]), rules.foe_ratings, rules.challenges, report
            )
            adventure = _SessionReader(context, session, drafts, registers)
            if adventure.find_sections():
                adventure.read_cast()
                adventure.read_handouts()
                adventures.append(adventure)
    for adventure in adventures:
        adventure.read_scenes()


@dataclass
class _SessionReader:
    """Reads the text of one session. Its scenes are a separate step, which waits for every cast."""

    context: Context
    session: Draft
    drafts: Mapping[str, Drafts]
    registers: dict[str, Register]
    sections: list[Section] = field(default_factory=list)
    notes: list[Passage] = field(default_factory=list)  # all the text that is the session's own

    def find_sections(self) -> bool:
        """Whether it is an adventure. If so, the session takes its title and keys from the opening lines."""
        document, session = self.context.document, self.session
        blocks = list(blocks_in(document.lines))
        lists_scenes = bool(session.get("encounters"))
        if not demote_false_headings(
            blocks,
            lists_scenes=lists_scenes,
            is_handout=lambda name: bool(self._own_file("handouts", name)),
            warn=self.context.warn,
        ):
            return False
        for id, name in self.registers["characters"].names.items():
            self.registers["characters"].call(
                id, document.file, [*_parts_of(name), *id.split("-")], in_part=True
            )
        self._take_title(blocks)
        self.sections = list(sections_in(blocks, self.context.warn))
        self._take_keys(self.sections[0].lines)
        for section in self.sections[1:]:
            if section.kind == "notes":
                self._note(section.lines)
        self._note([line.with_text(line.text.replace("[^", "\\[", 1)) for line in document.uncited])
        return True

    def _take_title(self, blocks: list[HeadedBlock]) -> None:
        """A first line with no # is the title too, unless there is one already."""
        first = blocks[1]
        if (
            "title" in self.session.lines
            or non_blank(blocks[0].body)
            or first.title.kind
            or first.level < BOLD
        ):
            return
        label = labelled(first.head[0])
        if not first.words.endswith((".", ":")) and not (label and _KEY_OF(*label)):
            self.session["title"] = first.words
            blocks[0].body += blocks.pop(1).body

    def _take_keys(self, lines: list[TextLine]) -> None:
        document, session = self.context.document, self.session
        values = DraftBuilder(self.context, Session, TextLine("", session.place.line))

        def key_of(label: str, value: str) -> str | None:
            """“Heroes: four or five” names nobody, so it is prose."""
            key = _KEY_OF(label, value)
            if key in _REFERENCES:
                find = self.registers[_REFERENCES[key]].find
                names = names_in(value[:500])
                known = any(find(name, session.place, in_part=True) for name in names)
                return key if known and key not in session else None
            return None if key in session.lines or not (value or key == "text") else key

        opening, rest = _cut_at_heading(lines)
        for passage in passages(opening, key_of, as_scene=True):
            if passage.key in _REFERENCES:
                with self.context.reading(passage.lines[0]):
                    for name in names_in(" ".join(line.text for line in passage.lines)):
                        values.entry(passage.key, document.words(passage.lines[0].with_text(name)))
            elif passage.key in ("clues", *PROSE_PARTS):
                self._keep(passage)
            else:
                values.add(passage)
        self._note(rest)
        found, id = values.draft(), session["id"]
        session.update({key: value for key, value in found.items() if key != "place"})
        session.lines |= found.lines
        if session["id"] != id:
            del self.drafts["sessions"].by_id[id]
            self.drafts["sessions"].add(session, self.context.report)

    def _note(self, lines: list[TextLine]) -> None:
        for passage in passages(lines, _read_aloud, as_scene=True):
            self._keep(passage)

    def _keep(self, passage: Passage) -> None:
        """Outside a scene, a task is just something to tick."""
        key, lines = passage
        if key == "clues":
            key, lines = "notes", [lines[0].with_text(f"- [ ] {lines[0].text}"), *lines[1:]]
        self.notes.append(Passage(key, lines))

    def read_cast(self) -> None:
        for section in self.sections:
            if section.kind == "person":
                self._person(section.head[0], section.title.words, section.lines)
            elif section.kind == "cast":
                for name, lines in listed_people(section.lines):
                    if name:
                        self._person(name, name.text, lines)
                    else:
                        self._note(lines)

    def _person(self, head: TextLine, words: str, lines: list[TextLine]) -> None:
        """A bare name may be that of someone in foes/, or in an earlier session."""
        known = self.registers["foes"].find(words, self.session.place)
        if known and not non_blank(lines) and words == name_and_role(words)[0]:
            self._list("cast", known, head)
        else:
            draft = person_draft(self.context, head, words, lines)
            id, cast = self._add("foes", draft), self.registers["foes"]
            cast.call(id, draft.place.file, [words])
            cast.call(id, draft.place.file, _parts_of(draft.get("name", "")), in_part=True)
            self._list("cast", id, head)

    def read_handouts(self) -> None:
        for section in (each for each in self.sections if each.kind == "handout"):
            if id := self._placed("handouts", section, without_aside(section.title.words)[0]):
                self._note([*section.head, *section.lines, *section.secret] * bool(non_blank(section.lines)))
            else:
                id = self._add("handouts", handout_draft(self.context, section, self._who_is))
            self._call("handouts", id, section, section.title.label)
            self._list("handouts", id, section.head[0])
            if section.within and section.within.kind == "scene":
                lines, head = section.within.lines, section.head[0]
                at = sum(line.number < head.number for line in lines)
                lines[at:at] = [head.with_text(""), head.with_text(f"Handout: {id}"), head.with_text("")]

    def read_scenes(self) -> None:
        document, session, scenes = self.context.document, self.session, list[tuple[int, str]]()
        for number, section in enumerate((each for each in self.sections if each.kind == "scene"), 1):
            if id := self._placed("encounters", section, without_time(section.title.words)[0]):
                self._note(section.lines)
            else:
                id = self._add("encounters", scene_draft(self.context, section, self.registers))
            self._call("encounters", id, section, section.title.label or str(number))
            scenes.append((section.head[0].number, id))
        listed, session["encounters"] = session.get("encounters", Entries()), Entries()
        for line, name in (*scenes, *zip(listed.lines, listed, strict=True)):
            session["encounters"].add(name, line)
        self._take_recap()
        self.notes.sort(key=lambda passage: passage.lines[0].number)
        session["parts"] = [(line, Part("scene", id)) for line, id in scenes] + [
            (run[0].number, Part(PROSE_PARTS.get(key, key), document.prose(run))) for key, run in self.notes
        ]
        session["notes"] = document.prose(paragraphs(run for _, run in self.notes))

    def _who_is(self, name: str) -> str:
        for kind, word in (("characters", "hero"), ("foes", "cast")):
            if self.registers[kind].find(name.strip("[]*_ "), self.session.place, in_part=True):
                return word
        return ""

    def _take_recap(self) -> None:
        values = DraftBuilder(self.context, Session, TextLine("", 0))
        for section in (each for each in self.sections if each.kind == "previously"):
            lines = [
                section.head[0].with_text(section.title.words),
                section.head[0].with_text(""),
                *section.lines,
            ]
            opening, rest = _cut_at_heading(lines)
            self._note(rest)
            for key, run in passages(opening, _gms_only, as_scene=True):
                if key in ("text", "notes"):
                    values.add(Passage("previously", run))
                else:
                    self._keep(Passage(key, run))
        if recap := values.draft().get("previously"):
            earlier = self.session.get("previously")
            self.session["previously"] = (
                Prose.at(f"{earlier}\n\n{recap}", earlier.place) if earlier else recap
            )

    def _own_file(self, kind: str, name: str) -> str | None:
        id = self.registers[kind].find(name, self.session.place)
        return id if id and "label" not in self.drafts[kind].by_id[id] else None

    def _placed(self, kind: str, section: Section, title: str) -> str | None:
        """The item in a file of its own that a heading stands for: one that the session lists, or any if it is bare."""
        id, find = self._own_file(kind, title), self.registers[kind].find
        listed = id and id in [find(name, self.session.place) for name in self.session.get(kind, ())]
        return id if listed or not non_blank(section.lines) else None

    def _add(self, kind: str, draft: Draft) -> str:
        name = draft.get("name") or draft.get("title", "")
        id: str = draft.setdefault("id", f"{self.session['id']}-{slug(name)}")
        if self.drafts[kind].add(draft, self.context.report):
            self.registers[kind].add(id, name)
            self.registers[kind].call(id, draft.place.file, [name])
        return id

    def _call(self, kind: str, id: str, section: Section, label: str) -> None:
        self.registers[kind].call(id, self.session.place.file, _names(section.title, label))

    def _list(self, key: str, id: str, line: TextLine) -> None:
        self.session.setdefault(key, Entries()).add(id, line.number)


def _cut_at_heading(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    end = next((n for n, line in enumerate(lines) if line.text.startswith("#")), len(lines))
    return lines[:end], lines[end:]


def _parts_of(name: str) -> list[str]:
    """Sister Benedetta Crow is also Crow, Benedetta Crow and Sister Crow."""
    words = name.split()[:6]
    return [*words, *map(" ".join, combinations(words, 2))]


def _read_aloud(label: str, value: str) -> str | None:
    return "text" if _KEY_OF(label, value) == "text" else None


def _gms_only(label: str, value: str) -> str | None:
    return "secret" if _KEY_OF(label, value) in ("secret", "notes") else None


def _names(title: Title, label: str) -> Iterator[str]:
    """The ways in which the rest of the document may name a scene or a handout."""
    bare = without_aside(without_time(title.words)[0])[0]
    for words in ("", title.words, bare):
        for each in (label, in_digits(label)):
            yield from (f"{title.kind} {each} {words}", f"{each} {words}")
    yield from (bare, f"{title.kind} {bare}")
