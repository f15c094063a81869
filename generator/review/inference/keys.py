"""Proposing the lines that give a scene its foes, dice and handouts, a person numbers, and a handout a style."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import get_args

from generator.model.session import Handout
from generator.review.blocks import LABEL, Block, Document
from generator.review.foe_values import FoeValue
from generator.review.inference.foes import foes_named, has_statistics, table_rows
from generator.review.marks import Key, Mark
from generator.review.names import lead_of
from generator.review.nesting import Position
from generator.rules.rulebook import Rulebook
from generator.sources.adventure.titles import title_of
from generator.sources.foe_lines import details_in
from generator.sources.markdown.headings import without_markup
from generator.text.names import find
from generator.text.slugs import slug

STYLES: tuple[str, ...] = get_args(Handout.model_fields["style"].annotation)

_OTHER_WORDS_FOR_STYLES = {"clipping": "newspaper", "cutting": "newspaper", "cablegram": "telegram"}
_COUNTDOWN = re.compile(
    r"(countdown|clock|timer) ?: *([1-9]\d?) (?:rounds|turns|boxes|segments|steps|ticks)\b", re.IGNORECASE
)
_CONTEST = re.compile(r"\b(?:contest|difficulty) ?: *([^,.;(]+)(?:[,;(] *([^.;()]+))?", re.IGNORECASE)
_SKILLS = re.compile(r"(?:[A-Z][\w’']*(?:,? or |,? and |, | ?/ ?| |$))+")
_HANDOUT = re.compile(r"(?<!\()\bhandout #?(\w{1,3})\b", re.IGNORECASE)
_SENTENCE_OR_CLAUSE = re.compile(r"[.,;:(–—-] *")
_COLUMNS_OF_A_PERSON = ("role", "voice", "wants", "knows", "secret", "rating", "wounds", "skills", "tactics")
_PEOPLE = re.compile(r"\b(?:npcs?|cast|people|characters|personae|suspects|villains)\b", re.IGNORECASE)


def subject_of(key: Key, ratings: Collection[str]) -> tuple[str, str]:
    """Return what a key is about. A section needs no second key about the same thing."""
    label = key.label.lower()
    if label in ("foe", "foes"):
        return "foe", FoeValue.of(key.value, ratings).kind
    return label, slug(key.value) if label in ("handout", "track", "person") else ""


def written_key(block: Block) -> Key | None:
    """Return the label and value of a line such as “**Rating:** elite”, or None for any other block."""
    label, colon, value = block.words.partition(":")
    is_key = block.written.kind == "key" or (block.written.kind == "note" and LABEL.match(block.text))
    return Key(label.strip(), value.strip()) if is_key and colon else None


class KeyProposer:
    """Proposes keys for the blocks of one document, given where each of them stands."""

    def __init__(
        self,
        document: Document,
        positions: Mapping[int, Position],
        marks: Mapping[int, Mark],
        rules: Rulebook,
    ) -> None:
        self.document, self.positions, self.marks, self.rules = document, positions, marks, rules
        self.handout_labels = {
            title_of(block.words).label.lower() for block in document.blocks if self._kind(block) == "handout"
        }

    def proposed(self, settled: Mapping[int, tuple[Key, ...]]) -> dict[int, tuple[Key, ...]]:
        """Return keys for the blocks that are not `settled`, leaving out any that their section has already."""
        ratings, taken = self.rules.foe_ratings, defaultdict[int, set[tuple[str, str]]](set)
        for block in self.document.blocks:
            keys = [*settled.get(block.line, ()), *filter(None, [written_key(block)])]
            taken[self._section(block)].update(subject_of(key, ratings) for key in keys)
        found = {}
        for block in self.document.blocks:
            fresh, subjects = list[Key](), taken[self._section(block)]
            for key in () if block.line in settled else self._keys(block):
                if subject_of(key, ratings) not in subjects or self._is_of_a_tabled_person(block):
                    subjects.add(subject_of(key, ratings))
                    fresh.append(key)
            if fresh:
                found[block.line] = tuple(fresh)
        return found

    def _kind(self, block: Block) -> str:
        """Return the kind that the block has, or is proposed to have."""
        return self.marks.get(block.line, block.written).kind

    def _section(self, block: Block) -> int:
        """Return the first line of the scene, person or handout that the block is in, or else 0."""
        opening = self.positions[block.line].nearest("scene", "person", "foe", "handout")
        return opening.block.line if opening else 0

    def _is_of_a_tabled_person(self, block: Block) -> bool:
        """Say whether the block is a table outside any scene, which may list people."""
        return block.shape == "table" and self.positions[block.line].section in ("note", "cast")

    def _keys(self, block: Block) -> Iterator[Key]:
        """Yield every key that the block's words suggest for the section that it is in."""
        position, kind = self.positions[block.line], self._kind(block)
        if kind == "handout":
            yield from _style(block)
        elif kind in ("key", "players") or (block.shape == "heading" and kind != "person"):
            return
        elif position.section == "scene":
            yield from self._of_scene(block, position)
        elif position.section in ("person", "foe"):
            yield from self._of_person(block)
        elif self._is_of_a_tabled_person(block) and position.openings:
            yield from _tabled_people(block, position.openings[-1].block.words)

    def _of_scene(self, block: Block, position: Position) -> Iterator[Key]:
        """Yield the foes, tracks, contests and handouts that a scene's paragraph mentions."""
        innermost = position.openings[-1]
        heading = innermost.block.words if innermost.kind == "note" else ""
        key = written_key(block)
        if key and key.label.lower() in ("foe", "foes"):  # it will be read as soon as its scene is marked
            return
        for value in foes_named(block, self.rules.foe_ratings, heading):
            yield Key("Foe", value)
        if heading and key and has_statistics(self._text_below(innermost.block)):
            yield Key("Foe", heading)
        if countdown := _COUNTDOWN.match(block.words):
            yield Key("Track", f"{countdown[1].capitalize()}, {countdown[2]}")
        contest = _CONTEST.search(block.words)
        if contest and (challenge := find(contest[1], self.rules.challenges)):
            yield Key("Challenge", challenge)
            if contest[2] and _SKILLS.fullmatch(contest[2].strip()):
                yield Key("Skills", re.sub(r",? (?:or|and) | ?/ ?", ", ", contest[2].strip()))
        for label in _HANDOUT.findall(block.words):
            if label.lower() in self.handout_labels:
                yield Key("Handout", label)

    def _text_below(self, heading: Block) -> str:
        """Return the plain words of the first few lines below a heading."""
        return without_markup(" ".join(self.document.lines[heading.line : heading.line + 12]))

    def _of_person(self, block: Block) -> Iterator[Key]:
        """Yield the keys in a person's last words, if those are numbers: “A brute. Elite, 15 wounds.”"""
        lead = lead_of(block) if self._kind(block) in ("person", "foe") else None
        words = without_markup(" ".join(lead.rest)) if lead else block.words
        if written_key(block) and not lead and not words.lower().startswith("stats"):
            return
        for start in (0, *(found.end() for found in _SENTENCE_OR_CLAUSE.finditer(words[:200]))):
            details = details_in(words[start:].rstrip(")"), self.rules.foe_ratings) or {}
            if details.keys() & {"rating", "wounds"} and not has_statistics(words):
                yield from (Key(name.capitalize(), value) for name, value in details.items())
                return


def _style(handout: Block) -> Iterator[Key]:
    """Yield the style that a handout's heading names, if it names one."""
    for word in reversed(re.findall(r"\w+", handout.words.lower()) if handout.is_like_a_title else []):
        style = word if word in STYLES else _OTHER_WORDS_FOR_STYLES.get(word)
        if style:
            yield Key("Style", style)
            return
    if handout.shape == "picture":
        yield Key("Style", "map")


def _tabled_people(table: Block, heading: str) -> Iterator[Key]:
    """Yield a heading and keys for each row of a table that stands below a heading such as “NPCs”."""
    for name, cells in table_rows(table) if _PEOPLE.search(heading) else ():
        yield Key("Person", name)
        yield from (
            Key(column, cell) for column, cell in cells.items() if column.lower() in _COLUMNS_OF_A_PERSON
        )
