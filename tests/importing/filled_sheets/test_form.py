"""The form itself, and the round trip of any character through it."""

import pypdfium2 as pdfium
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from pypdf.generic import StreamObject

from generator.changes.edits.patch import as_data
from generator.changes.edits.yaml_text import item_yaml
from generator.form_record import BASELINE
from generator.sources.loader import load
from generator.text.names import fold
from tests.conftest import Folder
from tests.importing.filled_sheets.viewer import dots, fill, flatten, picture, widgets
from tests.pdfs import page_texts, squeezed, text_of


def test_it_is_a_plain_form_without_the_secret(forms):
    pdf = PdfReader(forms / "ada.pdf")
    objects = [pdf.get_object(number) for number in pdf.xref[0]]
    whole = "".join(f"{each}{each.get_data() if isinstance(each, StreamObject) else ''}" for each in objects)
    assert "Goggles" in whole
    for absent in ("forged", "'/JS'", "/JavaScript", "'/AA'", "/NeedAppearances"):
        assert absent not in whole


def test_fields_print_and_tab_in_reading_order(forms):
    fields = widgets(forms / "ada.pdf")
    assert [name for name, (_, mark) in fields.items() if mark["/F"] != 4] == [BASELINE]
    order = (
        "name player speciality strength wounds skill_1_name skill_1_dots_1 skill_2_name story notes".split()
    )
    assert [name for name in fields if name in order] == order


def test_values_show_in_any_script(folder):
    folder.write("characters/n.yaml", "name: Наташа Woźniak\narchetype: Σοφός\nskills: {Łucznictwo: 2}")
    folder.run("build", "fillable")
    text = text_of(flatten(folder.output / "fillable" / "n.pdf", folder.root / "flat.pdf"))
    for words in ("Наташа Woźniak", "Σοφός", "Łucznictwo"):
        assert words in text


@pytest.mark.parametrize("mode", [None, "print"])
def test_a_click_inks_a_dot(forms, tmp_path, mode):
    def is_inked(path, dot):
        return picture(path, f"skill_2_dots_{dot}", optimize_mode=mode).getpixel((3, 3)) < 80

    clicked = fill(forms / "ada.pdf", tmp_path / "clicked.pdf", dots("skill_2", 3))
    assert [is_inked(forms / "ada.pdf", dot) for dot in (2, 3, 4)] == [True, False, False]
    assert [is_inked(clicked, dot) for dot in (2, 3, 4)] == [True, True, False]


def test_each_tick_lies_on_its_ring(forms):
    def middle(left, bottom, right, top):
        return complex(left + right, bottom + top) / 2

    with pdfium.PdfDocument(forms / "blank.pdf") as pdf:
        rings = [middle(*shape.get_bounds()) for shape in pdf[0].get_objects()]
    ticks = [mark["/Rect"] for _, mark in widgets(forms / "blank.pdf").values() if mark["/FT"] == "/Btn"]
    assert len(ticks) > 200
    for tick in ticks:
        spot = middle(*map(float, tick))
        assert min(abs(spot - ring) for ring in rings) < 0.1


def test_no_field_looks_other_than_its_value(forms):
    """Check that Firefox cannot offer the player a field's printed words to edit, which lack their Markdown."""
    has_words = {
        name: b"TJ" in mark["/AP"]["/N"].get_data()
        for name, (_, mark) in widgets(forms / "ada.pdf").items()
        if name in ("name", "tie_1", "story", "power_1_text")
    }
    assert has_words == {"name": True, "tie_1": True, "story": False, "power_1_text": False}


@pytest.mark.parametrize("field", ["story", "tie_1"])
def test_old_words_go_when_they_are_typed_over(forms, tmp_path, field):
    cleared = fill(forms / "ada.pdf", tmp_path / "cleared.pdf", **{field: ""})
    assert picture(forms / "ada.pdf", field).getextrema()[0] < 120
    assert picture(cleared, field).getextrema()[0] > 200


