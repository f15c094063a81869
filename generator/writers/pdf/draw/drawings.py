"""Drawing the shapes and lettering of an <svg>."""

from generator.document.drawings import UNITS_PER_EM, Lettering, Shape
from generator.document.properties import Length
from generator.document.style import SMALLEST_TEXT
from generator.writers.pdf.draw.paths import inked
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.text import draw_label
from generator.writers.pdf.inline.fonts import runs
from generator.writers.pdf.layout.blocks import left_share
from generator.writers.pdf.layout.drawings import Drawing

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def draw_drawing(pen: Pen, drawing: Drawing, x: float, top: float, width: float, height: float) -> None:
    """Points are scaled, and not the page, so that lines keep their weight and type its floor."""
    unit = height / drawing.art.height
    x += (width - drawing.art.width * unit) * left_share(drawing.style)
    shrunk = unit * UNITS_PER_EM / drawing.style.size
    for mark in drawing.art.marks:
        if isinstance(mark, Shape):
            pen.draw(_outline(mark, unit), x, top)
        elif mark.text:
            _letter(pen, mark, shrunk, x + mark.x * unit, top - mark.y * unit)


def _outline(shape: Shape, unit: float) -> str:
    words = []
    for verb, numbers in shape.steps:
        words += [f"{value * (-unit if place % 2 else unit):.2f}" for place, value in enumerate(numbers)]
        words.append(_OPERATORS[verb])
    style = shape.style
    return inked(" ".join(words), style.line, style.line_colour, style.background)


def _letter(pen: Pen, lettering: Lettering, shrunk: float, x: float, middle: float) -> None:
    style = lettering.style
    size = round(max(style.size * shrunk, SMALLEST_TEXT), 1)
    style = style.changed(size=Length(size), zoom=1)
    width = sum(font.width(part) for part, font in runs(lettering.text, style))
    draw_label(pen, (lettering.text, style), x + width * (0.5 - left_share(style)), middle)
