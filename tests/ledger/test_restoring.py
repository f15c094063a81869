"""Restoring an earlier version of a hero brings back its words, and takes back nothing that was earned."""

import pytest

from generator.changes.versions import Cause, keep_version
from generator.ledger.restoring import with_earnings_kept
from generator.problems import Refusal
from generator.sources.loader import load

FILE = "content/characters/ann.yaml"
ANN = "name: Ann  # ours\nexperience: 20\nhero_points: 5\nskills:\n  Climb: 1\nbackground: A sailor.\n"


@pytest.fixture
def ann(folder):
    return folder.write("characters/ann.yaml", ANN)


def restore(folder, text):
    (folder.root / FILE).write_text(with_earnings_kept(load(folder.root), FILE, text))
    return load(folder.root).characters["ann"]


def test_awards_and_purchases_stay_and_can_still_be_undone(folder, ann):
    folder.run("award", "ann", "--adventure", "A")
    folder.run("advance", "ann", "Climb")
    folder.run("advance", "ann", "Sing")
    folder.run("advance", "ann", "High C", "--signature", "Sing")
    ann.write_text(ann.read_text().replace("A sailor.", "Ruined."))
    hero = restore(folder, ANN)
    assert (hero.background, hero.experience, hero.hero_points) == ("A sailor.", 10, 4)
    assert {name: skill.dots for name, skill in hero.skills.items()} == {"Climb": 2, "Sing": 1}
    assert hero.signature_moves["High C"].skill == "Sing"
    assert "no change" in folder.run("award", "ann", "--adventure", "A").stdout
    for _ in range(4):
        folder.run("undo", "ann")
    assert ann.read_text() == ANN


def test_an_award_that_an_older_copy_overwrote_comes_back(folder, ann):
    folder.run("award", "ann", "--adventure", "A")
    paid = ann.read_text()
    ann.write_text(ANN)
    assert restore(folder, paid).experience == 30


def test_an_overwritten_award_comes_back_beside_a_later_one(folder, ann):
    folder.run("award", "ann", "--adventure", "A")
    paid = ann.read_text()
    ann.write_text(ANN)
    folder.run("award", "ann", "--adventure", "B")
    hero = restore(folder, paid)
    assert (hero.experience, [each.adventure for each in hero.history]) == (40, ["A", "B"])


def test_an_award_that_was_undone_and_given_again_counts_once(folder, ann):
    folder.run("award", "ann", "--adventure", "A", "--xp", 5)
    first = ann.read_text()
    folder.run("undo", "ann")
    folder.run("award", "ann", "--adventure", "A", "--xp", 2)
    hero = restore(folder, first)
    assert (hero.experience, len(hero.history)) == (32, 1)


@pytest.mark.parametrize(
    ("file", "text"), [(FILE, ANN), (FILE, "name: ["), ("content/sessions/a.md", "# A\n")]
)
def test_a_text_with_nothing_to_add_comes_back_as_it_is(folder, ann, file, text):
    assert with_earnings_kept(load(folder.root), file, text) == text


def test_a_faulty_version_is_refused_if_it_would_lose_an_award(folder, ann):
    folder.run("award", "ann", "--adventure", "A")
    with pytest.raises(Refusal, match="has a mistake in it"):
        restore(folder, "name: [")


def test_a_hero_whose_file_is_ruined_keeps_the_awards_of_their_last_sound_version(folder, ann):
    folder.run("award", "ann", "--adventure", "A")
    campaign = load(folder.root)
    ann.write_text("name: [")
    keep_version(folder.root, FILE, Cause.OUTSIDE)
    ann.write_text(with_earnings_kept(campaign, FILE, ANN))
    assert load(folder.root).characters["ann"].experience == 30


def test_a_restored_session_keeps_its_stamp_and_stays_paid(folder, ann):
    night = folder.write("sessions/a.md", "# New title\n")
    folder.run("award", "--session", "a")
    night.write_text(with_earnings_kept(load(folder.root), "content/sessions/a.md", "# Old title\n"))
    assert "no change" in folder.run("award", "--session", "a").stdout
