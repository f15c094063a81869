"""Reading the campaign as an import would leave it, so that nothing is written which `check` would refuse."""

import errno
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.build.extra_checks import extra_problems
from generator.model.campaign import Campaign
from generator.problems import Place, Problem
from generator.sources.kinds import KINDS
from generator.sources.loader import load_with_faults

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def tried(campaign: Campaign, writes: Mapping[str, bytes]) -> tuple[Campaign, set[Problem]]:
    """Return the campaign with these files in it, and the problems that they bring. It works on a copy."""
    with copy_of(campaign) as copy:
        before, old_faults = load_with_faults(copy)
        after, faults, extra = read_with(copy, campaign, writes, checked=writes)
    known = {(each.file, each.message) for each in (*old_faults, *before.warnings)}
    new = {each for each in (*faults, *after.warnings) if (each.file, each.message) not in known}
    return after, new | set(extra)


@contextmanager
def copy_of(campaign: Campaign) -> Iterator[Path]:
    """Yield the folder of a temporary copy of the campaign."""
    with _temporary_folder() as copy:
        for name in ("content", "templates", *campaign.settings.fonts):
            _copy(campaign.root / name, copy / name)
        yield copy


def read_with(
    copy: Path, campaign: Campaign, writes: Mapping[str, bytes], checked: Collection[str]
) -> tuple[Campaign, list[Problem], list[Problem]]:
    """Write files into the copy of a campaign, and read it.

    Return the campaign, its faults, and the problems that only setting the `checked` files as pages reveals.
    """
    for path, data in writes.items():
        (copy / path).parent.mkdir(parents=True, exist_ok=True)
        (copy / path).write_bytes(data)
    after, faults = load_with_faults(copy)
    items: dict[str, Any] = {
        kind: {id: item for id, item in getattr(after, kind).items() if item.place.file in checked}
        for kind in KINDS
    }
    items["chapters"] = dict(after.chapters) if items["chapters"] else {}  # they refer to each other
    extra = extra_problems(replace(after, settings=campaign.settings, **items))
    return after, faults, [each for each in extra if each.file in checked]


@contextmanager
def _temporary_folder() -> Iterator[Path]:
    """Yield an empty folder, and refuse with the cause if it cannot be made or written in."""
    try:
        with TemporaryDirectory(prefix="hyootrd-", ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except OSError as error:
        message = f"nothing was written, as the import could not be tried on a copy ({error.strerror})"
        raise Place().refusal(message, "free some space on the disk, and import again") from None


def _copy(source: Path, target: Path) -> None:
    """Copy a file or a folder, without the hidden folders that hold versions.

    Links inside a folder are left out, since through one the trial could write in the campaign itself.
    """
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if not source.is_dir():
            shutil.copyfile(source, target)
            return
        target.mkdir(exist_ok=True)
        for path in source.iterdir():
            if not (path.is_symlink() or (path.name.startswith(".") and path.is_dir())):
                _copy(path, target / path.name)
    except OSError as error:  # what cannot be read is as missing before the import as after it
        if error.errno in _NO_ROOM:
            raise
