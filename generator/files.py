"""Writing files so that a kill or a full disk at any moment leaves each one whole."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.problems import Place, Refusal


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Nothing is replaced until every new file is on the disk."""
    drafts = {path: _draft(Path(os.path.realpath(path))) for path in contents}
    try:
        for path, draft in drafts.items():
            with _writing(path):
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(contents[path])
                if path.is_file():
                    shutil.copymode(path, draft)
        for path, draft in drafts.items():
            with _writing(path):
                draft.replace(os.path.realpath(path))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.part")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = (
            "close it in your viewer, check that the folder is not read-only, and try again"
            if isinstance(error, PermissionError)
            else "check the folder and the free space on the disk, and try again"
        )
        message = f"cannot be written ({error.strerror}), so any earlier file is kept"
        raise Refusal(Place(str(path)).problem(message, hint)) from None
