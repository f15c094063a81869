"""Finding the scenes, cast and handouts in each session's text, and adding them to the campaign's drafts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, count, pairwise
from pathlib import Path

from generator.model.settings import FORMAT, Settings
from generator.rules.rulebook import Rulebook
from generator.sources.adventure.draft_builder import Context
from generator.sources.adventure.format_gate import is_old_document, needs_review
from generator.sources.adventure.handout_draft import handout_draft, has_quoted_words
from generator.sources.adventure.lines import AdventureText, non_blank
from generator.sources.adventure.passages import Passage, passages_in
from generator.sources.adventure.people import Cast, People, parts_of, person_draft
from generator.sources.adventure.play_record import PlayReader, has_marks
from generator.sources.adventure.quotations import check_section
from generator.sources.adventure.scene_draft import Guest, Names, scene_draft
from generator.sources.adventure.sections import Section, heading_of, is_adventure, sections_in
from generator.sources.adventure.session_text import SessionText
from generator.sources.adventure.titles import in_digits, name_and_role, without_aside, without_time
from generator.sources.items import Drafts
from generator.sources.records.drafts import Draft, Entries
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.names import fold
from generator.text.remedies import Remedy
from generator.text.slugs import slug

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
            report.add(needs_review(session.place))
            continue
        context = Context(
            root, AdventureText.of(session["notes"]), rules.foe_ratings, rules.challenges, report
        )
        cast, states_format = Cast(people, position, session.place), "format" in settings.model_fields_set
        reader = _SessionReader(context, session, drafts, registers, cast, states_format)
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
    states_format: bool  # whether campaign.yaml says which format the campaign is in
    sections: list[Section] = field(default_factory=list)
    passages: dict[Section, list[Passage]] = field(default_factory=dict)
    people: dict[Section, str] = field(default_factory=dict)  # the ids of those who are described here
    guests: defaultdict[Section, list[Guest]] = field(default_factory=lambda: defaultdict(list))
    unprinted: set[str] = field(default_factory=set)  # the names of handouts with nothing quoted, as slugs

    def __post_init__(self) -> None:
        self.text = SessionText(self.context, self.session, self.registers)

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
            _drop_headings_of_handouts(sections)
        self.passages = {section: passages_in(section) for section in self.sections}
        for id, name in self.registers["characters"].names.items():
            self.registers["characters"].call(
                id, document.file, [*parts_of(name), *id.split("-")], in_part=True
            )
        if not is_adventure(self.sections):
            self.text.keep_as_written(sections)
            return
        id = self.session["id"]
        for section, passages in self.passages.items():
            if section.kind != "after":
                check_section(self.context, section, passages)
            if section.is_opening:
                self.text.take_keys(passages)
            elif section.kind in ("notes", "cast"):
                self.text.notes += passages
        self.text.take_recap({section: self.passages[section] for section in self._sections("previously")})
        if self.session["id"] != id:
            self._file_under_new_id(id)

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
                    self.text.note([*section.head, *section.lines])
            else:
                self._keep_unprinted(section)
                continue
            self.registers["handouts"].call(id, self.session.place.file, _names(section, section.label))
            self._list("handouts", "handouts", id, section)

    def read_scenes(self) -> None:
        """Add each scene, and put the scenes and the notes between them in their written order."""
        if not is_adventure(self.sections):
            return
        session, scenes = self.session, list[tuple[int, str]]()
        names = Names(
            self.cast,
            lambda name: self.registers["handouts"].find(name, session.place),
            lambda name: slug(name) in self.unprinted,
        )
        numbers = {in_digits(section.label) for section in self._sections("scene")}
        for number, section in enumerate(self._sections("scene"), 1):
            if id := self._own_file("encounters", section, without_time(section.title)[0]):
                self.text.note(section.lines)
            else:
                draft = scene_draft(
                    self.context, section, self.passages[section], names, self.guests[section]
                )
                id = self._add("encounters", draft, draft.get("title", ""))
            # A scene with no number answers to its position, unless another is written with that number.
            label = section.label or ("" if str(number) in numbers else str(number))
            self.registers["encounters"].call(id, session.place.file, _names(section, label))
            scenes.append((section.line, id))
        listed, session["encounters"] = session.get("encounters", Entries()), Entries()
        for line, name in (*scenes, *zip(listed.lines, listed, strict=True)):
            session["encounters"].add(name, line)
        self.text.finish(scenes)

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

    def _file_under_new_id(self, old_id: str) -> None:
        """Keep the session among the drafts under the id that its “Id:” line gives, in the same position."""
        sessions = self.drafts["sessions"]
        order = list(sessions.by_id.values())
        del sessions.by_id[old_id]
        sessions.add(self.session, self.context.report)
        sessions.by_id = {each["id"]: each for each in order if sessions.by_id.get(each["id"]) is each}

    def _add_person(self, section: Section) -> str:
        """Add the person whom a section describes, and return their id."""
        draft = person_draft(self.context, section, self.passages[section])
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
        ids = chain([stem], (f"{stem}-{n}" for n in count(number)))
        draft.setdefault("id", next(id for id in ids if fold(id) not in self.drafts["handouts"].taken))
        return self._add("handouts", draft, draft["heading"])

    def _keep_unprinted(self, section: Section) -> None:
        """Warn of a handout with nothing quoted, and keep its lines where they stand, as the GM's notes."""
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
            self.passages[section.scene] = passages_in(section.scene)
        else:
            self.text.note(lines)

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


def _drop_headings_of_handouts(sections: list[Section]) -> None:
    """Take out each heading “Handouts” that stands directly above a handout.

    The handouts are printed under a heading of their own, so this one would be left with nothing below it.
    """
    for notes, below in pairwise(sections):
        if notes.kind == "notes" and below.kind == "handout" and has_quoted_words(passages_in(below)):
            written = non_blank(notes.lines)
            heading = heading_of(written[-1]) if written and not written[-1].literal else None
            if heading and slug(heading[1].words) in ("handouts", "hand-outs"):
                notes.lines = notes.lines[: notes.lines.index(written[-1])]


def _names(section: Section, label: str) -> Iterator[str]:
    """Yield the ways in which the rest of the document may name a scene or a handout."""
    bare = without_aside(without_time(section.title)[0])[0]
    for words in ("", section.title, bare):
        for number in (label, in_digits(label)):
            yield from (f"{section.kind} {number} {words}", f"{number} {words}")
    yield from (bare, f"{section.kind} {bare}")
