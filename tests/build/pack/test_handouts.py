"""Handouts on paper, in each of their styles."""

import pypdfium2 as pdfium
import pytest

from tests.pdfs import find, page_texts, squeezed, text_of
from tests.pictures import png

STYLES = ["letter", "telegram", "newspaper", "dossier", "script", "map"]


def built(folder, front, body):
    folder.write("handouts/face.png", png("grey", (60, 80)))
    folder.write("handouts/clue.md", f"---\ntitle: Heading\n{front}\n---\n{body}\n")
    folder.run("build", "handouts")
    return folder.output / "extras" / "handouts" / "clue.pdf"


def pictures(path):
    with pdfium.PdfDocument(path) as pdf:
        return sum(isinstance(thing, pdfium.PdfImage) for page in pdf for thing in page.get_objects())


@pytest.mark.parametrize("style", STYLES)
def test_every_style_prints_every_key_as_typed_but_the_secret(folder, style):
    keys = {"source": "R&D <Boss>, Annexe", "date": "Lammas", "addressee": "Woźniak", "sender": "Наташа"}
    front = "".join(f"{key}: {words}\n" for key, words in keys.items())
    front += f"style: {style}\nfacts: {{Height: Tallish}}\nphoto: face.png\ncaption: Smiling\nsecret: hush"
    path = built(folder, front, "Meet *me* at {{x}} & <Boss>.\n\n- bring rope")
    text = squeezed(text_of(path))
    phrases = "Heading|R&D <Boss>|Annexe|Lammas|Woźniak|Наташа|Height|Tallish|Smiling|bring rope"
    for phrase in [*phrases.split("|"), "Meet me at {{x}} & <Boss>."]:
        assert squeezed(phrase) in text
    assert "HUSH" not in text
    assert pictures(path) == 1


@pytest.mark.parametrize("style", STYLES)
def test_a_long_handout_runs_on_and_loses_no_word(folder, style):
    words = [f"w{number}x" for number in range(1500)]
    path = built(folder, f"style: {style}", " ".join(words))
    assert len(page_texts(path)) > 1
    assert set(words) <= set(text_of(path).lower().split())


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_in_the_text_is_printed(folder, style):
    assert pictures(built(folder, f"style: {style}", "Look.\n\n![](face.png)")) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "turned"), [((150, 100), True), ((100, 140), False), ((105, 100), False)])
def test_a_map_fills_its_page_whichever_way_suits_it(folder, paper, size, turned):
    folder.write("handouts/plan.png", png("grey", size))
    folder.write("handouts/plan.md", "---\ntitle: The Cellars\nstyle: map\n---\n![](plan.png)\n")
    folder.run("build", "handouts", "--paper", paper)
    with pdfium.PdfDocument(folder.output / "extras" / "handouts" / "plan.pdf") as pdf:
        [page] = pdf
        [picture] = [thing for thing in page.get_objects() if isinstance(thing, pdfium.PdfImage)]
        (left, bottom, right, top), (width, height) = picture.get_bounds(), page.get_size()
    assert (width > height) == turned
    assert (right - left) / (top - bottom) == pytest.approx(size[0] / size[1], rel=0.01)
    assert max((right - left) / width, (top - bottom) / height) > 0.8


def test_a_script_finds_its_cues_as_people_type_them(folder):
    lines = [
        "Night, on the quay.", "", "**ANNA:** Who is there? I tell you what", "I think: nobody.",
        "Old Tom (aside): At 10:30, *mind*.", "SFX:A splash.", "", "**Anna**:", "", "Gone.", "", "They wait.",
    ]  # fmt: skip
    path = built(folder, "style: script", "\n".join(lines))
    text = text_of(path)
    assert (
        "ANNA, OLD TOM 1 Night, on the quay. 2 ANNA: Who is there? I tell you what I think: nobody." in text
    )
    assert "3 OLD TOM (ASIDE): At 10:30, mind. 4 SFX: A SPLASH. 5 ANNA: Gone. 6 They wait." in text
    assert find(path, "They")[0].left < find(path, "Gone")[0].left


def test_each_hero_present_gets_a_cover(night):
    night.folder.write("campaign.yaml", "masthead: Wireless Weekly")
    night.folder.write("rules.yaml", "advancement: {points_per_cover: 12}")
    night.edit("characters/ada.yaml", "Ada Finch", "Dr. Ada Finch")
    night.edit("sessions/one.md", "secret:", "headline: City Saved!\nexploits: {bo: Sailed a bath.}\nsecret:")
    night.folder.run("build", "covers")
    ada, bo = page_texts(night.folder.output / "extras" / "covers" / "one.pdf")
    for page in (ada, bo):
        for phrase in ("Wireless Weekly", "City Saved!", "First Night", "12 experience points"):
            assert squeezed(phrase) in squeezed(page)
        assert "hush" not in page
    assert " AF " in ada
    assert "Sailed a bath." in bo
    assert "Sailed" not in ada


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_quick_reference_is_one_page_and_follows_the_rules(folder, paper):
    folder.write("rules.yaml", "test: {target: 13}\nrulings: {hero_points: stacking}")
    folder.run("build", "quick-reference", "--paper", paper)
    [page] = page_texts(folder.output / "extras" / "quick-reference.pdf")
    assert "13 or more succeeds" in page
    assert "any number for +1 each" in page


def test_a_scripts_scenes_and_acts_are_not_among_its_voices(folder):
    text = text_of(
        built(folder, "style: script", "ACT ONE: Night\n\nSCENE 1: The quay\n\nANNA: Who is there?")
    )
    assert "VOICES ANNA 1 ACT ONE: Night 2 SCENE 1: The quay 3 ANNA:" in text.replace("Voices", "VOICES")
