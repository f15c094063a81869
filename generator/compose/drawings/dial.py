"""The phases of a round as a dial, read clockwise, with a key beside it."""

from collections.abc import Sequence

from markupsafe import Markup

from generator.compose.drawings.canvas import LINE, WIDTH, Canvas, wrapped
from generator.compose.drawings.outlines import arc, circle, plaque, polar, step

_OUTER, _INNER = 58, 29
_X = _OUTER + 5
_KEY = 2 * _X + 9
_LOOKS = (("solid", "reversed"), ("pale", ""), ("heavy", ""))  # of a sector, and of its number
_MOST_LARGE, _MOST_NUMBERED = 10, 24


def dial(description: str, hub: str, kinds: Sequence[tuple[Sequence[int], str, str]]) -> Markup:
    """Draw the phases of a round as a dial with a key.

    Each of the `kinds` is the numbers of some phases, with a heading and further words for the key.
    """
    entries = [
        wrapped("stressed starting", heading, WIDTH - _KEY) + wrapped("starting", words, WIDTH - _KEY)
        for _, heading, words in kinds
    ]
    key = sum(len(entry) * LINE + 21 for entry in entries) - 9
    canvas, middle = Canvas(), max(_X, key / 2 + 1)
    looks = {phase: look for (phases, _, _), look in zip(kinds, _LOOKS, strict=False) for phase in phases}
    _sectors(canvas, middle, sorted(looks.items()))
    canvas.path("", circle(_X, middle, _OUTER + 4), circle(_X, middle, _INNER - 4))
    canvas.lines([("capitals", word) for word in hub.split()], _X, middle)
    top = middle - key / 2
    for entry, (look, _) in zip(entries, _LOOKS, strict=False):
        canvas.path(look, plaque(_KEY + 0.5, top, _KEY + 24, top + 9, 2))
        canvas.lines(entry, _KEY, top + 12 + len(entry) * LINE / 2)
        top += len(entry) * LINE + 21
    return canvas.svg(description, 2 * middle)


def _sectors(canvas: Canvas, y: float, phases: Sequence[tuple[int, tuple[str, str]]]) -> None:
    """Draw each phase as a curved arrow that points into the next."""
    sweep, seat = 360 / max(len(phases), 1), (_OUTER + _INNER) / 2
    gap, point = min(2.2, sweep / 10), min(12, sweep / 5)
    for place, (phase, (look, lettering)) in enumerate(phases):
        start, end = place * sweep + gap - point / 2, (place + 1) * sweep - gap - point / 2
        head = arc(_X, y, _OUTER, start, end) + step("L", polar(_X, y, seat, end + point))
        tail = arc(_X, y, _INNER, end, start, "L") + step("L", polar(_X, y, seat, start + point))
        canvas.path(look, head, tail, "Z")
        if len(phases) <= _MOST_NUMBERED:
            size = "numeral" if len(phases) <= _MOST_LARGE and phase < 100 else "stressed"
            canvas.text(f"{size} {lettering}", phase, *polar(_X, y, seat, (start + end) / 2 + point * 0.8))
