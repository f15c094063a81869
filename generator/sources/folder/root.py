"""Finding a campaign's folder."""

import os
from pathlib import Path

from generator.problems import Place


def find_root(start: Path) -> Path:
    """Return the nearest folder at or above `start` that has a content/ folder, or refuse if there is none."""
    start = Path(os.path.realpath(start))
    for folder in (start, *start.parents):
        if os.path.isdir(folder / "content"):  # noqa: PTH112 - pathlib's raises where we may not look
            return folder
    message = f"{start} is not a campaign, as it has no content folder"
    hint = "name yours with “hyootrd -C DIR …”, or start one with “hyootrd new campaign DIR”"
    raise Place().refusal(message, hint)
