"""This module records the operations of one page."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.document.properties import Colour
from generator.writers.pdf.draw.operations import Op, Transform
from generator.writers.pdf.draw.paths import fill_colour, polar
from generator.writers.pdf.draw.tags import Places
from generator.writers.pdf.inline.fonts import SizedFont


class Pen:
    """A recorder of drawing operations.

    If it has `places`, what it draws is tagged for screen readers. `line_end` is added to each line, so that
    two lines are not read aloud as one word.
    """

    def __init__(self, folio: str = "", places: Places | None = None, line_end: str = " ") -> None:
        self.ops: list[Op] = []
        self.folio, self.places, self.line_end = folio, places, line_end
        self.paragraph_end = ""

    def draw(self, art: str, x: float, y: float) -> None:
        """Record art at `x` and `y`.

        Art is drawn about its own origin, so that it can be made once and used often.
        """
        self.ops.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {art} Q")

    def write(
        self,
        text: str,
        font: SizedFont,
        colour: Colour | None,
        x: float,
        y: float,
        gap: float = 0,
        spread: float = 0,
    ) -> None:
        """Record text whose baseline starts at `x` and `y`.

        `gap` widens each space, and `spread` every glyph.
        """
        spacing = f"{spread:.4f} Tc {font.gap + gap:.3f} Tw" if gap or spread else font.spacing
        self.ops += f"BT {fill_colour(colour)} {spacing} {x:.2f} {y:.2f} Td", (font, text)

    @contextmanager
    def moved(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        """Move the origin to `x` and `y`, and turn and scale about it, within a `with` block."""
        across, up = (round(value, 6) for value in polar(0, 0, scale, degrees))
        self.ops.append(Transform((across, up, -up, across, x, y)))
        yield
        self.ops.append(Transform())