def test_no_number_on_it_goes_wrong_when_a_dot_is_clicked(forms):
    page = text_of(forms / "ada.pdf")
    assert page.count("72%") == 1  # in the table for looking it up
    assert "Buys now" not in page
    assert "At 3 dots · Range: 50 m" in page


def test_the_samples_are_one_page_each_and_come_back_unchanged(sample):
    sample.run("build", "fillable", "--paper", "letter")
    paths = sorted((sample.output / "fillable").iterdir())
    assert [len(page_texts(path)) for path in paths] == [1] * 6
    heroes = [path for path in paths if path.stem != "blank"]
    assert sample.run("import", *heroes).output.count("no changes") == 5


def test_a_story_that_runs_on_is_one_field(folder):
    story = "\n\n".join(f"Chapter{n} " + "went on and on " * 12 for n in range(40))
    folder.write("characters/a.md", f"---\nname: A\n---\n{story} [Link](https://example.org)")
    folder.run("build", "fillable")
    form = folder.output / "fillable" / "a.pdf"
    shown = squeezed(text_of(flatten(form, folder.root / "flat.pdf")))
    assert all(f"CHAPTER{n}WENT" in shown for n in range(40))
    assert "no changes" in folder.run("import", form).output


words = st.text("abcXYZ 019#&<>\"'{}:,.\\()łЖλé’—", min_size=1, max_size=30).map(
    lambda text: f"A{text}".strip()
)
prose = st.lists(words | st.sampled_from(["", "- item", "*so*  ", "\ttab"]), max_size=4).map("\n".join)
count = st.integers(0, 9)
skill = st.fixed_dictionaries(
    {"dots": count},
    optional={
        "reach": st.sampled_from(["ranged", "area"]),
        "damage": words,
        "text": prose,
        "limits": prose,
        "sustained": st.just(True),
    },
)


def tables(entry, names=words):
    return st.lists(st.tuples(names, entry), max_size=3, unique_by=lambda pair: fold(pair[0])).map(dict)


characters = st.fixed_dictionaries(
    {
        "name": words,
        "skills": tables(skill, words | st.sampled_from(["Hide", "ranged weapon"])),
        "gadgets": tables(skill),
        "spells": tables(skill),
        "signature_moves": tables(
            st.fixed_dictionaries({"skill": st.just("Ride"), "dots": st.integers(1, 9)})
        ),
        "equipment": st.lists(words, max_size=3),
        "background": prose,
    },
    optional={
        **dict.fromkeys(["player", "archetype", "disability"], words),
        **dict.fromkeys(["strength", "willpower", "wounds", "hero_points", "experience"], count),
        "speciality": st.sampled_from(["mystic", "Academic", "Chef"]),
        "weird_science": tables(skill),
        "ties": st.lists(words, max_size=3),
        "notes": prose,
    },
)


@settings(max_examples=12, phases=[Phase.generate])  # shrinking would take minutes
@given(characters)
def test_any_character_comes_back_unchanged(tmp_path_factory, character):
    folder = Folder(tmp_path_factory.mktemp("trip"))
    file = folder.write("characters/hero.yaml", item_yaml(character))
    folder.run("build", "fillable")
    form = fill(folder.output / "fillable" / "hero.pdf", folder.root / "saved.pdf")
    assert "no changes" in folder.run("import", form, "--yes").output
    assert file.read_text("utf-8") == item_yaml(character)

    # The fields hold all of it, too: a hero made afresh from the sheet says the same.
    folder.run("import", form, "--yes", "--as", "twin")
    hero, twin = (load(folder.root, only=["characters"]).characters[id] for id in ("hero", "twin"))
    assert fold(hero.speciality) == fold(twin.speciality)
    assert _shown(twin) == _shown(hero)


def _shown(character):
    """Return what a sheet can show of the hero. Skills that everyone has show only their dots."""
    data = as_data(character)
    listed = {"hide", "ranged_weapon"}
    data["skills"] = {n: entry for n, entry in data.get("skills", {}).items() if fold(n) not in listed}
    data["listed"] = {fold(n): s.dots for n, s in character.skills.items() if fold(n) in listed and s.dots}
    return {key: value for key, value in data.items() if key not in ("id", "speciality", "history")}
