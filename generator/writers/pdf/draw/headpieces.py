"""This module draws the pictures at the head of a chapter: a city under three skies, each at any height."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import hypot
from random import Random

from generator.document.style import Style
from generator.writers.pdf.draw.paths import arc, inked, polar, polyline, rectangle
from generator.writers.pdf.draw.scenery import PAPER, airship, mast, tower, windows

Sky = Callable[[Style, float, float], Iterable[str]]  # A sky is drawn from the bottom left corner.

_TALLEST_TOWER = 150


def _headpiece(sky: Sky, style: Style, width: float, height: float) -> str:
    frame = rectangle(0, -height, width, height)
    art = [f"q {frame} W n 1 0 0 1 0 {-height:.2f} cm", *sky(style, width, height)]
    art += _city(style, width, height)
    return " ".join([*art, "Q", inked(frame, style.line * 1.6, style.theme.colours["ink"])])


def _city(style: Style, width: float, height: float) -> Iterator[str]:
    """Yield the drawing of two rows of towers, which rise towards the sides and leave the middle to the sky."""
    chance, ink = Random(round(height)).random, style.theme.colours["ink"]
    tallest = min(height * 0.62, _TALLEST_TOWER)
    solid, lit = (ink, PAPER) if style.background else (PAPER, ink)
    for rise, fill, panes in ((tallest, PAPER, ink), (min(tallest * 0.42, 34), solid, lit)):
        x = -6.0
        while x < width:
            wide = (16 + rise * 0.14) * (0.8 + chance() * 0.6)
            x += wide / 2
            tall = rise * (0.2 + 0.8 * abs(2 * x / width - 1) ** 1.4) * (0.6 + chance() * 0.4) + 3
            yield inked(tower(x, wide, tall), style.line, ink, fill)
            yield windows(x, wide, tall, panes)
            x += wide * (0.45 + chance() * 0.3)


def _beams(style: Style, x: float, far: float, angles: Iterable[float], spread: float) -> str:
    beams = (
        polyline([(x, 0), polar(x, 0, far, at - spread), polar(x, 0, far, at + spread)], True)
        for at in angles
    )
    return inked("".join(beams), style.line * 0.5, style.line_colour, style.background)


def _disc(style: Style, x: float, y: float, radius: float) -> Iterator[str]:
    yield inked(arc(x, y, radius + 4), style.line * 0.7, style.line_colour, PAPER)
    yield inked(arc(x, y, radius), style.line * 3, style.line_colour)


def _sunrise(style: Style, width: float, height: float) -> Iterator[str]:
    yield _beams(style, width / 2, hypot(width, height), range(0, 181, 9), 2.1)
    yield from _disc(style, width / 2, 0, min(height * 0.55, width * 0.24))
    if height > width / 3:
        yield from airship(style, width * 0.24, height * 0.78, width * 0.11)


def _airwaves(style: Style, width: float, height: float) -> Iterator[str]:
    x, top = width / 2, max(height * 0.7, height - 90)
    for ring in range(int(hypot(x, top) ** 0.5 / 1.3) + 1, 2, -1):
        fill = (style.background or PAPER) if ring % 2 else PAPER
        yield inked(arc(x, top, (ring * 1.3) ** 2), style.line * 0.5, style.line_colour, fill)
    yield from mast(style, x, 0, top)


def _searchlights(style: Style, width: float, height: float) -> Iterator[str]:
    for share, angles in ((0.14, (22, 52, 98)), (0.86, (158, 128, 82)), (0.5, (68, 112))):
        yield _beams(style, width * share, hypot(width, height), angles, 4.5)
    reach = min(width * 0.2, height * 0.5)
    yield from airship(style, width / 2, height * 0.64, reach)


HEADPIECES: dict[str, Callable[[Style, float, float], str]] = {
    "sunrise": partial(_headpiece, _sunrise),
    "airwaves": partial(_headpiece, _airwaves),
    "searchlights": partial(_headpiece, _searchlights),
}
