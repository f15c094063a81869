"""The properties that a theme may set, and how each is written."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from generator.text.near_misses import suggest

MM = 72 / 25.4
INCH = 72.0

BORDERS = (
    "none box dashed round under over between bar double-under double-between stepped double-stepped "
    "sunburst diamond torn postmark skyline sunrise airwaves searchlights"
).split()
ORNAMENTS = "none rule rules waves leader".split()


class Length(NamedTuple):
    """Plain points follow the zoom, `em` and `x` the type size. `mm` and `in` never shrink."""

    number: float
    unit: str = ""


Value = str | float | Length | tuple[Length, ...]  # of a property; a flag is a number too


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
    """With a minus sign, the first line hangs out into the padding."""
    number, unit = _length(value.removeprefix("-"))
    return Length(-number if value.startswith("-") else number, unit)


def _lengths(value: str) -> tuple[Length, ...]:
    return tuple(map(_length, value.split()))


def _sides(value: str) -> tuple[Length, ...]:
    """Top, right, bottom and left, shortened as in CSS."""
    sides = _lengths(value)
    if not 1 <= len(sides) <= 4:
        raise ValueError("write one to four lengths: top, right, bottom, left")
    return (*sides, sides[1]) if len(sides) == 3 else (sides * 4)[:4]


def _choice(choices: Mapping[str, Value]) -> Callable[[str], Value]:
    def choose(value: str) -> Value:
        if value.lower() not in choices:
            raise ValueError(suggest(value, choices))
        return choices[value.lower()]

    return choose


def _word(*words: str) -> Callable[[str], Value]:
    return _choice({word: word for word in words})


_flag = _choice({"true": True, "false": False, "yes": True, "no": False})


class Property(NamedTuple):
    read: Callable[[str], Value]
    default: str
    inherited: bool = False


PROPERTIES = {
    "font": Property(str, "text", True),
    "size": Property(_length, "10", True),
    "leading": Property(_positive, "1.3", True),
    "bold": Property(_flag, "no", True),
    "italic": Property(_flag, "no", True),
    "caps": Property(_flag, "no", True),
    "small_caps": Property(_flag, "no", True),
    "old_style": Property(_flag, "no", True),
    "tabular": Property(_flag, "no", True),
    "strike": Property(_flag, "no", True),
    "underline": Property(_flag, "no", True),
    "highlight": Property(str, "none", True),
    "tracking": Property(_number, "0", True),
    "colour": Property(str, "ink", True),
    "align": Property(_word("left", "centre", "right", "justify"), "left", True),
    "hyphenate": Property(_flag, "no", True),
    "grid": Property(_flag, "no", True),
    "zoom": Property(_positive, "1", True),
    "floor": Property(_positive, "6", True),
    "dot": Property(_length, "3.1mm", True),
    "rise": Property(_number, "0"),
    "indent": Property(_indent, "0"),
    "drop_cap": Property(_number, "0"),
    "shrink": Property(_positive, "1"),
    "ornament": Property(_word(*ORNAMENTS), "none"),
    "before": Property(_length, "0"),
    "after": Property(_length, "0"),
    "margin": Property(_sides, "0"),
    "mirror": Property(_flag, "no"),
    "padding": Property(_sides, "0"),
    "background": Property(str, "none"),
    "border": Property(_word(*BORDERS), "none"),
    "line": Property(_length, "0.2mm"),
    "line_colour": Property(str, "ink"),
    "width": Property(_length, "0"),
    "height": Property(_length, "0"),
    "tilt": Property(_number, "0"),
    "valign": Property(_choice({"top": 0.0, "middle": 0.5, "bottom": 1.0}), "top"),
    "grow": Property(_flag, "no"),
    "stretch": Property(_length, "0"),
    "span": Property(_flag, "no"),
    "keep": Property(_word("none", "whole", "next", "float"), "none"),
    "scrap": Property(_length, "0"),
    "widths": Property(_lengths, ""),
    "gap": Property(_length, "0"),
    "columns": Property(_positive, "1"),
    "narrowest": Property(_length, "0"),
}
COLOURS = ("colour", "highlight", "background", "line_colour")
