"""Writing the marks under “After the game”, and carrying a scene over."""

import pytest

from generator.changes.carry_over import carry_over
from generator.changes.play_marks import with_play
from generator.model.evenings import memory
from generator.model.play import Play
from generator.problems import Refusal
from generator.sources.loader import load
from tests.two_sessions import ONE, RECORD, after_the_first_game, campaign_with


@pytest.mark.parametrize(
    "notes",
    ["It rained.", "## Scene 3: Not one\n\nFate: fickle\n\n**Handout: none**\n\nA\n---\nB\n\n> Quote", ""],
)
def test_a_record_reads_back_as_it_was_written_and_can_be_taken_out(folder, notes):
    played = after_the_first_game(folder)
    play = played.sessions["one"].play.model_copy(update={"notes": notes, "stamp": "k3f9x2"})
    fresh = campaign_with(folder, ONE)
    text = with_play(fresh, fresh.sessions["one"], ONE, play)
    campaign = campaign_with(folder, text)
    found = campaign.sessions["one"].play
    assert found.model_copy(update={"notes": notes}) == play
    assert found.notes.replace("\\", "").split() == notes.replace("**", "").split()
    assert "- [x] A ticket (leads to Scene 2) <!-- mine -->" in text and "Absent: Gus Delacroix" in text
    assert with_play(campaign, campaign.sessions["one"], text, found) == text
    assert with_play(campaign, campaign.sessions["one"], text, None) == ONE


def test_only_the_marks_that_change_are_rewritten(folder):
    played = after_the_first_game(folder)
    session, text = played.sessions["one"], ONE.replace("[ ] A ticket", "[x] A ticket") + RECORD
    stamped = with_play(played, session, text, session.play.model_copy(update={"stamp": "abc"}))
    assert stamped == text.replace("Delacroix\n", "Delacroix\nStamp: abc\n")


def test_a_yaml_session_keeps_its_record_in_its_notes(folder, vera):
    folder.write("encounters/dock.yaml", "title: Dock\nclues: [A rope, A rope ladder (leads to Dock)]")
    path = folder.write(
        "sessions/all.yaml", "- title: A\n- title: B  # mine\n  notes: Go slowly.\n  encounters: [dock]\n"
    )
    campaign, play = (
        load(folder.root),
        Play(present=("vera",), scenes=("dock",), clues=(("dock", 1),), notes="Fun."),
    )
    path.write_text(with_play(campaign, campaign.sessions["b"], path.read_text(), play))
    first, second = load(folder.root).sessions.values()
    assert (first.play, second.play, second.notes, "# mine" in path.read_text()) == (
        None,
        play,
        "Go slowly.",
        True,
    )


def test_an_unplayed_scene_is_carried_over_with_all_that_it_names(folder):
    played = after_the_first_game(folder)
    files = carry_over(played, "one-the-balloon", played.sessions["one"], played.sessions["two"])
    campaign = campaign_with(folder, ONE + RECORD, files["content/sessions/two.md"])
    old, new = campaign.encounters["one-the-balloon"], campaign.encounters["two-the-balloon"]
    assert campaign.sessions["two"].encounters == ("two-the-jail", new.id)
    assert (new.label, new.minutes, new.text, new.notes) == ("2", 20, old.text, old.notes)
    assert (new.people, new.handouts, new.clues) == (old.people, old.handouts, old.clues)
    assert [
        (foe.person, foe.count, foe.rating, foe.wounds, foe.mob, foe.rolls, foe.tactics, foe.skill_damage)
        for foe in new.foes
    ] == [
        (foe.person, foe.count, foe.rating, foe.wounds, foe.mob, foe.rolls, foe.tactics, foe.skill_damage)
        for foe in old.foes
    ]
    assert memory.loose_ends_before(campaign, campaign.sessions["two"]).scenes == []
    with pytest.raises(Refusal, match="already"):
        carry_over(campaign, old.id, campaign.sessions["one"], campaign.sessions["two"])


def test_a_scene_with_a_file_of_its_own_is_carried_over_by_its_id(folder):
    folder.write("encounters/dock.yaml", "title: Dock")
    campaign = campaign_with(folder, "---\nencounters: [dock]\n---\n# One")
    files = carry_over(campaign, "dock", campaign.sessions["one"], campaign.sessions["two"])
    assert campaign_with(folder, "# One", files["content/sessions/two.md"]).sessions["two"].encounters == (
        "two-the-jail",
        "dock",
    )
