"""This module draws the scales that check a printer: a ruler, and a target that shows its drift."""

from generator.document.properties import MM
from generator.text.numbers import numeral
from generator.writers.pdf.draw.paths import arc, inked, polyline
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.text import draw_label
from generator.writers.pdf.layout.blocks import left_share
from generator.writers.pdf.layout.figures import Ruler, Target


def draw_ruler(pen: Pen, ruler: Ruler, x: float, top: float, width: float, height: float) -> None:
    style, (unit, parts) = ruler.style, ruler.UNITS[ruler.unit]
    length = ruler.length * unit
    x += (width - length) * left_share(style)
    path = polyline([(0, 0), (length, 0)])
    for step in range(ruler.length * parts + 1):
        depth = ruler.TICK * (1 if step % parts == 0 else 0.7 if 2 * step % parts == 0 else 0.4)
        path += polyline([(step * unit / parts, 0), (step * unit / parts, -depth)])
    pen.draw(inked(path, style.line, style.line_colour), x, top)
    for whole in range(ruler.length + 1):
        text = f"{whole} {ruler.unit}" if whole == ruler.length else str(whole)
        draw_label(pen, (text, style), x + whole * unit, top - ruler.TICK - style.size * 0.6)


def draw_target(pen: Pen, target: Target, x: float, top: float, width: float, height: float) -> None:
    style, radius, (right, down) = target.style, target.radius, target.spot
    with pen.moved(x + width / 2, top - height / 2):
        for step in sorted(range(-target.reach, target.reach + 1), key=lambda step: step % target.STEP == 0):
            at, numbered = step * MM, step % target.STEP == 0
            lines = polyline([(at, -radius), (at, radius)]) + polyline([(-radius, at), (radius, at)])
            colour = style.line_colour if numbered else style.theme.colours["rule"]
            pen.draw(inked(lines, style.line * (1 if numbered else 0.4), colour), 0, 0)
            if numbered and target.reach:
                label = numeral(step), style
                draw_label(pen, label, at, radius + style.size)
                draw_label(pen, label, -radius - 1.5 * style.size, -at)
        ring = inked(arc(0, 0, 0.8 * MM), style.line * 1.5, style.theme.colours["accent"])
        pen.draw(ring, right * MM, -down * MM)
