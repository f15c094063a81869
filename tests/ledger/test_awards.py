"""Each session pays once, to those who were there, whatever becomes of its title or its file."""

import re
import subprocess
import sys

import pytest

from generator.ledger import awards
from generator.problems import Refusal
from generator.sources.loader import load
from tests.folders import files_in

# As the first release wrote it, with no session
PAID = "name: Ann\nexperience: 12\nhistory:\n  - {date: '2026-12-01', adventure: The Moth, experience: 12}\n"
PAID_BY_0_2 = PAID.replace("Moth,", "Moth, session: one,")
SAME, NEW = ("--adventure", "The Moth"), ("--new",)
MOTH = "# The Moth\n\n## Scene: The Lamp\n\nIt is lit.\n"


@pytest.fixture
def award(folder, ask):
    """Return a function that runs `hyootrd award`, and returns Ann's experience afterwards."""
    folder.write("characters/ann.yaml", "name: Ann\n")

    def run(*args):
        folder.run("award", *args)
        return ask("show", "ann")["experience"]

    return run


def retitle(path, title):
    path.write_text(re.sub(r"(?m)^(title:|#) .*", rf"\1 {title}", path.read_text(), count=1))


def question(folder, *args):
    """Run an award that must ask, and return what it says. It may not change any file."""
    before = files_in(folder.root)
    said = folder.run("award", *args, status=1).stderr
    assert files_in(folder.root) == before
    assert "--new" in said
    return said


def totals(folder):
    return {id: hero.experience for id, hero in load(folder.root).characters.items()}


def test_awards_at_the_same_moment_take_turns(folder, award):
    command = [sys.executable, "-m", "generator", "-C", folder.root, "award", "ann", "--adventure"]
    runs = [subprocess.Popen([*command, name], stdout=subprocess.DEVNULL) for name in "ABCDAB"]
    assert [run.wait() for run in runs] == [0] * 6
    assert award("ann", "--xp", 1) == 41


@pytest.mark.parametrize("first", [("--session", "s"), ("ann", "--adventure", "the moth")])
def test_a_retitled_session_is_not_paid_again(folder, award, first):
    path = folder.write("sessions/s.yaml", "title: The Moth")
    award(*first)
    retitle(path, "The Flame")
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


@pytest.mark.parametrize(("answer", "expected"), [(SAME, [12, 22, 22]), (NEW, [22, 22, 22])])
def test_an_unstamped_award_that_fits_two_sessions_is_asked_about_once(folder, award, answer, expected):
    folder.write("characters/ann.yaml", PAID)
    for id in "ab":
        folder.write(f"sessions/{id}.yaml", "title: The Moth")
    question(folder, "--session", "a")
    assert [award("--session", *args) for args in [("a", *answer), ("b",), ("a",)]] == expected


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


@pytest.mark.parametrize(("answer", "totals"), [(SAME, [12, 12, 22]), (NEW, [22, 22, 32])])
def test_a_title_of_the_first_release_that_no_session_has_is_a_conflict_once(folder, award, answer, totals):
    ann = folder.write("characters/ann.yaml", PAID)
    folder.write("sessions/a.yaml", "title: The Flame")
    folder.write("sessions/b.yaml", "title: The Ashes")
    said = folder.run("award", "--session", "a", status=1).stderr
    assert "conflict: the party was paid for “The Moth”" in said
    assert ann.read_text() == PAID
    runs = [("a", *answer), ("a",), ("b",)]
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
    assert awards.paid_sessions(load(folder.root)) == {"s"}


@pytest.mark.parametrize("order", [("one", "two"), ("two", "one")])
@pytest.mark.parametrize("paid_by", ["this version", "0.2.0"])
def test_renumbered_episodes_are_each_paid_once(folder, award, order, paid_by):
    one = folder.write("sessions/one.md", MOTH)
    if paid_by == "0.2.0":
        folder.write("characters/ann.yaml", PAID_BY_0_2.replace("12}", "10}").replace(": 12", ": 10"))
    else:
        award("--session", "one")
    one.rename(one.with_name("two.md"))
    folder.write("sessions/one.md", "# The Prequel\n")
    assert [award("--session", id) for id in order * 2][1:] == [20, 20, 20]
    history = load(folder.root).characters["ann"].history
    assert [(each.adventure, each.session) for each in history] == [
        ("The Moth", "two"),
        ("The Prequel", "one"),
    ]


@pytest.mark.parametrize(("answer", "total"), [(SAME, 10), (NEW, 20)])
@pytest.mark.parametrize("change", ["retitled and renamed", "id reused"])
def test_a_session_that_agrees_in_only_one_way_is_asked_about_once(folder, award, change, answer, total):
    one, id = folder.write("sessions/one.md", MOTH), "one"
    award("--session", "one")
    if change == "id reused":
        one.write_text("# The Flame\n")
    else:
        retitle(one.rename(one.with_name(f"{(id := 'two')}.md")), "The Flame")
    assert "paid for “The Moth”" in question(folder, "--session", id)
    assert award("--session", id, *answer) == award("--session", id, *answer) == total
    assert award("--session", id) == total


