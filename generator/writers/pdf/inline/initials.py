"""This module gives a paragraph its drop cap."""

import re

from generator.document.properties import Length
from generator.document.style import Style
from generator.writers.pdf.inline.fonts import font_of, runs
from generator.writers.pdf.inline.paragraph import Span

_INITIAL = re.compile(r"[“‘\"'«¿¡]?[^\W\d_][\u0300-\u036f]*")


def with_initial(spans: list[Span], style: Style) -> list[Span]:
    """Return a paragraph's spans with the first letter made into a drop cap.

    The letter stands on the last of `drop_cap` lines, and its top is level with the first line's capitals.
    """
    first = spans[0]
    if style.drop_cap < 2 or not (letter := _INITIAL.match(first.text)):
        return spans
    own, depth = style.inside("initial"), (int(style.drop_cap) - 1) * style.leading
    size = style.size * (depth + font_of(style).cap_height) / font_of(own).cap_height
    own = own.changed(size=Length(size / own.zoom), rise=-depth)
    initial = [
        first._replace(text=text, font=font, style=own, drops=True) for text, font in runs(letter[0], own)
    ]
    rest = first._replace(text=first.text[letter.end() :], term="")
    return [*initial, *([rest] if rest.text else []), *spans[1:]]
