"""A flow chart of questions, one below another. A yes leads across to an answer, and a no down to the next."""

from collections.abc import Sequence

from markupsafe import Markup

from generator.compose.drawings.canvas import LINE, WIDTH, Canvas, wrapped
from generator.compose.drawings.outlines import arrowhead, line, plaque, polygon

Worded = tuple[str, str]  # a heading, and smaller words under it

_QUESTION, _ANSWER = 122, 148  # where a question ends, and where its answer begins
_POINT, _DROP = 9, 15


def flow_chart(
    description: str, steps: Sequence[tuple[Worded, Worded]], otherwise: Worded, yes: str, no: str
) -> Markup:
    """Draw each step's question beside its answer, and end with the answer `otherwise`.

    `yes` and `no` are the words on the arrows.
    """
    canvas, top, spine = Canvas(), 1.0, _QUESTION / 2
    foot = 0.0  # of the question before
    for (question, detail), answer in steps:
        room = _QUESTION - 2 * _POINT
        asked = wrapped("stressed", question, room) + wrapped("faint", detail, room)
        half = len(asked) * LINE / 2 + 5
        reach = max(half, _half_height(answer))
        y = top + reach
        if foot:
            _down(canvas, no, foot, y - half)
        left = [(1 + _POINT, y + half), (1, y), (1 + _POINT, y - half)]
        canvas.path("pale", polygon(*left, *[(_QUESTION - x, level) for x, level in reversed(left)]))
        canvas.lines(asked, spine, y)
        canvas.path("wave", line((_QUESTION - 1, y), (_ANSWER - 4, y)))
        canvas.path("solid", arrowhead(_ANSWER - 1.5, y, 90))
        canvas.text("stressed accent", yes, (_QUESTION + _ANSWER) / 2 - 3, y - 7)
        _answer(canvas, answer, (_ANSWER + WIDTH - 1) / 2, y)
        top, foot = y + reach + _DROP, y + half
    _down(canvas, no, foot, top)
    _answer(canvas, otherwise, spine, top + _half_height(otherwise))
    return canvas.svg(description, top + 2 * _half_height(otherwise) + 2)


def _down(canvas: Canvas, word: str, start: float, end: float) -> None:
    """Draw a labelled arrow down from one question to the next."""
    spine = _QUESTION / 2
    canvas.path("", line((spine, start), (spine, end - 4)))
    canvas.path("inked", arrowhead(spine, end - 0.5, 180))
    canvas.text("stressed starting", word, spine + 6, (start + end) / 2 - 1)


def _detail(answer: Worded) -> list[tuple[str, str]]:
    """Return the lines of an answer's smaller words."""
    return wrapped("", answer[1], WIDTH - _ANSWER - 7)


def _half_height(answer: Worded) -> float:
    """Return half the height of an answer's box."""
    return (len(_detail(answer)) * LINE + 21) / 2


def _answer(canvas: Canvas, answer: Worded, x: float, y: float) -> None:
    """Draw an answer in a box that is centred on (x, y)."""
    half, across = _half_height(answer), (WIDTH - 1 - _ANSWER) / 2
    canvas.path("", plaque(x - across, y - half, x + across, y + half))
    canvas.text("capitals accent", answer[0], x, y - half + 9.5)
    canvas.lines(_detail(answer), x, y + 6)
