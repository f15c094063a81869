"""This module makes the short code at the foot of a piece, which tells a stale copy from a fresh one."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat
from zlib import crc32

from markupsafe import Markup

from generator.files import is_inside
from generator.pictures import is_embedded

_STAMP = "<stamp/>"
_OPENING = b"<piece>"


@dataclass
class Stamper:
    """The maker of stamps for one campaign. It reads each picture only once."""

    root: Path
    issued: list[str] = field(default_factory=list)  # Each code that has been printed.
    _sums: dict[str, int] = field(default_factory=dict)

    def stamped(self, markup: str) -> Markup:
        """Return the markup with each <stamp/> replaced by a code that changes when its words or pictures do."""
        code = crc32(f"{markup}{''.join(map(str, self.pictures(markup)))}".encode())
        stamp = f"{code >> 16:04x}"
        if _STAMP in markup:
            self.issued.append(stamp)
        return Markup(str(markup).replace(_STAMP, stamp))

    def pictures(self, markup: str) -> list[int]:
        """Return a checksum of each picture file that the markup shows."""
        return [self._sum(src) for src in _picture_sources(markup) if not is_embedded(src)]

    def _sum(self, src: str) -> int:
        if src not in self._sums:
            path = self.root / src
            self._sums[src] = crc32(path.read_bytes()) if is_inside(self.root, path) and path.is_file() else 0
        return self._sums[src]


def _picture_sources(markup: str) -> list[str]:
    """Return the `src` of each <img> in some markup.

    A stamped part of a template need not be whole elements. It may close one that it did not open, so the
    parser starts again after anything that it cannot read.
    """
    sources: list[str] = []

    def note(tag: str, attributes: dict[str, str]) -> None:
        if tag == "img":
            sources.append(attributes.get("src", ""))

    unread = markup.encode() if "<img" in markup else b""  # Most pieces have no picture, and need no parsing.
    while unread:
        parser = expat.ParserCreate()
        parser.StartElementHandler = note
        try:
            parser.Parse(_OPENING + unread)
            break
        except expat.ExpatError:
            unread = (_OPENING + unread)[max(parser.ErrorByteIndex, len(_OPENING)) + 1 :]
    return sources
