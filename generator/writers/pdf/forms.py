"""Form fields."""

from typing import TYPE_CHECKING, NamedTuple

from generator.writers.pdf.pen import Op, Rect

if TYPE_CHECKING:
    from generator.writers.pdf.press import Press


class Tick(NamedTuple):
    name: str
    on: bool
    rect: Rect

    def put(self, press: "Press") -> None:
        raise NotImplementedError


class TextField(NamedTuple):
    name: str
    value: str
    rect: Rect
    appearance: list[Op]  # its words as they would be printed, in the page's coordinates
    size: float
    align: str
    multiline: bool

    def put(self, press: "Press") -> None:
        raise NotImplementedError
