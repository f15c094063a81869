"""Collects the paths and lettering of an <svg>. The theme's figures.yaml styles their classes."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from markupsafe import Markup, escape

WIDTH = 224  # a diagram of this width fills one column of the guide
LINE = 10.5  # from one line of lettering to the next
_TYPE_SIZE = 8.5


class Canvas:
    """A drawing in the making. Each `look` is one or more of the theme's classes."""

    def __init__(self) -> None:
        self._marks: list[str] = []

    def path(self, look: str, *outlines: str) -> None:
        """Add one shape, made of these outlines."""
        if steps := "".join(outlines):
            self._marks.append(f'<path class="{escape(look)}" d="{steps}"/>')

    def text(self, look: str, words: object, x: float, y: float) -> None:
        """Add one line of words, aligned on `x`, with the middle of its capitals at `y`."""
        self._marks.append(f'<text class="{escape(look)}" x="{x:.1f}" y="{y:.1f}">{escape(words)}</text>')

    def lines(self, lines: Sequence[tuple[str, str]], x: float, middle: float) -> None:
        """Add several lines of words, centred vertically on `middle`. Each line is a look and its words."""
        for place, (look, words) in enumerate(lines):
            self.text(look, words, x, middle + (place - (len(lines) - 1) / 2) * LINE)

    def svg(self, description: str, height: float, width: float = WIDTH, look: str = "") -> Markup:
        """Return the finished <svg>, with `description` as its alternative text."""
        size = f'width="{width:.0f}" height="{height:.0f}"'
        alt = escape(" ".join(_plain(description).split()))
        return Markup(f'<svg class="{look}" {size} alt="{alt}">{"".join(self._marks)}</svg>')


def _plain(words: str) -> str:
    """Return the words as plain text, undoing the escaping of any that came from a macro."""
    return words.unescape() if isinstance(words, Markup) else words


def width_of(words: str, size: float = _TYPE_SIZE) -> float:
    """Estimate the width of these words.

    The estimate is generous, since a browser may set them in another font.
    """
    return size * sum(map(_ems, words))


def _ems(letter: str) -> float:
    """Estimate the width of one letter, as a share of the type size."""
    if letter in "MWmw%@—" or east_asian_width(letter) in "WF":
        return 0.8 if letter.isascii() else 1.1
    if letter in " \u00a0.,:;’'fijlrtI":
        return 0.28
    return 0.6 if letter.isupper() else 0.52


def wrapped(look: str, words: str, width: float, size: float = _TYPE_SIZE) -> list[tuple[str, str]]:
    """Break words into lines no wider than `width`, in the form that `Canvas.lines` takes.

    A word that is longer than a line is broken.
    """
    lines: list[str] = []
    for word in filter(None, _plain(words).replace("\n", " ").split(" ")):
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if width_of(lines[-1] + letter, size) > width:
                lines.append("")
            lines[-1] += letter
    return [(look, line) for line in lines]
