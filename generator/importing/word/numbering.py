"""The numbers, letters and bullets that Word puts before paragraphs. A file holds only the rules for them."""

import re
from collections import defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.importing.archives import attribute
from generator.importing.word.styles import Styles, value
from generator.text.numbers import NUMERALS

TICKED_BOXES = "☑☒✅🗹🗷"
BOXES = f"☐□▢◻❏❐❑❒⬜{TICKED_BOXES}"
_WINGDINGS_BOXES = {**dict.fromkeys("opqr\xa8", "☐"), **dict.fromkeys("x\xfd\xfe", "☒")}
_ROMAN = {1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC", 50: "L", 40: "XL"}
_ROMAN |= {10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
_LARGEST_IN_LETTERS = 3999


class Label(NamedTuple):
    """What Word shows before one paragraph."""

    level: int  # 0 in a list that is inside no other
    text: str  # such as “3.”, “Handout B” or “☐”; empty for a plain bullet


class Numbering:
    """Counts a document's numbered paragraphs, which must be given to `next_label` in order."""

    def __init__(self, numbering: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {attribute(each, "numId"): each for each in numbering.iterfind("{*}num")}
        self._schemes = {
            attribute(each, "abstractNumId"): each for each in numbering.iterfind("{*}abstractNum")
        }
        # Lists that share a scheme share its count at each level, unless one says that it starts again.
        self._counts = defaultdict[Element, dict[int, int]](dict)
        self._begun = set[tuple[Element, int]]()

    def next_label(self, paragraph: Element) -> Label | None:
        """Count this paragraph and return its label, or None if it is in no list."""
        members = self._lists.get(value(self._styles.of_paragraph(paragraph, "numPr/{*}numId")))
        if members is None:
            return None
        scheme = self._scheme_of(members)
        rules = (*scheme.iterfind("{*}lvl"), *members.iterfind("{*}lvlOverride/{*}lvl"))
        levels = {_integer(attribute(rule, "ilvl")): rule for rule in rules}
        level = self._level_of(paragraph, levels)
        if level not in levels:
            return None
        counts = self._counts[scheme]
        self._count(counts, members, level, levels[level])

        def number_at(placeholder: re.Match[str]) -> str:
            outer = int(placeholder[1]) - 1
            rule = levels.get(outer)
            return _written(counts.get(outer, _start(rule)), value(rule, "{*}numFmt"))

        pattern = value(levels[level], "{*}lvlText")
        if value(levels[level], "{*}numFmt") == "bullet" and not re.search(r"%\d|\w{2}", pattern):
            return Label(level, _box_in(pattern, levels[level]))
        return Label(level, re.sub(r"%(\d)", number_at, pattern).strip())

    def _scheme_of(self, members: Element) -> Element:
        """Return the rules for a list's levels, following a link to a list style."""
        scheme = self._schemes.get(value(members, "{*}abstractNumId"), Element(""))
        linked = self._styles.inherited(value(scheme, "{*}numStyleLink"), "{*}pPr/{*}numPr/{*}numId")
        return self._schemes.get(value(self._lists.get(value(linked)), "{*}abstractNumId"), scheme)

    def _level_of(self, paragraph: Element, levels: dict[int, Element]) -> int:
        if stated := value(self._styles.of_paragraph(paragraph, "numPr/{*}ilvl")):
            return _integer(stated)
        style = self._styles.style_of(paragraph)
        return next(
            (level for level, rule in levels.items() if style and value(rule, "{*}pStyle") == style), 0
        )

    def _count(self, counts: dict[int, int], members: Element, level: int, rule: Element) -> None:
        """Add one at this level, and make the deeper levels start again."""
        restarts = {
            _integer(attribute(override, "ilvl")): value(override, "{*}startOverride")
            for override in members.iterfind("{*}lvlOverride")
        }
        start = _integer(restarts[level]) if restarts.get(level) else _start(rule)
        starts_again = restarts.get(level) and (members, level) not in self._begun
        counts[level] = start if starts_again or level not in counts else counts[level] + 1
        self._begun.add((members, level))
        for deeper in [other for other in counts if other > level]:
            del counts[deeper]


def _start(rule: Element | None) -> int:
    return _integer(value(rule, "{*}start") or "1")


def _integer(digits: str) -> int:
    return int(digits[:9]) if digits.isdecimal() else 0


def _box_in(bullet: str, rule: Element) -> str:
    """Return the tick box that a bullet shows, or an empty string for any other bullet."""
    if bullet and attribute(rule.find("{*}rPr/{*}rFonts"), "ascii") == "Wingdings":
        return _WINGDINGS_BOXES.get(chr(ord(bullet[0]) % 256), "")
    return bullet[0] if bullet and bullet[0] in BOXES else ""


def _written(number: int, form: str) -> str:
    """Write a number in one of Word's forms, such as `upperRoman`. An unknown form gives digits."""
    match form if 0 < number <= _LARGEST_IN_LETTERS else "":
        case "none":
            return ""
        case "decimalZero":
            return f"{number:02}"
        case "upperLetter" | "lowerLetter":  # after Z come AA and BB
            rounds, position = divmod(number - 1, 26)
            letters = chr(ord("A") + position) * (rounds + 1)
        case "upperRoman" | "lowerRoman":
            letters = ""
            for worth, numeral in _ROMAN.items():
                times, number = divmod(number, worth)
                letters += numeral * times
        case "cardinalText" if number <= len(NUMERALS):
            return NUMERALS[number - 1].title()
        case "ordinalText" if number <= len(_ORDINALS):
            return _ORDINALS[number - 1].title()
        case "ordinal":
            ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
            return f"{number}{ending}"
        case _:
            return str(number)
    return letters.lower() if form.startswith("lower") else letters
