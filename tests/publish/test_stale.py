"""`build` names the packs and editions that no longer match the campaign."""

import json
import shlex

import pytest
from click.testing import CliRunner

from generator.cli import main
from tests.pdfs import text_of


@pytest.fixture
def night(folder):
    folder.write("characters/ada.yaml", "name: Ada\nbackground: A spy.\n")
    folder.write("encounters/alley.yaml", "title: Alley\ntext: Quokka did it.\n")
    folder.write("sessions/one.yaml", "title: One\nencounters: [alley]\n")
    folder.write("guide/1.md", "# Start\n\nWords.\n")
    return folder


def remedies(folder, *options):
    said = folder.run("build", "blank-sheet", *options).stdout.partition("Out of date")[2]
    return [shlex.split(line.partition("  hyootrd ")[2]) for line in said.splitlines()[1:]]


def test_a_spoiler_made_secret_is_named_wherever_it_lingers_and_the_commands_mend_it(night, tmp_path):
    out = ("--out", str(tmp_path / "my out"))
    night.run("pack", "one", "--paper", "letter", "--seed", "two words", *out)
    night.run("publish", "cards", "epub", *out)
    assert remedies(night, *out) == []
    night.write("encounters/alley.yaml", "title: Alley\nsecret: Quokka did it.\n")
    commands = remedies(night, *out)
    assert [command[2:-2] for command in commands] == [
        ["pack", "one", "--paper", "letter", "--seed", "two words"],
        ["publish", "cards"],
    ]
    for command in commands:
        assert CliRunner().invoke(main, command).exit_code == 0
    assert "Quokka" not in text_of(tmp_path / "my out/publish/cards.pdf")
    assert remedies(night, *out) == []


@pytest.mark.parametrize(
    ("command", "file", "text"),
    [
        ("pack one --only ada", "characters/ada.yaml", "name: Ada\n"),
        ("build guide --format html", "guide/1.md", "# Start\n"),
        ("publish lulu --trim a5", "campaign.yaml", "book: {blurb: New words.}\n"),
    ],
)
def test_each_kind_goes_stale_with_its_own_sources_alone(night, command, file, text):
    night.run(*command.split())
    night.write("encounters/unused.yaml", "title: Unused\n")
    assert remedies(night, "--paper", "letter") == []
    night.write(file, text)
    assert [words[2:] for words in remedies(night)] == [command.removesuffix(" --only ada").split()]


def test_the_pack_of_a_deleted_session_is_named_until_it_is_deleted(night):
    night.run("pack", "one")
    (night.root / "content/sessions/one.yaml").unlink()
    assert "no longer made, so delete it" in night.run("build", "sheets").stdout
    for path in night.output.glob("sessions/one/*"):
        path.unlink()
    assert remedies(night) == []


def test_a_pack_recorded_by_the_first_release_is_ours_but_counts_as_stale(night):
    night.run("pack", "one", "--seed", "7")
    record = night.output / ".hyootrd.json"
    old = {
        name: {"group": "pack/one", "files": {name: digest}, "pages": 1, "pictures": [], "key": ""}
        for name, digest in json.loads(record.read_text())["pack/one"]["files"].items()
    }
    record.write_text(json.dumps(old))
    assert [words[2:] for words in remedies(night)] == [["pack", "one", "--seed", "7"]]
    assert "yours" not in night.run("pack", "one", "--paper", "letter").stdout


def test_the_decks_are_marked_as_the_gms_wherever_they_are_listed(night):
    for command in (["--list"], ["cards", "card-images", "tabletop", "epub"]):
        rows = [row for row in night.run("publish", *command).stdout.splitlines() if row.startswith("  ")]
        marked = [row for row in rows if "For the GM only" in row]
        assert marked == [row for row in rows if row.split()[0].startswith(("card", "tabletop"))]
        assert len(marked) >= 3


def test_a_players_aid_that_was_not_asked_for_is_named(night):
    night.write("characters/bo.yaml", "name: Bo\n")
    night.run("build", "sheets", "fillable", "name-tents", "--paper", "letter")
    assert remedies(night) == []
    night.write("characters/ada.yaml", "name: Ada\nsecret: A spy.\n")
    assert [command[2:] for command in remedies(night)] == [
        ["build", aid, "--paper", "letter"] for aid in ("fillable", "sheets")
    ]
