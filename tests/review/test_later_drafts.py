"""A later draft keeps the marks of the earlier one, and is asked only about what has changed."""

from hypothesis import given, settings

from generator.review.later_draft import with_record_of_play
from generator.review.marks import Key
from tests.review.random_documents import ANSWERS, MARK_WORDS, answered, documents
from tests.review.reviewing import SALT_MINE, for_players, keys, line_of, review_of, titles, words


def first_draft():
    """Return the salt mine as a GM has corrected it."""
    review = review_of(SALT_MINE)
    review.rate("miner", "Novice")
    review.choose(line_of(review, "The cage drops"), "note")
    review.choose(line_of(review, "A lamp and"), "clue")
    review.choose(line_of(review, "Forty dollars"), "scene", "Pay day")
    review.set_key(line_of(review, "Brack's telegram"), 1, Key("Title", "Night letter"))
    review.set_key(line_of(review, "Foreman Brack"), 0, Key("Rating", "Elite"))
    return review.outcome.text


def asked(review):
    return [
        entry.block.words for entry in review.outcome.entries.values() if entry.is_new or entry.is_proposed
    ]


def test_the_same_draft_again_changes_nothing_and_asks_nothing():
    review = review_of(SALT_MINE, earlier=first_draft())
    assert review.outcome.text == first_draft()
    assert asked(review) == [] and review.from_earlier.dropped == []


def test_rewrapping_emphasis_and_moving_a_paragraph_are_no_change():
    lamp = "A lamp and forty feet of rope.\n\n"
    draft = (
        SALT_MINE.replace(lamp, "").replace("Clues:", f"{lamp}Clues:").replace("forty feet", "*forty*\nfeet")
    )
    review = review_of(draft, earlier=first_draft())
    assert asked(review) == []
    assert "- [ ] A lamp and *forty*\n  feet of rope." in review.outcome.text


def test_only_new_and_reworded_paragraphs_are_asked_about():
    draft = (
        SALT_MINE.replace("Three **miners**", "Five **miners**")
        .replace("as you pass.*", "as you go by.*")
        .replace("## Handout 1", "### B3. The Chapel\n\nFour **miners** kneel.\n\n## Handout 1")
        .replace("He has not slept for a week.\n\n", "")
    )
    review = review_of(draft, earlier=first_draft())
    assert [words[:12] for words in asked(review)] == [
        "The cage dro",
        "Five miners ",
        "B3. The Chap",
        "Four miners ",
    ]
    text = review.outcome.text
    assert keys(text, "foes") == [
        *("Foe: 5 miners, Novice", "Foe: Salt hound", "Foe: 2 miners, Novice", "Foe: 4 miners, Novice")
    ]
    assert titles(text, "scene") == ["B1. The Lift", "B2. The Brine Pool", "B3. The Chapel", "Pay day"]
    assert for_players(text) == for_players(first_draft())  # the reworded note is still proposed as a note
    assert [block.words for block in review.from_earlier.dropped] == ["He has not slept for a week."]


def test_marks_made_in_an_editor_are_kept_too():
    earlier = "# T\n\n## Scene: Pier\n\n> Fog.\n\n- [x] A glove\n\nRead aloud:\n\n> Rain falls.\n"
    review = review_of("# T\n\n## Pier\n\nFog.\n\n- A glove\n\nRead aloud: Rain falls.\n", earlier=earlier)
    assert review.outcome.text == earlier and asked(review) == []


def test_a_line_that_the_draft_lacks_is_kept_but_asked_about():
    review = review_of("## Scene: Pier\n\nFog.\n", earlier="## Scene: Pier\n\nFog.\n\nFoe: Sal, Elite\n")
    assert keys(review.outcome.text, "foes") == ["Foe: Sal, Elite"] and asked(review) == ["Fog."]


def test_the_drafts_own_numbers_win_and_a_rating_that_it_never_had_stays():
    earlier = "## Scene: Pier\nChallenge: poor\nFoe: 2 stokers, Elite\n"
    text = review_of("## Scene: Pier\nChallenge: extreme\nFoe: 3 stokers\n", earlier=earlier).outcome.text
    assert text == "## Scene: Pier\nChallenge: extreme\nFoe: 3 stokers, Elite\n"


def test_people_from_a_table_or_a_list_are_kept():
    for cast in (
        "| Name | Role |\n|---|---|\n| Meg | witness |\n| Sal | boss |",
        "- Meg\n- 4 sailors\n- Sal - the boss",
    ):
        draft = f"# T\n\n## NPCs\n\n{cast}\n\n## Notes\n\nNone.\n"
        earlier = review_of(draft).outcome.text
        review = review_of(draft, earlier=earlier)
        assert review.outcome.text == earlier and asked(review) == []


def test_the_record_of_the_game_outlives_a_new_draft():
    earlier = "## Scene: Pier\n\nFog.\n\n## After the game\nPresent: Vera\n- [x] Scene: Pier\n"
    draft = with_record_of_play("## Scene: Pier\n\nRain.\n", earlier)
    assert review_of(draft, earlier=earlier).outcome.text == earlier.replace("Fog", "Rain")


def test_a_paragraph_that_has_turned_red_is_asked_about():
    earlier = "## Handout: Will\n\n> All to Tom.\n\n> Lydia wrote it.\n"
    review = review_of(earlier.replace("> ", ""), earlier=earlier, red_lines={5})
    assert for_players(review.outcome.text) == ["All to Tom."] and asked(review) == ["Lydia wrote it."]


@settings(max_examples=300)
@given(documents(), ANSWERS)
def test_the_same_draft_again_never_gives_the_players_more_without_asking(text, answers):
    earlier = answered(text, answers).outcome.text
    review = review_of(text, earlier=earlier)
    gained = words(" ".join(for_players(review.outcome.text))) - words(" ".join(for_players(earlier)))
    assert {word for word in gained if word.startswith("zq")} <= set(words(" ".join(asked(review))))
    assert set(words(text) - words(review.outcome.text)) <= set(MARK_WORDS)


def test_a_scene_that_is_named_after_its_only_sentence_keeps_its_foes():
    draft = "# T\n\nTwo **guards** doze <!-- ask Bob -->.\n\nTwo **cooks** stir.\n"
    review = review_of(draft)
    review.choose(3, "scene")
    review.choose(5, "scene")
    earlier = review.outcome.text
    assert titles(earlier, "scene") == ["Two guards doze", "Two cooks stir"]
    assert review_of(draft, earlier=earlier).outcome.text == earlier
