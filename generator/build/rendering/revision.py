"""This module finds when a campaign was last revised.

An e-book must give that date, and the clock would make every build differ.
"""

import os
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path

_NEVER = datetime(2000, 1, 1, tzinfo=UTC).timestamp()


def last_revised(root: Path, pictures: Iterable[str]) -> datetime:
    """Return the newest date among the campaign's content, its templates and these pictures."""
    own_pictures = (root / src for src in pictures if not Path(src).is_absolute())
    paths = [*_walk(root / "content"), *_walk(root / "templates"), *own_pictures]
    return datetime.fromtimestamp(int(max([_NEVER, *(path.lstat().st_mtime for path in paths)])), UTC)


def _walk(top: Path) -> Iterator[Path]:
    """Yield every file and folder within `top`.

    Only a folder's date shows that a chapter was deleted or renamed.
    """
    for folder, folders, files in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in [*folders, *files] if not name.startswith("."))
