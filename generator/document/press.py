"""This module describes the limits of a printing press."""

from typing import NamedTuple

Sides = tuple[float, float, float, float]


class Press(NamedTuple):
    """The limits that a print shop sets. The defaults ask for nothing, as a home printer does.

    Lengths are in points. Tints and amounts of ink are in shares of one solid ink.
    """

    smallest_type: float = 0
    thinnest_line: float = 0
    lightest_tint: float = 0
    margin: float = 0
    gutter: float = 0
    black_only: bool = False
    cmyk: bool = False
    most_ink: float = 4
    most_ppi: int = 0  # The finest resolution that a picture may have, or 0 for no limit.
    opaque: bool = False

    def margins(self, wanted: Sides) -> Sides:
        """Return the top, outer, bottom and inner margins, widened to the least that the press allows.

        A wider gutter is taken out of the outer margin first, so that lines break in the same places.
        """
        top, outer, bottom, inner = wanted
        outer -= max(0, self.gutter - inner)
        return (
            max(top, self.margin),
            max(outer, self.margin),
            max(bottom, self.margin),
            max(inner, self.gutter),
        )


HOME = Press()
