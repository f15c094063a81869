"""This module draws labelled cells for dice: a strip to cross off, and a spinner."""

from functools import lru_cache
from math import cos, pi, tan

from generator.document.properties import MM
from generator.document.style import Style
from generator.writers.pdf.draw.operations import Op
from generator.writers.pdf.draw.paths import arc, inked, polar, polyline, rectangle
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.text import draw_label
from generator.writers.pdf.inline.fonts import font_of
from generator.writers.pdf.layout.figures import Spinner, Strip, StyledLabel

_MOST_UPRIGHT = 40  # With more sides than this, a spinner's labels run along its spokes.


def draw_strip(pen: Pen, strip: Strip, x: float, top: float, width: float, height: float) -> None:
    if strip.cells:
        pitch = width / len(strip.cells)
        pen.draw(_cells(tuple([style for _, style in strip.cells]), pitch, height), x, top)
        pen.ops.append(f"q 1 0 0 1 {x:.2f} {top - height / 2:.2f} cm")
        for place, label in enumerate(strip.cells):
            pen.ops += _label(label, (place + 0.5) * pitch, pen.line_end)
        pen.ops.append("Q")


@lru_cache(maxsize=4096)
def _label(label: StyledLabel, x: float, line_end: str) -> list[Op]:
    pen = Pen(line_end=line_end)
    draw_label(pen, label, x, 0)
    return pen.ops


@lru_cache(maxsize=2048)
def _cells(styles: tuple[Style, ...], pitch: float, height: float) -> str:
    art, plain = [], styles[0]
    for place, style in enumerate(styles):
        if style.background:
            art.append(inked(rectangle(place * pitch, -height, pitch, height), fill=style.background))
        if style.border == "round":
            ring = arc((place + 0.5) * pitch, -height / 2, min(pitch, height) / 2 - 0.5)
            art.append(inked(ring, style.line, style.line_colour))
    boxes = "".join(rectangle(place * pitch, -height, pitch, height) for place in range(len(styles)))
    return " ".join([*art, inked(boxes, plain.line, plain.line_colour)])


def draw_spinner(pen: Pen, spinner: Spinner, x: float, top: float, width: float, height: float) -> None:
    style, radius, sides = spinner.style, width / 2, max(len(spinner.cells), 3)
    crowded = sides > _MOST_UPRIGHT
    seat = radius * cos(pi / sides) * (0.87 if crowded else 0.78)  # From the hub to a label's middle.
    widest = max((font_of(cell).width(text) for text, cell in spinner.cells), default=0)
    needed = style.size * 0.75 if crowded else widest
    scale = min(1, 1.5 * seat * tan(pi / sides) / (needed or 1))
    for place, label in enumerate(spinner.cells):
        with pen.moved(x + radius, top - radius, place * 360 / sides):
            pen.draw(_sector(style, label[1], radius, sides, seat), 0, 0)
            with pen.moved(0, -seat, 90 if crowded else 0, scale):
                draw_label(pen, label, 0, 0)
    pen.draw(_hub(style, radius), x + radius, top - radius)


def _sector(style: Style, cell: Style, radius: float, sides: int, seat: float) -> str:
    left, right = (polar(0, 0, radius, -90 + half * 360 / sides) for half in (-0.5, 0.5))
    art = [
        inked(polyline([(0, 0), left, right], True), style.line / 2, style.line_colour, cell.background),
        inked(polyline([left, right]), style.line * 1.5, style.line_colour),
    ]
    if cell.border == "round":
        art.append(inked(arc(0, -seat, cell.size * 0.62), style.line, style.line_colour))
    return "1 j 1 J " + " ".join(art)


def _hub(style: Style, radius: float) -> str:
    accent, white = style.theme.colours["accent"], (1, 1, 1)
    rings = (inked(arc(0, 0, radius * share), style.line, accent, white) for share in (0.3, 0.26))
    pivot = inked(arc(0, 0, 1.2 * MM), style.line / 2, style.line_colour)
    return " ".join([*rings, pivot, inked(arc(0, 0, 0.6), fill=style.line_colour)])
