"""Justified lines are evenly spaced, as measured in the finished file."""

import re
from io import BytesIO
from itertools import groupby
from random import Random

import pypdfium2 as pdfium
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from generator.bundled import BUNDLED
from tests.pdfs import squeezed, text_of

SIZE, SPACE, OWN_SPACE = 10, 2.4, 2.0  # points; the last is the font's, before it is widened
MARGIN = 15 * 72 / 25.4
PROSE = [
    " ".join(part.split())
    for path in sorted((BUNDLED / "content/guide").glob("*.md"))
    for part in path.read_text("utf-8").split("\n\n")
    if len(part) > 150 and re.fullmatch(r"[A-Z][\w\s.,;:?!’'“”()-]+", part)
]


def justified(press, paragraphs, width):
    styles = f"p: {{align: justify, hyphenate: yes, width: {width}}}"
    return press("".join(f"<p>{text}</p>" for text in paragraphs), styles)


def spacing(data):
    """Measure each line's room between letters in ems, and between words as a share of the usual."""
    streams = b"".join(page.get_contents().get_data() for page in PdfReader(BytesIO(data)).pages)
    pairs = [(float(tc), float(tw)) for tc, tw in re.findall(rb"(\S+) Tc (\S+) Tw", streams)]
    return [(tc / SIZE, (OWN_SPACE + tw + 2 * tc) / SPACE) for tc, tw in pairs]


def lines(data):
    """Measure the right edge of each line, and say whether it ends in a hyphen."""
    found = []
    with pdfium.PdfDocument(data) as pdf:
        for page in pdf:
            text = page.get_textpage()
            for end in re.finditer(r"\S(?= ?\r| ?$)|\ufffe", text.get_text_range()):
                found.append((text.get_charbox(end.start(), loose=True)[2], end[0] == "\ufffe"))
    return found


def test_few_lines_of_the_guide_are_loose_in_an_a4_column(press):
    measures = range(224, 244, 4)  # several, since one gives too few lines to judge by
    spaces = [space for width in measures for tc, space in spacing(justified(press, PROSE, width)) if tc]
    assert len(spaces) > 250
    assert sum(space > 1.5 for space in spaces) <= 0.17 * len(spaces)
    assert sum(space > 2 for space in spaces) <= 0.03 * len(spaces)


@pytest.mark.parametrize("width", range(110, 200, 9))
def test_a_words_own_hyphen_counts_among_those_running(press, width):
    words = Random(width).choices(["mother-in-law", "advising", "consequences", "a", "of", "the"], k=400)
    hyphens = [hyphen for _, hyphen in lines(justified(press, [" ".join(words)], width))]
    assert max(len(list(run)) for hyphen, run in groupby(hyphens) if hyphen) <= 2


def test_a_paragraphs_last_line_is_more_than_a_figure(press):
    for width in range(100, 170, 3):
        data = press("<p>The pool is now down to 4.</p>", f"p: {{width: {width}}}")
        assert "to 4." in pdfium.PdfDocument(data)[0].get_textpage().get_text_range()


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.integers(110, 330))
def test_no_line_is_crammed_or_too_wide_and_few_hyphens_run(press, seed, width):
    chance = Random(seed)
    paragraphs = [
        " ".join(chance.choices(" ".join(PROSE).split(), k=chance.randint(5, 200))) for _ in range(8)
    ]
    data = justified(press, paragraphs, width)
    assert all(abs(letters) <= 0.012 and space >= 2 / 3 for letters, space in spacing(data))
    edges, hyphens = zip(*lines(data), strict=True)
    assert max(edges) == pytest.approx(MARGIN + width, abs=0.9)
    assert all(len(list(run)) <= 2 for hyphen, run in groupby(hyphens) if hyphen)
    assert squeezed(text_of(data)) == squeezed("".join(paragraphs))


def test_a_paragraph_of_many_pages_is_as_even_as_a_short_one(press):
    spaces = [space for _, space in spacing(justified(press, [" ".join(PROSE * 3)], 232))]
    assert len(spaces) > 300 and sum(space > 2 for space in spaces) <= 0.03 * len(spaces)
