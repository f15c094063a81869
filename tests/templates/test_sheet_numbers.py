"""What the sample heroes' printed sheets say, beside what `show --json` says."""

import json
import re
import shutil
from ctypes import c_int

import pypdfium2 as pdfium
import pytest

from generator.bundled import BUNDLED
from generator.sources.loader import load
from tests.conftest import Folder
from tests.pdfs import find, page_texts, squeezed, text_of

HEROES = load(BUNDLED, only=["characters"]).characters
every_hero = pytest.mark.parametrize("id", HEROES)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("sheets"))
    shutil.copytree(BUNDLED / "content", folder.root / "content", dirs_exist_ok=True)
    for paper in ("a4", "letter"):
        folder.run("build", "sheets", "blank-sheet", "--paper", paper, "--out", folder.root / paper)
    return folder


def sheet_of(printed, id):
    return printed.root / "a4" / "sheets" / f"{id}.pdf"


def shown(printed, id):
    return json.loads(printed.run("show", id, "--json").stdout)


def dots_beside(path, words):
    """Return the dots from left to right: ● for an inked dot, × for a free one and ○ for an empty one."""
    line = find(path, words)[0]
    with pdfium.PdfDocument(path) as pdf:
        shapes = [
            (shape.get_bounds(), pdfium.raw.FPDFPath_CountSegments(shape), _is_filled(shape))
            for shape in pdf[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])
        ]
    faces = ""
    for (left, bottom, right, top), segments, is_filled in shapes:
        is_dot = 4 < right - left < 14 and abs((right - left) - (top - bottom)) < 0.5
        if is_dot and left > line.left and bottom < (line.bottom + line.top) / 2 < top:
            faces = faces[:-1] + "×" if segments == 4 else faces + ("●" if is_filled else "○")
    return faces


def _is_filled(path):
    fill, stroke = c_int(), c_int()
    pdfium.raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_is_one_page(printed, paper):
    assert [len(page_texts(path)) for path in (printed.root / paper).rglob("*.pdf")] == [1] * 6


@every_hero
def test_each_row_has_the_numbers_of_the_rules(printed, id):
    page, skills = text_of(sheet_of(printed, id)), shown(printed, id)["skills"]
    # A row runs from its figures to the next row's.
    parts = re.split(r" ([+−]\d+) (\d+)\+ (\d+)%", page)
    rows = [parts[at : at + 5] for at in range(0, len(parts) - 1, 4)]
    assert len(rows) == len(skills) >= 9
    for skill in skills:
        name = re.escape(skill["name"]) + "( GADGET| MAGIC| WEIRD SCIENCE)?$"
        [(_, *figures, below)] = [row for row in rows if re.search(name, row[0])]
        assert list(map(int, figures)) == [skill["bonus"], skill["needs"], skill["chance"]]
        for key in ("range", "sight", "area"):
            assert f"{key.title()}: {skill[key]}" in below if skill[key] else f"{key.title()}:" not in below


@every_hero
def test_dots_and_tracks(printed, id):
    sheet, hero = sheet_of(printed, id), HEROES[id]
    for skill in shown(printed, id)["skills"]:
        free = "×" * (skill["bonus"] - skill["dots"])
        assert dots_beside(sheet, f"{skill['name']} ") == (free + "●" * skill["dots"]).ljust(10, "○")
    tracks = [dots_beside(sheet, name) for name in ("WOUNDS", "PIERCING", "HERO POINTS")]
    assert tracks == ["○" * hero.wounds, "○" * hero.wounds, "○" * hero.hero_points]


@every_hero
def test_experience_and_what_it_buys(printed, id):
    page, hero = text_of(sheet_of(printed, id)), shown(printed, id)
    assert f"EXPERIENCE {hero['experience']} points" in page
    assert re.findall(r"natural \+(\d)", page) == [str(bonus) for bonus in hero["natural"].values()]
    offer = page.partition("Buys now:")[2].partition("HOW TO ROLL")[0]
    assert bool(offer) == bool(hero["covers"]) != ("Not enough to buy anything" in page)
    for skill in hero["skills"]:
        if skill["dots"]:
            assert (skill["name"] in offer) == (skill["raise_cost"] <= hero["covers"])


@every_hero
def test_all_but_the_secret_is_there(printed, id):
    sheet, hero = sheet_of(printed, id), HEROES[id]
    powers = [*hero.gadgets.values(), *hero.weird_science.values(), *hero.spells.values()]
    page = letters(text_of(sheet))
    for words in (hero.background, *hero.ties, *hero.equipment, *(power.limits for power in powers)):
        assert letters(words) in page
    assert hero.secret
    assert letters(hero.secret)[:20] not in page
    assert (b"/Subtype /Image" in sheet.read_bytes()) == bool(hero.portrait)


def letters(text):
    return re.sub(r"[\W_]", "", squeezed(text))


def test_the_blank_has_the_free_points_and_rows_for_the_pencil(printed):
    blank = printed.root / "a4" / "blank-sheet.pdf"
    assert dots_beside(blank, "Pick Lock") == "×" + "○" * 9
    assert find(blank, "SKILLS")[0].bottom - find(blank, "DEFAULT")[0].top > 8 * 6 * 72 / 25.4
