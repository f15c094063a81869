"""Reading the campaign as an import would leave it, so that nothing is written which `check` would refuse."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.build.extra_checks import extra_problems
from generator.model.campaign import Campaign
from generator.problems import Problem
from generator.sources.loader import KINDS, load_with_faults


def tried(campaign: Campaign, writes: Mapping[str, bytes]) -> tuple[Campaign, set[Problem]]:
    """The campaign with these files in it, and the problems that they bring. It is done in a copy."""
    with TemporaryDirectory(prefix="hyootrd-") as folder:
        copy = Path(folder)
        for name in ("content", "templates", *campaign.settings.fonts):
            with suppress(OSError):  # what cannot be copied is as missing before as after
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                if (campaign.root / name).is_dir():
                    shutil.copytree(
                        campaign.root / name, copy / name, ignore=_links, copy_function=shutil.copyfile
                    )
                else:
                    shutil.copyfile(campaign.root / name, copy / name)
        before, old_faults = load_with_faults(copy)
        for path, data in writes.items():
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            (copy / path).write_bytes(data)
        after, faults = load_with_faults(copy)
        written: dict[str, Any] = {
            kind: {id: item for id, item in getattr(after, kind).items() if item.place.file in writes}
            for kind in KINDS
        }
        written["chapters"] = dict(after.chapters) if written["chapters"] else {}  # they refer to each other
        extra = extra_problems(replace(after, settings=campaign.settings, **written))
    known = {(each.file, each.message) for each in (*old_faults, *before.warnings)}
    new = {each for each in (*faults, *after.warnings) if (each.file, each.message) not in known}
    return after, new | {each for each in extra if each.file in writes}


def _links(folder: str, names: list[str]) -> list[str]:
    """Through a link, the trial could write in the campaign itself."""
    return [name for name in names if Path(folder, name).is_symlink()]
