"""The files that `pack --send` makes for each player."""

import json
import re

from PIL import Image

from tests.pdfs import text_of


def sent(night):
    folder = night.pack / "send"
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob("**/*.*"))


def test_each_player_present_or_absent_has_a_folder_with_only_what_is_theirs(night):
    night.edit("encounters/roof.yaml", "text:", "handouts: [wire]\ntext:")
    night.edit("encounters/gate.yaml", "text:", "handouts: [forged-will]\ntext:")
    said = night.run("--send")
    assert sent(night) == [
        *("ada/ada.pdf", "ada/night-wire.png"),
        *("bo/bo.pdf", "bo/later/testament.png", "bo/night-wire.png"),
        *("cy/cy.pdf", "cy/later/directions.png", "cy/night-wire.png"),
    ]
    assert re.search("bo/later/ +testament.png", said)
    ada = text_of(night.pack / "send/ada/ada.pdf")
    assert "Ada Finch" in ada
    assert "Quick Reference" in ada
    assert [words for words in ("Bo Lark", "parrot", "COME AT ONCE", "hush") if words in ada] == []


def test_a_handout_that_goes_with_a_clue_of_the_first_scene_is_kept_back(night):
    night.edit("encounters/roof.yaml", "text:", "clues: [{text: A slate, handouts: [wire]}]\ntext:")
    night.run("--send")
    assert "ada/later/night-wire.png" in sent(night)


def test_a_picture_is_cropped_to_its_handout_and_holds_only_pixels(night):
    night.edit("handouts/wire.md", "telegram", "newspaper")
    night.run("--send")
    with Image.open(night.pack / "send/ada/later/night-wire.png") as picture:
        assert picture.info == {}
        assert picture.width > 900
        assert picture.height < picture.width / 2
        assert picture.convert("L").getextrema() == (0, 255)


def test_any_titles_give_distinct_names_that_windows_takes(night):
    titles = ["CON", "Who? What: <Why>/..", "Note", "NOTE", "note 2", "???", "Ж" * 300]
    for number, title in enumerate(titles):
        night.folder.write(f"handouts/h{number}.yaml", json.dumps({"title": title, "text": str(number)}))
    night.edit("sessions/one.md", "wire, forged-will, map", ", ".join(f"h{n}" for n in range(len(titles))))
    night.run("--send")
    stems = {path.stem.lower() for path in night.pack.glob("send/ada/later/*.png")}
    assert len(stems) == len(titles)
    assert all(re.fullmatch(r"[\w-]{1,100}", stem) and stem != "con" for stem in stems)


def test_a_name_gives_no_hint_of_another_heros_handout(night):
    night.edit("handouts/map.md", "Directions", "Testament")
    night.run("--send")
    assert {"bo/later/testament.png", "cy/later/testament.png"} <= set(sent(night))


def test_a_long_handout_has_a_picture_of_each_page(night):
    night.edit("handouts/map.md", "Turn left", "Turn left. " * 500)
    night.run("--send")
    assert {"cy/later/directions.png", "cy/later/directions-page-2.png"} <= set(sent(night))


def test_outdated_files_are_named_by_build_and_removed_by_pack(night):
    night.run("--send")
    night.run()
    assert len(sent(night)) == 8
    night.edit("handouts/wire.md", "Night Wire", "Day Wire")
    night.edit("characters/ada.yaml", "secret:", "status: dead\nsecret:")
    night.edit("sessions/one.md", "characters: [ada, bo]\n", "")
    assert "pack one --send" in night.folder.run("build", "quick-reference").output
    night.run("--send")
    assert sent(night) == [
        *("bo/bo.pdf", "bo/later/day-wire.png", "bo/later/testament.png"),
        *("cy/cy.pdf", "cy/later/day-wire.png", "cy/later/directions.png"),
    ]
    night.edit("handouts/wire.md", "COME", "GO")
    night.run()
    assert not (night.pack / "send").exists()
