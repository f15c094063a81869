"""This module tells, without reading the campaign, that a build would only repeat the last one.

The note of the last build lies in the temporary folder, so that the output folder is the same on every
machine.
"""
# ruff: noqa: PTH100, PTH114, PTH123, PTH208 - For thousands of files, pathlib is slower than reading them.

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from stat import S_ISREG

import generator
from generator.bundled import BUNDLED
from generator.files import temporary_file

# A file of more bytes, or one of the program's own, is judged by its size and times and is not read.
_MOST_READ = 200_000


class LastBuild:
    """The note of the last build into one output folder.

    Make it before the campaign is read, so that an edit during the build is not missed.
    """

    def __init__(self, root: Path, out: Path, request: object) -> None:
        self._note = temporary_file(out).with_suffix(".json")
        own, bundled = (
            _files(*(home / name for name in ("content", "templates"))) for home in (root, BUNDLED)
        )
        libraries = [path for path in sys.path if path.endswith("-packages")]  # Installing touches these.
        program = _digest([*bundled, *_files(*generator.__path__), *libraries], most_read=0)
        beside = sorted(set(os.listdir(root)) - {out.name})
        self._inputs = ascii((generator.__version__, request, beside, program, _digest(own)))

    def report(self) -> str | None:
        """Return the last build's report if nothing has changed since, and otherwise None."""
        with suppress(OSError, ValueError, TypeError):
            key, others, report = json.loads(self._note.read_bytes())
            if key == self._key(others):
                return str(report)
        return None

    def keep(self, report: str, others: Iterable[Path]) -> None:
        """Save the report for the next build to repeat.

        `others` are the files that were made, and the pictures and fonts that they show.
        """
        paths = sorted({os.path.abspath(path) for path in others})
        with suppress(OSError):
            self._note.unlink(missing_ok=True)
            with open(os.open(self._note, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as stream:
                json.dump([self._key(paths), paths, report], stream)

    def _key(self, others: Iterable[str]) -> str:
        return sha256(f"{self._inputs}{_digest(others)}".encode()).hexdigest()


def _files(*folders: str | Path) -> Iterator[str]:
    """Yield the path of every file within these folders, without following links."""
    for folder in folders:
        if os.path.islink(folder):
            yield str(folder)
            continue
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    yield entry.path
                elif entry.name != "__pycache__":
                    yield from _files(entry.path)


def _digest(paths: Iterable[str], most_read: int = _MOST_READ) -> str:
    """Return a digest of these files.

    A link may lead anywhere, so it is not read and always counts as changed.
    """
    digest = sha256()
    for path in paths:
        digest.update(os.fsencode(f"\0{path}\0"))
        with suppress(OSError):
            status = os.lstat(path)
            if S_ISREG(status.st_mode) and status.st_size <= most_read:
                with open(path, "rb", buffering=0) as stream:
                    digest.update(stream.read())
            elif os.path.islink(path):
                digest.update(os.urandom(16))
            else:
                digest.update(b"%d %d %d" % (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return digest.hexdigest()
