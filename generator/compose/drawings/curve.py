"""The chance of each roll as a skyline of bars, and under it the rolls that succeed with each bonus."""

from collections.abc import Sequence

from markupsafe import Markup

from generator.compose.drawings.canvas import WIDTH, Canvas, width_of
from generator.compose.drawings.outlines import arrowhead, line, polygon, rectangle
from generator.rules.dice import Dice, distribution
from generator.rules.odds import percent

_TOP = 32  # of the tallest bar
_GROUND, _LOW_GROUND = 116, 72
_ROW = 21
_NARROWEST_BAR = 4  # narrower ones merge into one outline


class _Axis:
    """The horizontal scale of the chart, with one bar's width for each possible roll."""

    def __init__(self, dice: Dice, ground: float) -> None:
        self.ground = ground
        self.lowest, self.past = dice.lowest, dice.highest + 1
        self.pitch = (WIDTH - 2) / (self.past - self.lowest)

    def left(self, roll: int) -> float:
        """Return where a roll's bar begins. A roll that the dice cannot make gets the nearest end."""
        return 1 + (min(max(roll, self.lowest), self.past) - self.lowest) * self.pitch

    def middle(self, roll: int) -> float:
        return self.left(roll) + self.pitch / 2


def curve(
    description: str, dice: Dice, target: int, sides: tuple[str, str], spans: Sequence[tuple[int, str, str]]
) -> Markup:
    """Draw a bar chart of the dice's rolls, with the target marked.

    `sides` names the rolls below the target and those that reach it. Each of the `spans` is a bar under the chart,
    given as its lowest roll, its name and its chance. With no spans, the chart is drawn low to suit a crowded page.
    """
    canvas, axis = Canvas(), _Axis(dice, _GROUND if spans else _LOW_GROUND)
    _bars(canvas, axis, dice, target)
    _numbers(canvas, axis, target)
    _target(canvas, axis.left(target), axis.ground, sides)
    for row, (lowest, name, chance) in enumerate(spans):
        _span(canvas, axis.left(lowest), axis.ground + 38 + row * _ROW, name, chance)
    return canvas.svg(description, axis.ground + (22 + len(spans) * _ROW if spans else 14))


def _bars(canvas: Canvas, axis: _Axis, dice: Dice, target: int) -> None:
    """Draw a bar for each roll, with its percentage above it if there is room."""
    shares = distribution(dice)
    tallest = max(shares.values())
    tops = {
        roll: axis.ground - (axis.ground - _TOP) * float(share / tallest) for roll, share in shares.items()
    }
    for look, succeeds in (("pale", False), ("solid", True)):
        bars = [(axis.left(roll), top) for roll, top in tops.items() if (roll >= target) == succeeds]
        if axis.pitch >= _NARROWEST_BAR:
            gap = min(axis.pitch / 9, 2)
            canvas.path(
                look, *(rectangle(x + gap, top, x + axis.pitch - gap, axis.ground) for x, top in bars)
            )
        elif bars:
            roofs = [(x + across, top) for x, top in bars for across in (0, axis.pitch)]
            canvas.path(look, polygon((roofs[0][0], axis.ground), *roofs, (roofs[-1][0], axis.ground)))
    chances = {roll: percent(share) for roll, share in shares.items()}
    if width_of(str(max(chances.values()))) + 1 < axis.pitch:
        for roll, chance in chances.items():
            rare = shares[roll] * 200 < 1
            clear_of_target_line = 1 if roll == target - 1 else 0
            x = axis.middle(roll) - clear_of_target_line
            canvas.text("faint", "<1" if rare else chance, x, tops[roll] - 6)
    canvas.path("heavy", line((0, axis.ground), (WIDTH, axis.ground)))


def _numbers(canvas: Canvas, axis: _Axis, target: int) -> None:
    """Number as many bars as there is room for, counting in steps from the target."""
    room = width_of(str(axis.past - 1))
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200) if n * axis.pitch >= room + (2 if n == 1 else 5))
    for roll in range(axis.lowest, axis.past):
        x = axis.middle(roll)
        if (roll - target) % every == 0 and room / 2 <= x <= WIDTH - room / 2:
            canvas.text("stressed accent" if roll == target else "", roll, x, axis.ground + 8.5)


def _target(canvas: Canvas, x: float, ground: float, sides: tuple[str, str]) -> None:
    """Draw the line at the target, with a name on each side of it, as near as the edges allow."""
    below, above = (width_of(side.upper()) * 1.45 + 12 for side in sides)
    at = min(max(x, below), WIDTH - above)
    canvas.path("heavy", line((at, 0), (at, 16), (x, 16), (x, ground)))
    canvas.path("inked", arrowhead(at - below + 2, 7, -90))
    canvas.path("solid", arrowhead(at + above - 2, 7, 90))
    canvas.text("capitals ending", sides[0], at - 5, 7)
    canvas.text("capitals starting accent", sides[1], at + 5, 7)


def _span(canvas: Canvas, left: float, y: float, name: str, chance: str) -> None:
    """Draw one named bar under the chart, from the lowest roll that succeeds to the right edge."""
    canvas.path("guide", line((0, y), (WIDTH, y)))
    if left < WIDTH - 2:
        canvas.path(
            "solid", rectangle(left, y - 1.3, WIDTH - 1, y + 1.3), rectangle(left, y - 4, left + 1, y + 4)
        )
    canvas.text("starting", name, 0, y - 8.5)
    canvas.text("stressed ending accent", chance, WIDTH, y - 8.5)
