"""This module puts files in the output folder, without touching anyone else's files or anything outside it."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.build.digests import digest
from generator.build.record import RECORD, Group, RecordEntry, entries_of, record_of
from generator.files import NotReplaced, is_inside, refuse_links_out, remove_drafts, replace_files, unwritable
from generator.problems import Problem

_OUTGOING = Group("", "outgoing")  # The entry for our files that are yet to be replaced or removed.
_DEEPEST = 3  # Our files lie at most so many folders deep, as in sessions/ID/reprint.


class Changes(NamedTuple):
    """What an update did to the output folder."""

    written: list[str]
    removed: list[str]
    kept: list[str]  # Forms that someone has filled in.
    moved: dict[str, str]  # Someone's own files that lay in the way, with their new names.
    failed: dict[str, Problem]  # Files that could not be replaced.


class OutputFolder:
    """The output folder, with its record of the files that we wrote. Use it only under `files.locked`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries = entries_of(self.read(RECORD) or b"")
        self.outgoing = self.entries.pop(str(_OUTGOING), RecordEntry(_OUTGOING, {})).files

    def read(self, name: str) -> bytes | None:
        """Return a file's bytes, or None if it is missing or a link leads out of the folder."""
        path = self.path / name
        with suppress(OSError):
            if path.is_file() and is_inside(self.path, path) and is_inside(self.path, path.parent):
                return path.read_bytes()
        return None

    def paths(self) -> list[Path]:
        """List the files that we wrote, and the folders that may hold our temporary files."""
        files = (self.path / name for name in (RECORD, *_digests(self.entries)))
        return [*files, *_folders(self.path, _DEEPEST)]

    def holds(self, entry: RecordEntry) -> bool:
        """Return whether every file of an entry is still as we wrote it."""
        return all(self._digest_of(name) == written for name, written in entry.files.items())

    def update(
        self, entries: Mapping[str, RecordEntry], files: Mapping[str, bytes], groups: Collection[Group]
    ) -> Changes:
        """Write the files and record the entries. Remove what these groups made before and make no longer."""
        refuse_links_out(self.path, (self.path / name for name in (*files, RECORD)))
        for folder in _folders(self.path, _DEEPEST):
            remove_drafts(folder)

        before = _digests(self.entries)
        self.entries = {path: old for path, old in self.entries.items() if old.group not in groups}
        self.entries |= entries
        now, ours = _digests(self.entries), {*before.values(), *self.outgoing.values()}
        unwanted = sorted({*before, *self.outgoing} - now.keys())
        found = {name: self._digest_of(name) for name in (*files, *unwanted)}
        differing = {name: seen for name, seen in found.items() if seen and seen != now.get(name)}
        foreign = [name for name, seen in differing.items() if seen not in ours]
        kept = sorted(name for name in foreign if _is_filled_form(self.path / name))
        moved, failed = self._move_aside([name for name in foreign if name in files and name not in kept])
        due = [name for name in files if found[name] != now[name] and name not in kept and name not in failed]

        # The record goes first, and owns both versions, so that ours are known however far we get.
        self.outgoing = {name: old for name, old in self.outgoing.items() if name not in found}
        self.outgoing |= {name: seen for name, seen in differing.items() if seen in ours}
        failed |= self._write({RECORD: self._record()} | {name: files[name] for name in due})
        written = [name for name in due if name not in failed]
        twins = {name.casefold(): self.path / name for name in now}
        removed = [
            name
            for name in unwanted
            if name in self.outgoing and self._remove(name, twins.get(name.casefold()))
        ]
        self.outgoing = {name: old for name, old in self.outgoing.items() if self._digest_of(name) == old}
        if (record := self._record()) != self.read(RECORD):
            failed |= self._write({RECORD: record})
        return Changes(written, removed, kept, moved, failed)

    def _digest_of(self, name: str) -> str | None:
        return None if (data := self.read(name)) is None else digest(data)

    def _record(self) -> bytes:
        return record_of(
            self.entries | ({str(_OUTGOING): RecordEntry(_OUTGOING, self.outgoing)} if self.outgoing else {})
        )

    def _write(self, files: Mapping[str, bytes]) -> dict[str, Problem]:
        """Replace these files, and return the problem of each that could not be replaced."""
        try:
            replace_files({self.path / name: data for name, data in files.items()})
        except NotReplaced as refusal:
            return {name: problem for name in files if (problem := refusal.by_path.get(self.path / name))}
        return {}

    def _move_aside(self, names: list[str]) -> tuple[dict[str, str], dict[str, Problem]]:
        """Rename someone's own files that lie in our way. Return their new names, and any failures."""
        moved, failed = {}, {}
        for name in names:
            path = PurePosixPath(name)
            labels = chain(["yours"], (f"yours {number}" for number in count(2)))
            others = (path.with_stem(f"{path.stem} ({label})") for label in labels)
            free = next(str(other) for other in others if not os.path.lexists(self.path / other))
            try:
                (self.path / name).replace(self.path / free)
                moved[name] = free
            except OSError as error:
                failed[name] = unwritable(self.path / name, error)
        return moved, failed

    def _remove(self, name: str, twin: Path | None) -> bool:
        """Delete one of our files and any folders that it leaves empty. Return whether it was deleted.

        `twin` is a file that we still want whose name differs only in letter case.
        """
        path = self.path / name
        try:
            # On a disk that ignores case, a renamed item's file is its new one.
            if twin and path.samefile(twin):
                del self.outgoing[name]
                return False
            path.unlink()
        except OSError:
            return False
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.path / parent).rmdir()
        return True


def _digests(entries: Mapping[str, RecordEntry]) -> dict[str, str]:
    """Return the digest of every file that these entries list, by its path."""
    return {name: written for entry in entries.values() for name, written in entry.files.items()}


def _folders(folder: Path, depth: int) -> Iterator[Path]:
    """Yield a folder and those within it, down to `depth`, leaving out links and other output folders."""
    yield folder
    with suppress(OSError):
        for inner in folder.glob("[!.]*/") if depth else ():
            if inner.is_dir() and not inner.is_symlink() and not (inner / RECORD).exists():
                yield from _folders(inner, depth - 1)


def _is_filled_form(path: Path) -> bool:
    if path.suffix != ".pdf":
        return False
    from generator.sources.forms.returned_form import is_filled

    return is_filled(path)
