"""A hero as the boxes and rows of the hero builder, and the builder's edits written back into the file."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.changes.edits import items_in, text_with_items
from generator.changes.edits.keys import ItemKeys, with_body
from generator.changes.edits.outline import Node
from generator.changes.edits.patch import skill_node
from generator.changes.edits.splices import Splices
from generator.changes.forms.ability_rows import TEXT_DETAILS, RowEdits, posted_rows
from generator.changes.forms.box_text import for_file
from generator.changes.forms.boxes import Box, boxes_of, holds, with_box
from generator.model.campaign import Campaign
from generator.model.heroes.character import Character, Skill
from generator.model.heroes.families import FAMILIES, Family
from generator.problems import Place, Refusal
from generator.sources.markdown.comments import MAY_HOLD_COMMENT, escaped
from generator.sources.markdown.headings import opening_heading
from generator.sources.records.key_spellings import field_for
from generator.sources.source import parse_source
from generator.text.names import fold

_HEADING = re.compile(r" {0,3}[#<].*\n?|.*\n[=-]+[ \t]*\n?")


@dataclass
class HeroText:
    """One hero in the text of their file. Reading `character` refuses if that text is faulty."""

    campaign: Campaign
    keys: ItemKeys

    @cached_property
    def heroes(self) -> list[Character]:
        """Every hero in the file."""
        return items_in(self.campaign, Character, self.keys.file, self.keys.text)

    @property
    def character(self) -> Character:
        if self.keys.position >= len(self.heroes):
            raise Place(self.keys.file).refusal("holds no hero", "write the hero's name in it")
        return self.heroes[self.keys.position]

    @property
    def is_sound(self) -> bool:
        """Whether the text holds this hero, and has no fault."""
        try:
            return self.keys.position < len(self.heroes)
        except Refusal:
            return False

    @cached_property
    def boxes(self) -> dict[str, Box]:
        """The form editor's box for each key but the tables of abilities."""
        return {box.name: box for box in boxes_of(self.keys, Character) if box.name not in FAMILIES}

    @property
    def has_name_box(self) -> bool:
        """Whether the name is a plain key, which no heading repeats and from which no id is made."""
        return bool(self.boxes["name"].node) and not self.keys.several and not self._story_start

    def box_text(self, name: str) -> str:
        """Return the text that a box shows: the file's own, or else the value that the hero borrows."""
        box = self.boxes[name]
        if self._is_in_body(name):
            return self.keys.body[self._story_start :].strip()
        if box.node and box.words is not None:
            return box.words
        value = getattr(self.character, name)
        if isinstance(value, tuple):
            return "\n".join(map(escaped, value))
        return "" if value is None else escaped(str(value))

    def says(self, name: str, typed: str) -> bool:
        """Return whether the file already says what was typed in a box."""
        return holds(self.boxes[name]._replace(words=self.box_text(name)), typed)

    def detail_text(self, family: Family, name: str, detail: str) -> str:
        """Return the text that the box for an ability's damage, text or limits shows, with any comments."""
        value: str = getattr(getattr(self.character, family)[name], detail)
        found = _detail_nodes(self.keys, family, name, detail) if self._may_have_comments else None
        return found[2].text.strip() if found else value

    def with_form(self, fields: Mapping[str, str], changed: Collection[str]) -> str:
        """Return the file's text with the changed fields of the builder's form written into it.

        Refuse if the hero would then be faulty.
        """
        others, edited = list(self.heroes), self
        try:
            for name in self.boxes:
                if name in changed and name in fields:
                    edited = edited._with_box(name, fields[name])
            rows = posted_rows(fields)
            edits = RowEdits(self.campaign.rules, edited.character, rows, changed)
        except Refusal as refusal:  # its lines are those of a text that was never saved
            raise Refusal(*(problem._replace(file="", line=0) for problem in refusal.problems)) from None
        others[self.keys.position] = edits.character  # any who borrow a changed value get their own back
        text = text_with_items(self.campaign, self.keys.file, edited.keys.text, edited.heroes, others)
        for row in rows:
            for detail in TEXT_DETAILS:
                if row.key in edits.names and edits.is_touched(row, detail):
                    keys = ItemKeys(self.keys.file, text, self.keys.position)
                    text = _with_detail(keys, row.family, edits.names[row.key], detail, row.details[detail])
        return text

    @cached_property
    def _may_have_comments(self) -> bool:
        return bool(MAY_HOLD_COMMENT.search(self.keys.head))

    @cached_property
    def _story_start(self) -> int:
        """The offset in a Markdown file's body at which the story starts, below any heading that names the hero."""
        source = parse_source(self.keys.file, self.keys.text)
        heading = opening_heading(source.body)
        if not heading or fold(heading.title) != fold(self.character.name):
            return 0
        lines_above = self.keys.text.split("\n")[: source.body.place.line - 1]
        found = _HEADING.match(self.keys.text, sum(len(line) + 1 for line in lines_above))
        return found.end() - len(self.keys.head) if found else 0

    def _is_in_body(self, name: str) -> bool:
        """Return whether this key is the story, and the file keeps it below its front matter."""
        has_body = self.keys.is_markdown and not self.keys.several
        return has_body and name == Character.body and not self.boxes[name].words

    def _with_box(self, name: str, typed: str) -> "HeroText":
        """Return the hero's text with what was typed in one box written into it."""
        if not self._is_in_body(name):
            return HeroText(self.campaign, with_box(self.keys, self.boxes[name], typed))
        if self.says(name, typed):
            return self
        heading, old_story = self.keys.body[: self._story_start], self.keys.body[self._story_start :]
        gap = old_story[: len(old_story) - len(old_story.lstrip("\n"))]
        above = f"{heading.rstrip()}\n\n" if heading and not old_story.strip() else heading + gap
        body = f"{above}{for_file(typed)}\n" if typed.strip() else heading
        text = with_body(self.keys.file, self.keys.text, body)
        return HeroText(self.campaign, ItemKeys(self.keys.file, text, self.keys.position))


def _detail_nodes(keys: ItemKeys, family: Family, name: str, detail: str) -> tuple[Node, Node, Node] | None:
    """Return an ability's entry, and the key and the text of one detail in it, if the file spells those out."""
    table = keys.node([(Character, family)])
    entry = skill_node(Splices(keys.text), table, name) if table else None
    if not entry or entry.kind != "map":
        return None
    pairs = (pair for pair in entry.entries if field_for(Skill, pair[0].words) == detail)
    return next(((entry, key, value) for key, value in pairs if value.kind == "text"), None)


def _with_detail(keys: ItemKeys, family: Family, name: str, detail: str, typed: str) -> str:
    """Return the file's text with the comments in one detail of an ability just as they were typed."""
    found, splices = _detail_nodes(keys, family, name, detail), Splices(keys.text)
    if found and found[2].text.strip() != for_file(typed):
        splices.set(*found, for_file(typed))
    return splices.result()
