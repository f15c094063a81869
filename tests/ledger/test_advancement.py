"""The commands `award`, `advance` and `undo` pay, charge and refund the right amounts."""

import subprocess
import sys
from datetime import date
from difflib import ndiff
from pathlib import Path

import pytest


def changed_lines(before, path):
    lines = ndiff(before.splitlines(), path.read_text(encoding="utf-8").splitlines())
    return [line.replace(f"date: '{date.today()}', ", "") for line in lines if line[0] in "+-"]


def test_an_award_changes_only_its_lines_and_is_paid_once(folder, vera):
    before = vera.read_text()
    said = folder.run("award", "vera", "vera", "--adventure", "Part 2: Doom #1", "--xp", 2).stdout
    assert said == "Vera Kestrel earns 12 points for “Part 2: Doom #1”. Experience from 30 to 42.\n"
    assert changed_lines(before, vera) == [
        "- experience: 30   # unspent",
        "+ experience: 42   # unspent",
        "+ history:",
        "+   - {adventure: 'Part 2: Doom #1', one_off: true, experience: 12}",
    ]
    once = vera.read_bytes()
    assert "already" in folder.run("award", "vera", "--adventure", " part 2:  DOOM #1").stdout
    assert vera.read_bytes() == once


def test_a_session_rewards_its_party(folder, vera, ask):
    folder.write("characters/crew.yaml", "- name: Ann\n- name: Bob\n- name: Cy\n")
    folder.write("sessions/one.yaml", "title: The Moth\ncharacters: [vera, ann, cy]")
    folder.run("award", "ann", "--adventure", "the moth")
    folder.run("award", "--session", "one")
    assert [ask("show", id)["experience"] for id in ("vera", "ann", "bob", "cy")] == [40, 10, 0, 10]


def test_nobody_is_paid_if_one_hero_is_unknown(folder, vera):
    before = vera.read_bytes()
    folder.run("award", "vera", "nobody", "--adventure", "A", status=1)
    assert vera.read_bytes() == before


def test_nobody_is_paid_if_the_disk_fills(folder, vera, monkeypatch):
    ann = folder.write("characters/ann.yaml", "name: Ann\n")
    before, write = vera.read_bytes(), Path.write_bytes

    def fill(path, content):
        if "ann" in path.name:
            raise OSError(28, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill)
    folder.run("award", "vera", "ann", "--adventure", "A", status=1)
    assert {path: path.read_bytes() for path in vera.parent.iterdir()} == {vera: before, ann: b"name: Ann\n"}


KILLED = """
import os, sys
from generator.cli import main
sys.addaudithook(lambda event, args: event == "os.rename" and str(args[1]).endswith("vera.yaml") and os._exit(9))
main()
"""


@pytest.mark.parametrize("what", [("--adventure", "A"), ("--xp", "10")])
@pytest.mark.parametrize("look_first", [True, False])
def test_an_award_that_is_killed_pays_nobody_and_can_be_typed_again(folder, vera, ask, what, look_first):
    ann = folder.write("characters/ann.yaml", "name: Ann\n")
    award = ["award", "ann", "vera", *what]
    assert subprocess.run([sys.executable, "-B", "-c", KILLED, "-C", folder.root, *award]).returncode == 9
    assert "experience: 10" in ann.read_text()  # so the kill did fall between two heroes
    if look_first:
        assert "An award was cut off" in folder.run("check").stderr
        assert [ask("show", id)["experience"] for id in ("ann", "vera")] == [0, 30]
    folder.run(*award)
    assert [ask("show", id)["experience"] for id in ("ann", "vera")] == [10, 40]


@pytest.mark.parametrize(
    ("args", "name", "kind", "dots", "left"),
    [
        (["fly", "aeroplane"], "Fly Aeroplane", "trained", 4, 0),
        (["Perception"], "Perception", "trained", 2, 10),
        (["PICK_LOCK"], "Pick Lock", "trained", 1, 20),
        (["Flare Pistol"], "Flare Pistol", "trained", 3, 10),
        (["Smoke Pot"], "Smoke Pot", "gadget", 2, 20),
        (["Research"], "Research", "trained", 1, 20),
        (["No"], "No", "trained", 1, 20),
        (["Pick Locks", "--new"], "Pick Locks", "trained", 1, 20),
        (["Мгла", "--kind", "spell"], "Мгла", "spell", 1, 20),
        (["Ray", "--kind", "weird-science"], "Ray", "weird_science", 1, 20),
        (["Loop", "--signature", "fly aeroplane"], "Loop", "signature_move", 1, 30),
    ],
)
def test_a_purchase_and_its_undoing(folder, vera, ask, args, name, kind, dots, left):
    before = vera.read_bytes()
    folder.run("advance", "vera", *args)
    shown = ask("show", "vera")
    bought = next(skill for skill in shown["skills"] if skill["name"] == name)
    assert (bought["kind"], bought["dots"], shown["experience"]) == (kind, dots, left)
    folder.run("undo", "vera")
    assert vera.read_bytes() == before


