"""Rings that spread from a hero like radio waves, each with the dots that reach it."""

from collections.abc import Sequence
from math import asin, degrees

from markupsafe import Markup

from generator.compose.drawings.canvas import LINE, WIDTH, Canvas, wrapped
from generator.compose.drawings.outlines import arc, circle, line, polar, polygon, step
from generator.document.dots import GROUP

_MIDDLE = WIDTH / 2
_HERO = 36  # the height of the figure, with room above the hat
_DOT = 6.2  # from one dot to the next


def rings(description: str, reaches: Sequence[tuple[int, str]]) -> Markup:
    """Draw a ring around a hero for each of the `reaches`, from the nearest outwards.

    A reach is a number of dots and the words that say how far those dots reach.
    """
    radii: list[float] = [_HERO]
    labels = []
    for _, words in reaches:
        room = min(radii[-1] + 22, 120) + (10 if len(words) > 20 else 0)
        labels.append(wrapped("stressed", words, room, 9))
        radii.append(radii[-1] + len(labels[-1]) * LINE + 15.5)
    canvas, ground = Canvas(), radii[-1] + 2
    for ring in range(len(reaches), 0, -2):
        hole = _dome(ground, radii[ring - 1], -1) if ring > 1 else ""
        canvas.path("wash", _dome(ground, radii[ring], 1), hole)
    for (dots, _), label, radius in zip(reaches, labels, radii[1:], strict=True):
        canvas.path("wave", arc(_MIDDLE, ground, radius, -_sweep(radius), _sweep(radius)))
        _dots(canvas, dots, ground - radius + 8)
        canvas.lines(label, _MIDDLE, ground - radius + 11.5 + len(label) * LINE / 2)
    if radii[-1] > _MIDDLE:  # walls for the rings to end on
        eaves = polar(_MIDDLE, ground, radii[-1], _sweep(radii[-1]))[1] - 4
        canvas.path("heavy", *(line((x, eaves), (x, ground)) for x in (0.6, WIDTH - 0.6)))
    _hero(canvas, ground)
    canvas.path("heavy", line((0, ground), (WIDTH, ground)))
    canvas.path("", line((0, ground + 2.6), (WIDTH, ground + 2.6)))
    return canvas.svg(description, ground + 4)


def _sweep(radius: float) -> float:
    """Return the angle from the top at which a ring meets the ground or the side of the drawing."""
    return degrees(asin(min(1, (_MIDDLE - 0.6) / radius)))


def _dome(ground: float, radius: float, way: int) -> str:
    """Return the outline of a ring down to the ground. `way` is 1 for clockwise and -1 for anticlockwise."""
    across, sweep = min(radius, _MIDDLE) * way, _sweep(radius) * way
    roof = arc(_MIDDLE, ground, radius, -sweep, sweep, "L")
    return step("M", (_MIDDLE - across, ground)) + roof + step("L", (_MIDDLE + across, ground)) + "Z"


def _dots(canvas: Canvas, count: int, y: float) -> None:
    """Draw a row of dots in fives, as on the sheet. More than ten are drawn as one dot and a number."""
    if count > 2 * GROUP:
        canvas.path("inked", circle(_MIDDLE - 8, y, 2.3))
        canvas.text("starting", f"× {count}", _MIDDLE - 3, y)
        return
    places = [(dot + dot // GROUP / 2) * _DOT for dot in range(count)]
    canvas.path("inked", *(circle(_MIDDLE + x - places[-1] / 2, y, 2.3) for x in places))


def _hero(canvas: Canvas, ground: float) -> None:
    """Draw a figure in a hat and a long coat, standing on the ground."""

    def mirrored(*half: tuple[float, float]) -> str:
        both = [*half, *((-x, y) for x, y in reversed(half))]
        return polygon(*((_MIDDLE + x, ground - y) for x, y in both))

    hat = mirrored((0, 30.2), (2.6, 31), (3.5, 27.8), (7, 27.4), (6.2, 26.5), (0, 26.3))
    face = mirrored((2.8, 25.6), (2.5, 23.6), (0, 21.8))
    coat = mirrored((0, 17), (3.4, 23), (4, 21.6), (7.4, 20.6), (8.4, 15), (4.4, 12), (6.4, 5), (0, 5))
    legs = mirrored((3.6, 4.4), (3, 1.4), (5.4, 0), (1, 0), (0.5, 4.4))
    canvas.path("inked", hat, face, coat, legs)
