"""This module changes colours and line widths into those that a press can print.

All drawing passes through here as operators, so no ornament or figure can miss a shop's limits.
"""

import re
from functools import lru_cache
from math import ceil, copysign, sqrt

from generator.document.press import Press
from generator.document.properties import Colour

_OPERATOR = re.compile(r"(?<!\S)((?:-?[\d.]+(?:e-?\d+)? +)*)(q|Q|cm|w|re|g|G|rg|RG|BT|ET)(?!\S)")
_NEUTRAL = 0.08  # Text whose channels are this close together was meant as black or grey.
_NEAR_BLACK = 0.28  # So was text whose channels are all below this.
_WEAKNESS = 1.15  # Solid ink is paler than a screen's darkest, so a shade needs so much more of it.
_MAGENTA_IN_CYAN = 0.1  # Cyan ink holds this much magenta, which would turn blues purple.
_UNDER_BLACK = (0.6, 0.45, 0.45)  # These inks go under a rich black, as black ink alone is a dark grey.


def darkness(colour: Colour) -> float:
    """Return how dark a colour looks, from 0 for white to 1 for black."""
    red, green, blue = colour
    return 1 - (0.299 * red + 0.587 * green + 0.114 * blue)


def separated(colour: Colour, most_ink: float, rich: bool) -> tuple[float, float, float, float]:
    """Return a colour's cyan, magenta, yellow and black, by a formula that comes near a SWOP press.

    Black takes all the grey, so a neutral colour is in that ink alone, unless the darkest are to be `rich`.
    """
    lightest = max(colour)
    black = min(1, (1 - lightest) * _WEAKNESS)
    # Towards black the hue fades, or a photograph's shadows would turn to blotches of colour.
    cyan, magenta, yellow = (_WEAKNESS * (lightest - channel) / max(lightest, 0.5) for channel in colour)
    magenta = max(0, magenta - cyan * _MAGENTA_IN_CYAN)
    depth = max(0, 1 - lightest / 0.25) if rich else 0
    hues = [
        min(1, hue + depth * under) for hue, under in zip((cyan, magenta, yellow), _UNDER_BLACK, strict=True)
    ]
    share = min(1, (most_ink - 0.02 - black) / (sum(hues) or 1))  # The 0.02 allows for rounding.
    cyan, magenta, yellow = (hue * share for hue in hues)
    return cyan, magenta, yellow, black


@lru_cache(maxsize=4096)
def for_press(code: str, press: Press, scale: float) -> str:
    """Return drawing operators with their colours and line widths changed to suit the press.

    `code` must show no text. `scale` is the scale that is in force where it begins.
    """
    scales, in_text = [scale], False

    def rewritten(match: re.Match[str]) -> str:
        nonlocal in_text
        thinnest = ceil(100 * press.thinnest_line / (scales[-1] or 1) - 1e-6) / 100
        match match[2], [float(number) for number in match[1].split()]:
            case "q", _:
                scales.append(scales[-1])
            case "Q", _ if len(scales) > 1:
                scales.pop()
            case "cm", [a, b, c, d, _, _]:
                scales[-1] *= sqrt(abs(a * d - b * c))
            case "BT" | "ET" as operator, _:
                in_text = operator == "BT"
            case "w", [width] if width < thinnest:
                return f"{thinnest:.2f} w"
            case "re", [x, y, *sides] if (
                0 < min(map(abs, sides)) < thinnest
            ):  # It is a thin bar, such as an underline.
                width, height = (copysign(max(abs(side), thinnest), side) for side in sides)
                return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
            case "g" | "G" | "rg" | "RG" as operator, levels:
                red, green, blue = (levels * 3)[:3]
                fill = _fill((red, green, blue), press, in_text, operator == "rg" and not in_text)
                return fill.upper() if operator.isupper() else fill
        return match[0]

    return _OPERATOR.sub(rewritten, code)


def _fill(colour: Colour, press: Press, is_text: bool, is_panel: bool) -> str:
    """Return the operator that sets a fill colour as the press needs it.

    Only a panel may be rich black, because plates that slip would blur letters and lines.
    """
    red, green, blue = colour
    dark, neutral = darkness(colour), max(colour) - min(colour) < _NEUTRAL
    if is_text and press.black_only and dark > 0.5 and not neutral:
        red = green = blue = 0  # A screen of dots would fray the letters.
    elif press.black_only or (
        is_text and press.cmyk and (max(colour) < _NEAR_BLACK or (neutral and dark > 0.3))
    ):
        red = green = blue = 1 - dark
    if 0.001 < (dark := darkness((red, green, blue))) < press.lightest_tint:
        deeper = (press.lightest_tint + 0.002) / dark
        red, green, blue = (max(0, 1 - (1 - channel) * deeper) for channel in (red, green, blue))
    if press.cmyk:
        rich = is_panel and not press.black_only
        return "{:.3f} {:.3f} {:.3f} {:.3f} k".format(*separated((red, green, blue), press.most_ink, rich))
    return f"{red:.3f} g" if red == green == blue else f"{red:.3f} {green:.3f} {blue:.3f} rg"
