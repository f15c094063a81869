"""Reading a document as format 1 did, and planning sections that say the same by the current rule."""

from collections.abc import Iterable, Iterator

from generator.problems import Place
from generator.review.format_1.old_reader.asides import without_asides
from generator.review.format_1.old_reader.handouts import handout_passages
from generator.review.format_1.old_reader.headed_blocks import BOLD, HeadedBlock, blocks_in
from generator.review.format_1.old_reader.lines import TextLine, labelled, non_blank
from generator.review.format_1.old_reader.passages import Passage, passages, plain_value
from generator.review.format_1.old_reader.people import listed_people, person_passages
from generator.review.format_1.old_reader.scenes import (
    SESSION_KEY_OF,
    note_passages,
    recap_passages,
    scene_passages,
)
from generator.review.format_1.old_reader.sections import Section, demote_false_headings, sections_in
from generator.review.format_1.plans import Known, Piece, Plan
from generator.review.format_1.scene_keys import SceneKeys
from generator.sources.adventure.draft_builder import names_in
from generator.sources.adventure.lines import PICTURE
from generator.sources.adventure.people import parts_of
from generator.sources.adventure.titles import in_digits, name_and_role, without_aside, without_time
from generator.sources.markdown.scanner import quote_depth, unquoted
from generator.sources.records.drafts import Draft
from generator.text.slugs import slug

_REFERENCES = {"characters": "characters", "encounters": "encounters", "handouts": "handouts", "cast": "foes"}


