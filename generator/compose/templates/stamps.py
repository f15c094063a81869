"""The short code at the foot of a piece, which tells a stale copy from a fresh one."""

import re
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path
from zlib import crc32

from markupsafe import Markup

from generator.files import is_inside

_STAMP = "<stamp/>"
# A template's output is text, and a stamped part of it need not be whole elements, so no parser can read it.
_PICTURE = re.compile(r"""<img\s[^>]*?src\s*=\s*(["'])(?!(?i:data:))(.*?)\1""")


@dataclass
class Stamper:
    root: Path
    issued: list[str] = field(default_factory=list)  # each code that has been printed
    _sums: dict[str, int] = field(default_factory=dict)

    def stamped(self, markup: str) -> Markup:
        """Fills each <stamp/> with a code that changes whenever the piece's words or pictures do."""
        code = crc32(f"{markup}{''.join(map(str, self.pictures(markup)))}".encode())
        stamp = f"{code >> 16:04x}"
        if _STAMP in markup:
            self.issued.append(stamp)
        return Markup(str(markup).replace(_STAMP, stamp))

    def pictures(self, markup: str) -> list[int]:
        """A checksum of each."""
        return [self._sum(unescape(src)) for _, src in _PICTURE.findall(markup)]

    def _sum(self, src: str) -> int:
        if src not in self._sums:
            path = self.root / src
            self._sums[src] = crc32(path.read_bytes()) if is_inside(self.root, path) and path.is_file() else 0
        return self._sums[src]
