"""The test page that measures a printer's drift between fronts and backs."""

from itertools import product

import pypdf
import pytest
from pytest import approx

from tests.geometry import MM, PAPERS, frames, shapes
from tests.pdfs import find, page_texts


def calibration(folder, settings):
    folder.write("campaign.yaml", settings)
    folder.run("build", "calibration")
    return folder.output / "extras/calibration.pdf"


def ring(page):
    (found,) = (shape for shape in page if 1 < shape.width < 3 and shape.width == approx(shape.height))
    return found.x, found.y


@pytest.mark.parametrize(("paper", "theme"), list(product(PAPERS, ["default", "large-print"])))
def test_both_targets_lie_at_the_middle_of_the_paper(folder, paper, theme):
    front, back = shapes(calibration(folder, f"paper: {paper}\ntheme: {theme}"))
    middle = approx([side / 2 for side in PAPERS[paper]], abs=0.02)
    assert list(ring(front)) == middle and list(ring(back)) == middle


def test_the_reading_at_the_pinhole_is_the_offset_that_cancels_the_drift(folder):
    """Imitate a printer that puts backs 5 mm too far left and 10 mm too low."""
    path = calibration(folder, "cards: {backs: long-edge}")
    x, y = ring(shapes(path)[1])
    pin = x + 5, y + 10

    def number(axis):
        near = (
            word
            for text in ("−10", "−5", "0", "5", "10")
            for word in find(path, text)
            if word.page == 1 and abs(word.left / MM - x) < 20 and abs(word.top / MM - y) < 20
        )
        nearest = min(
            near, key=lambda word: abs((word[2 + axis] + word[4 + axis]) / 2 / MM - pin[axis]) // 0.3
        )
        return nearest.text.replace("−", "-")

    folder.write("encounters/a.yaml", "title: A")
    folder.write(
        "campaign.yaml", f"cards: {{backs: long-edge, offset: {{right: {number(0)}, down: {number(1)}}}}}"
    )
    folder.run("build", "cards", "calibration")
    front, (back,) = shapes(folder.output / "cards.pdf")
    (face,) = frames(front, "poker")
    assert (PAPERS["a4"][0] - (back.x - 5), back.y - 10) == approx((face.x, face.y), abs=0.05)
    assert ring(shapes(path)[1]) == approx(pin, abs=0.02)


def test_it_flips_as_the_cards_do(folder):
    path = calibration(folder, "cards: {backs: short-edge}")
    assert "flip on the short edge" in page_texts(path)[0]
    assert pypdf.PdfReader(path).root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
