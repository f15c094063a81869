"""This module draws borders and art-deco ornament. Each has its top left corner at the origin."""

from functools import lru_cache

from generator.document.style import Style
from generator.writers.pdf.draw.headpieces import HEADPIECES
from generator.writers.pdf.draw.paths import arc, inked, polar, polyline, rectangle
from generator.writers.pdf.draw.scenery import SCENERY


@lru_cache(maxsize=2048)
def box_art(style: Style, width: float, height: float) -> str:
    """Return the PDF operators that draw a block's background and border."""
    line, colour, fill = style.line, style.line_colour, style.background
    whole = rectangle(0, -height, width, height)
    step = min(2.5 + line * 3.5, width / 6, height / 6)
    match style.border:
        case "box":
            return inked(whole, line, colour, fill)
        case "dashed":
            return "[3 2] 0 d " + inked(whole, line, colour, fill)
        case "round":
            return inked(arc(width / 2, -height / 2, min(width, height) / 2), line, colour, fill)
        case "stepped":
            return inked(_stepped(width, height, step, 0), line, colour, fill)
        case "double-stepped":
            inner = inked(_stepped(width, height, step, line * 3), line * 0.4, colour)
            return f"{inked(_stepped(width, height, step, 0), line, colour, fill)} {inner}"
        case "sunburst":
            return _sunburst(style, width, height)
        case "diamond":
            return _diamond(style, width, height)
        case border if border in SCENERY:
            return SCENERY[border](style, width, height)
        case border if border in HEADPIECES:
            return HEADPIECES[border](style, width, height)
    art = [inked(whole, fill=fill)] if fill else []
    if style.border == "bar":
        art.append(inked(polyline([(line / 2, 0), (line / 2, -height)]), line, colour))
    if style.border in ("over", "between", "double-between"):
        art.append(_rule(style, 0, width, 0, style.border == "double-between"))
    if style.border in ("under", "between", "double-under", "double-between"):
        double = style.border.startswith("double")
        art.append(_rule(style, 0, width, -height + line * 2.4 if double else -height, double))
    return " ".join(art)


def _rule(style: Style, left: float, right: float, y: float, double: bool = False) -> str:
    art = inked(polyline([(left, y), (right, y)]), style.line, style.line_colour)
    if double:
        below = y - style.line * 2.4
        art += " " + inked(polyline([(left, below), (right, below)]), style.line * 0.45, style.line_colour)
    return art


def _stepped(width: float, height: float, step: float, inset: float) -> str:
    """Return the path of a rectangle with a square step cut out of each corner."""
    left, right, top, bottom = inset, width - inset, -inset, inset - height
    points = []
    for x, y, across, down in (
        (left, top, 1, -1),
        (right, top, -1, -1),
        (right, bottom, -1, 1),
        (left, bottom, 1, 1),
    ):
        corner = [(x, y + down * step), (x + across * step, y + down * step), (x + across * step, y)]
        points += corner if across != down else corner[::-1]
    return polyline(points, close=True)


def _sunburst(style: Style, width: float, height: float) -> str:
    x, y, radius = width / 2, -height / 2, min(width, height) / 2
    art = [inked(arc(x, y, radius * 0.5), style.line * 1.3, style.theme.colours["ink"], style.background)]
    for first, reach, weight in ((0, 1, 1), (7.5, 0.82, 0.45)):
        angles = (first + turn for turn in range(0, 360, 15))
        rays = (polyline([polar(x, y, radius * 0.56, a), polar(x, y, radius * reach, a)]) for a in angles)
        art.append(inked("".join(rays), style.line * weight, style.line_colour))
    return " ".join(art)


def _diamond(style: Style, width: float, height: float) -> str:
    x, y, size = width / 2, -height / 2, style.size * 0.32
    gems = "".join(
        polyline([polar(x + shift * size, y, size * scale, a) for a in range(0, 360, 90)], close=True)
        for shift, scale in ((-2.2, 0.55), (0, 1), (2.2, 0.55))
    )
    wings = (_rule(style, x + side * size * 4, x + side * width / 2, y) for side in (-1, 1))
    return " ".join([inked(gems, fill=style.theme.colours["accent"]), *wings])


def decoration(style: Style, width: float) -> str:
    """Return the operators that highlight, underline and strike some words, from the start of their baseline."""
    size = style.size
    bands = (
        (style.highlight, -0.24, 1.08),
        (style.colour if style.underline else None, -0.16, 0.05),
        (style.colour if style.strike else None, 0.24, 0.055),
    )
    return " ".join(
        inked(rectangle(0, foot * size, width, tall * size), fill=fill) for fill, foot, tall in bands if fill
    )


@lru_cache(maxsize=2048)
def ornament(style: Style, left: float, right: float, width: float) -> str:
    """Return the operators that draw the waves, rules or leader beside words that run from `left` to `right`.

    The origin is level with the middle of the words.
    """
    size = style.size
    if style.ornament == "waves":
        return " ".join(
            inked(arc(x, 0, size * reach, facing - 38, 76), size * weight, style.line_colour)
            for x, facing in ((left, 180), (right, 0))
            for reach, weight in ((0.36, 0.05), (0.58, 0.04), (0.8, 0.028), (1.02, 0.015))
        )
    spans = [(right + size * 0.55, width)]
    if style.ornament == "rules":
        spans.append((0, left - size * 0.55))
    spans = [(start, end) for start, end in spans if end - start > size / 2]
    if style.ornament == "leader":
        dots = (_rule(style, end, start, -size * 0.3) for start, end in spans)
        return f"1 J [0 {size * 0.4:.2f}] 0 d " + " ".join(dots)
    return " ".join(_rule(style, start, end, style.line * 1.1, double=True) for start, end in spans)
