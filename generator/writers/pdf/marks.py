"""Things on a page that are more than ink: anchors, links and pictures."""

from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from reportlab.lib.utils import ImageReader

from generator.writers.pdf.pen import Pen, Rect

if TYPE_CHECKING:
    from generator.writers.pdf.press import Press


class Anchor(NamedTuple):
    id: str
    top: float
    title: str = ""  # for a heading's bookmark
    level: int = 0

    def put(self, press: "Press") -> None:
        if not press.bare:
            press.canvas.bookmarkHorizontal(self.id, 0, self.top)
            if self.title:
                press.bookmark(self.title, self.id, self.level)


class Term(NamedTuple):
    """A mention that the index lists."""

    entry: str

    def put(self, press: "Press") -> None:
        pass


class Link(NamedTuple):
    href: str
    rect: Rect

    def put(self, press: "Press") -> None:
        if press.bare:
            return
        if not self.href.startswith("#"):
            press.canvas.linkURL(self.href, self.rect, relative=1)
        elif self.href[1:] in press.folios:
            press.canvas.linkRect("", self.href[1:], self.rect, relative=1, thickness=0)


class Image(NamedTuple):
    src: str
    rect: Rect

    def put(self, press: "Press") -> None:
        if self.src not in press.images:
            press.images[self.src] = ImageReader(BytesIO(press.pictures[self.src].data))
        rect = self.rect
        press.canvas.drawImage(press.images[self.src], *rect[:2], rect.width, rect.height, mask="auto")


class Late(NamedTuple):
    """Drawing that waits until every page has its number."""

    paint: Callable[[Pen, Callable[[str], str]], None]

    def put(self, press: "Press") -> None:
        pen = Pen()
        self.paint(pen, press.folio_of)
        press.put(pen.ops)
