"""Words are kerned and joined, and still copy as they were typed."""

import shutil
import subprocess
from ctypes import c_double
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader
from pypdfium2 import raw

from tests.pdfs import text_of
from tests.writers.web.firefox_driver import firefox

STYLES = (
    ".wide: {font: label, caps: yes, tracking: 0.26}, .small: {small_caps: yes, tracking: 0.05}, "
    ".old: {old_style: yes}, .even: {font: sans, tabular: yes}, .sans: {font: sans}, .drop: {drop_cap: 3}"
)
ALPHABETS = [
    chr(code)
    for span in ((0xE0, 0xF7), (0x100, 0x131), (0x410, 0x450), (0x3B1, 0x3CA))
    for code in range(*span)
]
# More glyphs than one subset holds, so that later words are parted between two.
MANY_LETTERS = " ".join(
    f"a{first}b{second}" for first, second in zip(ALPHABETS[::2], ALPHABETS[1::2], strict=False)
)
PARAGRAPHS = {
    "drop": "Dawn came up over the harbour.",
    "": "The office staff shuffled off. To AVATAR, Wavy Y.T. said “fjord” (of) 1/2 \\ q̃ x́y ★ 🎲 end",
    "sans": f"{MANY_LETTERS} {MANY_LETTERS.upper()} Tyrant offline",
    "wide": "THE AVIATOR’S WAY TO TOWN",
    "small": "Official Affairs of the Tower",
    "old": "In 1938 came 475 more",
    "even": "1,170 of 2d10",
}
BLOCKS = "".join(f'<p class="{name}">{text}</p>' for name, text in PARAGRAPHS.items())
TYPED = " ".join(PARAGRAPHS.values()).split()


@pytest.fixture(scope="module")
def specimen(press, tmp_path_factory):
    path = tmp_path_factory.mktemp("specimen") / "specimen.pdf"
    path.write_bytes(press(BLOCKS, STYLES))
    return path


def origins(data):
    """Return where each letter stands along its line."""
    x, y = c_double(), c_double()
    with pdfium.PdfDocument(data) as pdf:
        text = pdf[0].get_textpage()
        return [raw.FPDFText_GetCharOrigin(text, n, x, y) and x.value for n in range(text.count_chars())]


def heights(data):
    with pdfium.PdfDocument(data) as pdf:
        text = pdf[0].get_textpage()
        return [text.get_charbox(n)[1::2] for n in range(text.count_chars())]


def test_pdfium_copies_every_word(specimen):
    assert text_of(specimen).split() == TYPED


def test_pypdf_copies_every_word(specimen):
    page = PdfReader(specimen).pages[0]
    assert page.extract_text().split() == TYPED
    assert any(name.endswith("+1") for name in page["/Resources"]["/Font"])


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_poppler_copies_every_word(specimen):
    read = subprocess.run(["pdftotext", specimen, "-"], capture_output=True, encoding="utf-8", check=True)
    assert (read.stdout.split(), read.stderr) == (TYPED, "")


def test_firefox_copies_every_word_and_finds_a_hyphenated_one(press, tmp_path):
    path, narrow = tmp_path / "both.pdf", '<p class="narrow">We all heard the transmitter today</p>'
    path.write_bytes(press(BLOCKS + narrow, f"{STYLES}, .narrow: {{width: 115, hyphenate: yes}}"))
    layer = "document.querySelector('.textLayer')"
    with firefox(tmp_path) as tab:
        tab.goto(path.as_uri())
        tab.wait_for(f"{layer}?.textContent.includes('today')")
        copied = tab.evaluate(f"(getSelection().selectAllChildren({layer}), getSelection().toString())")
        assert copied.split() == [*TYPED, *"We all heard the trans- mitter today".split()]
        search = "{type: '', query: 'transmitter', highlightAll: true, caseSensitive: true}"
        tab.evaluate(f"PDFViewerApplication.findController._eventBus.dispatch('find', {search})")
        tab.wait_for("PDFViewerApplication.findController.pageMatches[0]")
        assert tab.evaluate("PDFViewerApplication.findController.pageMatches[0].length") == 1


@pytest.mark.parametrize("font", ["text", "sans", "label"])
def test_pairs_are_kerned(press, font):
    kerned, plain = (origins(press(f"<p>{pair}</p>", f"p: {{font: {font}}}")) for pair in ("To", "Tl"))
    assert kerned[1] < plain[1] - 0.2


@pytest.mark.parametrize(
    ("style", "joined"),
    [("font: text", True), ("font: sans", True), ("tracking: 0.1", False), ("font: typewriter", False)],
)
def test_f_joins_i_unless_letters_stand_apart(press, style, joined):
    first, second, *_ = origins(press("<p>fin</p>", f"p: {{{style}}}"))
    assert (first == second) == joined


def test_small_capitals_are_the_fonts_own_or_else_capitals(press):
    (foot, capital), (small_foot, small) = heights(press("<p>Pp</p>", "p: {small_caps: yes}"))
    assert small_foot == pytest.approx(foot, abs=0.2) and 0.6 < (small - foot) / (capital - foot) < 0.9
    assert text_of(press("<p>Pp</p>", "p: {small_caps: yes, font: label}")) == "PP"


def test_figures_can_be_tabular_or_old_style(press):
    ones, noughts = (
        origins(press(f"<p>{n}x</p>", "p: {font: sans, tabular: yes}"))[-1] for n in ("111", "700")
    )
    assert ones == pytest.approx(noughts, abs=0.2)
    (foot, _), (tail, _) = heights(press("<p>19</p>", "p: {old_style: yes}"))
    assert tail < foot - 1


def test_the_lines_beside_a_drop_cap_are_narrower(press):
    with pdfium.PdfDocument(press(f"<p>Dawn{'<br/>line' * 4}</p>", "p: {drop_cap: 3}")) as pdf:
        text = pdf[0].get_textpage()
        lefts = [
            text.get_charbox(n)[0] for n in range(text.count_chars()) if text.get_text_range(n, 1) == "l"
        ]
        (initial,) = (drawn.get_bounds() for drawn in pdf[0].get_objects([raw.FPDF_PAGEOBJ_PATH]))
    assert lefts[0] == lefts[1] > initial[2] > lefts[2] == lefts[3]
    assert initial[3] - initial[1] == pytest.approx(2 * 13 + 7, abs=0.5)


def test_a_file_does_not_depend_on_what_was_set_before(press):
    first = press("<p>The office: Ωμέγα</p>")
    press(f"<p>{MANY_LETTERS} affluent Theft</p>")
    assert press("<p>The office: Ωμέγα</p>") == first
    assert len(PdfReader(BytesIO(first)).pages[0]["/Resources"]["/Font"]) == 1
