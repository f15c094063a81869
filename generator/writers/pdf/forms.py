"""The two kinds of form field: a dot to click, and words to type over."""

from typing import TYPE_CHECKING, NamedTuple

from generator.writers.pdf.marks import Anchor, Link
from generator.writers.pdf.pen import Op, Rect
from generator.writers.pdf.widgets import form_of, spelt, string

if TYPE_CHECKING:
    from generator.writers.pdf.press import Press

_MULTILINE = 1 << 12  # a field's flag
_QUADDING = {"centre": 1, "right": 2}
_DISC = "/DA (/ZaDb 0 Tf 0 g) /MK <</CA (l)>>"  # for viewers that draw their own tick
_OPAQUE = "/MK <</BG [1]>>"
_SMALLEST = 6.5
_INSET = 2  # viewers keep typing this far from a field's sides


class Tick(NamedTuple):
    name: str
    on: bool
    rect: Rect

    def put(self, press: "Press") -> None:
        form, state = form_of(press), "/Yes" if self.on else "/Off"
        entries = f"/FT /Btn /V {state} /DV {state} /AS {state} /AP <</N {form.ticks}>> {_DISC}"
        form.add(self.name, self.on, self.rect, entries)


class TextField(NamedTuple):
    """One with no height is a fact that the form carries unseen."""

    name: str
    value: str
    rect: Rect
    appearance: list[Op]  # its words as they would be printed, in the page's coordinates
    size: float
    align: str
    multiline: bool

    def put(self, press: "Press") -> None:
        if self.name.endswith("+"):  # the first part holds the whole value, so the rest is only ink
            press.put(self.appearance)
        elif not self.rect.height:
            form_of(press).facts[spelt(self.name)] = self.value
        else:
            value, (size, multiline) = string(self.value), self._typing()
            typing = f"/DA (/Helv {size:.1f} Tf 0 g) /Q {_QUADDING.get(self.align, 0)}"
            entries = f"/FT /Tx /Ff {_MULTILINE * multiline} /V {value} /DV {value} {typing}"
            form_of(press).add(self.name, self.value, self.rect, f"{entries} {self._look(press)}")

    def _look(self, press: "Press") -> str:
        """Firefox lets a player edit the words of the appearance, and not the value.

        Where they differ (Markdown, or a story that runs on), that would lose some. So the words go on the
        page instead, under a field that is clear until a viewer redraws it, and white from then on.
        """
        form, rect = form_of(press), self.rect
        ink = [op for op in self.appearance if not isinstance(op, Anchor | Link)]
        differs = " ".join(op[2] for op in ink if type(op) is tuple).split() != self.value.split()
        if differs or not ink:
            press.put(ink)
            return f"/AP <</N {form.plain(rect.width, rect.height, '/Tx BMC EMC')}>> {_OPAQUE * differs}"
        ops = [f"/Tx BMC q 1 0 0 1 {-rect.left:.2f} {-rect.bottom:.2f} cm", *ink, "Q EMC"]
        return f"/AP <</N {form.appearance(rect.width, rect.height, ops)}>>"

    def _typing(self) -> tuple[float, bool]:
        """The size at which Helvetica fits the value in, and whether it takes several lines to."""
        from reportlab.lib.utils import simpleSplit

        size, width = self.size * 0.95, self.rect.width - 2 * _INSET
        while True:
            lines = len(simpleSplit(self.value, "Helvetica", size, width))
            room = self.multiline * self.rect.height / (size * 1.3)
            if lines <= max(1, room) or size <= _SMALLEST:
                return size, room >= 2 or lines > 1 or "\n" in self.value
            size = max(size * 0.95, _SMALLEST)