class Planner:
    """Plans one document. Its people are planned at once, so that other documents can name them."""

    def __init__(self, session: Draft, lines: list[TextLine], known: Known) -> None:
        self.session, self.known, self.place = session, known, Place(session.place.file, 1)
        self.title: TextLine | None = None  # a first line that was the title, though it has no “#”
        self.sections = list[Section]()
        blocks = list(blocks_in(lines))
        if demote_false_headings(
            blocks,
            lists_scenes=bool(session.get("encounters")),
            is_handout=lambda it: bool(self._find("handouts", it)),
        ):
            self._take_title(blocks)
            self.sections = list(sections_in(blocks))
        for id, name in known.registers["characters"].names.items():
            known.registers["characters"].call(
                id, self.place.file, [*parts_of(name), *id.split("-")], in_part=True
            )
        labels = [each.title.label for each in self.sections if each.kind == "handout"]
        self._scene_keys = SceneKeys(
            known, self.place, {it.lower() for it in (*labels, *map(in_digits, labels))}
        )
        self._people = {
            each.head[0].number: self._cast(each) for each in self.sections if each.kind in ("cast", "person")
        }

    def plans(self) -> Iterator[Plan]:
        """Yield the document's sections in order. A document that was no adventure has none."""
        for section in self.sections:
            if section is self.sections[0]:
                yield from self._opening(section.lines)
            elif section.kind in ("cast", "person"):
                yield from self._people[section.head[0].number]
            elif section.kind == "previously":
                yield from self._recap(section)
            elif section.kind == "scene":
                yield self._scene(section)
            elif section.kind == "handout":
                yield self._handout(section)
            else:
                yield Plan("notes", _notes(section.lines), section.lines)

    def _find(self, kind: str, name: str, *, in_part: bool = False) -> str | None:
        """Return the id of the item of this kind that has this name, if there is just one."""
        return self.known.registers[kind].find(name, self.place, in_part=in_part)

    def _take_title(self, blocks: list[HeadedBlock]) -> None:
        """Take a first line that is bold or plain for the session's title, unless it has one already."""
        first = blocks[1]
        if (
            "title" in self.session.lines
            or non_blank(blocks[0].body)
            or first.title.kind
            or first.level < BOLD
        ):
            return
        label = labelled(first.head[0])
        if not first.words.endswith((".", ":")) and not (label and SESSION_KEY_OF(*label)):
            self.title = first.head[0].with_text(first.words)
            blocks[0].body += blocks.pop(1).body

    def _opening(self, lines: list[TextLine]) -> Iterator[Plan]:
        """Plan the text above the first section: the session's keys, any recap among them, and notes."""

        def key_of(label: str, value: str) -> str | None:
            key = SESSION_KEY_OF(label, value)
            if key in _REFERENCES:
                names_someone = any(
                    self._find(_REFERENCES[key], it, in_part=True) for it in names_in(value[:500])
                )
                return key if names_someone and key not in self.session else None
            return None if key in self.session.lines or not (value or key == "text") else key

        opening, rest = _cut_at_heading(lines)
        pieces = list(_without_asides(passages(opening, key_of, as_scene=True)))
        yield Plan("opening", [piece for piece in pieces if piece.key != "previously"], opening)
        if recap := [Piece("quotation", piece.lines) for piece in pieces if piece.key == "previously"]:
            yield Plan("previously", recap, [])
        if rest:
            yield Plan("notes", _notes(rest), rest)

    def _recap(self, section: Section) -> Iterator[Plan]:
        """Plan a recap, and the notes from the first heading inside it on."""
        opening, rest = _cut_at_heading(section.lines)
        in_heading = [section.head[0].with_text(section.title.words), section.head[0].with_text("")]
        pieces = list(_without_asides(recap_passages([*in_heading, *opening])))
        pieces = [Piece("note", piece.lines) if piece.key else piece for piece in pieces]
        yield Plan("previously", pieces, opening, [] if section.title.words else section.head)
        if rest:
            yield Plan("notes", _notes(rest), rest)

    def _cast(self, section: Section) -> list[Plan]:
        """Plan a person's section, or the Cast heading with a section for each person listed under it."""
        if section.kind == "person":
            return [self._person(section.head, section.title.words, section.lines)]
        listed = list(listed_people(section.lines))
        notes = [piece for name, lines in listed if not name for piece in _notes(lines)]
        people = [self._person([name], name.text, lines) for name, lines in listed if name]
        for person in people:
            # A bullet or a row is no heading, so all of the person is written afresh.
            person.head, person.old_lines = ([], [])
        return [Plan("cast", notes, [] if people else section.lines, section.head), *people]

    def _person(self, head: list[TextLine], words: str, lines: list[TextLine]) -> Plan:
        """Plan one person, and add them to the cast that other sections can name."""
        name, in_heading, found = person_passages(head[0], words, lines, self.known.rules.foe_ratings)
        pieces = [Piece("note", it.lines) if it.key == "text" else Piece.of(it) for it in found]
        role, keys = in_heading.pop("role", ""), {piece.key for piece in pieces}
        numbers = {key: value for key, value in in_heading.items() if key not in keys}
        if "wounds" in keys | numbers.keys() and "rating" not in keys | numbers.keys():
            numbers["rating"] = "0"  # format 1 rolled for anyone with wounds
        pieces[:0] = [Piece.setting(key, value, head[0]) for key, value in numbers.items()]
        cast = self.known.registers["foes"]
        id = self._find("foes", name) or name
        cast.add(id, name)
        cast.call(id, self.place.file, [words])
        cast.call(id, self.place.file, parts_of(name), in_part=True)
        if "rating" in keys | numbers.keys():
            self.known.with_dice.add(id)
        title = words if name_and_role(words) == (name, role) else ", ".join(filter(None, (name, role)))
        return Plan("person", pieces, lines, head, title)

    def _stands_for_own_file(self, kind: str, section: Section, name: str) -> bool:
        """Say whether a heading only places an item that has a file of its own."""
        id = self._find(kind, name)
        is_listed = id in [self._find(kind, each) for each in self.session.get(kind, ())]
        return bool(id) and (is_listed or not non_blank(section.lines))

    def _scene(self, section: Section) -> Plan:
        """Plan a scene, with keys for its inner handouts and for all that its notes gave in passing."""
        plan = Plan("scene", [], section.lines, section.head, section.title.words, section.title.label)
        if self._stands_for_own_file("encounters", section, without_time(section.title.words)[0]):
            plan.pieces = _notes(section.lines)
            return plan
        pieces = [
            self._scene_keys.with_rating(Piece.of(passage)) for passage in scene_passages(section.lines)
        ]
        for inner in (each for each in self.sections if each.within is section and each.kind == "handout"):
            at = sum(piece.lines[0].number < inner.head[0].number for piece in pieces)
            pieces.insert(at, Piece.setting("handouts", _handout_name(inner), inner.head[0]))
        plan.pieces = self._scene_keys.with_mentions(pieces)
        return plan

    def _handout(self, section: Section) -> Plan:
        """Plan a handout, with its old heading as its title and its text as quotations."""
        head, title = section.head[0], without_aside(section.title.words)[0]
        lines = sorted([*section.lines, *section.secret], key=lambda line: line.number)
        plan = Plan("handout", [], lines, section.head, section.title.words, section.title.label)
        plan.is_in_scene = bool(section.within and section.within.kind == "scene")
        if self._stands_for_own_file("handouts", section, title):
            plan.pieces = [Piece("note", lines)] if non_blank(lines) else []
            return plan
        style, found = handout_passages(section, self._who_is)
        pieces = [Piece.of(passage) for passage in found]
        keys = [piece for piece in pieces if piece.key not in ("", "secret")]
        prose = [piece for piece in pieces if piece.key in ("", "secret")]
        prose = _without_outer_quotation(prose)
        heading = Piece.setting("title", title or f"Handout {section.title.label}".strip(), head)
        quoted = non_blank(line for piece in prose if piece.role == "quotation" for line in piece.lines)
        is_map = (
            len(quoted) == 1 and PICTURE.match(quoted[0].text) and not any(it.key == "photo" for it in keys)
        )
        if not quoted:
            keys, prose = _with_something_quoted([heading, *keys], prose)
            style = style or "letter"
            if not any(piece.key in ("id", "title") for piece in keys):  # an id would come from the title
                keys.append(Piece.setting("id", f"{self.session['id']}-{slug(heading.lines[0].text)}", head))
        else:
            keys.insert(0, heading)
        if style and not is_map and not any(piece.key == "style" for piece in keys):
            keys.insert(1, Piece.setting("style", style, head))
        plan.pieces = [*keys, *prose]
        return plan

    def _who_is(self, name: str) -> str:
        """Return `hero` or `cast` for the name of such a person, and "" for any other."""
        kinds = {"characters": "hero", "foes": "cast"}
        return next(
            (word for kind, word in kinds.items() if self._find(kind, name.strip("[]*_ "), in_part=True)), ""
        )


