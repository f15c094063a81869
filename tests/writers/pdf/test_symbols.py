"""Symbols and emoji print in a font that has them."""

from io import BytesIO

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader

from tests.pdfs import find, text_of

SYMBOLS = "● ○ ★ ♠ ✓ ☐ ☑ ◆ ⚀ ☠ ⊕ ⊗ ⏣ → ≥ ① Ⅳ ♂ ⚔ 🎲 🔥"


def fonts_in(pdf):
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"]
    return {font.get_object()["/BaseFont"].partition("+")[2].partition("-")[0] for font in fonts.values()}


@pytest.mark.parametrize("tag", ["p", "h1", "pre"])
def test_game_symbols_and_emoji_print_and_copy(press, tag):
    assert text_of(press(f"<{tag}>{SYMBOLS}</{tag}>")) == SYMBOLS


def test_only_the_symbol_borrows_a_font(press):
    assert fonts_in(press("<p>a⊕b</p>")) == {"Literata", "NotoSansMath"}
    assert fonts_in(press("<p>plain words</p>")) == {"Literata"}


def test_invisible_marks_are_dropped(press):
    assert text_of(press("<p>ma\ufffcp ★\ufe0f 👍\U0001f3fd 1\ufe0f\u20e3 x\U000e0100</p>")) == "map ★ 👍 1 x"


def test_a_non_breaking_hyphen_prints_and_holds(press):
    pdf = press("<p>" + "Xxxxx\u2011ray " * 60 + "</p>")
    assert text_of(pdf).split() == ["Xxxxx\u2011ray"] * 60
    assert fonts_in(pdf) == {"Literata"}


@pytest.mark.parametrize("name", ["किरण", "কিরণ", "கிரண்", "ខ្មែរ"])
def test_a_script_that_would_be_misspelt_is_refused(folder, name):
    folder.write("characters/a.yaml", f"player: Ann\nname: {name}\n")
    said = folder.run("build", "sheets", status=1).output
    assert "content/characters/a.yaml:2:" in said
    assert "would print misspelt" in said


@pytest.mark.parametrize(
    ("tag", "low", "high"), [("del", 0.2, 0.35), ("u", -0.2, -0.05), ("mark", -0.3, 0.9)]
)
def test_words_are_struck_underlined_or_highlighted(press, tag, low, high):
    pdf = press(f"<p>not <{tag}>MINE</{tag}> now</p>")
    [word] = find(pdf, "MINE")
    with pdfium.PdfDocument(pdf) as document:
        [path] = document[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])
        left, bottom, right, top = path.get_bounds()
    assert (left, right) == pytest.approx((word.left, word.right), abs=1)
    assert low <= (bottom - word.bottom) / 10 < (top - word.bottom) / 10 <= high


def test_raised_and_lowered_words(press):
    pdf = press("<p>H<sup>U</sup> <sub>L</sub></p>")
    [base], [raised], [lowered] = (find(pdf, letter) for letter in "HUL")
    assert lowered.bottom + 1 < base.bottom < raised.bottom - 3
