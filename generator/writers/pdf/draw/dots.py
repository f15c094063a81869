"""This module draws dots for the pencil, in fives."""

from functools import lru_cache

from generator.document.style import Style
from generator.form_record import dot_field
from generator.writers.pdf.draw.operations import END_TAG, Checkbox, Tag
from generator.writers.pdf.draw.paths import arc, inked, polar, polyline
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.inline.paragraph import DOT_PITCH, Dots, Span


def draw_dots(pen: Pen, span: Span, dots: Dots, x: float, middle: float) -> None:
    """Draw a group of dots from `x` on, centred on the height `middle`. In a form, each gets a checkbox."""
    size, faces, field, first = dots
    if faces and pen.places and not field:
        filled = len(faces) - faces.count("o")
        pen.ops.append(Tag("Figure", description=f"{filled} of {len(faces)} dots filled"))
        pen.draw(_art(span.style, faces), x, middle)
        pen.ops.append(END_TAG)
    elif faces:
        pen.draw(_art(span.style, faces.replace("*", "o") if field else faces), x, middle)
    if field:
        tickable = [(place, face) for place, face in enumerate(faces) if face != "x"]
        for count, (place, face) in enumerate(tickable, first):
            left = x + place * size * DOT_PITCH
            rect = Rect(left, middle - size / 2, left + size, middle + size / 2)
            pen.ops.append(Checkbox(span.element, dot_field(field, count), face == "*", rect))


@lru_cache(maxsize=1024)
def _art(style: Style, faces: str) -> str:
    size, ink = style.dot, style.colour
    line = size * 0.065
    art = []
    for place, face in enumerate(faces):
        x = size * (place * DOT_PITCH + 0.5)
        art.append(inked(arc(x, 0, (size - line) / 2), line, ink, ink if face == "*" else None))
        if face == "x":
            arms = (polyline([polar(x, 0, size * 0.33, a + turn) for turn in (0, 180)]) for a in (45, 135))
            art.append(inked("".join(arms), line * 1.6, ink))
    return " ".join(art)
