"""Reading names with their numbers from one line of text, such as `Bluff: 3, Climb +2; Hide (1)`."""

import re

from generator.text.phrases import quoted
from generator.text.plain import BadValue, plain

_BETWEEN_COMMAS = re.compile(r"(?:\([^()]*\)|“[^“”]*”|\d,(?=\d)|[^,])+")
_AFTER_A_NUMBER = re.compile(
    r"(?:(?<=\d)|(?<=\d\))|(?<=\d dots)|(?<=\d dot))(?: ?[;|] ?|[,.] | (?:/|&|and) )"
)
_NAME_FIRST = re.compile(
    r"(?P<name>.*?[^\s:=(\[])(?:[ :=(\[]{1,4}| [-–—] |(?=\+))(?P<number>(?:\+ ?|[-−–])?\d+(?:[.,]\d+)?)(?: dots?)?[)\]]?\.?"
)
_NUMBER_FIRST = re.compile(r"(?P<number>[-+−–]\d+) (?P<name>\D+)")
_DOTS = re.compile(r"(?<=[\w:)]) ?([●•]+)[○◦]*")
_ANOTHER_NUMBER = re.compile(r"[ :+]\d+ \D")


def between_commas(text: str) -> list[str]:
    """Split a text at its commas, except those inside brackets, quotation marks and numbers."""
    return _BETWEEN_COMMAS.findall(plain(text))


def rated_entry(text: str) -> list[tuple[str, str]]:
    """Return each name in the text with its number as it was typed, or with "" if it has none.

    A comma separates two names only when it follows a number.
    """
    found = []
    for part in _AFTER_A_NUMBER.split(_DOTS.sub(lambda dots: f" {len(dots[1])}", plain(text))):
        part = part.strip().removeprefix("and ")
        match = _NUMBER_FIRST.fullmatch(part) or _NAME_FIRST.fullmatch(part)
        if match and _ANOTHER_NUMBER.search(match["name"]):
            hint = "put a comma after each, or write it as “Name: 2” on a line of its own"
            raise BadValue(f"has more than one number in {quoted(part)}", hint)
        if part:
            found.append((match["name"], match["number"]) if match else (part, ""))
    return found
