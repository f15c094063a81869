"""Writing a record of play into a session's file, as the plain marks that a GM could type."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from generator.changes.edits.keys import ItemKeys
from generator.model.campaign import Campaign
from generator.model.encounter import Clue, clue_handouts
from generator.model.item import Item
from generator.model.play import Fate, Play
from generator.model.session import Session
from generator.sources.adventure.keys import KEYS_OF, key_line
from generator.sources.adventure.lines import TASK, TextLine
from generator.sources.adventure.outline import outline
from generator.sources.adventure.passages import passages_in
from generator.sources.adventure.play_record import mark_in
from generator.sources.adventure.sections import BOLD, Section, heading_of
from generator.sources.items import name_of
from generator.sources.markdown.comments import Verbatim, comments_in, escaped
from generator.sources.markdown.scanner import scan
from generator.text.slugs import slug

# The paragraphs of the section, in order. Each group is rewritten only if its value has changed.
_PARAGRAPHS = (("present", "stamp"), ("scenes", "handouts", "clues"), ("fates",), ("notes",))
_GROUP_OF = {
    **{"present": "present", "absent": "present", "stamp": "stamp", "fate": "fates"},
    **{"scene": "scenes", "handout": "handouts", "clue": "clues"},
}
_BOX = re.compile(r"\\?\[[ xX]?\\?\]|[☐□☑☒]")
_LIKE_A_MARK = re.compile(r"\W*(?:x\W+)?(?:scene|handout|clue)[\s*_]*[:–—-]", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"[^\[\]*_`<>\\%{}|~=&]{1,150}")  # which Markdown leaves as it is


def with_play(
    campaign: Campaign, session: Session, text: str, play: Play | None, typed_notes: str | None = None
) -> str:
    """Return the text of the session's file with this record of play in it. None takes the record out.

    `text` has plain line ends, and `campaign` was read from it. A session that is written as YAML holds the
    marks in its `notes`. `typed_notes` replace the GM's notes as they are written, comments and all.
    """
    keys, in_yaml = _holder_of_marks(session, text)
    if in_yaml is None:
        lines = text.split("\n")
        in_place = _tick_in_place(campaign, session, lines, play)
        return _with_section("\n".join(lines), _Marks(campaign, session, in_place), play, typed_notes)
    written = _with_section(in_yaml, _Marks(campaign, session, set()), play, typed_notes)
    return keys.with_value([(Session, "notes")], Verbatim(written.strip()) if written.strip() else None)


def written_notes(session: Session, text: str) -> str:
    """Return the GM's notes under “After the game” as the session's file has them, with any comments."""
    in_yaml = _holder_of_marks(session, text)[1]
    document = text if in_yaml is None else in_yaml
    records = [section for section in outline(document).sections if section.kind == "after"]
    return "\n".join(_lines_by_group(document.split("\n"), records)["notes"]).strip()


def handouts_of(campaign: Campaign, session: Session) -> list[str]:
    """Return the id of every handout that the session may give out, each once."""
    scenes = [campaign.encounters[id] for id in session.encounters]
    in_scenes = (id for scene in scenes for id in (*scene.handouts, *clue_handouts(scene)))
    return list(dict.fromkeys((*session.handouts, *in_scenes)))


def _holder_of_marks(session: Session, text: str) -> tuple[ItemKeys, str | None]:
    """Return the session's keys, and the text of its `notes` key if the marks go there and not in the body."""
    keys = ItemKeys(session.place.file, text)
    if keys.several:
        keys = ItemKeys(session.place.file, text, keys.position_at(session.place.line))
    node = keys.node([(Session, "notes")])
    notes = node.text if node else ""
    return keys, None if keys.is_markdown and not keys.several and not notes.strip() else notes


def name_for(items: Mapping[str, Item], id: str, among: Iterable[str]) -> str:
    """Return the name by which a mark can refer to an item, or its id if another of `among` has that name too."""
    names = {each: name_of(items[each]) for each in {id, *among}}
    is_unique = sum(slug(name) == slug(names[id]) for name in names.values()) == 1
    return names[id] if is_unique and _PLAIN_NAME.fullmatch(names[id]) else id


class _Marks:
    """Makes the lines of each group. `in_place` are the clues that are ticked where they stand."""

    def __init__(self, campaign: Campaign, session: Session, in_place: set[tuple[str, int]]) -> None:
        self.campaign, self.session, self.in_place = campaign, session, in_place

    def lines(self, group: str, play: Play) -> list[str]:
        """Return the Markdown lines for one group of the record of play, such as "scenes" or "fates"."""
        if group == "present":
            return self._heroes(play.present)
        if group == "stamp":
            return [f"Stamp: {play.stamp}"] if play.stamp else []
        if group == "scenes":
            return self._tasks("Scene", self.campaign.encounters, self.session.encounters, play.scenes)
        if group == "handouts":
            handouts = handouts_of(self.campaign, self.session)
            return self._tasks("Handout", self.campaign.handouts, handouts, play.handouts)
        if group == "clues":
            elsewhere = (clue for clue in play.clues if clue not in self.in_place)
            return [f"- [x] Clue: {_opening(self.campaign.encounters[id].clues[n])}" for id, n in elsewhere]
        if group == "fates":
            return [self._fate(fate) for fate in play.fates if fate.status or fate.words]
        return _as_notes(play.notes)

    def _heroes(self, present: tuple[str, ...]) -> list[str]:
        """Return the lines “Present:” and “Absent:”, or none if nobody is present."""
        heroes = self.campaign.characters
        expected = self.session.characters or [id for id, hero in heroes.items() if hero.active]
        absent = [id for id in expected if id not in present]

        def listed(ids: Iterable[str]) -> str:
            names = ((id, name_for(heroes, id, heroes)) for id in ids)
            return ", ".join(id if re.search("[,;]", name) else name for id, name in names)

        lists = {"Present": present, "Absent": absent}
        return [f"{key}: {listed(ids)}" for key, ids in lists.items() if ids and present]

    def _tasks(
        self, label: str, items: Mapping[str, Item], ids: Iterable[str], ticked: tuple[str, ...] | None
    ) -> list[str]:
        """Return a task for each of these scenes or handouts, or none if they are not recorded."""
        if ticked is None:
            return []
        ids, file = list(dict.fromkeys((*ids, *ticked))), self.session.place.file
        own = [id for id in ids if items[id].place.file == file]
        return [
            f"- [{'x' if id in ticked else ' '}] {label}: {name_for(items, id, own if id in own else items)}"
            for id in ids
        ]

    def _fate(self, fate: Fate) -> str:
        """Return the line that records what became of one person."""
        foe = self.campaign.foes.get(fate.person)
        name = fate.person if foe is None or not _PLAIN_NAME.fullmatch(foe.name) else foe.name
        parts = [f"{fate.status}." if fate.status else "", escaped(" ".join(fate.words.split()))]
        return f"Fate: {name}: {' '.join(filter(None, parts))}"


