"""A new scene, person, foe or handout for an adventure, and the line at which it belongs."""

from itertools import count
from typing import Literal, NamedTuple

from generator.model.item import Prose
from generator.problems import Place
from generator.rules.rulebook import Rulebook
from generator.sources.adventure.headed_blocks import BOLD, blocks_in
from generator.sources.adventure.lines import AdventureText
from generator.sources.adventure.sections import Section, demote_false_headings, sections_in

NewPart = Literal["scene", "person", "foe", "handout"]

_SCENE = """Scene: {name}

> What you read aloud.

Your notes on what happens here.

- [ ] A clue to find"""
_PERSON = """{name}
Voice: how to play them.
Wants: what they are after.
Knows: what they can tell the heroes."""
_FOE = "{name}\nRating: {rating}\nWounds: 6"
_FOE_IN_SCENE = "Foe: 3 {name}, {rating}, 4 wounds"
_HANDOUT = "Handout: {name}\nStyle: letter\n\nWhat the players read."


class Insertion(NamedTuple):
    line: int  # it goes at the end of this one
    text: str
    name: str  # the words to type over


def insertion(rules: Rulebook, text: str, cursor: int, part: NewPart) -> Insertion:
    """`cursor` is a line, counted from 1."""
    lines, sections = text.split("\n"), _sections(text)
    starts = [(each.head[0].number, each) for each in sections if each.within and each.within.kind != "scene"]
    scenes, cast = (
        [at for at, each in starts if each.kind in kinds] for kinds in (["scene"], ["cast", "person"])
    )
    here = max((at for at, _ in starts if at <= cursor), default=0)
    level = next((each.level for _, each in starts if each.kind != "person" and each.level < BOLD), 2)
    rating, heading = next(iter(rules.foe_ratings), "0").lower(), "#" * level + " "

    def end_of(start: int) -> int:
        return next((at for at, _ in starts if at > start), len(lines) + 1) - 1

    def above(*kinds: str) -> int:
        return next((at for at, each in starts if each.kind in kinds), len(lines) + 1) - 1

    if part == "handout":
        line, new = len(lines), heading + _HANDOUT
    elif part == "scene":
        line = end_of(here if here in scenes else scenes[-1]) if scenes else above("handout")
        new = heading + _SCENE
    elif part == "foe" and here in scenes:
        line, new = end_of(here), _FOE_IN_SCENE
    else:
        line = end_of(cast[-1]) if cast else above("scene", "handout")
        new = f"{heading}Cast\n\n" * (not cast) + "#" + heading + (_FOE if part == "foe" else _PERSON)
    while line > 1 and not lines[line - 1].strip():
        line -= 1
    names = (f"New {part}{f' {n}' * (n > 1)}" for n in count(1))
    name = "Thugs" if new == _FOE_IN_SCENE else next(name for name in names if name not in text)
    new = new.format(name=name, rating=rating)
    if not line:
        return Insertion(0, f"{new}\n\n", name)
    touching = line < len(lines) and bool(lines[line].strip())
    return Insertion(line, "\n\n" * bool(text.strip()) + new + "\n" * (touching or line == len(lines)), name)


def _sections(text: str) -> list[Section]:
    blocks = list(blocks_in(AdventureText.of(Prose.at(text, Place("", 1))).lines))
    if not demote_false_headings(
        blocks, lists_scenes=False, is_handout=lambda name: False, warn=lambda *_: None
    ):
        return []
    return [each for each in sections_in(blocks, lambda *warning: None) if each.head]
