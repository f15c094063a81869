"""This module cuts a long document into small ones while it is still being composed."""

from collections.abc import Callable
from xml.parsers import expat

SHORTEST = 30_000  # A document of fewer bytes is left whole.
CARDS = 45  # So many cards make a batch.
_BYTES = 3000  # So many bytes are parsed at a time. A shorter section goes with the next.
_CLOSINGS = {"section": b"</document>", "card": b"</deck></document>"}


class Batcher:
    """A cutter of the sections that open a document, or else of the cards of the deck that opens it.

    It passes each batch to `send` as a whole document.
    """

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.part = ""  # The tag of what is being cut, which is section or card.
        self.count = 0  # How many of those parts have ended.
        self._send, self._is_sending = send, False
        self._opened: list[str] = []  # The tags as far as the first part.
        self._head = b""  # The markup before the first part.
        self._kept = bytearray()  # The markup that has not been sent.
        self._taken = self._parsed = 0  # These count bytes from the start of the document.
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end

    def feed(self, markup: bytes, *, last: bool = False) -> None:
        """Take the next piece of the document's markup, and send any batch that it completes."""
        if not (self._parser.EndElementHandler or self._is_sending):
            return
        self._kept += markup
        length = self._taken + len(self._kept)
        has_enough = length >= SHORTEST and (last or length - self._parsed >= _BYTES)
        if self._parser.EndElementHandler and has_enough:
            unparsed, self._parsed = self._kept[self._parsed - self._taken :], length
            try:
                self._parser.Parse(unparsed, last)
            except expat.ExpatError:  # Parsing the rest will report the mistake.
                self._stop()

    @property
    def rest(self) -> bytes:
        """The markup of the document without the parts that were sent."""
        return self._head + self._kept

    def _start(self, tag: str, _: object) -> None:
        """Handle a start tag between two parts. Inside a part the handler is turned off, to save time."""
        if not self.part:
            self._opened.append(tag)
            if self._opened == ["document", "section"] or (tag == "card" and self._opened[1:2] == ["deck"]):
                self.part, self._head = tag, self._take()
                self._parser.StartElementHandler = None
        elif tag == self.part:
            self._parser.StartElementHandler = None
            length = self._parser.CurrentByteIndex - self._taken
            is_full = self.count % CARDS == 0 if tag == "card" else length >= _BYTES
            if is_full:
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
        """Remove the markup as far as the parser has read from what is kept, and return it."""
        length, self._taken = self._parser.CurrentByteIndex - self._taken, self._parser.CurrentByteIndex
        markup = bytes(self._kept[:length])
        del self._kept[:length]
        return markup
