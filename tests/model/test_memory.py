"""What follows from the marks under “After the game”."""

import pytest

from generator.model.evenings import memory
from generator.model.evenings.clue_graph import clue_graph
from generator.model.play import Fate, Play
from generator.sources.loader import load
from tests.two_sessions import ONE, RECORD, TWO, after_the_first_game, campaign_with


def test_the_marks_are_read(folder):
    played = after_the_first_game(folder)
    session = played.sessions["one"]
    assert session.play == Play(
        present=("vera",),
        scenes=("one-the-chair",),
        handouts=("one-handout-1", "one-handout-2"),
        clues=(("one-the-chair", 0),),
        fates=(
            Fate(person="one-alderman-grice", status="at large", words="He lost his hat."),
            Fate(person="Thugs", status="captured"),
        ),
        notes="It rained.",
    )
    assert (session.absent, played.warnings, played.sessions["two"].played) == (("gus",), (), False)
    assert "rained" not in repr([session.parts, played.without_secrets().sessions])


def test_a_played_session_remembers_who_came(folder):
    after_the_first_game(folder)
    folder.write("characters/new.yaml", "name: Newcomer")
    campaign = load(folder.root)
    assert [hero.id for hero in campaign.party(campaign.sessions["one"])] == ["vera"]


@pytest.mark.parametrize("rest", ["Just notes.", "## Scene: A"])
def test_a_hero_may_be_absent_before_the_game(folder, rest):
    campaign = campaign_with(folder, f"# One\nAbsent: Vera\n\n{rest}", "# Two\nNotes.")
    session = campaign.sessions["one"]
    assert ([hero.id for hero in campaign.party(session)], session.played) == (["gus"], False)


def test_a_mark_that_names_nothing_only_warns(folder):
    campaign = campaign_with(
        folder, f"{ONE}\n## After the game\nPresent: Vera, Bob\n- [x] Scene: Gone\nFate: Nemo: dead"
    )
    assert [each.message.partition(",")[0] for each in campaign.warnings] == [
        "there is no hero “Bob”",
        "there is no scene “Gone”",
        "there is no person “Nemo”",
    ]


def test_the_next_session_has_the_loose_ends(folder):
    played = after_the_first_game(folder)
    ends = memory.loose_ends_before(played, played.sessions["two"])
    assert [clue.text for _, _, clue in ends.clues] == ["Sand"]
    assert [scene.title for _, scene in ends.scenes] == ["The Balloon"]
    assert [(each.foe.name, each.fate.words) for each in ends.at_large] == [
        ("Alderman Grice", "He lost his hat.")
    ]
    assert memory.loose_ends_before(played, played.sessions["one"]) == ([], [], [])


def test_someone_stays_at_large_until_they_have_another_fate(folder):
    folder.write("sessions/z.md", "# Three\nNotes.")
    for fate, count in (("Fate: Grice: Limping.", 1), ("Fate: Grice: captured", 0)):
        campaign = campaign_with(folder, ONE + RECORD, f"{TWO}\n## After the game\n{fate}")
        assert len(memory.loose_ends_before(campaign, campaign.sessions["z"]).at_large) == count


def test_a_returning_person_was_last_seen_in_a_scene_that_was_played(folder):
    played = after_the_first_game(folder)
    two, grice = played.sessions["two"], played.foes["two-alderman-grice"]
    seen = memory.last_seen(played, two, grice)
    assert (seen.session.id, [scene.title for scene in seen.scenes], seen.fate.status) == (
        "one",
        ["The Chair"],
        "at large",
    )
    assert memory.changes_since(played, two, grice) == [("wounds", "14", "9")]
    assert [(it.foe.name, [each.session.id for each in it.sightings]) for it in memory.whos_who(played)] == [
        ("Alderman Grice", ["one", "two"]),
        ("Miss Pell", ["one"]),
        ("Thugs", ["one"]),
    ]


def test_the_story_so_far_holds_only_what_every_player_has_had(folder):
    played = after_the_first_game(folder)
    (episode,) = memory.story_so_far(played.without_secrets())
    assert (episode.recap, [handout.text for handout in episode.handouts]) == ("You fell.", ["Pay."])


def test_the_record_can_be_left_out(folder):
    played = after_the_first_game(folder)
    fresh, stripped = campaign_with(folder, ONE + "\n"), memory.without_play(played)
    assert stripped.encounters == fresh.encounters
    assert stripped.sessions == fresh.sessions


def test_a_scene_that_no_clue_leads_to_is_pointed_out(folder):
    campaign = campaign_with(folder, ONE.replace("## Handout A", "## Scene 3: The Moon\n\n## Handout A"))
    arrows = clue_graph(campaign, campaign.sessions["one"]).arrows
    assert [arrow[:2] for arrow in arrows] == [
        ("one-the-chair", "one-the-balloon"),
        ("one-the-balloon", "one-the-chair"),
    ]
    assert [each.message for each in campaign.warnings] == ["no clue leads to “The Moon”"]
