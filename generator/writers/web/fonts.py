"""The fonts that an edition carries, each with the licence that lay beside it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from generator.document.theme import FALLBACK_ROLES, SYMBOL_FONTS, Theme

GENERIC = {
    "text": "serif",
    "sans": "sans-serif",
    "label": "sans-serif",
    "display": "serif",
    "typewriter": "monospace",
}
_LICENCE = re.compile(r"(ofl|licen[cs]e)(\.txt|\.md)?", re.IGNORECASE)


class FontFamily(NamedTuple):
    """The files of one font's faces, with its licence."""

    faces: dict[str, bytes]
    licence: bytes
    is_fallback: bool = True  # it lends a letter that another family lacks


def font_families(document: Element, theme: Theme) -> dict[str, FontFamily]:
    """Gather the fonts that a document needs, by role. The fallbacks are in the order in which they are tried."""
    has_code = any(element.tag in ("code", "pre") for element in document.iter())
    roles = [*FALLBACK_ROLES, "label", "display", *(["typewriter"] if has_code else [])]
    files = {role: theme.fonts[role] for role in roles}
    files |= {f"extra-{count}": {"regular": file} for count, file in enumerate(theme.fallbacks, 1)}
    families = {
        role: FontFamily(
            {face: file.path.read_bytes() for face, file in faces.items()},
            _licence(file.path for file in faces.values()),
            role in FALLBACK_ROLES or role not in GENERIC,
        )
        for role, faces in files.items()
    }
    attributes = (value for element in document.iter() for value in element.attrib.values())
    missing = set(map(ord, set("".join([*document.itertext(), *attributes]))))
    for family in families.values():
        if family.is_fallback:
            missing -= set(hb.Face(family.faces["regular"]).unicodes)
    return families | dict(_symbol_families(theme, missing))


def _symbol_families(theme: Theme, missing: set[int]) -> Iterator[tuple[str, FontFamily]]:
    """Yield a cut-down symbol font for each set of `missing` letters that no font before it has.

    These fonts are large, so none is carried whole or without need.
    """
    invisible = {code for code in missing if unicodedata.category(chr(code))[0] in "CZ" or _is_selector(code)}
    unmet = missing - invisible
    for role in SYMBOL_FONTS:
        if not unmet:
            return
        path = theme.fonts[role]["regular"].path
        face = hb.Face(path.read_bytes())
        if needed := unmet.intersection(face.unicodes):
            wanted = hb.SubsetInput()
            wanted.unicode_set.update(missing)  # an emoji made of several letters needs them all in one font
            yield role, FontFamily({"regular": hb.subset(face, wanted).blob.data}, _licence([path]))
            unmet -= needed


def _is_selector(code: int) -> bool:
    return unicodedata.name(chr(code), "").startswith("VARIATION SELECTOR")


def _licence(fonts: Iterable[Path]) -> bytes:
    """Read the licence files that lie beside these fonts."""
    beside = {path for font in fonts for path in font.parent.iterdir()}
    found = (path for path in sorted(beside) if _LICENCE.fullmatch(path.name))
    return b"\n".join(path.read_bytes() for path in found if path.is_file() and not path.is_symlink())
