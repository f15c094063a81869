"""A drawing as inline SVG. It is built afresh from numbers, so nothing that was typed becomes markup."""

from xml.etree.ElementTree import Element, SubElement

from generator.document.drawings import UNITS_PER_EM, Lettering, Shape, read_art
from generator.document.properties import Colour
from generator.document.style import Style
from generator.writers.web.palette import css_colour

_ANCHORS = {"centre": "middle", "right": "end"}
_CAP_MIDDLE = 0.35  # of the type size, above the baseline
_BODY_SIZE = 10  # the points that one em of a page stands for
_INKS = ("ink", "accent", "grey", "rule", "tint", "paper")  # the stylesheet has these, by day and by night


def inline_svg(source: Element, root: Style) -> Element:
    """Make an SVG element of one of the document's drawings.

    The classes of the page around it are left to the stylesheet, so the drawing is styled as if it stood alone.
    """
    style = root.of(source)
    art, unit = read_art(source, style), style.size / UNITS_PER_EM
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "class": f"drawing set-{style.align}"})
    svg.attrib |= {"role": "img", "aria-label": art.description}
    svg.attrib |= {"viewBox": f"0 0 {art.width:g} {art.height:g}"}
    svg.attrib |= {"width": f"{art.width * unit / _BODY_SIZE:.1f}em"}
    for mark in art.marks:
        if isinstance(mark, Shape):
            _path(svg, mark, unit)
        else:
            _text(svg, mark, unit)
    return svg


def _path(svg: Element, shape: Shape, unit: float) -> None:
    style = shape.style
    steps = (verb + " ".join(f"{value:g}" for value in numbers) for verb, numbers in shape.steps)
    path = SubElement(svg, "path", {"d": "".join(steps), "stroke-width": f"{style.line / unit:.2f}"})
    _paint(path, "fill", style.background, style)
    _paint(path, "stroke", style.line_colour, style)


def _text(svg: Element, lettering: Lettering, unit: float) -> None:
    style, size = lettering.style, lettering.style.size / unit
    text = SubElement(svg, "text", x=f"{lettering.x:g}", y=f"{lettering.y + size * _CAP_MIDDLE:.1f}")
    text.text = lettering.text.upper() if style.caps else lettering.text
    text.attrib |= {"class": f"font-{style.font}", "font-size": f"{size:.1f}"}
    text.attrib |= {"text-anchor": _ANCHORS.get(style.align, "start")}
    text.attrib |= {"font-weight": "bold" if style.bold else "normal"}
    text.attrib |= {"font-style": "italic" if style.italic else "normal"}
    text.attrib |= {"letter-spacing": f"{style.tracking * size:.2f}"}
    _paint(text, "fill", style.colour, style)


def _paint(made: Element, part: str, colour: Colour | None, style: Style) -> None:
    """Set an element's fill or stroke, with a class if the colour is one that changes in dark mode."""
    made.set(part, css_colour(colour) if colour else "none")
    if colour and (name := next((ink for ink in _INKS if style.theme.colours[ink] == colour), None)):
        made.set("class", f"{made.get('class', '')} {part}-{name}".strip())