def test_a_session_that_is_copied_to_start_the_next_is_a_new_one(folder, award):
    one = folder.write("sessions/one.md", MOTH)
    award("--session", "one")
    two = folder.write("sessions/two.md", one.read_text())
    question(folder, "--session", "two")  # until it has its own title, it may be a spare copy
    retitle(two, "The Flame")
    assert [award("--session", id) for id in ("two", "one", "two")] == [20, 20, 20]
    stamps = [session.play.stamp for session in load(folder.root).sessions.values()]
    assert len(set(stamps)) == 2


def test_a_session_that_lost_its_stamp_to_an_older_copy_is_not_paid_again(folder, award):
    one = folder.write("sessions/one.md", MOTH)
    award("--session", "one")
    stamped = one.read_text()
    one.write_text(MOTH)
    assert award("--session", "one") == 10
    assert one.read_text() == stamped


def test_a_file_that_is_rewritten_for_the_next_story_says_how_to_pay_it(folder, award):
    one = folder.write("sessions/tonight.md", MOTH)
    award("--session", "tonight")
    retitle(one, "The Flame")
    assert "is a different adventure, add --new" in folder.run("award", "--session", "tonight").stdout
    assert [award("--session", "tonight", "--new") for _ in range(2)] == [20, 20]


@pytest.mark.parametrize(("reply", "total"), [("y", 10), ("n", 20)])
def test_the_terminal_asks(folder, award, monkeypatch, reply, total):
    one = folder.write("sessions/one.md", MOTH)
    award("--session", "one")
    one.write_text("# The Flame\n")
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: True)
    said = folder.run("award", "--session", "one", input=f"{reply}\n").output
    assert "already paid for “The Moth”. Is this session, “The Flame”, the same adventure?" in said
    assert totals(folder) == {"ann": total}


def test_naming_a_hero_pays_only_that_hero(folder, award):
    folder.write("characters/zoe.yaml", "name: Zoe\n")
    folder.write("sessions/one.md", MOTH)
    award("zoe", "--session", "one")
    assert totals(folder) == {"ann": 0, "zoe": 10}
    award("--session", "one")
    assert totals(folder) == {"ann": 10, "zoe": 10}


@pytest.mark.parametrize("paid_by", ["this version", "0.2.0"])
def test_a_hero_who_joins_later_gets_no_cover_for_earlier_sessions(folder, award, paid_by):
    folder.write("sessions/one.md", MOTH)
    if paid_by == "0.2.0":
        folder.write("characters/ann.yaml", PAID_BY_0_2)
    else:
        award("--session", "one", "--xp", 2)
    folder.write("characters/zoe.yaml", "name: Zoe\n")
    assert "Not there, and so not paid: Zoe." in folder.run("award", "--session", "one").stdout
    assert totals(folder) == {"ann": 12, "zoe": 0}
    award("zoe", "--session", "one")
    assert totals(folder) == {"ann": 12, "zoe": 10}


@pytest.mark.parametrize("text", ["# The Moth\nAbsent: Zoe\n", f"{MOTH}\n## After the game\nAbsent: Zoe\n"])
def test_an_absent_hero_is_not_paid(folder, award, text):
    folder.write("characters/zoe.yaml", "name: Zoe\n")
    folder.write("sessions/one.md", text)
    award("--session", "one")
    assert totals(folder) == {"ann": 10, "zoe": 0}


def test_the_award_changes_nothing_else_in_the_sessions_file(folder, award):
    text = "\ufeff" + MOTH.replace("\n", "\r\n")
    one = folder.write("sessions/one.md", text)
    award("--session", "one")
    added = one.read_bytes().decode().removeprefix(text)
    assert re.fullmatch(r"\r\n## After the game\r\nPresent: Ann\r\nStamp: \w+\r\n", added)


def test_one_read_only_hero_means_that_nobody_is_paid(folder, award):
    folder.write("characters/zoe.yaml", "name: Zoe\n").chmod(0o444)
    one = folder.write("sessions/one.md", MOTH)
    assert "zoe.yaml: is read-only" in folder.run("award", "--session", "one", status=1).stderr
    assert (totals(folder), one.read_text()) == ({"ann": 0, "zoe": 0}, MOTH)


def test_a_broken_draft_holds_up_no_award_but_a_broken_hero_of_the_party_does(folder, award):
    folder.write("sessions/one.md", MOTH)
    folder.write("sessions/two.yaml", "title: [")
    zoe = folder.write("characters/zoe.yaml", "name: [")
    assert "zoe.yaml" in folder.run("award", "--session", "one", status=1).stderr
    zoe.unlink()
    assert "from 0 to 10" in folder.run("award", "--session", "one").stdout
