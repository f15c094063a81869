"""This module defines points and rectangles in a PDF's coordinates, where y runs up the page."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        return Rect(self.left + left, self.bottom + bottom, self.right - right, self.top - top)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom
