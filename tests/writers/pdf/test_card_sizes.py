"""Cards can be of the user's own measurements."""

import pytest
from pytest import approx

from tests.geometry import shapes
from tests.pdfs import page_texts
from tests.writers.pdf.test_imposition import deck


def backs(path):
    return [shape for shape in shapes(path)[1] if shape.stencil]


@pytest.mark.parametrize(("size", "pitch", "most"), [("63x88mm", (63, 88), 9), ("3.5x5in", (88.9, 127), 4)])
def test_they_are_cut_at_that_size(folder, size, pitch, most):
    sheet = backs(deck(folder, size, backs="long-edge"))
    columns, rows = (sorted({round(shape[axis], 2) for shape in sheet}) for axis in (0, 1))
    assert (columns[1] - columns[0], rows[1] - rows[0]) == approx(pitch, abs=0.02)
    assert len(sheet) == most


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["55x80mm", "130x180mm"])
def test_the_smallest_and_the_largest_print_even_when_folded(folder, size, paper):
    text = " ".join(page_texts(deck(folder, size, paper, "fold", count=2)))
    assert "Scene 0" in text
    assert "Scene 1" in text


def test_an_offset_with_a_unit_moves_the_backs(folder):
    (plain,) = backs(deck(folder, backs="long-edge", count=1))
    (moved,) = backs(deck(folder, backs="long-edge", offset="{right: 3mm, down: 0.1in}", count=1))
    assert (moved.x - plain.x, plain.y - moved.y) == approx((3, 2.54), abs=0.01)
