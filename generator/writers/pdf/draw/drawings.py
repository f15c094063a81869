"""This module draws the shapes and lettering of an <svg>."""

from generator.document.drawings import Shape
from generator.writers.pdf.draw.paths import inked
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.text import draw_label
from generator.writers.pdf.layout.blocks import left_share
from generator.writers.pdf.layout.drawings import Drawing

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def draw_drawing(pen: Pen, drawing: Drawing, x: float, top: float, width: float, height: float) -> None:
    """Draw an <svg> at the given height.

    Its points are scaled, and not the page, so that lines keep their weight and type stays legible.
    """
    unit = height / drawing.art.height
    x += (width - drawing.art.width * unit) * left_share(drawing.style)
    for mark in drawing.art.marks:
        if isinstance(mark, Shape):
            pen.draw(_outline(mark, unit), x, top)
        elif mark.text:
            style, across = drawing.label(mark, unit)
            centre = x + mark.x * unit + across * (0.5 - left_share(style))
            draw_label(pen, (mark.text, style), centre, top - mark.y * unit)


def _outline(shape: Shape, unit: float) -> str:
    words = []
    for verb, numbers in shape.steps:
        words += [f"{value * (-unit if place % 2 else unit):.2f}" for place, value in enumerate(numbers)]
        words.append(_OPERATORS[verb])
    style = shape.style
    return inked(" ".join(words), style.line, style.line_colour, style.background)
