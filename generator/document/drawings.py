"""This module reads an <svg>, which may use only the small part of SVG that every writer can draw.

A drawing's units are tenths of its type size, so that it follows the zoom. `y` runs down from the top.
"""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.style import Style
from generator.document.tree import RenderError, number

UNITS_PER_EM = 10
_NUMBER = r"-?(?:\d{1,5}(?:\.\d+)?|\.\d+)(?![\d.])"
_NUMBERS_AFTER = {"M": 2, "L": 2, "C": 6, "Z": 0}


class Step(NamedTuple):
    """One command of a path, such as a line or a curve, with its coordinates."""

    verb: str
    numbers: tuple[float, ...]


class Shape(NamedTuple):
    style: Style
    steps: list[Step]


class Lettering(NamedTuple):
    """Words in a drawing. The style aligns them on `x`, and `y` is the middle of their capitals."""

    style: Style
    text: str
    x: float
    y: float


class Art(NamedTuple):
    """A whole drawing: its size, its description for screen readers, and its shapes and words."""

    width: float
    height: float
    description: str
    marks: list[Shape | Lettering]


def read_art(svg: Element, style: Style) -> Art:
    """Return the drawing that an <svg> describes. Refuse one that has no size or no description."""
    width, height = number(svg, "width"), number(svg, "height")
    description = " ".join(svg.get("alt", "").split())
    if min(width, height) <= 0 or not description:
        hint = "give it a width and a height above 0, and describe it in alt"
        raise RenderError("this <svg> lacks a size or a description", hint).at(svg)
    return Art(width, height, description, [_mark(child, style.of(child)) for child in svg])


def _mark(element: Element, style: Style) -> Shape | Lettering:
    if element.tag == "path":
        return Shape(style, _steps(element))
    words = " ".join((element.text or "").split())
    return Lettering(style, words, number(element, "x"), number(element, "y"))


def _steps(path: Element) -> list[Step]:
    """Return the commands in a <path>'s `d` attribute. Refuse any that a writer could not draw."""
    written = path.get("d", "").strip()
    parts = re.findall(r"([MLCZ])([^MLCZ]*)", written)
    steps = [Step(verb, tuple(map(float, re.findall(_NUMBER, rest)))) for verb, rest in parts]
    stray = re.sub(rf"[MLCZ\s,]+|{_NUMBER}", "", written)
    if stray or written[:1] != "M" or any(len(numbers) != _NUMBERS_AFTER[verb] for verb, numbers in steps):
        hint = "begin with M x y, and go on with L x y, C and three points, or Z"
        raise RenderError(f"the path “{written[:40]}” cannot be drawn", hint).at(path)
    return steps
