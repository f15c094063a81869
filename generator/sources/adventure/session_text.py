"""Reading what an adventure says outside its scenes, people and handouts: its own keys, recap and notes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.model.item import Prose
from generator.model.parts import Part
from generator.model.session import Session
from generator.sources.adventure.draft_builder import Context, DraftBuilder, names_in
from generator.sources.adventure.handout_draft import has_quoted_words
from generator.sources.adventure.lines import TextLine, as_the_gms, paragraphs
from generator.sources.adventure.passages import Passage, passages_in
from generator.sources.adventure.scene_draft import PART_KINDS
from generator.sources.adventure.sections import Section
from generator.sources.records.drafts import Draft
from generator.sources.register import Register

# The session's keys that list other items, each with the kind that it lists.
_REFERENCES = {
    "characters": "characters",
    "absent": "characters",
    "encounters": "encounters",
    "handouts": "handouts",
    "cast": "foes",
}


@dataclass
class SessionText:
    """Gathers the session's own text, and sets the session's keys from it."""

    context: Context
    session: Draft
    registers: Mapping[str, Register]
    notes: list[Passage] = field(default_factory=list)

    def take_keys(self, passages: list[Passage]) -> None:
        """Take the session's keys from its opening. A key that the front matter has set already is a note."""
        session = self.session
        values = DraftBuilder(self.context, Session, TextLine("", session.place.line))
        for passage in passages:
            if passage.key in ("", "notes"):
                self.notes.append(passage)
            elif passage.key in session.lines:
                self.note(passage.written)
            elif passage.lines and passage.key in _REFERENCES:
                self._take_references(values, passage)
            elif passage.lines:
                values.add(passage.key, passage.lines)
        found = values.draft()
        session.update({key: value for key, value in found.items() if key != "place"})
        session.lines |= found.lines

    def take_recap(self, recaps: Mapping[Section, list[Passage]]) -> None:
        """Join the quotations under “Previously” into the recap. All else there is a note."""
        quotations = []
        for section, passages in recaps.items():
            quotations += [passage.lines for passage in passages if passage.role == "quotation"]
            if passages and not has_quoted_words(passages):
                self.note(section.head)
            self.notes += [passage for passage in passages if passage.role != "quotation"]
        if recap := self.context.document.prose(paragraphs(quotations)):
            earlier = self.session.get("previously")
            self.session["previously"] = (
                Prose.at(f"{earlier}\n\n{recap}", earlier.place) if earlier else recap
            )

    def keep_as_written(self, sections: list[Section]) -> None:
        """Leave the text of a session that is no adventure as it is, but for “Absent:” and its record of play."""
        absences = [passage for passage in passages_in(sections[0]) if passage.key == "absent"]
        self.take_keys(absences)
        taken = [
            line
            for section in sections
            if section.kind == "after"
            for line in (*section.head, *section.lines)
        ]
        taken += [line for passage in absences if "absent" in self.session for line in passage.written]
        if taken:
            document, numbers = self.context.document, {line.number for line in taken}
            lines = (line for line in (*document.lines, *document.uncited) if line.number not in numbers)
            self.session["notes"] = document.prose(as_the_gms(lines))

    def note(self, lines: list[TextLine]) -> None:
        """Keep these lines as the session's own text, in which nothing is a key."""
        self.notes += passages_in(Section("notes", lines=lines))

    def finish(self, scenes: list[tuple[int, str]]) -> None:
        """Give the session its notes and its parts. `scenes` are the ids of its scenes, each with its line."""
        document = self.context.document
        self.note([line.with_text(line.text.replace("[^", "\\[", 1)) for line in document.uncited])
        notes = sorted((it for it in self.notes if it.lines), key=lambda passage: passage.lines[0].number)
        parts = [(line, Part("scene", id)) for line, id in scenes]
        for passage in notes:
            kind = PART_KINDS.get(passage.role, "notes")
            parts.append((passage.lines[0].number, Part(kind, document.prose(_words_of(passage)))))
        self.session["parts"] = parts
        self.session["notes"] = document.prose(paragraphs(as_the_gms(_words_of(it)) for it in notes))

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
        self.note(passage.written)
        if names:
            hint = f"write “\\:” if it is only a note; otherwise, {register.remedy(names[0], self.session.place)}"
            self.context.warn(line, f"this line names no {register.noun}, so it is read as a note", hint)


def _words_of(passage: Passage) -> list[TextLine]:
    """Return the lines that print for one of the session's own passages. There, a task is just a box to tick."""
    if passage.role == "task":
        first, *rest = passage.lines
        return [first.with_text(f"- [{'x' if passage.ticked else ' '}] {first.text}"), *rest]
    return passage.lines
