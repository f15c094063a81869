"""The papers and themes that the app offers."""

from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from generator.bundled import BUNDLED
from generator.compose.templates.aids import template_folders
from generator.compose.templates.themes import theme_names
from generator.model.settings import Paper
from generator.problems import Place, Refusal
from generator.text.near_misses import known_name


def offered(root: Path) -> dict[str, list[str]]:
    """Return the names of the papers and of the themes that this campaign can use."""
    try:
        folders = template_folders(root)
    except Refusal:  # the app shows it among the problems
        folders = [BUNDLED / "templates"]
    return {"paper": list(get_args(Paper)), "theme": theme_names(folders)}


def checked(root: Path, choices: Mapping[str, str | None]) -> dict[str, str | None]:
    """Return each choice in its proper spelling, or refuse one that is not offered. An empty one becomes None."""
    known = offered(root)
    with Place().refusing():
        return {key: known_name(name, known[key], key) if name else None for key, name in choices.items()}
