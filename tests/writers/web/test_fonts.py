"""The fonts that the site and the e-book carry."""

from zipfile import ZipFile

import pytest
from fontTools.ttLib import TTFont

from generator.document.theme import SYMBOL_FONTS


def test_each_font_comes_with_its_licence(book):
    fonts = book.output / "publish/web/fonts"
    roles = {path.name.partition("-")[0] for path in fonts.glob("*.ttf")}
    assert roles >= {"text", "sans", "label", "display"}
    assert all("OPEN FONT LICENSE" in (fonts / f"{role}-licence.txt").read_text("utf-8") for role in roles)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zażółć − × ½\ufe0f\u200d", {}),
        ("⚀ ⊕ 🦑\ufe0f ♂ 👍🏽", {"symbols": "⚀", "math": "⊕♂", "emoji": "🦑👍🏽"}),
    ],
)
def test_a_symbol_font_comes_only_for_the_letters_that_need_it(folder, text, expected):
    folder.write("guide/1.md", f"# One\n\n{text}")
    folder.run("publish", "web", "epub")
    site = folder.output / "publish/web"
    css = (site / "book.css").read_text("utf-8")
    with ZipFile(folder.output / "publish/guide.epub") as archive:
        packed = archive.namelist()
    for role in SYMBOL_FONTS:
        font, licence = f"fonts/{role}-regular.ttf", f"fonts/{role}-licence.txt"
        present = [(site / font).exists(), (site / licence).exists(), f"book/{font}" in packed]
        assert [*present, f'"book-{role}", ' in css] == [role in expected] * 4
    for role, letters in expected.items():
        with TTFont(site / f"fonts/{role}-regular.ttf") as font:
            assert set(map(ord, letters)) <= set(font.getBestCmap())
            assert len(font.getGlyphOrder()) < 20
