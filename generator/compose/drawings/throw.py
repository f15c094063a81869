"""A roll as a sum in pictures: the dice as they fell, what is added to them, and the total."""

from collections.abc import Sequence
from functools import partial
from math import dist

from markupsafe import Markup

from generator.compose.drawings.canvas import LINE, Canvas, width_of
from generator.compose.drawings.outlines import Point, circle, line, plaque, polygon, regular
from generator.rules.dice import Dice
from generator.text.numbers import numeral

_WIDTH, _ROW = 206, 42  # the width inside an example's box, and the height of one line of dice
_DIE, _SIGN = 32, 13
_RADIUS = 14.5
_CORNERS, _SIDES = ((-1, 1), (1, -1), (-1, -1), (1, 1)), ((-1, 0), (1, 0))
_PIPS = (((0, 0),), _CORNERS[:2], ((0, 0), *_CORNERS[:2]), _CORNERS, ((0, 0), *_CORNERS), _CORNERS + _SIDES)


class _Row:
    """A cursor that moves from left to right, and starts a new line when one is full."""

    def __init__(self) -> None:
        self.x, self.y = 0.0, _RADIUS + 1

    def take(self, width: float) -> Point:
        """Reserve this much width, and return the centre of the reserved place."""
        if self.x and self.x + width > _WIDTH:
            self.x, self.y = 0, self.y + _ROW
        self.x += width
        return self.x - width / 2, self.y


def dice_sum(
    description: str,
    dice: Dice,
    faces: Sequence[int],
    name: str,
    added: Sequence[tuple[int, str]] = (),
    total: tuple[int, str] | None = None,
    won: bool = False,
    mark: tuple[int, str] | None = None,
    meaning: str = "",
) -> Markup:
    """Draw a roll as a sum: the dice, each number that is added, and the total.

    Each number comes with a word to go under it. If `faces` holds only the dice's sum, it is drawn as a plain
    counter. `mark` is the number that the total had to reach, and is shown if the line has room.
    """
    canvas, row = Canvas(), _Row()
    seats = [row.take(_DIE) for _ in faces]
    for face, seat in zip(faces, seats, strict=True):
        _die(canvas, dice.sides if len(faces) == dice.count else 0, face, *seat)
    last = [x for x, y in seats if y == row.y]
    if name:
        canvas.text("faint", name if width_of(name) <= row.x else dice, sum(last) / len(last), row.y + 21)
    for amount, word in added:
        _term(canvas, row, "−" if amount < 0 else "+", abs(amount), word, "")
    if total:
        _term(canvas, row, "=", *total, "solid" if won else "heavy")
    if total and mark and row.x + _SIGN + max(width_of(str(mark[0]), 17), width_of(mark[1])) <= _WIDTH:
        _term(canvas, row, "≥" if won else "<", *mark, "")
    if meaning:
        canvas.text("capitals starting accent", meaning, row.x + 6, row.y)
    room_for_name = LINE + 2 if name else 0
    return canvas.svg(description, row.y + 15 + room_for_name, _WIDTH, "throw")


def _term(canvas: Canvas, row: _Row, sign: str, amount: int, word: str, frame: str) -> None:
    """Draw a sign and a number, with a word under the number. `frame` is the look of a box around it, if any."""
    figures = width_of(numeral(amount), 17) + (12 if frame else 2)
    width = max(figures, width_of(word) - _SIGN + 4, 28 if frame else 0)
    frame_gap = 1 if frame else 0
    x, y = row.take(width + _SIGN + 2 * frame_gap)
    canvas.text("sign", sign, x - width / 2 - frame_gap, y)
    x += _SIGN / 2
    if frame:
        canvas.path(frame, plaque(x - width / 2, y - 12, x + width / 2, y + 12, 3))
    canvas.text("amount reversed" if frame == "solid" else "amount", numeral(amount), x, y)
    canvas.text("faint", word, x, y + 21)


def _die(canvas: Canvas, sides: int, face: int, x: float, y: float) -> None:
    """Draw one die that shows this face, centred on (x, y)."""
    if sides == len(_PIPS):
        canvas.path("die", polygon(*[(x + across, y + down) for across, down in _bevelled(12, 2.5)]))
        canvas.path("solid", *(circle(x + across * 6, y + down * 6, 2.1) for across, down in _PIPS[face - 1]))
        return
    outline, top = _solid(sides)
    outline, top = ([(x + across, y + down) for across, down in points] for points in (outline, top))
    canvas.path("solid" if top else "die", polygon(*outline))
    if top:
        nearest = [min(outline, key=partial(dist, corner)) for corner in top]
        canvas.path("facet", *map(line, top, nearest))
        canvas.path("die", polygon(*top))
        canvas.path("", polygon(*outline))
    canvas.text("face", face, x, y + {4: 3, 8: 1.5, 10: 1.5, 20: 1.5}.get(sides, 0))


def _bevelled(half: float, bevel: float) -> list[Point]:
    """Return the corners of a square whose corners are cut off."""
    side = [(half - bevel, -half), (half, bevel - half), (half, half - bevel), (half - bevel, half)]
    return [*side, *((-x, -y) for x, y in side)]


def _solid(sides: int) -> tuple[list[Point], list[Point]]:
    """Return the corners of a die's outline seen from above, and those of its top face.

    A die of no usual shape is a plain counter, which has no separate top face.
    """
    match sides:
        case 4:
            return regular(0, 3.5, _RADIUS + 2, 3), []
        case 8 | 20:
            return regular(0, 0, _RADIUS, 6), regular(0, 0, _RADIUS, 3)
        case 10:
            outline = [(0, -_RADIUS), (14, -3), (14, 5), (0, _RADIUS), (-14, 5), (-14, -3)]
            return list(outline), [(0, -_RADIUS), (10.2, 5), (0, 10.6), (-10.2, 5)]
        case 12:
            return regular(0, 0, _RADIUS, 10), regular(0, 0, _RADIUS - 4, 5)
    return _bevelled(13, 7), []
