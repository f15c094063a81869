"""Where versions lie on the disk.

Each file of content/ has a folder under content/.versions/. It holds plain copies, such as
`sessions/episode-1.md-versions/2027-01-05 18.09.29.000000Z cut.md`, which any editor can open.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from pathlib import Path, PurePosixPath
from typing import Literal, get_args

from generator.changes.versions.version import Cause, Version
from generator.files import is_inside, refuse_links_out, replace_files, unwritable
from generator.problems import Refusal
from generator.sources.source import MARKDOWN, YAML

FOLDER = "content/.versions"  # the loader passes over a name that starts with a dot
EARLIER_FOLDER = "content/.deleted"  # where 0.2.0 kept its copies

# Beside its versions, a file's folder holds working copies:
#   typed       the file as the app last saved typing in it
#   written     the file as we last wrote it in any other way, such as by an import or an award
#   seen        the file as another program last left it (only one of these three exists at a time)
#   before-cut  the file before the run of deletions that is going on now
#   writer      which browser tab last saved the file, and the revision that it saved
#   answered    the id of the last overwritten version that needs no more attention
LastState = Literal["typed", "written", "seen"]
WorkingCopy = LastState | Literal["before-cut", "writer", "answered"]
LAST_STATES: tuple[LastState, ...] = get_args(LastState)

_FOLDER_ENDING = "-versions"  # without it, other programs would take the folder for a Markdown file
_STAMP = "%Y-%m-%d %H.%M.%S.%fZ"
_EARLIER_STAMP = "%Y-%m-%d %H.%M.%S.%f"  # in local time
_NAME = re.compile(r"(?P<stamp>[-\d]+ [.\d]+Z) (?P<cause>[-a-z]+)(?: (?P<position>\d+))?\.\w+")


def now() -> datetime:
    return datetime.now(UTC)


def has_history(file: str) -> bool:
    """Return whether versions are kept of this file, as they are of the Markdown and YAML in content/."""
    parts = PurePosixPath(file).parts
    is_hidden = any(part.startswith(".") for part in parts)
    return parts[:1] == ("content",) and file.lower().endswith(YAML + MARKDOWN) and not is_hidden


class FileHistory:
    """The folder that holds the versions of one file. Whoever changes it must hold the campaign's lock."""

    def __init__(self, root: Path, file: str) -> None:
        self.root, self.file = root, file
        self.folder = root / FOLDER / f"{PurePosixPath(file).relative_to('content')}{_FOLDER_ENDING}"
        self._suffix = PurePosixPath(file).suffix

    def versions(self, most: int | None = None) -> list[Version]:
        """List the file's versions, the newest first. Asking for only the first few is much quicker."""
        if not (self.folder.is_dir() and is_inside(self.root / "content", self.folder)):
            return []
        with os.scandir(self.folder) as entries:
            names = [entry.name for entry in entries if entry.is_file(follow_symlinks=False)]
        newest_first = sorted(names, reverse=True)  # since each name starts with its time
        return list(islice(filter(None, map(self._version_named, newest_first)), most))

    def present_versions(self, most: int | None = None) -> list[Version]:
        """List the versions, newest first, but for those of a deleted file that once had the same name."""
        return list(takewhile(lambda version: not version.ends_file, self.versions(most)))

    def versions_before(self, deletion: Version) -> list[Version]:
        """List the earlier versions of a file that was deleted, the newest first."""
        earlier = (version for version in self.versions() if version.when < deletion.when)
        return list(takewhile(lambda version: not version.ends_file, earlier))

    def add(self, data: bytes, cause: Cause, position: int | None = None) -> Version:
        """Store a new version, dated after all the others even if the clock has been set back."""
        when = max([now(), *(newest.when + timedelta(microseconds=1) for newest in self.versions(1))])
        version = Version(when, self.file, cause, self._path_of(when, cause, position), position)
        self._write(version.path, data)
        return version

    def relabel(self, version: Version, cause: Cause) -> Version:
        """Give a version another cause, and return it as it then is."""
        path = self._path_of(version.when, cause, None)
        version.path.replace(path)
        return Version(version.when, self.file, cause, path)

    def take_over(self, versions: Iterable[Version]) -> None:
        """Move versions of another file into this history, because their item now lives in this file."""
        for version in versions:
            self._write(
                self._path_of(version.when, version.cause, version.position), version.path.read_bytes()
            )
            remove_version(self.root, version)

    def present(self) -> bytes | None:
        """Return the file itself as it stands, or None if it is not there."""
        path = self.root / self.file
        return path.read_bytes() if path.is_file() and is_inside(self.root, path) else None

    def last_known(self) -> bytes | None:
        """Return the file as we last wrote or saw it, or None if it was not there."""
        return next((data for data in map(self.read, LAST_STATES) if data is not None), None)

    def read(self, copy: WorkingCopy) -> bytes | None:
        """Return the bytes of a working copy, or None if there is none."""
        path = self._working_path(copy)
        return path.read_bytes() if path.is_file() and is_inside(self.root / "content", path) else None

    def write(self, copy: WorkingCopy, data: bytes) -> None:
        """Store or replace one of the working copies."""
        self._write(self._working_path(copy), data)

    def drop(self, *copies: WorkingCopy) -> None:
        """Delete these working copies, if they are there."""
        for copy in copies:
            delete_file(self.root, self._working_path(copy))

    def _working_path(self, copy: WorkingCopy) -> Path:
        return self.folder / f"{copy}{self._suffix}"

    def _path_of(self, when: datetime, cause: Cause, position: int | None) -> Path:
        """Return where a version of this time and cause is stored."""
        item = "" if position is None else f" {position}"
        return self.folder / f"{when.strftime(_STAMP)} {cause}{item}{self._suffix}"

    def _version_named(self, name: str) -> Version | None:
        """Read a version from its file's name, or return None if that is not a version's name."""
        if not (parts := _NAME.fullmatch(name)):
            return None
        try:
            day, time = parts["stamp"].split()
            when = datetime.fromisoformat(f"{day}T{time.replace('.', ':', 2)}")
            cause = Cause(parts["cause"])
        except ValueError:
            return None
        position = int(parts["position"]) if parts["position"] else None
        return Version(when, self.file, cause, self.folder / name, position)

    def _write(self, path: Path, data: bytes) -> None:
        """Write a file of the history, starting the history's folder if this is its first."""
        files = {path: data}
        if not (self.root / FOLDER).exists():
            files[self.root / FOLDER / ".gitignore"] = b"*\n"  # old drafts should not be shared by accident
        replace_files(files, within=self.root / "content")


