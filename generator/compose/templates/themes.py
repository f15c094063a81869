"""This module finds a theme's files. Every theme is laid over the default one."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from zlib import crc32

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
    # The base comes first, for its colours and fonts. The other parts each dress a family of aids.
    parts = sorted({path.name for folder in folders for path in folder.glob(f"themes/{DEFAULT}/[!.]*.yaml")})
    files = [
        f"{DEFAULT}/base.yaml",
        *(f"{DEFAULT}/{part}" for part in parts),
        f"{DEFAULT}.yaml",
        f"{known}.yaml",
    ]
    paths = [
        (folder / "themes" / file, folder) for file in dict.fromkeys(files) for folder in reversed(folders)
    ]
    texts = tuple(read_template(path, folder) for path, folder in paths if path.is_file())
    own_fonts = [path for folder in folders[:-1] for path in folder.glob("fonts/**/*") if path.is_file()]
    own_fonts += [font.path for font in fallbacks]
    font_versions = tuple((path, crc32(path.read_bytes())) for path in own_fonts)
    return _theme_of(texts, tuple(folders), tuple(fallbacks), font_versions)


@lru_cache(maxsize=4)
def _theme_of(
    texts: tuple[tuple[str, Place], ...],
    folders: tuple[Path, ...],
    fallbacks: tuple[FontFile, ...],
    font_versions: Hashable,
) -> Theme:
    """Lay the theme's files over one another. The app asks after every key, so the result is kept.

    `font_versions` is not read. It changes with the campaign's font files, so that the theme is then made anew.
    """
    theme = Theme(fallbacks=fallbacks)
    for text, place in texts:
        theme = overlay(theme, text, place, [folder / "fonts" for folder in folders])
    return theme
