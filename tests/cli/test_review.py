"""`hyootrd review`, and the same dialogue in `hyootrd import`."""

import pytest

from generator.changes.versions.store import FileHistory
from generator.sources.loader import load
from tests.pdfs import text_of
from tests.review.reviewing import SALT_MINE, line_of, marked, review_of, words

FILE = "content/sessions/salt.md"


@pytest.fixture
def salt(folder):
    return folder.write("sessions/salt.md", SALT_MINE)


def scenes(folder):
    return {scene.title: scene for scene in load(folder.root).encounters.values()}


def test_yes_accepts_all_prints_every_word_for_the_players_and_keeps_the_old_text(folder, salt):
    said = folder.run("review", "salt", "--yes").output
    assert salt.read_text() == marked(SALT_MINE)
    theirs = [line.removeprefix("    | ") for line in said.splitlines() if line.startswith("    |")]
    assert theirs == [
        "*The cage drops through the dark, and the walls glitter as you pass.*",
        "The water is perfectly still, and it is breathing.",
        "SEND TWELVE MORE MEN STOP BRACK",
    ]
    assert "Printed on the handout “Brack's telegram”:" in said
    assert "no dice without one: miners and Salt hound." in said
    assert SALT_MINE in [each.path.read_text() for each in FileHistory(folder.root, FILE).versions()]
    assert "Nothing was written." in folder.run("review", "--yes").output


def test_no_and_silence_write_nothing(folder, salt):
    assert "Nothing was written." in folder.run("review", input="\n\nn\n").output
    assert "add --yes" in folder.run("review", input="", status=1).output
    assert salt.read_text() == SALT_MINE


def test_it_asks_once_for_the_rating_of_each_kind_of_foe(folder, salt):
    folder.run("review", "salt", input="wrong\nnov\n\ny\n")
    foes = [(foe.name, foe.rolls) for scene in scenes(folder).values() for foe in scene.foes]
    assert foes == [("Miners", True), ("Salt hound", False), ("Miners", True)]


def test_a_line_can_be_changed_by_its_number(folder, salt):
    line = line_of(review_of(SALT_MINE), "The signature")
    said = folder.run("review", input=f"\n\n9999\n{line}\nplayers\ny\n").output
    assert "give the number of a line" in said and "| The signature is forged" in said
    [handout] = load(folder.root).handouts.values()
    assert handout.text.endswith("as a Search test shows.")


def test_each_suggestion_can_be_refused_in_turn(folder):
    file = folder.write("sessions/s.md", "# S\n\n## Room 1\n\nDust.\n\n## Room 2\n\nDamp.\n")
    folder.run("review", input="e\nn\ny\ny\n")
    assert file.read_text() == "# S\n\n## Room 1\n\nDust.\n\n## Scene: Room 2\n\nDamp.\n"


def test_a_session_that_is_no_document_is_refused(folder):
    folder.write("sessions/old.yaml", "title: Old\n")
    assert "is not an adventure document" in folder.run("review", "old", status=1).output
    assert "no adventure document" in folder.run("review").output


def test_an_import_has_the_same_dialogue_and_its_pack_loses_no_word(folder, tmp_path):
    (draft := tmp_path / "salt.md").write_text(SALT_MINE)
    assert "| SEND TWELVE" in folder.run("import", draft, "--dry-run").output
    assert not load(folder.root).sessions
    folder.run("import", draft, input="novice\nelite\ny\n")
    assert [foe.rolls for foe in scenes(folder)["B1. The Lift"].foes] == [True, True]
    folder.run("pack", "salt")
    pack = folder.output / "sessions/salt"
    unprinted = set(words(SALT_MINE)) - set(words(text_of(pack / "gm.pdf").replace("-\n", "")))
    assert unprinted <= {"important", "npcs", "clues"}  # the pack has its own headings for these
    assert "TWELVE" in text_of(pack / "handouts.pdf") and "forged" not in text_of(pack / "handouts.pdf")


def test_a_second_draft_is_asked_only_about_what_changed(folder, tmp_path):
    (draft := tmp_path / "salt.md").write_text(SALT_MINE)
    folder.run("import", draft, input="novice\nelite\ny\n")
    draft.write_text(SALT_MINE.replace("TWELVE", "TWENTY"))
    said = folder.run("import", draft, input="y\n").output
    assert "1 suggestion." in said and "Rating for" not in said and "| SEND TWENTY" in said


def test_a_document_with_a_mistake_can_be_mended_by_its_review(folder):
    folder.write("sessions/leak.md", "# Leak\n\n## Scene: Pier\n\n> Fog.\n>\n> GM: it is smoke.\n")
    folder.run("check", status=1)
    assert "Keep this from the players" in folder.run("review", "leak", "--yes").output
    folder.run("check")


OLD = "# {}\n\n## Scene 1: Pier\n\n2 stokers (Novice, 3 wounds) wait.\n\n## Handout: The Note\n\nCome at nine.\n"


@pytest.fixture
def format_1(folder):
    folder.write("campaign.yaml", "format: 1\ntitle: Old\n")
    return [folder.write(f"sessions/{name}.md", OLD.format(name)) for name in ("one", "two")]


def test_the_review_brings_all_of_a_format_1_campaign_up_to_date_and_keeps_the_old_files(folder, format_1):
    said = folder.run("review", "one", "--yes").output
    assert said.count("| Come at nine.") == 2
    campaign = load(folder.root)
    assert campaign.settings.format == 2
    assert [(each.title, each.text) for each in campaign.handouts.values()] == [
        ("The Note", "Come at nine.")
    ] * 2
    assert [foe.count for scene in campaign.encounters.values() for foe in scene.foes] == [2, 2]
    versions = FileHistory(folder.root, "content/sessions/two.md").versions()
    assert OLD.format("two") in [each.path.read_text() for each in versions]


def test_refusing_one_adventure_of_a_format_1_campaign_writes_none(folder, format_1, tmp_path):
    assert "Nothing was written" in folder.run("review", input="y\nn\n").output
    assert [file.read_text() for file in format_1] == [OLD.format("one"), OLD.format("two")]
    (draft := tmp_path / "salt.md").write_text(SALT_MINE)
    assert "hyootrd review" in folder.run("import", draft, "--yes", status=1).output


def test_a_format_1_campaign_without_adventures_is_brought_up_to_date_too(folder):
    settings = folder.write("campaign.yaml", "format: 1\ntitle: Old\n")
    folder.run("review")
    assert settings.read_text() == "format: 2\ntitle: Old\n"
