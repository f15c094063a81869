"""What `serve` remembers about each campaign between runs, in files that only their user can read.

A browser keeps unsaved typing under the app's address, so a campaign's address must come back after a restart.
"""

import os
from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from typing import Self

from pydantic import BaseModel, Field, ValidationError

from generator.build.digests import digest


class Bookmark(BaseModel):
    """The address of one campaign in the app, and when it was last opened there."""

    key: str = Field(default_factory=lambda: token_urlsafe(18), pattern=r"^[A-Za-z0-9_-]{24}$")
    port: int = Field(default=0, ge=0, le=65535)
    root: str = ""  # the campaign's folder, as a path's bytes in hexadecimal, since it need not be Unicode
    opened: float = 0  # seconds since 1970

    @property
    def folder(self) -> Path:
        return Path(os.fsdecode(bytes.fromhex(self.root)))

    @classmethod
    def read(cls, bookmarks: Path, root: Path) -> Self:
        """Return the bookmark of the campaign in `root`, or a new one if it has none that can be read."""
        try:
            bookmark = cls.model_validate_json(_path(bookmarks, root).read_bytes())
        except (OSError, ValidationError):
            bookmark = cls()
        bookmark.root = os.fsencode(root).hex()
        return bookmark

    def write(self, bookmarks: Path) -> None:
        """Save the bookmark if that is possible. The app works without it."""
        with suppress(OSError):
            bookmarks.mkdir(0o700, parents=True, exist_ok=True)
            (path := _path(bookmarks, self.folder)).touch(0o600)
            path.write_text(self.model_dump_json(), "utf-8")


def recent(bookmarks: Path) -> list[Bookmark]:
    """Return the bookmarks of the folders that are still there, the last one opened first."""
    found = []
    for path in bookmarks.glob("*.json"):
        with suppress(OSError, ValueError):
            bookmark = Bookmark.model_validate_json(path.read_bytes())
            if bookmark.root and bookmark.folder.is_dir():
                found.append(bookmark)
    return sorted(found, key=lambda bookmark: bookmark.opened, reverse=True)


def _path(bookmarks: Path, root: Path) -> Path:
    return bookmarks / f"{digest(os.fsencode(root))}.json"
