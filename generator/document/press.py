"""What a printing press can hold. Lengths are in points, and tints and ink in shares of one solid ink."""

from typing import NamedTuple

Sides = tuple[float, float, float, float]


class Press(NamedTuple):
    """The defaults ask for nothing, as a home printer does."""

    smallest_type: float = 0
    thinnest_line: float = 0
    lightest_tint: float = 0
    margin: float = 0
    gutter: float = 0
    black_only: bool = False
    cmyk: bool = False
    most_ink: float = 4
    most_ppi: int = 0  # 0 for any
    opaque: bool = False

    def margins(self, wanted: Sides) -> Sides:
        """Top, outer, bottom and inner. A wider gutter comes out of the outer margin first, so lines break alike."""
        top, outer, bottom, inner = wanted
        outer -= max(0, self.gutter - inner)
        return (
            max(top, self.margin),
            max(outer, self.margin),
            max(bottom, self.margin),
            max(inner, self.gutter),
        )


HOME = Press()