def histories(root: Path) -> Iterator[FileHistory]:
    """Yield the history of every file that has one, whether or not the file is still there."""
    for folder, _, names in os.walk(root / FOLDER):
        file = f"content/{Path(folder).relative_to(root / FOLDER).as_posix()}".removesuffix(_FOLDER_ENDING)
        if names and has_history(file):
            yield FileHistory(root, file)


def earlier_versions(root: Path) -> list[Version]:
    """List the copies that 0.2.0 kept, the newest first. They are read where they lie."""
    found = []
    for path in (root / EARLIER_FOLDER).glob("*/**/[!.]*"):
        stamp, *parts = path.relative_to(root / EARLIER_FOLDER).parts
        file = "/".join(["content", *parts])
        with suppress(ValueError):
            when = datetime.strptime(stamp, _EARLIER_STAMP).astimezone(UTC)
            if has_history(file) and path.is_file() and is_inside(root / "content", path):
                found.append(Version(when, file, Cause.EARLIER_RELEASE, path))
    return sorted(found, reverse=True)


def remove_version(root: Path, version: Version) -> None:
    """Delete a version for good, with any folders that this leaves empty."""
    delete_file(root, version.path)
    for folder in version.path.parents:
        if folder == root / "content" or not folder.is_dir() or any(folder.iterdir()):
            return
        folder.rmdir()


def delete_file(root: Path, path: Path) -> None:
    """Delete a file of the campaign if it is there, or refuse with the reason why it cannot be deleted."""
    refuse_links_out(root, [path.parent])
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(unwritable(path, error)) from None
