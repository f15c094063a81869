"""Foes, countdowns and contests that a scene's notes give in passing. What is not plain is left as prose."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from generator.sources.adventure.lines import BULLET
from generator.sources.foe_lines import details_in, named_foe
from generator.text.names import find
from generator.text.numbers import NUMERALS

_BRACKETS = re.compile(r" \(((?:[^()]|\([^()]*\)){3,120})\)")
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
    """As in “6 drowned sailors (Novice, 4 wounds)”."""
    text = " ".join(line + "." * bool(not line or line.startswith("#")) for line in lines)
    for brackets in _BRACKETS.finditer(text):
        details = details_in(brackets[1], ratings) or {}
        who = _WHO.search(text[max(0, brackets.start() - 80) : brackets.start()])
        if who and ("wounds" in details or find(details.get("rating", ""), ratings)):
            yield named_foe(who["who"] or who["one"], id_of) | details


def countdown_in(line: str) -> dict[str, str] | None:
    found = _COUNTDOWN.match(line)
    return {"name": found[1].capitalize(), "boxes": found[2]} if found else None


def contest_in(line: str, challenges: Collection[str]) -> dict[str, str]:
    """As in “Contest: Difficult, Bluff or Intimidate.”"""
    found = _CONTEST.search(line)
    if not found or not (challenge := find(found[1], challenges)):
        return {}
    skills = found[2].strip() if found[2] and _SKILLS.fullmatch(found[2].strip()) else ""
    return {"challenge": challenge, "skills": re.sub(r",? (?:or|and) | ?/ ?", ", ", skills)}
