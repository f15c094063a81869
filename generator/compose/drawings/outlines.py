"""Outlines, as SVG path data. Angles are degrees clockwise from the top."""

from math import ceil, cos, radians, sin, tan

Point = tuple[float, float]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Return the point at this distance and angle from (x, y)."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def step(verb: str, *points: Point) -> str:
    """Return one path command, such as `L`, with its points."""
    return verb + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def line(first: Point, *others: Point) -> str:
    """Return an open line through these points."""
    return step("M", first) + "".join(step("L", point) for point in others)


def polygon(*points: Point) -> str:
    """Return a closed outline through these points."""
    return line(*points) + "Z"


def regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """Return the corners of a regular polygon that is centred on (x, y)."""
    return [polar(x, y, radius, turn + corner * 360 / sides) for corner in range(sides)]


def rectangle(left: float, top: float, right: float, bottom: float) -> str:
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def plaque(left: float, top: float, right: float, bottom: float, notch: float = 3.5) -> str:
    """Return a rectangle with the stepped corners of the character sheet's frame."""
    side = [(0, top + notch), (notch, top + notch), (notch, top)]
    side = [(notch, bottom), (notch, bottom - notch), (0, bottom - notch), *side]
    return polygon(*[(left + x, y) for x, y in side], *[(right - x, y) for x, y in reversed(side)])


def arc(x: float, y: float, radius: float, start: float, end: float, verb: str = "M") -> str:
    """Return part of a circle, from the angle `start` to `end`.

    With the verb `L`, the arc joins the outline before it. With `M`, it starts a new one.
    """
    pieces = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / pieces
    handle = radius * 4 / 3 * tan(radians(sweep) / 4)
    steps = step(verb, polar(x, y, radius, start))
    for begins in (start + piece * sweep for piece in range(pieces)):
        first, last = polar(x, y, radius, begins), polar(x, y, radius, begins + sweep)
        steps += step(
            "C", polar(*first, handle, begins + 90), polar(*last, handle, begins + sweep - 90), last
        )
    return steps


def circle(x: float, y: float, radius: float) -> str:
    return arc(x, y, radius, 0, 360) + "Z"


def arrowhead(x: float, y: float, degrees: float) -> str:
    """Return an arrowhead that has its tip at (x, y) and points in this direction."""
    barbs = ((6, 155), (4.2, 180), (6, 205))
    return polygon((x, y), *(polar(x, y, length, degrees + turn) for length, turn in barbs))
