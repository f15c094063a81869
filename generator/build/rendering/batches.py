"""Cutting a long document into small ones while it is still being composed."""

from collections.abc import Callable
from xml.parsers import expat

SHORTEST = 30_000  # bytes; a shorter document is left whole
CARDS = 45  # in a batch
_BYTES = 3000  # parsed at a time; shorter sections go with the next
_CLOSINGS = {"section": b"</document>", "card": b"</deck></document>"}


class Batcher:
    """Cuts the sections that open a document, or else the cards of the deck that opens it."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.part = ""  # the tag of what is being cut: section or card
        self.count = 0  # of those parts
        self._send, self._is_sending = send, False
        self._opened: list[str] = []  # the tags as far as the first part
        self._head = b""  # their markup
        self._kept, self._taken, self._parsed = bytearray(), 0, 0  # the last two count from the very start
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end

    def feed(self, markup: bytes, *, last: bool = False) -> None:
        if not (self._parser.EndElementHandler or self._is_sending):
            return
        self._kept += markup
        length = self._taken + len(self._kept)
        if (
            self._parser.EndElementHandler
            and length >= SHORTEST
            and (last or length - self._parsed >= _BYTES)
        ):
            unparsed, self._parsed = self._kept[self._parsed - self._taken :], length
            try:
                self._parser.Parse(unparsed, last)
            except expat.ExpatError:  # parsing the rest will report it
                self._stop()

    @property
    def rest(self) -> bytes:
        """The document without the parts that were sent."""
        return self._head + self._kept

    def _start(self, tag: str, _: object) -> None:
        """Is called only between the parts, since what they hold is of no interest."""
        if not self.part:
            self._opened.append(tag)
            if self._opened == ["document", "section"] or (tag == "card" and self._opened[1:2] == ["deck"]):
                self.part, self._head = tag, self._take()
                self._parser.StartElementHandler = None
        elif tag == self.part:
            self._parser.StartElementHandler = None
            length = self._parser.CurrentByteIndex - self._taken
            if self.count % CARDS == 0 if tag == "card" else length >= _BYTES:
                self._cut()
        else:
            self._finish()

    def _end(self, tag: str) -> None:
        if tag == self.part:
            self.count += 1
            self._parser.StartElementHandler = self._start
        elif tag in ("deck", "document"):
            self._finish()

    def _finish(self) -> None:
        if self._is_sending:
            self._cut()
        self._stop()

    def _stop(self) -> None:
        self._parser.StartElementHandler = self._parser.EndElementHandler = None

    def _cut(self) -> None:
        self._is_sending = True
        self._send(self._head + self._take() + _CLOSINGS[self.part])

    def _take(self) -> bytes:
        length, self._taken = self._parser.CurrentByteIndex - self._taken, self._parser.CurrentByteIndex
        markup = bytes(self._kept[:length])
        del self._kept[:length]
        return markup
