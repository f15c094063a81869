"""What follows from the marks under “After the game”, and how those marks are written."""

import pytest

from generator.changes.carry_over import carry_over
from generator.changes.play_marks import with_play
from generator.model import memory
from generator.model.clue_graph import clue_graph
from generator.model.play import Fate, Play
from generator.problems import Refusal
from generator.sources.loader import load

ONE = """\
# One

## Previously

> You fell.

## Cast

### Alderman Grice
Rating: elite
Wounds: 14

### Miss Pell
Voice: brisk.

## Scene 1: The Chair

With: Pell
Foe: Grice
Foe: 2 Thugs, novice

- [ ] A ticket (leads to Scene 2) <!-- mine -->
- [ ] Sand

## Scene 2: The Balloon (20 min)

> It is going up.[^1]

Sandbags.[^2]

With: Pell
Foe: Grice, 9 wounds
Foe: 4 Rats, 0 rating, mob, 6 wounds, Bite +1 (2 damage)
Tactics: Swarm.
Handout: B

- [ ] A rope (Handout A) (leads to Scene 1)

## Handout A: Ransom
> Pay.

## Handout B: Letter
To: Vera
> Dear Vera.

[^2]: Heavy.
""".replace("[^1]", "")
RECORD = """
## After the game
Present: Vera
Absent: Gus Delacroix

- [x] Scene: The Chair
- [ ] Scene: 2
- [x] Handout: Ransom
- [x] Handout: B

Fate: Grice: At large. He lost his hat.
Fate: Thugs - captured

It rained. <!-- hard -->
"""
TWO = "# Two\n\n## Person: Alderman Grice\nWounds: 9\n\n## Scene 1: The Jail\nFoe: Grice\n\n## Handout A: Bill\n> Due.\n"


@pytest.fixture
def campaign_with(folder):
    def campaign_with(one, two=TWO):
        folder.write("characters/vera.yaml", "name: Vera Kestrel")
        folder.write("characters/gus.yaml", "name: Gus Delacroix")
        folder.write("sessions/one.md", one)
        folder.write("sessions/two.md", two)
        return load(folder.root)

    return campaign_with


@pytest.fixture
def played(campaign_with):
    return campaign_with(ONE.replace("[ ] A ticket", "[x] A ticket") + RECORD)


def test_the_marks_are_read(played):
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


def test_a_played_session_remembers_who_came(folder, played):
    folder.write("characters/new.yaml", "name: Newcomer")
    campaign = load(folder.root)
    assert [hero.id for hero in campaign.party(campaign.sessions["one"])] == ["vera"]


@pytest.mark.parametrize("rest", ["Just notes.", "## Scene: A"])
def test_a_hero_may_be_absent_before_the_game(campaign_with, rest):
    campaign = campaign_with(f"# One\nAbsent: Vera\n\n{rest}", "# Two\nNotes.")
    session = campaign.sessions["one"]
    assert ([hero.id for hero in campaign.party(session)], session.played) == (["gus"], False)


def test_a_mark_that_names_nothing_only_warns(campaign_with):
    campaign = campaign_with(
        f"{ONE}\n## After the game\nPresent: Vera, Bob\n- [x] Scene: Gone\nFate: Nemo: dead"
    )
    assert [each.message.partition(",")[0] for each in campaign.warnings] == [
        "there is no hero “Bob”",
        "there is no scene “Gone”",
        "there is no person “Nemo”",
    ]


def test_the_next_session_has_the_loose_ends(played):
    ends = memory.loose_ends_before(played, played.sessions["two"])
    assert [clue.text for _, _, clue in ends.clues] == ["Sand"]
    assert [scene.title for _, scene in ends.scenes] == ["The Balloon"]
    assert [(each.foe.name, each.fate.words) for each in ends.at_large] == [
        ("Alderman Grice", "He lost his hat.")
    ]
    assert memory.loose_ends_before(played, played.sessions["one"]) == ([], [], [])


def test_someone_stays_at_large_until_they_have_another_fate(folder, campaign_with):
    folder.write("sessions/z.md", "# Three\nNotes.")
    for fate, count in (("Fate: Grice: Limping.", 1), ("Fate: Grice: captured", 0)):
        campaign = campaign_with(ONE + RECORD, f"{TWO}\n## After the game\n{fate}")
        assert len(memory.loose_ends_before(campaign, campaign.sessions["z"]).at_large) == count


def test_a_returning_person_was_last_seen_in_a_scene_that_was_played(played):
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


def test_the_story_so_far_holds_only_what_every_player_has_had(played):
    (episode,) = memory.story_so_far(played.without_secrets())
    assert (episode.recap, [handout.text for handout in episode.handouts]) == ("You fell.", ["Pay."])


def test_the_record_can_be_left_out(played, campaign_with):
    fresh, stripped = campaign_with(ONE + "\n"), memory.without_play(played)
    assert stripped.encounters == fresh.encounters
    assert stripped.sessions == fresh.sessions


def test_a_scene_that_no_clue_leads_to_is_pointed_out(campaign_with):
    campaign = campaign_with(ONE.replace("## Handout A", "## Scene 3: The Moon\n\n## Handout A"))
    arrows = clue_graph(campaign, campaign.sessions["one"]).arrows
    assert [arrow[:2] for arrow in arrows] == [
        ("one-the-chair", "one-the-balloon"),
        ("one-the-balloon", "one-the-chair"),
    ]
    assert [each.message for each in campaign.warnings] == ["no clue leads to “The Moon”"]


@pytest.mark.parametrize(
    "notes",
    ["It rained.", "## Scene 3: Not one\n\nFate: fickle\n\n**Handout: none**\n\nA\n---\nB\n\n> Quote", ""],
)
def test_a_record_reads_back_as_it_was_written_and_can_be_taken_out(played, campaign_with, notes):
    play = played.sessions["one"].play.model_copy(update={"notes": notes, "stamp": "k3f9x2"})
    fresh = campaign_with(ONE)
    text = with_play(fresh, fresh.sessions["one"], ONE, play)
    campaign = campaign_with(text)
    found = campaign.sessions["one"].play
    assert found.model_copy(update={"notes": notes}) == play
    assert found.notes.replace("\\", "").split() == notes.replace("**", "").split()
    assert "- [x] A ticket (leads to Scene 2) <!-- mine -->" in text and "Absent: Gus Delacroix" in text
    assert with_play(campaign, campaign.sessions["one"], text, found) == text
    assert with_play(campaign, campaign.sessions["one"], text, None) == ONE


def test_only_the_marks_that_change_are_rewritten(played):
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


def test_an_unplayed_scene_is_carried_over_with_all_that_it_names(played, campaign_with):
    files = carry_over(played, "one-the-balloon", played.sessions["one"], played.sessions["two"])
    campaign = campaign_with(ONE + RECORD, files["content/sessions/two.md"])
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


def test_a_scene_with_a_file_of_its_own_is_carried_over_by_its_id(folder, campaign_with):
    folder.write("encounters/dock.yaml", "title: Dock")
    campaign = campaign_with("---\nencounters: [dock]\n---\n# One")
    files = carry_over(campaign, "dock", campaign.sessions["one"], campaign.sessions["two"])
    assert campaign_with("# One", files["content/sessions/two.md"]).sessions["two"].encounters == (
        "two-the-jail",
        "dock",
    )
