"""Reading lengths and sizes as people type them, such as `3mm`, `1/8"`, `63 × 88 mm` and `3.5x5in`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.text.names import squeeze
from generator.text.near_misses import did_you_mean, near_miss
from generator.text.numbers import read_number
from generator.text.phrases import quoted
from generator.text.plain import BadValue, plain

MILLIMETRES_IN = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}

_UNITS = {
    "mm": r"mm|millimet(?:re|er)s?",
    "cm": r"cm|centimet(?:re|er)s?",
    "in": r"in|inch(?:es)?|[\"”″]|''",
    "pt": r"pt|points?",
}
_UNIT = re.compile(rf"(?:{'|'.join(f'(?P<{unit}>{spelt})' for unit, spelt in _UNITS.items())})\.?$", re.I)
_FRACTION = re.compile(r"([-−+]?)(?:(\d{1,3}) )?(\d{1,2})/([1-9]\d?)")
_GLYPHS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8"})
_BY = re.compile(r"[x×*]|by", re.IGNORECASE)


class Size(NamedTuple):
    """The size of a page or a card. It stands upright, so `width` is the shorter side."""

    width: float
    height: float
    unit: str

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g}{self.unit}"

    def holds(self, other: "Size") -> bool:
        """Return whether `other` is no wider and no higher than this size, to a tenth of a millimetre."""
        scale, others = MILLIMETRES_IN[self.unit], MILLIMETRES_IN[other.unit]
        return (
            min(self.width * scale - other.width * others, self.height * scale - other.height * others) > -0.1
        )


PAPER_SIZES = {
    "a4": Size(210, 297, "mm"),
    "letter": Size(8.5, 11, "in"),
    "a5": Size(148, 210, "mm"),
    "6x9": Size(6, 9, "in"),
}
CARD_SIZES = {"poker": Size(2.5, 3.5, "in"), "tarot": Size(2.75, 4.75, "in"), "index": Size(3, 5, "in")}
SMALLEST_CARD, LARGEST_CARD = Size(55, 80, "mm"), Size(130, 180, "mm")  # it fits either paper, unfolded too


def millimetres(text: str) -> float:
    """Return a typed length in millimetres. A number with no unit is taken to be in millimetres."""
    return round(length_in("mm", text), 2)


def length_in(wanted: str, text: str) -> float:
    """Return a typed length in the `wanted` unit. A number with no unit is taken to be in that unit."""
    value, unit = _length(text)
    if value is None:
        raise BadValue(f"must be a length, not {quoted(text)}", "write it like 3mm or -0.1in")
    return value * (MILLIMETRES_IN[unit or wanted] / MILLIMETRES_IN[wanted])


def size_name(text: str, names: Iterable[str]) -> str | None:
    """Return which of the named sizes has the measurements in `text`, or None if none has."""
    known, sizes = PAPER_SIZES | CARD_SIZES, _sizes(text)
    named = [(name, known[name]) for name in names if name in known]
    return next((name for name, it in named for size in sizes if size.holds(it) and it.holds(size)), None)


def read_card_size(text: str) -> Size:
    """Return the size of a card that is given by its name or by its measurements.

    The unit may be left out, since only one unit can make a card of any two numbers.
    """
    if name := CARD_SIZES.get(size_name(text, CARD_SIZES) or squeeze(text)):
        return name
    sizes = _sizes(text)
    for size in sizes:
        if size.holds(SMALLEST_CARD) and LARGEST_CARD.holds(size):
            return size
    if sizes:
        hint = f"a card can be from {SMALLEST_CARD} to {LARGEST_CARD}"
    elif meant := near_miss(text, CARD_SIZES):
        hint = did_you_mean(meant)
    else:
        hint = f"use {', '.join(CARD_SIZES)}, or a width and height such as 63x88mm or 3.5x5in"
    raise BadValue(f"cannot be {quoted(text)}", hint)


def _sizes(text: str) -> list[Size]:
    """Return each size that `text` may mean. If it names no unit, there is one for each usual unit."""
    sides = [_length(side) for side in _BY.split(text)]
    values = sorted(value for value, _ in sides if value is not None)
    units = {unit for _, unit in sides if unit}
    if len(sides) != 2 or len(values) != 2 or len(units) > 1:
        return []
    return [Size(values[0], values[1], unit) for unit in units or ("in", "cm", "mm")]


def _length(text: str) -> tuple[float | None, str | None]:
    """Split a typed length into its number and its unit. Either is None if it is missing."""
    text = plain(text.translate(_GLYPHS))
    unit = _UNIT.search(text)
    digits = text[: unit.start()].rstrip() if unit else text
    if fraction := _FRACTION.fullmatch(digits):
        sign, whole, above, below = fraction.groups()
        value: float | None = (int(whole or 0) + int(above) / int(below)) * (1 if sign in "+" else -1)
    else:
        # In a length, 3.125 is no thousand.
        value = read_number(digits + "0" if re.search(r"\.\d{3}$", digits) else digits)
    return value, unit.lastgroup if unit else None
