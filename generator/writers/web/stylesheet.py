"""The stylesheet that both editions begin with, and the fonts that it names."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from generator.document.theme import FontFile, Theme
from generator.writers.web.palette import Palette
from generator.writers.web.templates import render

_GENERIC = {
    "text": "serif",
    "sans": "sans-serif",
    "label": "sans-serif",
    "display": "serif",
    "typewriter": "monospace",
}
_LICENCE = re.compile(r"(ofl|licen[cs]e)(\.txt|\.md)?", re.IGNORECASE)


def stylesheet_files(document: Element, theme: Theme, palette: Palette) -> dict[str, bytes]:
    """book.css, and in fonts/ each font, whole and with the licence that lay beside it."""
    typed = any(element.tag in ("code", "pre") for element in document.iter())
    families = {role: theme.fonts[role] for role in _GENERIC if typed or role != "typewriter"}
    extras = {f"extra-{count}": {"regular": file} for count, file in enumerate(theme.fallbacks, 1)}
    families |= extras
    stacks = {
        role: ", ".join([*(f'"book-{name}"' for name in dict.fromkeys([role, "sans", *extras])), generic])
        for role, generic in _GENERIC.items()
    }
    files = {"book.css": render("book.css.j2", families=families, font=stacks, look=palette)}
    for role, faces in families.items():
        files |= {f"fonts/{role}-{face}.ttf": file.path.read_bytes() for face, file in faces.items()}
        if licence := _licence(faces):
            files[f"fonts/{role}-licence.txt"] = licence
    return files


def _licence(faces: Mapping[str, FontFile]) -> bytes:
    beside = {path for file in faces.values() for path in file.path.parent.iterdir()}
    found = (path for path in sorted(beside) if _LICENCE.fullmatch(path.name))
    return b"\n".join(path.read_bytes() for path in found if path.is_file() and not path.is_symlink())
