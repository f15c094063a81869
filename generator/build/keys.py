"""A digest of everything that shapes a file, so that a file which is up to date is not made again."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

import generator
from generator.build.jobs import Job
from generator.program import fingerprint


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: digest(data) for name, data in files.items()}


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
            fingerprint(),
            job.format,
            job.stock,
            job.theme.look,
            *map(self._file, files),
        )
        return digest(f"{parts}{job.markup}".encode())
