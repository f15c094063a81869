"""The stylesheet that both editions begin with, and the font files that it names."""

from xml.etree.ElementTree import Element

from generator.document.theme import Theme
from generator.writers.web.fonts import GENERIC, font_families
from generator.writers.web.palette import Palette
from generator.writers.web.templates import render


def stylesheet_files(document: Element, theme: Theme, palette: Palette) -> dict[str, bytes]:
    """Make book.css and the files of its fonts, by their paths in the edition."""
    families = font_families(document, theme)
    fallbacks = [role for role, family in families.items() if family.is_fallback]
    stacks = {
        role: ", ".join([*(f'"book-{name}"' for name in dict.fromkeys([role, *fallbacks])), generic])
        for role, generic in GENERIC.items()
    }
    files = {"book.css": render("book.css.j2", families=families, font=stacks, look=palette)}
    for role, family in families.items():
        files |= {f"fonts/{role}-{face}.ttf": data for face, data in family.faces.items()}
        if family.licence:
            files[f"fonts/{role}-licence.txt"] = family.licence
    return files
