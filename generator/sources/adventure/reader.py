"""Finding the scenes, cast and handouts in each session's text, and adding them to the campaign's drafts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from generator.model.item import Prose
from generator.model.parts import Part
from generator.model.session import Session
from generator.model.settings import FORMAT, Settings
from generator.rules.rulebook import Rulebook
from generator.sources.adventure.draft_builder import Context, DraftBuilder, names_in
from generator.sources.adventure.format_gate import is_old_document, needs_review
from generator.sources.adventure.handout_draft import handout_draft, has_quoted_words
from generator.sources.adventure.lines import AdventureText, TextLine, non_blank, paragraphs
from generator.sources.adventure.passages import Passage, passages_in
from generator.sources.adventure.people import Cast, People, parts_of, person_draft
from generator.sources.adventure.play_record import PlayReader, has_marks
from generator.sources.adventure.quotations import check_section
from generator.sources.adventure.scene_draft import PART_KINDS, Guest, Names, scene_draft
from generator.sources.adventure.sections import Section, is_adventure, sections_in
from generator.sources.adventure.titles import in_digits, name_and_role, without_aside, without_time
from generator.sources.items import Drafts
from generator.sources.records.drafts import Draft, Entries
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.names import fold
from generator.text.remedies import Remedy
from generator.text.slugs import slug

# The session's keys that list other items, each with the kind that it lists.
_REFERENCES = {
    "characters": "characters",
    "absent": "characters",
    "encounters": "encounters",
    "handouts": "handouts",
    "cast": "foes",
}
_MAY_HAVE_MARKS = re.compile("scene|hand-?out|cast|previously|person|after the game|absent", re.IGNORECASE)


def read_adventures(
    root: Path,
    settings: Settings,
    rules: Rulebook,
    drafts: Mapping[str, Drafts],
    registers: dict[str, Register],
    report: Report,
    only_file: str = "",
) -> None:
    """Read every session's text, in the order of the sessions.

    All people and handouts are read before any scene, because a scene may name those of another session.
    With `only_file`, the other sessions have been read already, and their items are among the drafts.
    """
    people, readers = People(drafts["foes"].by_id, registers["foes"]), []
    for position, session in enumerate(list(drafts["sessions"].by_id.values())):
        if only_file not in ("", session.place.file):
            people.recall(session.place.file, position)
            continue
        if not _MAY_HAVE_MARKS.search(session.get("notes", "")):
            continue
        if settings.format < FORMAT and is_old_document(session):
            report.add(needs_review(session))
            continue
        context = Context(
            root, AdventureText.of(session["notes"]), rules.foe_ratings, rules.challenges, report
        )
        reader = _SessionReader(context, session, drafts, registers, Cast(people, position, session.place))
        reader.states_format = "format" in settings.model_fields_set
        reader.read_opening()
        reader.read_people()
        reader.read_handouts()
        readers.append(reader)
    for reader in readers:
        reader.list_cast()
        reader.read_scenes()
    for reader in readers:
        reader.read_play()


@dataclass
class _SessionReader:
    """Reads the text of one session, in several steps."""

    context: Context
    session: Draft
    drafts: Mapping[str, Drafts]
    registers: dict[str, Register]
    cast: Cast
    states_format: bool = True  # whether campaign.yaml says which format the campaign is in
    sections: list[Section] = field(default_factory=list)
    passages: dict[Section, list[Passage]] = field(default_factory=dict)
    notes: list[Passage] = field(default_factory=list)  # all the text that is the session's own
    people: dict[Section, str] = field(default_factory=dict)  # the ids of those who are described here
    guests: defaultdict[Section, list[Guest]] = field(default_factory=lambda: defaultdict(list))
    unprinted: set[str] = field(default_factory=set)  # the names of handouts with nothing quoted, as slugs

    def read_opening(self) -> None:
        """Find the sections, and take the session's own keys from the lines above the first heading."""
        document = self.context.document
        sections = sections_in(document.lines)
        for section in sections:
            if section.kind == "after" and not has_marks(passages_in(section)):  # it is an ordinary heading
                section.kind, section.head, section.lines = "notes", [], [*section.head, *section.lines]
        # Text under the key “notes:” holds no adventure, but it may hold the record of play.
        if "notes" in self.session.lines or not is_adventure(sections):
            self.sections = [section for section in sections if section.kind == "after"]
        else:
            self.sections = sections
        self.passages = {section: passages_in(section) for section in self.sections}
        for id, name in self.registers["characters"].names.items():
            self.registers["characters"].call(
                id, document.file, [*parts_of(name), *id.split("-")], in_part=True
            )
        if not is_adventure(self.sections):
            self._keep_plain_notes(sections)
            return
        for section, passages in self.passages.items():
            if section.kind != "after":
                check_section(self.context, section, passages)
            if section.is_opening:
                self._take_keys(passages)
            elif section.kind in ("notes", "cast"):
                self.notes += passages
        self._take_recap()
        self._note([line.with_text(line.text.replace("[^", "\\[", 1)) for line in document.uncited])

    def read_people(self) -> None:
        """Add each person whom this session describes. A bare name waits for `list_cast`."""
        for section in self._sections("person"):
            is_bare = not self.passages[section] and section.title == name_and_role(section.title)[0]
            if not is_bare:
                self._add_person(section)

    def list_cast(self) -> None:
        """List the session's people. A bare name brings someone from content/foes/ or from another session."""
        for section in self._sections("person"):
            id = self.people.get(section) or self.cast.find(section.title) or self._add_person(section)
            self.registers["foes"].call(id, self.session.place.file, [section.title])
            parts = parts_of(self.registers["foes"].names.get(id, ""))
            self.registers["foes"].call(id, self.session.place.file, parts, in_part=True)
            self._list("cast", "people", id, section)

    def read_handouts(self) -> None:
        """Add each handout that has something quoted. Any other stays where it stands, as the GM's notes."""
        for number, section in enumerate(self._sections("handout"), 1):
            passages = self.passages[section]
            if has_quoted_words(passages):
                id = self._add_handout(section, number)
            elif own_file := self._own_file("handouts", section, without_aside(section.title)[0]):
                id = own_file
                if passages:
                    self._note([*section.head, *section.lines])
            else:
                self._keep_unprinted(section)
                continue
            self.registers["handouts"].call(id, self.session.place.file, _names(section, section.label))
            self._list("handouts", "handouts", id, section)

    def read_scenes(self) -> None:
        """Add each scene, and put the scenes and the notes between them in their written order."""
        if not is_adventure(self.sections):
            return
        document, session, scenes = self.context.document, self.session, list[tuple[int, str]]()
        names = Names(
            self.cast,
            lambda name: self.registers["handouts"].find(name, session.place),
            lambda name: slug(name) in self.unprinted,
        )
        for number, section in enumerate(self._sections("scene"), 1):
            if id := self._own_file("encounters", section, without_time(section.title)[0]):
                self._note(section.lines)
            else:
                draft = scene_draft(self.context, section, names, self.guests[section])
                id = self._add("encounters", draft, draft.get("title", ""))
            label = section.label or str(number)
            self.registers["encounters"].call(id, session.place.file, _names(section, label))
            scenes.append((section.line, id))
        listed, session["encounters"] = session.get("encounters", Entries()), Entries()
        for line, name in (*scenes, *zip(listed.lines, listed, strict=True)):
            session["encounters"].add(name, line)
        notes = sorted(
            ((_words_of(it), it.role) for it in self.notes if it.lines), key=lambda it: it[0][0].number
        )
        session["parts"] = [(line, Part("scene", id)) for line, id in scenes]
        for lines, role in notes:
            session["parts"].append(
                (lines[0].number, Part(PART_KINDS.get(role, "notes"), document.prose(lines)))
            )
        session["notes"] = document.prose(
            paragraphs([line._replace(quoted=False) for line in lines] for lines, _ in notes)
        )

    def read_play(self) -> None:
        """Read the marks under “After the game”, if there are any."""
        passages = [passage for section in self._sections("after") for passage in self.passages[section]]
        if passages:
            find, drafts = self.registers["encounters"].find, self.drafts["encounters"].by_id
            ids = (find(name, self.session.place) for name in self.session.get("encounters", ()))
            scenes = {id: drafts[id] for id in ids if id}
            reader = PlayReader(self.context, self.session, scenes, self.registers, self.cast)
            self.session["play"] = reader.read(passages)

    def _sections(self, kind: str) -> list[Section]:
        return [section for section in self.sections if section.kind == kind]

    def _keep_plain_notes(self, sections: list[Section]) -> None:
        """Leave the text of a session that is no adventure as it is, but for “Absent:” and its record of play."""
        absences = [passage for passage in passages_in(sections[0]) if passage.key == "absent"]
        self._take_keys(absences)
        taken = [line for section in self.sections for line in (*section.head, *section.lines)]
        taken += [line for passage in absences if "absent" in self.session for line in passage.written]
        if taken:
            document, numbers = self.context.document, {line.number for line in taken}
            lines = (line for line in (*document.lines, *document.uncited) if line.number not in numbers)
            self.session["notes"] = document.prose([line._replace(quoted=False) for line in lines])

    def _take_keys(self, passages: list[Passage]) -> None:
        """Take the session's keys from its opening. A key that the front matter has set already is a note."""
        session = self.session
        values = DraftBuilder(self.context, Session, TextLine("", session.place.line))
        for passage in passages:
            if passage.key in ("", "notes"):
                self.notes.append(passage)
            elif passage.key in session.lines:
                self._note(passage.written)
            elif passage.lines and passage.key in _REFERENCES:
                self._take_references(values, passage)
            elif passage.lines:
                values.add(passage.key, passage.lines)
        found, id = values.draft(), session["id"]
        session.update({key: value for key, value in found.items() if key != "place"})
        session.lines |= found.lines
        if session["id"] != id:
            sessions = self.drafts["sessions"]
            order = list(sessions.by_id.values())
            del sessions.by_id[id]
            sessions.add(session, self.context.report)
            sessions.by_id = {each["id"]: each for each in order if sessions.by_id.get(each["id"]) is each}

    def _take_references(self, values: DraftBuilder, passage: Passage) -> None:
        """Take a list such as “Heroes: Vera, Gus”. One that names nobody, as in “Heroes: four”, is a note."""
        register, line = self.registers[_REFERENCES[passage.key]], passage.lines[0]

        def find(name: str) -> str | None:
            return register.find(name, self.session.place, in_part=True)

        names = list[str]()
        with self.context.reading(line):
            names = names_in(self.context.plain_value(passage.lines), find)
        if any(map(find, names)):
            for name in names:
                values.append(passage.key, self.context.document.words(line.with_text(name)))
            return
        self._note(passage.written)
        if names:
            hint = f"write “\\:” if it is only a note; otherwise, {register.remedy(names[0], self.session.place)}"
            self.context.warn(line, f"this line names no {register.noun}, so it is read as a note", hint)

    def _take_recap(self) -> None:
        """Join the quotations under “Previously” into the recap. All else there is a note."""
        quotations = []
        for section in self._sections("previously"):
            passages = self.passages[section]
            quotations += [passage.lines for passage in passages if passage.role == "quotation"]
            if passages and not has_quoted_words(passages):
                self._note(section.head)
            self.notes += [passage for passage in passages if passage.role != "quotation"]
        if recap := self.context.document.prose(paragraphs(quotations)):
            earlier = self.session.get("previously")
            self.session["previously"] = (
                Prose.at(f"{earlier}\n\n{recap}", earlier.place) if earlier else recap
            )

    def _note(self, lines: list[TextLine]) -> None:
        """Keep these lines as the session's own text, in which nothing is a key."""
        self.notes += passages_in(Section("notes", lines=lines))

    def _add_person(self, section: Section) -> str:
        draft = person_draft(self.context, section)
        self.people[section] = id = self._add("foes", draft, draft.get("name", ""))
        if self.drafts["foes"].by_id.get(id) is draft:
            self.cast.people.add(draft, self.cast.position, self.context.report)
        if "wounds" in draft.lines and "rating" not in draft and "rating" not in draft.lines:
            hint = f"add a line such as “Rating: {next(iter(self.context.ratings), '0').lower()}”"
            self.context.warn(
                section.head[0], "this person has wounds but no rating, and so gets no dice", hint
            )
        return id

    def _add_handout(self, section: Section, number: int) -> str:
        """Add a handout. Its id names its file, so that comes from its title and never from its heading."""
        draft = handout_draft(self.context, section, self.passages[section], self.registers["characters"])
        stem = f"{self.session['id']}-{slug(draft['title'] or f'handout {number}')}"
        ids = (stem if copy == 1 else f"{stem}-{copy}" for copy in count(1))
        draft.setdefault("id", next(id for id in ids if fold(id) not in self.drafts["handouts"].taken))
        return self._add("handouts", draft, draft["heading"])

    def _keep_unprinted(self, section: Section) -> None:
        hint = Remedy(
            "start each line that the players should read with “>”, or run `hyootrd review`",
            in_app="select the players' text and give it to them, which starts each line with “>”",
        )
        if not self.states_format:
            hint = hint.within(
                after="; if you wrote it for hyootrd 0.2, first add “format: 1” to campaign.yaml"
            )
        self.context.warn(section.head[0], "this handout has nothing quoted, so it is not printed", hint)
        self.unprinted.update(map(slug, _names(section, section.label)))
        lines = [*section.head, *section.lines]
        if section.scene:  # as literal text, so that the handout's keys are not read as the scene's
            lines = [line._replace(literal=True) for line in lines]
            section.scene.lines = sorted([*section.scene.lines, *lines], key=lambda line: line.number)
        else:
            self._note(lines)

    def _own_file(self, kind: str, section: Section, name: str) -> str | None:
        """Return the id of the item in a file of its own that a heading stands for, if any.

        That is one which the session lists or, for a heading with nothing under it, any.
        """
        find, place = self.registers[kind].find, self.session.place
        id = find(name, place)
        if not id or "label" in self.drafts[kind].by_id[id]:
            return None
        is_listed = id in [find(each, place) for each in self.session.get(kind, ())]
        return id if is_listed or not non_blank(section.lines) else None

    def _add(self, kind: str, draft: Draft, name: str) -> str:
        """Add an item that the document holds to the campaign's drafts, and return its id."""
        id: str = draft.setdefault("id", f"{self.session['id']}-{slug(name)}")
        if self.drafts[kind].add(draft, self.context.report):
            self.registers[kind].add(id, name)
            self.registers[kind].call(id, draft.place.file, [name])
        return id

    def _list(self, key: str, scene_key: str, id: str, section: Section) -> None:
        """List an item under the session's `key`, and under the `scene_key` of the scene that it stands in."""
        self.session.setdefault(key, Entries()).add(id, section.line)
        if section.scene:
            at_heading = self.context.document.words(section.head[0].with_text(id))
            self.guests[section.scene].append(Guest(scene_key, at_heading))


def _words_of(passage: Passage) -> list[TextLine]:
    """Return the lines that print for one of the session's own passages. There, a task is just a box to tick."""
    if passage.role == "task":
        first, *rest = passage.lines
        return [first.with_text(f"- [{'x' if passage.ticked else ' '}] {first.text}"), *rest]
    return passage.lines


def _names(section: Section, label: str) -> Iterator[str]:
    """Yield the ways in which the rest of the document may name a scene or a handout."""
    bare = without_aside(without_time(section.title)[0])[0]
    for words in ("", section.title, bare):
        for number in (label, in_digits(label)):
            yield from (f"{section.kind} {number} {words}", f"{number} {words}")
    yield from (bare, f"{section.kind} {bare}")
