"""What `serve` keeps between runs, in a file that only its user can read.

A browser keeps unsaved typing under a page's address, so the address must come back after a restart.
"""

import os
from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from typing import Self

from pydantic import BaseModel, Field, ValidationError

from generator.build.digests import digest


class Bookmark(BaseModel):
    key: str = Field(default_factory=lambda: token_urlsafe(18), pattern=r"^[A-Za-z0-9_-]{24}$")
    port: int = Field(default=0, ge=0, le=65535)
    choices: dict[str, str | None] = {}

    @classmethod
    def read(cls, folder: Path, root: Path) -> Self:
        try:
            return cls.model_validate_json(_path(folder, root).read_bytes())
        except (OSError, ValidationError):
            return cls()

    def write(self, folder: Path, root: Path) -> None:
        with suppress(OSError):  # the page works without it
            folder.mkdir(0o700, parents=True, exist_ok=True)
            (path := _path(folder, root)).touch(0o600)
            path.write_text(self.model_dump_json(), "utf-8")


def _path(folder: Path, root: Path) -> Path:
    return folder / f"{digest(os.fsencode(root))}.json"
