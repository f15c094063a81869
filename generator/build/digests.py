"""This module takes a digest of all that shapes a file, so that a file which is up to date is not made again."""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import generator
from generator.files import is_inside
from generator.program import fingerprint


def digest(data: bytes) -> str:
    """Return a short hexadecimal digest of some bytes."""
    return sha256(data).hexdigest()[:32]


class MadeFrom(NamedTuple):
    """The digest of all that a file was made from, and the paths of the pictures among that."""

    key: str
    pictures: tuple[str, ...]


class Keys:
    """The maker of files' keys during one build. It reads each picture only once."""

    def __init__(self, root: Path) -> None:
        self._root, self._pictures = root, dict[str, str]()

    def of(self, job_digests: Iterable[str], pictures: Iterable[str]) -> MadeFrom:
        """Return the key of a file that this program makes from these jobs and pictures."""
        seen = {src: self._picture(src) for src in pictures}
        parts = generator.__version__, fingerprint(), *job_digests, *seen.values()
        return MadeFrom(digest(repr(parts).encode()), tuple(seen))

    def _picture(self, src: str) -> str:
        """Return the digest of a picture's file, or an empty string if the campaign has no such file."""
        if src not in self._pictures:
            path = self._root / src
            there = os.path.isfile(path) and is_inside(self._root, path)  # noqa: PTH113 - This one never raises.
            self._pictures[src] = digest(path.read_bytes()) if there else ""
        return self._pictures[src]
