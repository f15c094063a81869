"""This module finds a theme's files. Every theme is laid over the default one."""

from collections.abc import Sequence
from pathlib import Path

from generator.compose.templates.aids import read_template
from generator.document.theme import FontFile, Theme, overlay
from generator.problems import Place
from generator.text.near_misses import known_name

DEFAULT = "default"


def theme_names(folders: Sequence[Path]) -> list[str]:
    """Return the name of every theme, with the default first."""
    own = {path.stem for folder in folders for path in folder.glob("themes/[!.]*.yaml")}
    return [DEFAULT, *sorted(own - {DEFAULT})]


def load_theme(folders: Sequence[Path], name: str, fallbacks: Sequence[FontFile] = ()) -> Theme:
    """Return the theme of this name. Refuse an unknown name, at its place if it was read from a file.

    `fallbacks` are the campaign's own fonts, for letters that ours lack.
    """
    with getattr(name, "place", Place()).refusing():
        known = known_name(name, theme_names(folders), "theme")
    theme = Theme(fallbacks=tuple(fallbacks))
    # The base comes first, for its colours and fonts. The other parts each dress a family of aids.
    parts = sorted({path.name for folder in folders for path in folder.glob(f"themes/{DEFAULT}/[!.]*.yaml")})
    files = [
        f"{DEFAULT}/base.yaml",
        *(f"{DEFAULT}/{part}" for part in parts),
        f"{DEFAULT}.yaml",
        f"{known}.yaml",
    ]
    for file in dict.fromkeys(files):
        for folder in reversed(folders):
            if (path := folder / "themes" / file).is_file():
                theme = overlay(theme, *read_template(path, folder), [each / "fonts" for each in folders])
    return theme
