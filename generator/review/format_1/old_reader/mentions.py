"""Finding the foes, countdowns and contests that a scene's notes give in passing."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from generator.review.format_1.old_reader.cast_table import tabled_people
from generator.review.format_1.old_reader.lines import TextLine
from generator.sources.adventure.lines import BULLET
from generator.sources.foe_lines import details_in, named_foe
from generator.text.names import find
from generator.text.numbers import NUMERALS

_NUMBERS = re.compile(
    r" \(((?:[^()]|\([^()]*\)){3,120})\)"
    r"|(?:[,:]| [-–—]) (\w+, \d+ wounds?(?: each)?(?:, (?:mob|\d\w* damage|(?:damage|armou?r) \d\w*)){0,3})"
)
_WORD = r"(?!(?:and|or|with|by|in|on|at|to|from|are|is|the|an?) )[^\W\d][\w'’-]*"
_NAME = r"(?:(?:Dr|Mrs?|St|Sgt|Capt)\. )?(?!(?:Then|If|When|Now|Here|And|But) )[^\W\da-z][\w'’-]*"
_WHO = re.compile(
    rf"(?<![\w-])(?:(?P<who>(?:(?:\d+|(?i:{'|'.join(NUMERALS)})) ?[x×]?(?: {_WORD}){{1,3}})|{_NAME}(?: {_NAME}){{0,3}})"
    rf"|(?i:an?|the) (?P<one>{_WORD}(?: {_WORD})?))$"
)
_COUNTDOWN = re.compile(
    rf"(?:{BULLET.pattern})?(countdown|clock|timer) ?: *([1-9]\d?) (?:rounds|turns|boxes|segments|steps|ticks)\b",
    re.I,
)
_CONTEST = re.compile(r"\b(?:contest|difficulty) ?: *([^,.;(]+)(?:[,;(] *([^.;()]+))?", re.IGNORECASE)
_SKILLS = re.compile(r"(?:[A-Z][\w’']*(?:,? or |,? and |, | ?/ ?| |$))+")


def foes_mentioned(
    lines: Sequence[str], ratings: Collection[str], id_of: Callable[[str], str | None]
) -> Iterator[dict[str, str]]:
    """Yield the keys of each foe in words such as “6 drowned sailors (Novice, 4 wounds)”."""
    text = " ".join(f"{line}." if not line or line.startswith("#") else line for line in lines)
    for found in _NUMBERS.finditer(text):
        details = details_in(found[1] or found[2], ratings) or {}
        who = _WHO.search(text[max(0, found.start() - 80) : found.start()])
        if who and ("wounds" in details or find(details.get("rating", ""), ratings)):
            yield named_foe(who["who"] or who["one"], id_of) | details


def foes_tabled(
    lines: list[TextLine], ratings: Collection[str], id_of: Callable[[str], str | None]
) -> Iterator[dict[str, str]]:
    """Yield the keys of each foe in a table that has a column of ratings or wounds."""
    for name, cells in tabled_people(lines):
        details = dict(pair for cell in cells for pair in (details_in(cell.text, ratings) or {}).items())
        if name and details.keys() & {"rating", "wounds"}:
            yield named_foe(name.text, id_of) | details


def countdown_in(line: str) -> dict[str, str] | None:
    """Return the name and the boxes of a line such as “Countdown: 6 rounds”, or None."""
    found = _COUNTDOWN.match(line)
    return {"name": found[1].capitalize(), "boxes": found[2]} if found else None


def contest_in(line: str, challenges: Collection[str]) -> dict[str, str]:
    """Return the challenge and the skills in words such as “Contest: Difficult, Bluff or Intimidate”."""
    found = _CONTEST.search(line)
    if not found or not (challenge := find(found[1], challenges)):
        return {}
    skills = found[2].strip() if found[2] and _SKILLS.fullmatch(found[2].strip()) else ""
    return {"challenge": challenge, "skills": re.sub(r",? (?:or|and) | ?/ ?", ", ", skills)}
