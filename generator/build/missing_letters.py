"""Finding the letters of a campaign that no font has, and the fonts on this computer that have them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

from generator.compose.composer import Composer
from generator.document.style import root_style
from generator.document.theme import FontFile, Theme
from generator.document.tree import RenderError
from generator.model.campaign import Campaign
from generator.problems import Refusal
from generator.writers.pdf.inline.fonts import runs

FONT_SUFFIXES = (".ttf", ".ttc")
# Where Windows, macOS and Linux keep fonts, for everyone and for one user.
_FONT_FOLDERS = (
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
)
_MOST_OFFERED = 6


class InstalledFont(NamedTuple):
    """A font on this computer, with those of the missing letters that it would print."""

    path: Path
    letters: str


def missing_letters(campaign: Campaign) -> str:
    """Return each letter in the campaign's files that cannot be printed as things stand."""
    theme = Composer(campaign).theme
    return "".join(
        letter for letter in sorted(set(unescape("".join(campaign.unusual)))) if not _prints(letter, theme)
    )


def fonts_for(campaign: Campaign, letters: str) -> list[InstalledFont]:
    """Return a few installed fonts that would print some of these letters, those with the most first."""
    counts = {path: _count_in(path, letters) for path in installed_fonts()}
    theme, found = Composer(campaign).theme, list[InstalledFont]()
    for path in sorted(filter(counts.get, counts), key=lambda path: (-counts[path], len(path.name))):
        with suppress(Refusal, OSError):  # some fonts cannot be embedded
            with_font = replace(theme, fallbacks=(FontFile.at(path),))
            if printed := "".join(letter for letter in letters if _prints(letter, with_font)):
                found.append(InstalledFont(path, printed))
        if len(found) == _MOST_OFFERED:
            break
    return found


def installed_fonts() -> Iterator[Path]:
    """Yield the TrueType files in this computer's folders of fonts."""
    for folder in _FONT_FOLDERS:
        top = Path(os.path.expanduser(os.path.expandvars(folder)))  # noqa: PTH111 - pathlib's may raise
        if top.is_absolute():
            yield from (path for path in sorted(top.rglob("*")) if path.suffix.lower() in FONT_SUFFIXES)


def _count_in(font: Path, letters: str) -> int:
    """Count the letters that a font has, reading no more of it than its table of letters."""
    with suppress(OSError, uharfbuzz.HarfBuzzError):
        held = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font)).unicodes
        return sum(ord(letter) in held for letter in letters)
    return 0


def _prints(letter: str, theme: Theme) -> bool:
    try:
        runs(letter.strip(), root_style(theme))
    except RenderError:
        return False
    return True
