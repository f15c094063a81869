"""The clue map: a box for each scene, in running order, and an arrow for each clue that leads to another."""

from collections.abc import Sequence
from math import atan2, ceil, degrees, dist, sqrt

from markupsafe import Markup

from generator.compose.drawings.canvas import Canvas, width_of, wrapped
from generator.compose.drawings.outlines import Point, arrowhead, circle, line, plaque, step
from generator.compose.drawings.routing import Link, Routing

Scene = tuple[str, str]  # its number and its title

_TYPE_SIZE, _LINE, _PADDING = 8.5, 9.8, 5.0
_USUAL_COLUMN, _NARROWEST_COLUMN = 130, 78
_MOST_LINES = 3
_CORNER = 4.5


def clue_map(description: str, scenes: Sequence[Scene], links: Sequence[Link], width: float) -> Markup:
    """Draw the scenes and the links between them, `width` points wide.

    A link is a pair of places in `scenes`, counted from 0. A scene that no link reaches is drawn with a
    faint outline, unless it is the first.
    """
    routing = Routing(len(scenes), _columns(len(scenes), width), links, width)
    titles = [_title_lines(scene, routing.box_width - 2 * _PADDING) for scene in scenes]
    heights = [0.0] * (routing.cells[-1].row + 1)
    for cell, lines in zip(routing.cells, titles, strict=True):
        heights[cell.row] = max(heights[cell.row], max(len(lines), 2) * _LINE + 1.5 * _PADDING)
    tops, height, routes = routing.place_rows(heights)

    canvas, reached = Canvas(), {0, *(target for _, target in links)}
    for place, (cell, (number, _), lines) in enumerate(zip(routing.cells, scenes, titles, strict=True)):
        left, top = routing.lefts[cell.column], tops[cell.row]
        outline = plaque(left, top, left + routing.box_width, top + heights[cell.row], notch=2.5)
        canvas.path("pale" if place in reached else "guide", outline)
        _label(canvas, number, lines, left + _PADDING, top + heights[cell.row] / 2)
    for route in routes:
        _arrow(canvas, route)
    return canvas.svg(description, ceil(height), width, "clue-map")


def _columns(count: int, width: float) -> int:
    """Choose how many scenes stand in a row. More scenes get narrower boxes, so the map keeps to a page."""
    wanted = max(round(width / _USUAL_COLUMN), ceil(sqrt(0.8 * count)))
    return max(1, min(count, wanted, int(width // _NARROWEST_COLUMN)))


def _indent(number: str) -> float:
    """Return the room that a scene's number takes before its title."""
    return width_of(number, _TYPE_SIZE) + 4 if number else 0


def _title_lines(scene: Scene, width: float) -> list[str]:
    """Break a title into lines, the first of which leaves room for the number. A long title is cut short."""
    number, title = scene
    lines = [words for _, words in wrapped("", f"{number} {title}", width, _TYPE_SIZE * 0.93)] or [""]
    lines[0] = lines[0].removeprefix(number).lstrip()
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [lines[_MOST_LINES - 1].rstrip(",;:") + "…"]
    return lines


def _label(canvas: Canvas, number: str, lines: Sequence[str], left: float, middle: float) -> None:
    """Write a scene's number and title, centred vertically on `middle`."""
    first = middle - (len(lines) - 1) * _LINE / 2
    canvas.text("starting stressed accent", number, left, first)
    canvas.text("starting", lines[0], left + _indent(number), first)
    for place, words in enumerate(lines[1:], 1):
        canvas.text("starting", words, left, first + place * _LINE)


def _arrow(canvas: Canvas, route: Sequence[Point]) -> None:
    """Draw an arrow with a dot at its tail. Its corners are round, which tells a turn from a crossing."""
    before_tip, tip = route[-2:]
    shaft = line(route[0])
    for before, corner, after in zip(route, route[1:], route[2:], strict=False):
        radius = min(_CORNER, dist(before, corner) / 2, dist(corner, after) / 2)
        shaft += step("L", _towards(corner, before, radius))
        shaft += step("C", corner, corner, _towards(corner, after, radius))
    canvas.path("clue-arrow", shaft + step("L", _towards(tip, before_tip, 3.5)))
    heading = degrees(atan2(tip[0] - before_tip[0], before_tip[1] - tip[1]))
    canvas.path("solid", circle(*route[0], 1.7), arrowhead(*tip, heading))


def _towards(start: Point, end: Point, distance: float) -> Point:
    """Return the point that lies `distance` from `start`, on the way to `end`."""
    share = distance / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
