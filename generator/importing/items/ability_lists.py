"""Reading a hero's skills and powers as a player lists them, such as “Bluff ●●, Pistol 2 (ranged, 3 damage)”."""

import re
from collections.abc import Iterator
from typing import get_args

from generator.rules.rulebook import Reach
from generator.text.phrases import quoted
from generator.text.plain import BadValue, plain
from generator.text.rated_names import between_commas, rated_entry

_OTHER_NOTATIONS = [
    (re.compile(r" ?([●•]++)○*+"), lambda dots: f" {len(dots[1])}"),
    (re.compile(r" [x×](\d+)\b"), lambda times: f" {times[1]}"),
]
_DESCRIBED = re.compile(r"([^,;]+?\d\)?(?: dots?)?)(?::| [-–—]) (\D.*)")
_ASIDE = re.compile(r"(.+?) ?\(([^()]*[^\W\d][^()]*)\)(.*)")
_DOTS_FIRST = re.compile(r"(\d{1,2})(?: dots?)?(?: in| of)? (\D+)")
_BURIED_NUMBER = re.compile(r" [-+]?\d+ ")
_DAMAGE = re.compile(r"damage:? (.+)|(.+) damage", re.IGNORECASE)
_DOTS = re.compile(r"(\d+)(?: dots?)?")


def abilities_in(line: str, *, is_move: bool) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the name and the keys of each ability on a line. A move names its master skill in brackets."""
    line = plain(line)
    for notation, figures in _OTHER_NOTATIONS:
        line = notation.sub(figures, line)
    if described := _DESCRIBED.fullmatch(line):
        for name, keys in _entry(described[1], is_move):
            yield name, keys | {"text": described[2]}
        return
    for listed in between_commas(line):
        for part in re.split(r";(?![^()]*\))", listed):
            yield from _entry(part.strip(), is_move)


def _entry(text: str, is_move: bool) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the name and the keys of one entry of a list, or of several that no comma parts."""
    details = dict[str, str]()
    if aside := _ASIDE.fullmatch(text):
        details = _details(aside[2], is_move)
        # In “Language (French) 2”, the brackets are part of the name.
        if details.keys() - {"text"} or aside[1][-1].isdecimal():
            text = aside[1] + aside[3]
        else:
            details = {}
    for name, dots in rated_entry(text):
        if not dots and (turned := _DOTS_FIRST.fullmatch(name)):
            dots, name = turned.groups()
        if not dots and _BURIED_NUMBER.search(name):
            hint = "write it like “Pistol 2 (ranged)”, with a comma before the next"
            raise BadValue(f"has words after the dots in {quoted(name)}", hint)
        yield name, {"dots": dots} | details


def _details(aside: str, is_move: bool) -> dict[str, str]:
    """Read the words in an ability's brackets as keys. Whatever is not recognised becomes its text."""
    keys, rest = {}, []
    for part in map(str.strip, aside.split(",")):
        if part.lower() in get_args(Reach):
            keys["reach"] = part
        elif part.lower() == "sustained":
            keys["sustained"] = "yes"
        elif dots := _DOTS.fullmatch(part):
            keys["dots"] = dots[1]
        elif damage := _DAMAGE.fullmatch(part):
            keys["damage"] = damage[1] or damage[2]
        elif is_move and "skill" not in keys:
            keys["skill"] = part
        else:
            rest.append(part)
    return keys | ({"text": ", ".join(rest)} if rest else {})
