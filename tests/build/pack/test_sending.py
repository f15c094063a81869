import json
import re

from PIL import Image

from tests.pdfs import text_of


def sent(night):
    return sorted(path.name for path in night.pack.glob("send/*"))


def test_each_player_has_a_file_and_each_handout_a_picture_named_by_its_title(night):
    said = night.run("--send")
    assert sent(night) == ["ada.pdf", "bo.pdf", "directions.png", "night-wire.png", "testament.png"]
    assert re.search("testament.png +for Bo Lark", said)
    ada = text_of(night.pack / "send" / "ada.pdf")
    assert "Ada Finch" in ada
    assert "Quick Reference" in ada
    assert [words for words in ("Bo Lark", "parrot", "COME AT ONCE", "hush") if words in ada] == []
    with Image.open(night.pack / "send" / "testament.png") as picture:
        assert picture.info == {}
        assert picture.width > 1000
        assert picture.convert("L").getextrema() == (0, 255)


def test_any_titles_give_distinct_names_that_windows_takes(night):
    titles = ["CON", "Who? What: <Why>/..", "Note", "NOTE", "note 2", "???", "Ж" * 300]
    for number, title in enumerate(titles):
        night.folder.write(f"handouts/h{number}.yaml", json.dumps({"title": title, "text": str(number)}))
    night.edit("sessions/one.md", "wire, forged-will, map", ", ".join(f"h{n}" for n in range(len(titles))))
    night.run("--send")
    stems = {path.stem.lower() for path in night.pack.glob("send/*.png")}
    assert len(stems) == len(titles)
    assert all(re.fullmatch(r"[\w-]{1,100}", stem) and stem != "con" for stem in stems)


def test_a_long_handout_has_a_picture_of_each_page(night):
    night.edit("handouts/map.md", "Turn left", "Turn left. " * 500)
    night.run("--send")
    assert {"directions.png", "directions-page-2.png"} <= set(sent(night))


def test_outdated_files_are_named_by_build_and_removed_by_pack(night):
    night.run("--send")
    night.run()
    assert len(sent(night)) == 5
    night.edit("handouts/wire.md", "Night Wire", "Day Wire")
    night.edit("characters/bo.yaml", "secret:", "status: dead\nsecret:")
    night.edit("sessions/one.md", "characters: [ada, bo]\n", "")
    assert "pack one --send" in night.folder.run("build", "quick-reference").output
    night.run("--send")
    assert sent(night) == ["ada.pdf", "cy.pdf", "day-wire.png", "directions.png", "testament.png"]
    night.edit("handouts/wire.md", "COME", "GO")
    night.run()
    assert sent(night) == []
