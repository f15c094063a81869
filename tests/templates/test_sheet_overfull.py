"""Heroes who do not fit a page, or hardly fill one. The form is flattened, to read what its fields show."""

import pytest

from generator.changes.edits.yaml_text import item_yaml
from tests.importing.filled_sheets.viewer import flatten
from tests.pdfs import find, page_texts, squeezed, text_of

NAME = "Bartholomew Maximilian Featherstonehaugh-Cholmondeley, Third"
ODD = "R&D <Boss> {{x}}"


@pytest.fixture(params=["sheets", "fillable"])
def press(request, folder):
    def press(hero, *options):
        folder.write("characters/hero.yaml", item_yaml({"name": "Ada", **hero}))
        folder.run("build", request.param, *options)
        path = folder.output / request.param / "hero.pdf"
        return flatten(path, folder.root / "flat.pdf") if request.param == "fillable" else path

    return press


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_forty_skills_and_a_long_story_run_on(press, paper):
    skills = {f"Knack {number:02}": number % 9 + 1 for number in range(40)}
    story = [f"word{number:03}" for number in range(700)]
    sheet = press({"name": NAME, "skills": skills, "background": " ".join(story)}, "--paper", paper)
    pages = page_texts(sheet)
    assert len(pages) > 1
    assert squeezed(NAME) in squeezed(pages[0])
    assert all(squeezed(f"{NAME} · continued") in squeezed(page) for page in pages[1:])
    assert [word for word in text_of(sheet).split() if word.startswith("word")] == story
    assert [len(find(sheet, name)) for name in skills] == [1] * 40


@pytest.mark.parametrize("count", range(12, 24, 2))
def test_no_heading_breaks_as_the_type_shrinks_to_fit(press, count):
    sheet = press({"skills": {f"Knack {number}": 1 for number in range(count)}})
    assert "ADD ROLL CHANCE Knack" in text_of(sheet) or "RANGED AREA DAMAGE" in text_of(sheet)


@pytest.mark.parametrize("key", ["name", "archetype", "disability", "background", "equipment", "skills"])
def test_a_word_of_300_letters_stays_whole_and_inside_the_frame(press, key):
    word = "ж" * 300
    sheet = press({key: {"equipment": [word], "skills": {word: 1}}.get(key, word)})
    letters = find(sheet, "ж")
    assert len(letters) == 300
    assert all(letter.left > 40 and letter.right < 555 for letter in letters)


def test_what_looks_like_markup_prints_as_typed(press):
    words = dict.fromkeys(["name", "player", "archetype", "disability", "background", "notes"], ODD)
    gadget = {"dots": 1, "text": ODD, "limits": ODD}
    sheet = press({**words, "gadgets": {ODD: gadget}, "equipment": [ODD], "ties": [ODD]})
    assert text_of(sheet).count(ODD) == 11


def test_a_name_is_enough(press):
    [page] = page_texts(press({"secret": "Her licence is forged."}))
    assert "Ada" in page and "Pick Lock" in page
    assert "None" not in page and "forged" not in page
