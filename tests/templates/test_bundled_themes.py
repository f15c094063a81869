"""The ink-saver and large-print themes."""

import re

import pypdf
import pytest
from PIL import ImageChops

from tests.geometry import shapes, smallest_type
from tests.pdfs import text_of

REFERENCES = ["sheets", "blank-sheet", "fillable", "cheat-sheet", "quick-reference", "service-record"]


@pytest.fixture
def small(sample):
    """Return the sample, cut down to one hero and one chapter, with a handout of each style."""
    for folder in ("characters", "sessions", "guide"):
        for path in (sample.root / "content" / folder).glob("*.*"):
            if path.stem != "casimir-wozniak":
                path.unlink()
    for style in ("letter", "telegram", "newspaper", "dossier", "script", "map"):
        sample.write(
            f"handouts/{style}.md", f"---\ntitle: A\nstyle: {style}\nsender: B\n---\nSOUND: A knock."
        )
    sample.write("guide/1.md", "# Rolling\n\nRoll and add.\n\n```\nA script\n```")
    return sample


def inks(page):
    """Return every colour that a page, or a stencil on it, asks for."""
    forms = (form.get_object() for form in page["/Resources"].get("/XObject", {}).values())
    streams = [page.get_contents(), *(form for form in forms if form["/Subtype"] == "/Form")]
    code = re.sub(
        rb"\((?:\\.|[^\\)])*\)", b"", b" ".join(each.get_data() for each in streams if each is not None)
    )
    return set(re.findall(rb"([\d.]+) [gG]\s", code) + re.findall(rb"((?:[\d.]+ ){3})(?:rg|RG)\s", code))


def words_of(path):
    return set(re.findall(r"[^\W\d_]{3,}", text_of(path).upper()))


def test_ink_saver_is_black_on_white_in_every_aid(small):
    small.write("campaign.yaml", "theme: ink-saver\ncards: {backs: fold}")
    small.run("build")
    paths = list(small.output.rglob("*.pdf"))
    assert len(paths) > 15
    for path in paths:
        used = set().union(*map(inks, pypdf.PdfReader(path).pages))
        assert b"0" in used and used <= {b"0", b"1"}, path


def test_ink_saver_prints_pictures_in_grey(small):
    def coloured(*options):
        small.run("build", "sheets", *options)
        (page,) = pypdf.PdfReader(small.output / "sheets/casimir-wozniak.pdf").pages
        red, green, _ = page.images[0].image.convert("RGB").split()
        return bool(ImageChops.difference(red, green).getbbox())

    assert coloured()
    assert not coloured("--theme", "ink-saver")


def test_ink_saver_rings_the_cells_that_it_cannot_shade(folder):
    cells = '<cell>1</cell><cell class="marked">6</cell><cell>2</cell>'
    folder.write(
        "../templates/aids/own.xml.j2", f"<document><section><strip>{cells}</strip></section></document>"
    )
    folder.run("build", "own", "--theme", "ink-saver")
    (ring,) = (shape for shape in shapes(folder.output / "own.pdf")[0] if shape.width < 10)
    assert ring.x == pytest.approx(105, abs=0.1)


def test_a_cards_hints_are_true_without_shading(folder):
    folder.write("encounters/a.yaml", "title: A\nfoes: [{name: B}]")
    folder.run("build", "cards", "--theme", "ink-saver")
    text = text_of(folder.output / "cards.pdf")
    assert "success" in text and "shaded" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_print_is_large_and_neither_loses_nor_breaks_a_word(small, paper):
    small.run("build", *REFERENCES, "--paper", paper)
    usual = {path: words_of(path) for path in small.output.rglob("*.pdf")}
    small.run("build", *REFERENCES, "--paper", paper, "--theme", "large-print")
    for path, words in usual.items():
        assert smallest_type(path) >= 14, path
        assert words ^ words_of(path) <= {"CASIMIR", "WOŹNIAK", "CONTINUED"}, path  # a run-on page's head


def test_large_print_leaves_cards_as_they_are(small):
    small.run("build", "cards")
    usual = shapes(small.output / "cards.pdf")
    small.run("build", "cards", "--theme", "large-print")
    assert shapes(small.output / "cards.pdf") == usual
