"""How much paper a game night takes, and where its scenes fall."""

import re
from itertools import pairwise

import pytest

from generator.document.stock import PAPERS
from tests.geometry import MM, shapes, smallest_type
from tests.pdfs import page_texts, squeezed

RULED_LINE = 6.2  # millimetres from one to the next

both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def sheets(result):
    return int(re.search(r"Print on (\d+) sheets", result.output)[1])


def ruled_share(path, paper):
    """Return the share of the pages that evenly spaced, full-width lines take up."""
    pages, ruled = shapes(path), 0
    for page in pages:
        heights = sorted(shape.y for shape in page if shape.width > 170 and shape.height < 0.5)
        steps = (upper - lower for lower, upper in pairwise(heights))
        ruled += sum(abs(step - RULED_LINE) < 0.02 for step in steps) + 1
    return ruled * RULED_LINE / (len(pages) * PAPERS[paper].height / MM)


@both_papers
def test_the_sample_keeps_to_its_budget(sample, paper):
    assert sheets(sample.run("pack", "episode-1", "--paper", paper)) <= 18
    assert sheets(sample.run("pack", "episode-2", "--since", "episode-1")) <= 6
    for episode in ("episode-1", "episode-2"):
        gm = sample.output / "sessions" / episode / "gm.pdf"
        assert 0.01 < ruled_share(gm, paper) <= 0.15
        assert smallest_type(gm) >= 6


@both_papers
def test_one_short_scene_takes_one_sheet_and_few_ruled_lines(night, paper):
    night.edit("sessions/one.md", "[roof, gate]", "[gate]")
    night.edit("foes/thug.yaml", "wounds: 4", "wounds: 4\nrating: novice")
    night.run("--only", "running-order", "--paper", paper)
    assert len(page_texts(night.reprint / "gm.pdf")) <= 2
    assert ruled_share(night.reprint / "gm.pdf", paper) <= 0.15
    night.run("--paper", paper)
    assert ruled_share(night.pack / "gm.pdf", paper) <= 0.15


@both_papers
def test_every_scene_is_on_one_page_or_on_two_that_face(night, paper):
    lengths = [3, 70, 9, 1, 45, 20, 90, 2, 33, 14]
    scenes = "".join(
        f"## Scene {number}: Place {number}\n\n> Opening{number}x.\n\n"
        + "Rain falls on the slates, and the gutters are full.\n\n" * length
        + f"Foe: 2 Rogue{number}x, novice, 3 wounds\n\n"
        for number, length in enumerate(lengths, 1)
    )
    night.folder.write("sessions/one.md", f"# One\n\n{scenes}")
    night.run("--only", "running-order", "--paper", paper)
    pages = [squeezed(page) for page in page_texts(night.reprint / "gm.pdf")]
    spans = set()
    for number in range(1, len(lengths) + 1):
        [first], [last] = (
            [folio for folio, page in enumerate(pages, 1) if squeezed(words) in page]
            for words in (f"Opening{number}x", f"Rogue{number}x −2")
        )
        assert last == first or (first % 2 == 0 and last == first + 1)
        spans.add(last - first)
    assert spans == {0, 1}
