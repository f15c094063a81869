"""A theme's colours on a screen, in light and dark mode, and the ornaments that are drawn in them."""

from urllib.parse import quote

from generator.document.properties import Colour
from generator.document.theme import Theme

Palette = dict[str, str]  # each name, with its value in CSS

_WHITE, _BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
_CONTRAST = 5.0  # WCAG asks for 4.5


def light_palette(theme: Theme) -> Palette:
    """Return the colours and ornaments of light mode, which are those of the printed page."""
    ink, accent, grey = (theme.colours[name] or _BLACK for name in ("ink", "accent", "grey"))
    tint = theme.colours["tint"] or _WHITE
    return _palette(_mixed(tint, _WHITE, 0.72), tint, ink, accent, grey) | _jacket(theme)


def dark_palette(theme: Theme) -> Palette:
    """Return the colours and ornaments of dark mode, which are those of the book's jacket."""
    night, cream, gold = _jacket_colours(theme)
    page, tint = _mixed(night, cream, 0.03), _mixed(night, cream, 0.09)
    return _palette(page, tint, _mixed(cream, night, 0.07), gold, _mixed(cream, night, 0.35))


def _jacket_colours(theme: Theme) -> tuple[Colour, Colour, Colour]:
    colours = theme.colours
    return colours["night"] or _BLACK, colours["cream"] or _WHITE, colours["gold"] or _WHITE


def _jacket(theme: Theme) -> Palette:
    night, cream, gold = _jacket_colours(theme)
    return {"night": css_colour(night), "cream": _legible(cream, night), "gold": _legible(gold, night)}


def _palette(page: Colour, tint: Colour, ink: Colour, accent: Colour, grey: Colour) -> Palette:
    words = {"ink": _legible(ink, tint), "accent": _legible(accent, tint), "grey": _legible(grey, tint)}
    grounds = {
        "page": css_colour(page),
        "tint": css_colour(tint),
        "rule": css_colour(_mixed(page, grey, 0.4)),
    }
    return words | grounds | _ornaments(words["accent"], words["grey"])


def _legible(colour: Colour, ground: Colour) -> str:
    """Return the colour that is nearest to this one and can be read on that ground, as CSS."""
    utmost = max(_WHITE, _BLACK, key=lambda end: _contrast(end, ground))
    steps = (_mixed(colour, utmost, step / 20) for step in range(20))
    return css_colour(next((step for step in steps if _contrast(step, ground) >= _CONTRAST), utmost))


def _contrast(one: Colour, other: Colour) -> float:
    """Return the ratio of contrast between two colours, as WCAG defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _mixed(one: Colour, other: Colour, share: float) -> Colour:
    """Mix a share of the other colour into the first."""
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def css_colour(colour: Colour) -> str:
    return "#" + bytes(round(level * 255) for level in colour).hex()


def _ornaments(accent: str, line: str) -> Palette:
    """Draw the book's ornaments in these colours, as CSS pictures by name."""
    waves = "".join(
        f'<path d="M{reach * 0.79:.1f} {-reach * 0.62:.1f}a{reach} {reach} 0 0 1 0 {reach * 1.24:.1f}" stroke-width="{weight}"/>'
        for reach, weight in ((36, 5), (58, 4), (80, 3), (102, 2))
    )
    rays = "".join(
        f'<path d="M0 28V{50 - turn % 2 * 9}" transform="rotate({turn * 10})"/>' for turn in range(36)
    )
    gems = f'<path d="M80 1l5 5-5 5-5-5zM68 3l3 3-3 3-3-3zM92 3l3 3-3 3-3-3z" fill="{accent}" stroke="none"/>'
    return {
        "waves-right": _svg("0 -70 106 140", accent, waves),
        "waves-left": _svg("-106 -70 106 140", accent, f'<g transform="scale(-1 1)">{waves}</g>'),
        "sunburst": _svg("-50 -50 100 100", accent, f'<g stroke-width="1.6"><circle r="24"/>{rays}</g>'),
        "flourish": _svg("0 0 160 12", line, f'<path d="M0 6h59M101 6h59" stroke-width=".8"/>{gems}'),
        "stepped": _svg("0 0 30 30", line, '<path d="M7.5 .5h15v7h7v15h-7v7h-15v-7h-7v-15h7z"/>'),
    }


def _svg(box: str, stroke: str, art: str) -> str:
    width, height = box.split()[2:]
    size = f'viewBox="{box}" width="{width}" height="{height}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} fill="none" stroke="{stroke}">{art}</svg>'
    return f'url("data:image/svg+xml,{quote(svg)}")'
