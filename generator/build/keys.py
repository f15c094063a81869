"""A digest of everything that shapes a file, so that a file which is up to date is not made again."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import generator
from generator.build.jobs import Job

_LIBRARIES = ("reportlab/__init__.py", "PIL/_version.py", "pyphen/__init__.py")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


@cache
def _program() -> str:
    """The code itself, since an install from git can change without a new version number."""
    package = Path(generator.__file__).parent
    paths = sorted(path for path in package.rglob("*.*") if path.suffix in (".py", ".j2", ".css", ".js"))
    for name, _, file in (library.partition("/") for library in _LIBRARIES):
        spec = find_spec(name)
        paths += [Path(spec.origin).with_name(file)] if spec and spec.origin else []
    return digest(b"".join(path.read_bytes() for path in paths if "_bundled" not in path.parts))


class Keys:
    """Reads each file once, so it is good for one build."""

    def __init__(self) -> None:
        self._files: dict[Path, str] = {}

    def _file(self, path: Path) -> str:
        if path not in self._files:
            self._files[path] = digest(path.read_bytes()) if path.is_file() else ""
        return self._files[path]

    def of(self, job: Job, pictures: Iterable[str]) -> str:
        files = [job.root / src for src in pictures]
        parts = (
            generator.__version__,
            _program(),
            job.format,
            job.stock,
            job.theme.look,
            *map(self._file, files),
        )
        return digest(f"{parts}{job.markup}".encode())
