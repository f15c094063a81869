"""The output folder, and its record of which files are ours."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.build.keys import digest
from generator.files import replace_files

RECORD = ".hyootrd.json"


class Entry(NamedTuple):
    """What one order left on the shelf."""

    group: str  # made together, so that whatever the group no longer makes can go
    files: dict[str, str]  # each path, with the digest of what we wrote
    pages: int = 0
    pictures: tuple[str, ...] = ()
    key: str = ""  # the digest of all that shaped it


class Stocked(NamedTuple):
    written: list[str]
    removed: list[str]
    kept: list[str]  # forms that someone has filled in
    moved: dict[str, str]  # someone's own files that lay in the way, and their new names


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: dict[str, Entry] = {}
        # Without a record everything is made afresh and nothing is removed, which is safe.
        with suppress(OSError, ValueError, TypeError, AttributeError):
            record = json.loads((folder / RECORD).read_bytes())
            entries = {path: Entry(**entry) for path, entry in record.items()}
            self.entries = {path: entry for path, entry in entries.items() if all(map(_inside, entry.files))}

    def digest_of(self, name: str) -> str | None:
        try:
            return digest((self.folder / name).read_bytes())
        except OSError:
            return None

    def holds(self, entry: Entry) -> bool:
        return all(self.digest_of(name) == written for name, written in entry.files.items())

    def stock(
        self, entries: Mapping[str, Entry], files: Mapping[str, bytes], groups: Iterable[str]
    ) -> Stocked:
        """Writes the files, and removes what these groups made before and make no longer."""
        groups = set(groups)
        before = {name: written for entry in self.entries.values() for name, written in entry.files.items()}
        self.entries = {path: old for path, old in self.entries.items() if old.group not in groups} | {
            **entries
        }
        now = {name: written for entry in self.entries.values() for name, written in entry.files.items()}
        found = {name: self.digest_of(name) for name in [*files, *(before.keys() - now.keys())]}
        strange = [
            name for name, seen in found.items() if seen not in (None, before.get(name), now.get(name))
        ]
        kept = sorted(name for name in strange if _is_filled_form(self.folder / name))
        written = [name for name in files if found[name] != now[name] and name not in kept]
        record = json.dumps({path: self.entries[path]._asdict() for path in sorted(self.entries)}, indent=1)
        ours = {None, *before.values()}
        moved = {name: self._aside(name) for name in written if found[name] not in ours}
        contents = {self.folder / new: (self.folder / name).read_bytes() for name, new in moved.items()}
        contents |= {self.folder / name: files[name] for name in written}
        replace_files({**contents, self.folder / RECORD: record.encode()})
        # On a disk that ignores case, a renamed item's old file is its new one.
        stale = (name for name in sorted(before.keys() - now.keys()) if found[name] == before[name])
        twins = {name.casefold(): self.folder / name for name in now}
        removed = [name for name in stale if self._remove(name, twins.get(name.casefold()))]
        return Stocked(written, removed, kept, moved)

    def _aside(self, name: str) -> str:
        path = PurePosixPath(name)
        names = (path.with_stem(f"{path.stem} (yours{f' {n}' * (n > 1)})") for n in count(1))
        return next(str(new) for new in names if not (self.folder / new).exists())

    def _remove(self, name: str, twin: Path | None) -> bool:
        path = self.folder / name
        try:
            if twin and path.samefile(twin):
                return False
            path.unlink()
        except OSError:
            return False
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.folder / parent).rmdir()
        return True


def _inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _is_filled_form(path: Path) -> bool:
    if path.suffix != ".pdf":
        return False
    from generator.sources.forms.form import is_filled

    return is_filled(path)
