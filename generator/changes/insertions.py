"""What the editor's Add buttons put into an adventure, and the line at which it belongs."""

from itertools import count
from typing import Literal, NamedTuple

from generator.rules.rulebook import Rulebook
from generator.sources.adventure.outline import outline
from generator.sources.adventure.sections import BOLD, Section

NewPart = Literal["scene", "person", "foe", "handout"]

_SCENE = """Scene: {name}

> What you read aloud.

Your notes on what happens here.

- [ ] A clue to find"""
_PERSON = """{name}
Voice: how to play them.
Wants: what they are after.
Knows: what they can tell the heroes."""
_FOE = "{name}\nRating: {rating}\nWounds: 6\nTactics: how they fight."
_FOE_IN_SCENE = "Foe: 3 {name}, {rating}, 4 wounds"
_HANDOUT = """Handout: {name}
Style: letter

> What the players read.

Your notes, which they never see."""


class Insertion(NamedTuple):
    """New text for an adventure, and where it goes."""

    line: int  # it goes at the end of this line or, if this is 0, at the top
    text: str
    name: str  # the words in it that the GM will type over


def insertion(rules: Rulebook, text: str, cursor: int, part: NewPart) -> Insertion:
    """Return a new part for the adventure in `text`, placed to suit the cursor's line, which counts from 1."""
    lines = text.split("\n")
    sections = [each for each in outline(text).sections if each.head and not each.scene]
    line, pattern = _place_for(part, sections, cursor, len(lines))
    while line > 1 and not lines[line - 1].strip():
        line -= 1
    name = "Thugs" if pattern == _FOE_IN_SCENE else _unused_name(part, text)
    new = pattern.format(name=name, rating=next(iter(rules.foe_ratings), "0").lower())
    if not line:
        return Insertion(0, f"{new}\n\n", name)
    has_blank_below = line < len(lines) and not lines[line].strip()
    above, below = "\n\n" if text.strip() else "", "" if has_blank_below else "\n"
    return Insertion(line, above + new + below, name)


def _place_for(part: NewPart, sections: list[Section], cursor: int, last_line: int) -> tuple[int, str]:
    """Return the line after which a new part goes, and the pattern of its text."""
    scenes = [each for each in sections if each.kind == "scene"]
    cast = [each for each in sections if each.kind == "cast"]
    here = next((each for each in reversed(sections) if each.line <= cursor), None)
    level = next((each.level for each in sections if each.kind != "person" and each.level < BOLD), 2)
    heading = "#" * level + " "

    def above(*kinds: str) -> int:
        return next((each.line - 1 for each in sections if each.kind in kinds), last_line)

    if part == "handout":
        return above("after"), heading + _HANDOUT
    if part == "scene" and scenes:
        return (here if here and here in scenes else scenes[-1]).last_line, heading + _SCENE
    if part == "scene":
        return above("handout", "after"), heading + _SCENE
    if part == "foe" and here and here in scenes:
        own_lines = here.lines or here.head  # which leave out any handout or person inside the scene
        return own_lines[-1].number, _FOE_IN_SCENE
    person = _FOE if part == "foe" else _PERSON
    if cast:
        return cast[-1].last_line, "#" * min(cast[-1].level + 1, BOLD - 1) + f" {person}"
    return above("scene", "handout", "after"), f"{heading}Cast\n\n#{heading}{person}"


def _unused_name(part: NewPart, text: str) -> str:
    names = (f"New {part}" if number == 1 else f"New {part} {number}" for number in count(1))
    return next(name for name in names if name not in text)