def test_a_move_takes_a_hero_point_for_good_and_is_then_raised_with_covers(folder, vera):
    before = vera.read_text()
    folder.run("advance", "vera", "Loop", "--signature", "Fly Aeroplane")
    folder.run("advance", "vera", "loop")
    folder.run("award", "vera", "--adventure", "A")
    assert {"+ hero_points: 4", "+   Loop: {skill: Fly Aeroplane, dots: 2}"} < set(
        changed_lines(before, vera)
    )
    for _ in range(3):
        folder.run("advance", "vera", "--undo")
    assert vera.read_text() == before


def test_the_free_point_ruling_sets_the_price(folder, vera, ask):
    folder.write("rules.yaml", "rulings: {free_point: bonus}")
    folder.run("advance", "vera", "Perception")
    assert ask("show", "vera")["experience"] == 20


@pytest.mark.parametrize(
    ("ruling", "words"),
    [("dot", "at 3 dots, 2 bought and 1 free (+3"), ("bonus", "at 2 dots and a free +1 (+3")],
)
def test_a_purchase_says_what_is_bought_and_what_is_free(folder, ruling, words):
    folder.write("rules.yaml", f"rulings: {{free_point: {ruling}}}")
    folder.write("characters/a.yaml", "name: A\nexperience: 20\nskills: {Ranged Weapon: 1}")
    assert f"A now has Ranged Weapon {words}" in folder.run("advance", "a", "Ranged Weapon").stdout


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["Swim"], "costs 20 experience points, and there are 19"),
        (["Hide"], "past 10 dots"),
        (["Pick Locks"], "did you mean “Pick Lock”?"),
        (["Lock Pick"], "did you mean “Pick Lock”?"),
        (["Melee"], "did you mean “Melee Weapon”?"),
        (["Swimming"], "did you mean “Swim”?"),
        (["Strength"], "is an attribute"),
        (["Fog"], "--kind"),
        (["Dive", "--signature", "Swm"], "did you mean “Swim”?"),
        (["Dive", "--signature", "Swim"], "there are 0"),
        (["Dive", "--kind", "move"], "--signature"),
        (["Swim", "--signature", "Hide"], "already"),
        (["--undo"], "nothing to undo"),
    ],
)
def test_refusals_leave_the_file_alone(folder, args, words):
    text = "name: A\nexperience: 19\nhero_points: 0\nskills: {Swim: 2, Hide: 9}\n"
    text += "spells: {Fog: 1}\ngadgets: {Fog: 1}"
    path = folder.write("characters/a.yaml", text)
    assert words in folder.run("advance", "a", *args, status=1).stderr
    assert path.read_text() == text


@pytest.mark.parametrize(
    "args",
    [
        ["award", "vera"],
        ["award", "--adventure", "A"],
        ["award", "vera", "--adventure", " "],
        ["award", "vera", "--adventure", "A", "--xp", "-1"],
        ["advance", "vera", ""],
        ["advance", "vera", "Hide", "--undo"],
        ["advance", "vera", "--signature", "Hide"],
    ],
)
def test_wrong_usage(folder, vera, args):
    assert "Usage" in folder.run(*args, status=2).stderr


def test_the_list_of_what_is_affordable(folder, vera):
    vera.write_text(vera.read_text().replace("30", "25"))
    listed = " ".join(folder.run("advance", "vera").stdout.split())
    assert "Flare Pistol 2 covers +2, 64% +3, 72% +8 in 100; sight an accurate guess" in listed
    assert "Anything new 1 cover +1, 55%" in listed
    assert "Fly Aeroplane" not in listed
    vera.write_text("name: Vera")
    assert "cheapest dot costs 1 cover" in folder.run("advance", "vera").stdout


@pytest.mark.parametrize(
    ("args", "old", "new", "words"),
    [
        (["advance", "vera", "Swim"], "Swim: 1", "Swim: 4", "no longer has Swim"),
        (["award", "vera", "--adventure", "A"], "experience: 40", "experience: 3", "too few"),
        (
            ["advance", "vera", "Loop", "--signature", "Hide"],
            "{skill: Hide",
            "{text: Up., skill: Hide",
            "lose",
        ),
        (["advance", "vera", "Swim"], "spells: {}", "signature_moves: {Dive: {skill: Swim}}", "needs Swim"),
    ],
)
def test_undo_does_not_guess_after_an_edit_by_hand(folder, vera, args, old, new, words):
    folder.run(*args)
    vera.write_text(edited := vera.read_text().replace(old, new))
    assert words in folder.run("undo", "vera", status=1).stderr
    assert vera.read_text() == edited


def test_undo_keeps_what_was_written_about_a_gadget(folder, vera):
    folder.run("advance", "vera", "Torch", "--kind", "gadget")
    vera.write_text(vera.read_text().replace("Torch: 1", "Torch: {dots: 1, text: Bright.}"))
    folder.run("undo", "vera")
    assert "Torch: {dots: 0, text: Bright.}" in vera.read_text()