def _tick_in_place(
    campaign: Campaign, session: Session, lines: list[str], play: Play | None
) -> set[tuple[str, int]]:
    """Tick or clear the box of each clue that is a task in these lines, and return those clues."""
    in_place = set()
    for id in session.encounters:
        for n, clue in enumerate(campaign.encounters[id].clues):
            file, number = clue.text.place
            if file == session.place.file and number <= len(lines) and TASK.match(lines[number - 1]):
                in_place.add((id, n))
                is_found = play is not None and (id, n) in play.clues
                if is_found != clue.found:
                    lines[number - 1] = _BOX.sub("[x]" if is_found else "[ ]", lines[number - 1], count=1)
    return in_place


def _lines_by_group(lines: list[str], records: list[Section]) -> defaultdict[str, list[str]]:
    """Return the lines below the headings of these sections, sorted into their groups."""
    written = defaultdict[str, list[str]](list)
    for section in records:
        groups = {
            line.number: _GROUP_OF.get((mark_in(passage) or [passage.key])[0], "notes")
            for passage in passages_in(section)
            for line in passage.written
        }
        for number in range(section.head[-1].number + 1, section.last_line + 1):
            written[groups.get(number, "notes")].append(lines[number - 1])
    return written


def _with_section(text: str, marks: _Marks, play: Play | None, typed_notes: str | None) -> str:
    """Return the text with its “After the game” section rewritten where it stands, or added at the end."""
    lines, sections = text.split("\n"), outline(text).sections
    records = [section for section in sections if section.kind == "after"]
    written = _lines_by_group(lines, records)
    if typed_notes is not None:
        written["notes"] = _as_notes(typed_notes)
    taken = {number for section in records for number in range(section.line, section.last_line + 1)}
    level = next((each.level for each in sections if each.kind == "scene" and each.level < BOLD), 2)
    heading = (
        [lines[line.number - 1] for line in records[0].head] if records else [f"{'#' * level} After the game"]
    )
    body = _body(marks, play, written) if play else ""
    start = records[0].line - 1 if records else len(lines)
    below = [line for number, line in enumerate(lines[start:], start + 1) if number not in taken]
    if not (body or marks.session.play):
        return text
    pieces = [
        "\n".join(lines[:start]).rstrip("\n"),
        body and "\n".join([*heading, body]),
        "\n".join(below).strip("\n"),
    ]
    return "\n\n".join(filter(None, pieces)) + "\n"


def _body(marks: _Marks, play: Play, written: Mapping[str, list[str]]) -> str:
    """Return the text below the heading “After the game”. A group that is unchanged keeps its `written` lines."""
    old = marks.session.play or Play()

    def lines_of(group: str) -> list[str]:
        kept = written.get(group, [])
        if getattr(old, group) == getattr(play, group):
            return kept
        if not marks.session.play:  # the GM's own notes under that heading are not among those of `play`
            return [*kept, *marks.lines(group, play)]
        return [*marks.lines(group, play), *comments_in("\n".join(kept))]

    paragraphs = ("\n".join(line for group in groups for line in lines_of(group)) for groups in _PARAGRAPHS)
    return "\n\n".join(paragraph.strip("\n") for paragraph in paragraphs if paragraph.strip())


def _opening(clue: Clue) -> str:
    """Return a clue's first paragraph on one line."""
    return escaped(" ".join(clue.text.partition("\n\n")[0].split()))


def _as_notes(notes: str) -> list[str]:
    """Return the lines of the GM's notes, escaped so that none of them is read as a mark or ends the section."""
    lines = []
    for line in scan(notes.strip()) if notes.strip() else ():
        plain = TextLine(line.text, line.number)
        if line.is_verbatim or line.depth:
            lines.append(line.text)
        elif line.kind == "underline":
            lines += ["", line.text]
        elif line.kind == "heading" and line.text.lstrip().startswith("#"):
            lines.append(f"\\{line.text.lstrip()}")
        elif (heading := heading_of(plain)) and heading[1].kind:
            lines.append(line.text.replace("**", "").replace("__", ""))
        elif key_line(plain, KEYS_OF["after"]) or (TASK.match(line.text) and _LIKE_A_MARK.match(line.text)):
            lines.append(re.sub(r":|(?<= )[–—-]", r"\\\g<0>", line.text, count=1))
        else:
            lines.append(line.text)
    return lines
