"""Deleted and overwritten files, kept in content/.deleted/ so that each can be brought back."""

import os
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.whole_text import source_path
from generator.files import is_inside, locked, replace_files, unwritable
from generator.problems import Place, Refusal

FOLDER = "content/.deleted"  # the loader passes over a name that starts with a dot
_STAMP = "%Y-%m-%d %H.%M.%S.%f"


class Deleted(NamedTuple):
    when: datetime
    file: str  # where it stood
    kept_at: str


def keep_copy(root: Path, file: str, data: bytes | None = None) -> str:
    """Of the file as it is, or of `data` that was meant for it. Returns where. To be called under `locked`."""
    path = source_path(root, file)
    copy = root / FOLDER / datetime.now().strftime(_STAMP) / path.relative_to(root / "content")
    if data is not None or path.is_file():
        replace_files({copy: path.read_bytes() if data is None else data}, within=root / "content")
    return copy.relative_to(root).as_posix()


def deleted_files(root: Path) -> list[Deleted]:
    """The latest first."""
    found = []
    for path in (root / FOLDER).glob("*/**/[!.]*"):
        stamp, *parts = path.relative_to(root / FOLDER).parts
        try:
            when = datetime.strptime(stamp, _STAMP)
        except ValueError:
            continue
        if path.is_file() and is_inside(root / "content", path):
            found.append(Deleted(when, "/".join(["content", *parts]), path.relative_to(root).as_posix()))
    return sorted(found, reverse=True)


def bring_back(root: Path, kept_at: str) -> str:
    """Returns its path. A file that has taken its place is kept in its turn."""
    with locked(root):
        found = next((each for each in deleted_files(root) if each.kept_at == kept_at), None)
        if found is None:
            raise Place().refusal("that file is not among the deleted ones", "reload the page")
        keep_copy(root, found.file)
        replace_files({source_path(root, found.file): (root / kept_at).read_bytes()}, within=root)
        unlink(root / kept_at)
        for folder in Path(kept_at).parents[:-2]:
            if not os.listdir(root / folder):  # noqa: PTH208
                (root / folder).rmdir()
    return found.file


def unlink(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(unwritable(path, error)) from None
