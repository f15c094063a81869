"""What the colours of Word's text mean: words that cannot be seen, and words in red."""

import re
from xml.etree.ElementTree import Element

from generator.importing.archives import attribute
from generator.importing.word.styles import Styles, value

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
_BLACK: Colour = (0, 0, 0)
_HIGHLIGHTS = {
    **{"black": "000000", "white": "FFFFFF", "lightGray": "C0C0C0", "darkGray": "808080"},
    **{"red": "FF0000", "green": "00FF00", "blue": "0000FF"},
    **{"yellow": "FFFF00", "cyan": "00FFFF", "magenta": "FF00FF"},
    **{"darkRed": "800000", "darkGreen": "008000", "darkBlue": "000080"},
    **{"darkYellow": "808000", "darkCyan": "008080", "darkMagenta": "800080"},
}
# Two colours cannot be told apart if their red, green and blue each differ by no more than this, of 255.
_ALIKE = 48


def is_unreadable(styles: Styles, paragraph: Element, run: Element, backdrop: Colour | None) -> bool:
    """Return whether a run has the colour of what is behind it, as black on black or white on white has.

    `backdrop` is the colour behind the paragraph, or None if that is not known.
    """
    ink = colour_of(value(styles.of_run(paragraph, run, "color")))
    highlight = colour_of(_HIGHLIGHTS.get(value(styles.of_run(paragraph, run, "highlight")), ""))
    if marker := highlight or fill_of(styles.of_run(paragraph, run, "shd")):
        return _are_alike(ink or _BLACK, marker)
    # Text with no colour of its own turns white on a dark paragraph or cell, and so can always be read.
    behind = fill_of(styles.of_paragraph(paragraph, "shd")) or backdrop
    return bool(ink and behind and _are_alike(ink, behind))


def is_red(styles: Styles, paragraph: Element, run: Element) -> bool:
    """Return whether a run's letters are a shade of red."""
    red, green, blue = colour_of(value(styles.of_run(paragraph, run, "color"))) or _BLACK
    return red >= 128 and max(green, blue) < 0.4 * red


def fill_of(shading: Element | None) -> Colour | None:
    """Return the colour of a `w:shd` element, or None if it is clear."""
    if value(shading) == "solid":  # its pattern covers the fill
        return colour_of(attribute(shading, "color")) or _BLACK
    return colour_of(attribute(shading, "fill"))


def colour_of(code: str) -> Colour | None:
    """Read a colour such as `FF0000`. Return None for `auto` or anything else."""
    if not re.fullmatch(r"[0-9A-Fa-f]{6}", code):
        return None
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def _are_alike(one: Colour, other: Colour) -> bool:
    return all(abs(a - b) <= _ALIKE for a, b in zip(one, other, strict=True))