def _without_outer_quotation(prose: list[Piece]) -> list[Piece]:
    """Take one “>” off a handout's text if all of it is quoted already, so that it is not quoted twice."""
    text = non_blank(line for piece in prose if piece.role == "quotation" for line in piece.lines)
    if not all(quote_depth(line.text) for line in text):
        return prose
    return [
        piece._replace(lines=[line.with_text(unquoted(line.text)) for line in piece.lines])
        if piece.role == "quotation"
        else piece
        for piece in prose
    ]


def _with_something_quoted(keys: list[Piece], prose: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """Make a quotation of a handout's photo, or else of its facts or its title, so that it still prints."""
    key = next(key for key in ("photo", "facts", "title") if any(it.key == key for it in keys))
    moved = [line for piece in keys if piece.key == key for line in piece.lines]
    if key == "photo":
        moved = [moved[0].with_text(f"![](<{plain_value(moved)}>)")]
    return [piece for piece in keys if piece.key != key], [Piece("quotation", moved), *prose]


def _handout_name(section: Section) -> str:
    """Return a name by which a scene can refer to a handout of its own document."""
    return section.title.label or without_aside(section.title.words)[0] or "Handout"


def _notes(lines: list[TextLine]) -> list[Piece]:
    """Return the pieces of some of the session's own text."""
    return [Piece("note", it.lines) if it.key else it for it in _without_asides(note_passages(lines))]


def _without_asides(found: Iterable[Passage]) -> Iterator[Piece]:
    """Yield each passage as a piece, with any aside such as “(GM: a trap)” moved out of a quotation into a note.

    Outside a scene, format 1 left such asides where they were, but the guard would refuse them.
    """
    for passage in found:
        if passage.key == "text":
            parts = without_asides(passage.lines)
            yield from (Piece("quotation" if key == "text" else "note", lines) for key, lines in parts)
        else:
            yield Piece.of(passage)


def _cut_at_heading(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """Split the lines above the first that starts with “#”."""
    end = next((n for n, line in enumerate(lines) if line.text.startswith("#")), len(lines))
    return lines[:end], lines[end:]
