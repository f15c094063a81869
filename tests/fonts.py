"""Fonts made for a test."""

from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont
from reportlab import rl_config


def font_with(letter, glyph="section"):
    """Return one of ReportLab's own fonts, with the letter added to its character map."""
    font = TTFont(Path(rl_config.__file__).with_name("fonts") / "Vera.ttf")
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(letter)] = glyph
    font.save(saved := BytesIO())
    return saved.getvalue()
