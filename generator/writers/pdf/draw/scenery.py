"""This module draws the borders that are pictures, for handouts and covers.

Each has its top left corner at the origin.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import dist, hypot, sin
from random import Random

from generator.document.properties import Colour
from generator.document.style import Style
from generator.writers.pdf.draw.paths import arc, inked, polar, polyline, rectangle
from generator.writers.pdf.geometry import Point

PAPER = (1.0, 1.0, 1.0)

# The middle, width and height of each tower, as shares of the picture's width.
_FAR = (
    (0.045, 0.09, 0.27), (0.135, 0.1, 0.36), (0.235, 0.085, 0.2), (0.33, 0.09, 0.115),
    (0.67, 0.09, 0.105), (0.76, 0.08, 0.18), (0.955, 0.09, 0.24),
)  # fmt: skip
_NEAR = (
    (0.025, 0.05, 0.06), (0.09, 0.05, 0.11), (0.19, 0.06, 0.06), (0.285, 0.06, 0.045), (0.395, 0.07, 0.035),
    (0.5, 0.08, 0.03), (0.605, 0.07, 0.035), (0.715, 0.06, 0.055), (0.862, 0.115, 0.06), (0.97, 0.06, 0.05),
)  # fmt: skip
_MAST = 8  # The number of the near tower that the mast stands on.


def torn(style: Style, width: float, height: float) -> str:
    """Return the drawing of a piece of paper with torn edges."""
    chance = Random(0).random  # Only this method gives the same numbers in every Python.
    corners = [(0.0, 0.0), (width, 0.0), (width, -height), (0.0, -height), (0.0, 0.0)]
    points, depth = [], 2.5
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = dist((x, y), (to_x, to_y)) or 1
        across, up, gone = (to_x - x) / length, (to_y - y) / length, 5.0
        while gone < length - 5:
            depth = min(6, max(0, depth + (chance() - 0.5) * 3.6))
            points.append((x + across * gone + up * depth, y + up * gone - across * depth))
            gone += 2 + chance() * 6
    return "1 j " + inked(polyline(points or corners, True), style.line, style.line_colour, style.background)


def postmark(style: Style, width: float, height: float) -> str:
    """Return the drawing of a postmark: two rings, with the waves that cancel a stamp to their left."""
    radius = min(width, height) / 2
    x, y = width - radius, -height / 2
    waves = (
        polyline(
            [(step, y + row * radius / 4 + 2 * sin(step / 4)) for step in range(int(x - radius * 1.08) or 1)]
        )
        for row in range(-2, 3)
        if x > radius * 1.2
    )
    fine = inked(arc(x, y, radius * 0.92) + "".join(waves), style.line / 2, style.line_colour)
    return f"{inked(arc(x, y, radius), style.line, style.line_colour)} {fine}"


def skyline(style: Style, width: float, height: float) -> str:
    """Return the drawing of the sun behind a city.

    The sun's disc is left clear for whatever stands in the middle.
    """
    ink = style.theme.colours["ink"]
    solid = ink if style.background else PAPER  # A theme with no tints wants no solids either.
    frame = rectangle(0, -height, width, height)
    art = [f"q {frame} W n", *_sun(style, width, height), f"1 0 0 1 0 {-height:.2f} cm"]
    for towers, fill, panes in ((_FAR, PAPER, ink), (_NEAR, solid, PAPER if style.background else ink)):
        for shares in towers:
            x, wide, tall = (share * width for share in shares)
            art += inked(tower(x, wide, tall), style.line, ink, fill), windows(x, wide, tall, panes)
    x, _, roof = (share * width for share in _NEAR[_MAST])
    art += mast(style, x, roof, height * 0.86 - roof)
    art += airship(style, width * 0.16, height * 0.9, width * 0.11)
    return " ".join([*art, "Q", inked(frame, style.line * 1.6, ink)])


def _sun(style: Style, width: float, height: float) -> Iterator[str]:
    x, y, radius, far = width / 2, -height / 2, min(width * 0.3, height * 0.42), hypot(width, height)
    beams = (
        polyline([(x, y), polar(x, y, far, at - 2), polar(x, y, far, at + 2)], True)
        for at in range(0, 360, 10)
    )
    yield inked("".join(beams), style.line * 0.4, style.line_colour, style.background)
    yield inked(arc(x, y, radius * 1.05), style.line * 0.7, style.line_colour, PAPER)
    yield inked(arc(x, y, radius), style.line * 3.5, style.line_colour)


def tower(x: float, wide: float, tall: float) -> str:
    """Return the outline of a tower around `x`, which steps back twice near the top."""
    step = min(wide * 0.22, tall * 0.14)
    side: list[Point] = [(0.5, 0), (0.5, tall - 2 * step), (0.36, tall - 2 * step), (0.36, tall - step)]
    side += [(0.2, tall - step), (0.2, tall)]
    left = [(x - out * wide, up) for out, up in side]
    return polyline([*left, *((x + out * wide, up) for out, up in reversed(side))], True)


def windows(x: float, wide: float, tall: float, colour: Colour | None) -> str:
    top = tall - 2 * min(wide * 0.22, tall * 0.14) - 4
    shafts = "".join(polyline([(x + at * wide / 6, top), (x + at * wide / 6, 3)]) for at in range(-2, 3))
    return f"q [3.2 3] 0 d {inked(shafts, 1.3, colour)} Q" if top > 3 else ""


def mast(style: Style, x: float, foot: float, tall: float) -> Iterator[str]:
    """Yield the drawing of a radio mast that sends out waves."""
    ink, top = style.theme.colours["ink"], foot + tall
    rises = [1 - (1 - step / 11) ** 1.25 for step in range(12)]
    left, right = (
        [(x + side * tall * 0.05 * (1 - rise) ** 1.5, foot + tall * rise) for rise in rises]
        for side in (-1, 1)
    )
    braces = (polyline([(left, right)[(step + turn) % 2][step] for step in range(12)]) for turn in (0, 1))
    yield "1 j " + inked(polyline([*left, *reversed(right)], True), style.line * 1.4, ink, PAPER)
    yield inked("".join(braces), style.line * 0.7, ink)
    yield inked(arc(x, top, 3), fill=style.line_colour)
    for reach, weight in ((11, 2.6), (19, 2.1), (27, 1.6), (35, 1.1)):
        yield inked(arc(x, top, reach, -40, 80) + arc(x, top, reach, 140, 80), style.line * weight, ink)


def airship(style: Style, x: float, y: float, reach: float) -> Iterator[str]:
    """Yield the drawing of an airship around `x` and `y`. Its nose and its tail are each `reach` away."""

    def shape(points: Iterable[Point], fill: Colour | None) -> str:
        path = polyline([(x + along * reach, y + (up + along * 0.12) * reach) for along, up in points], True)
        return "1 j " + inked(path, style.line, style.theme.colours["ink"], fill)

    fins = [
        (-0.55, 0.15),
        (-0.85, 0.33),
        (-1.02, 0.33),
        (-0.95, 0),
        (-1.02, -0.33),
        (-0.85, -0.33),
        (-0.55, -0.15),
    ]
    yield shape(fins, style.line_colour if style.background else PAPER)
    yield shape([(0, -0.2), (0.08, -0.36), (0.38, -0.36), (0.44, -0.2)], PAPER)
    ring = [polar(0, 0, 1, angle) for angle in range(0, 360, 6)]
    for girth in (0.27, 0.19, 0.07):
        yield shape([(along, up * girth * (1 + along / 5)) for along, up in ring], PAPER)


SCENERY: dict[str, Callable[[Style, float, float], str]] = {
    "torn": torn,
    "postmark": postmark,
    "skyline": skyline,
}
