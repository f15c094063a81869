"""This module lists the properties that a theme may set, and reads each one's value."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple

from generator.document.press import Sides
from generator.text.near_misses import suggest

MM = 72 / 25.4
INCH = 72.0

BORDERS = (
    "none box dashed round under over between bar double-under double-between stepped double-stepped "
    "sunburst diamond torn postmark skyline sunrise airwaves searchlights"
).split()
ORNAMENTS = "none rule rules waves leader".split()


class Length(NamedTuple):
    """A length as a theme writes it.

    Plain points follow the zoom, `em` and `x` follow the type size, and `mm` and `in` never shrink.
    """

    number: float
    unit: str = ""


Colour = tuple[float, float, float]
Value = str | float | Length | tuple[Length, ...]  # A property's value. A flag counts as a number.


def _number(value: str) -> float:
    if not re.fullmatch(r"-?\d{1,4}(\.\d+)?|-?\.\d+", value):
        raise ValueError("write a number")
    return float(value)


def _positive(value: str) -> float:
    if (number := _number(value)) <= 0:
        raise ValueError("write a number above 0")
    return number


@lru_cache(1024)
def _length(value: str) -> Length:
    if value == "auto":
        return Length(0, "auto")
    match = re.fullmatch(r"(\d{0,4}\.?\d+) ?(|pt|mm|in|em|x|fr)", value)
    if not match:
        raise ValueError("write points (9), or a length such as 6mm, 0.5in or 1.2em")
    return Length(float(match[1]), match[2].replace("pt", ""))


def _indent(value: str) -> Length:
    """Read the indent of a first line. With a minus sign, the line hangs out into the padding."""
    number, unit = _length(value.removeprefix("-"))
    return Length(-number if value.startswith("-") else number, unit)


def _lengths(value: str) -> tuple[Length, ...]:
    return tuple(map(_length, value.split()))


def _sides(value: str) -> tuple[Length, ...]:
    """Read one to four lengths, shortened as in CSS, and return the top, right, bottom and left."""
    sides = _lengths(value)
    if not 1 <= len(sides) <= 4:
        raise ValueError("write one to four lengths: top, right, bottom, left")
    return (*sides, sides[1]) if len(sides) == 3 else (sides * 4)[:4]


def _choice(choices: Mapping[str, Value]) -> Callable[[str], Value]:
    """Return a reader that accepts one of the keys of `choices`, in any letter case, and gives its value."""

    def choose(value: str) -> Value:
        if value.lower() not in choices:
            raise ValueError(suggest(value, choices))
        return choices[value.lower()]

    return choose


def _word(*words: str) -> Callable[[str], Value]:
    return _choice({word: word for word in words})


_flag = _choice({"true": True, "false": False, "yes": True, "no": False})


class Property(NamedTuple):
    """How a property is read from a theme, its default, and whether inner elements inherit it."""

    read: Callable[[str], Value]
    default: str
    inherited: bool = False


class Properties:
    """Every property, with its type once it is worked out in points, and the way that a theme writes it."""

    font: Annotated[str, Property(str, "text", True)]
    size: Annotated[float, Property(_length, "10", True)]
    leading: Annotated[float, Property(_positive, "1.3", True)]
    bold: Annotated[bool, Property(_flag, "no", True)]
    italic: Annotated[bool, Property(_flag, "no", True)]
    caps: Annotated[bool, Property(_flag, "no", True)]
    small_caps: Annotated[bool, Property(_flag, "no", True)]
    old_style: Annotated[bool, Property(_flag, "no", True)]
    tabular: Annotated[bool, Property(_flag, "no", True)]
    strike: Annotated[bool, Property(_flag, "no", True)]
    underline: Annotated[bool, Property(_flag, "no", True)]
    highlight: Annotated[Colour | None, Property(str, "none", True)]
    tracking: Annotated[float, Property(_number, "0", True)]
    colour: Annotated[Colour | None, Property(str, "ink", True)]
    align: Annotated[str, Property(_word("left", "centre", "right", "justify"), "left", True)]
    hyphenate: Annotated[bool, Property(_flag, "no", True)]
    grid: Annotated[bool, Property(_flag, "no", True)]
    zoom: Annotated[float, Property(_positive, "1", True)]
    floor: Annotated[float, Property(_positive, "6", True)]
    dot: Annotated[float, Property(_length, "3.1mm", True)]
    rise: Annotated[float, Property(_number, "0")]
    indent: Annotated[float, Property(_indent, "0")]
    drop_cap: Annotated[float, Property(_number, "0")]
    shrink: Annotated[float, Property(_positive, "1")]
    ornament: Annotated[str, Property(_word(*ORNAMENTS), "none")]
    before: Annotated[float, Property(_length, "0")]
    after: Annotated[float, Property(_length, "0")]
    margin: Annotated[Sides, Property(_sides, "0")]
    mirror: Annotated[bool, Property(_flag, "no")]
    padding: Annotated[Sides, Property(_sides, "0")]
    background: Annotated[Colour | None, Property(str, "none")]
    border: Annotated[str, Property(_word(*BORDERS), "none")]
    line: Annotated[float, Property(_length, "0.2mm")]
    line_colour: Annotated[Colour | None, Property(str, "ink")]
    width: Annotated[float, Property(_length, "0")]
    height: Annotated[float, Property(_length, "0")]
    tilt: Annotated[float, Property(_number, "0")]
    valign: Annotated[float, Property(_choice({"top": 0.0, "middle": 0.5, "bottom": 1.0}), "top")]
    grow: Annotated[bool, Property(_flag, "no")]
    stretch: Annotated[float, Property(_length, "0")]
    span: Annotated[bool, Property(_flag, "no")]
    keep: Annotated[str, Property(_word("none", "whole", "next", "float", "spread"), "none")]
    scrap: Annotated[float, Property(_length, "0")]
    widths: Annotated[tuple[Length, ...], Property(_lengths, "")]
    gap: Annotated[float, Property(_length, "0")]
    columns: Annotated[float, Property(_positive, "1")]
    narrowest: Annotated[float, Property(_length, "0")]


PROPERTIES: dict[str, Property] = {
    name: hint.__metadata__[0] for name, hint in Properties.__annotations__.items()
}
COLOURS = ("colour", "highlight", "background", "line_colour")
