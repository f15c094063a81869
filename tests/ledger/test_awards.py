"""Each session pays once, whatever becomes of its title."""

import subprocess
import sys

import pytest

from generator.ledger import awards
from generator.problems import Refusal
from generator.sources.loader import load

# As the first release wrote it, with no session
PAID = "name: Ann\nexperience: 12\nhistory:\n  - {date: '2026-12-01', adventure: The Moth, experience: 12}\n"


@pytest.fixture
def award(folder, ask):
    """Gives Ann's experience afterwards."""
    folder.write("characters/ann.yaml", "name: Ann\n")

    def run(*args):
        folder.run("award", *args)
        return ask("show", "ann")["experience"]

    return run


def test_awards_at_the_same_moment_take_turns(folder, award):
    command = [sys.executable, "-m", "generator", "-C", folder.root, "award", "ann", "--adventure"]
    runs = [subprocess.Popen([*command, name], stdout=subprocess.DEVNULL) for name in "ABCDAB"]
    assert [run.wait() for run in runs] == [0] * 6
    assert award("ann", "--xp", 1) == 41


@pytest.mark.parametrize("first", [("--session", "s"), ("ann", "--adventure", "the moth")])
def test_a_retitled_session_is_not_paid_again(folder, award, first):
    folder.write("sessions/s.yaml", "title: The Moth")
    award(*first)
    folder.write("sessions/s.yaml", "title: The Flame")
    assert award("--session", "s") == 10
    assert award("ann", "--adventure", "The Flame") == award("ann", "--adventure", "The Moth") == 10


def test_a_renamed_file_is_not_paid_again(folder, award):
    path = folder.write("sessions/s.yaml", "title: The Moth")
    award("--session", "s")
    path.rename(path.with_name("t.yaml"))
    assert award("--session", "t") == 10


def test_two_sessions_of_one_title_each_pay(folder, award):
    for id in "ab":
        folder.write(f"sessions/{id}.yaml", "title: The Moth")
    assert [award("--session", id) for id in "abab"] == [10, 20, 20, 20]


@pytest.mark.parametrize(("order", "totals"), [("abab", [12, 22, 22, 22]), ("baba", [22] * 4)])
def test_an_award_of_the_first_release_is_for_the_first_session_of_its_title(folder, award, order, totals):
    folder.write("characters/ann.yaml", PAID)
    for id in "ab":
        folder.write(f"sessions/{id}.yaml", "title: The Moth")
    assert [award("--session", id, *["--xp", 2] * (id == "a")) for id in order] == totals
    folder.write("sessions/a.yaml", "title: The Flame")
    assert award("--session", "a") == 22


def test_extra_points_for_an_adventure_are_given_once(folder, award):
    assert [award("ann", "--adventure", "A", "--xp", xp) for xp in (0, 2, 2, 1, 5)] == [10, 12, 12, 12, 15]
    assert (
        "took back the extra 3 points for “A”. Experience from 15 to 12." in folder.run("undo", "ann").stdout
    )
    said = folder.run("award", "ann", "--adventure", "a", "--xp", 4).stdout
    assert said == "Ann was already given 12 points for “A”, and earns 2 more. Experience from 12 to 14.\n"


def test_points_alone_bring_no_cover(folder, award):
    assert folder.run("award", "ann", "--xp", 2).stdout == "Ann earns 2 points. Experience from 0 to 2.\n"
    assert award("ann", "--xp", 2) == 4
    assert folder.run("undo", "ann").stdout == "Ann: took back 2 points. Experience from 4 to 2.\n"


@pytest.mark.parametrize("extra", [0, -5])
def test_an_award_of_nothing_is_refused(folder, award, extra):
    with pytest.raises(Refusal, match="nothing to award"):
        awards.award(folder.root, ["ann"], extra=extra)


def test_a_slip_in_an_encounter_holds_up_no_award(folder, award):
    folder.write("encounters/bad.yaml", "title: [")
    assert "from 0 to 10" in folder.run("award", "ann", "--adventure", "A").stdout


def test_an_award_of_the_first_release_is_known_by_the_file_of_a_session_retitled_since(folder, award):
    folder.write("characters/ann.yaml", PAID)
    folder.write("sessions/the-moth.yaml", "title: The Flame")
    assert award("--session", "the-moth") == 12


@pytest.mark.parametrize(("answer", "totals"), [("The Moth", [12, 12, 22]), ("The Flame", [22, 22, 32])])
def test_a_title_of_the_first_release_that_no_session_has_is_a_conflict_once(folder, award, answer, totals):
    ann = folder.write("characters/ann.yaml", PAID)
    folder.write("sessions/a.yaml", "title: The Flame")
    folder.write("sessions/b.yaml", "title: The Ashes")
    said = folder.run("award", "--session", "a", status=1).stderr
    assert "conflict: the party was paid for “The Moth”" in said
    assert ann.read_text() == PAID
    runs = [("a", "--adventure", answer), ("a",), ("b",)]
    assert [award("--session", *args) for args in runs] == totals


def test_an_adventure_that_was_no_session_raises_no_conflict(folder, award):
    folder.write("sessions/a.yaml", "title: The Flame")
    award("ann", "--adventure", "A Night Off")
    assert award("--session", "a") == 20


def test_nor_does_one_that_most_of_the_party_missed(folder, award):
    folder.write("characters/bob.yaml", PAID.replace("Ann", "Bob"))
    folder.write("sessions/a.yaml", "title: The Flame")
    assert award("--session", "a") == 10


def test_an_award_known_only_by_its_title_counts_as_awarded(folder):
    folder.write("characters/ann.yaml", PAID)
    folder.write("sessions/s.yaml", "title: The Moth")
    folder.write("sessions/t.yaml", "title: The Flame")
    campaign = load(folder.root)
    assert [awards.awarded(campaign, each) for each in campaign.sessions.values()] == [["Ann"], []]
