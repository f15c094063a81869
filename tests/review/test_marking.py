"""Making any heading or paragraph a scene, person, foe, clue, handout, players' text or note."""

import pytest
from hypothesis import given, settings

from generator.review.edits import edited
from generator.review.marks import Key
from generator.review.suggestions import edits_to_mark
from generator.sources.adventure.outline import outline
from tests.review.random_documents import ANSWERS, MARK_WORDS, answered, documents
from tests.review.reviewing import SALT_MINE, for_players, keys, line_of, marked, review_of, titles, words


def made(text, first, kind, last=None):
    return edited(text, edits_to_mark(text, first, last or first, kind))


@pytest.mark.parametrize(
    ("text", "line", "kind", "result"),
    [
        ("# T\n## The Pier\n", 2, "scene", "# T\n## Scene: The Pier\n"),
        ("# T\n## Scene: The Pier\n", 2, "note", "# T\n## The Pier\n"),
        ("# T\n## Scene 2: The Pier\n", 2, "note", "# T\n## The Pier (Scene 2)\n"),
        ("# T\n## Scene 2\n", 2, "note", "# T\n## Notes on Scene 2\n"),
        ("# T\n## Scene: The Pier\n", 2, "handout", "# T\n## Handout: The Pier\n"),
        ("# T\n\nFog hides the pier. It is cold.\n", 3, "scene",
         "# T\n\n## Scene: Fog hides the pier\n\nFog hides the pier. It is cold.\n"),
        ("# T\n\n**Old Meg:** She sells bait.\n", 3, "person", "# T\n\n## Person: Old Meg\n\nShe sells bait.\n"),
        ("# T\n\nCome at nine.\n", 3, "handout", "# T\n\n## Handout: Come at nine\n\n> Come at nine.\n"),
        ("## Scene: Pier\n\nStoker\n", 3, "foe", "## Scene: Pier\n\nStoker\n\nFoe: Stoker\n"),
        ("## Scene: Pier\n\n- A glove\n", 3, "clue", "## Scene: Pier\n\n- [ ] A glove\n"),
        ("## Scene: Pier\n\n- [x] A glove\n", 3, "note", "## Scene: Pier\n\n- A glove\n"),
        ("## Scene: Pier\n\nFog,\nand rain.\n", 4, "players", "## Scene: Pier\n\n> Fog,\n> and rain.\n"),
        ("## Scene: Pier\n\n> Fog.\n>\n> Rain.\n", 3, "note", "## Scene: Pier\n\nFog.\n\n> Rain.\n"),
        ("## Scene: Pier\nFoe: the weather\n", 2, "note", "## Scene: Pier\nFoe\\: the weather\n"),
        ("# T\n## Cast\n### Meg\n", 2, "note", "# T\n## Notes on Cast\n### Person: Meg\n"),
        ("## Scene: Pier\n\n```\nXQZ\n```\n", 3, "clue", "## Scene: Pier\n\n- [ ] XQZ\n\n```\nXQZ\n```\n"),
        ("## Scene: Pier\n\nFog.\n", 2, "players", "## Scene: Pier\n\nFog.\n"),
    ],
)  # fmt: skip
def test_a_mark_is_written_as_a_gm_would_type_it(text, line, kind, result):
    assert made(text, line, kind) == result


def test_a_long_selection_is_given_to_the_players_without_the_headings_and_keys_in_it():
    text = "## Scene: A\n\nFog.\n\n## Scene: B\nFoe: Sal, elite\n\nRain.\n"
    assert for_players(made(text, 1, "players", 8)) == ["Fog.", "Rain."]


def test_a_handout_made_in_the_middle_of_a_scene_does_not_take_the_rest_of_the_scene():
    text = made("## Scene: Pier\n\nCome at nine.\n\n> Fog.\n\nSal waits.\n\n## Scene: Tug\n", 3, "handout")
    read = outline(text)
    [handout] = [section for section in read.sections if section.kind == "handout"]
    written = zip(text.split("\n"), read.lines, strict=True)
    printed = [words for words, line in written if line.section is handout and line.role == "quotation"]
    assert printed == ["> Come at nine."] and handout.scene.title == "Pier"
    assert read.lines[text.split("\n").index("Sal waits.")].section.title == "Pier"


def test_a_linked_heading_keeps_its_anchor_and_others_get_none():
    text = marked(SALT_MINE)
    assert "### Scene: B2. The Brine Pool {#b2-the-brine-pool}\n" in text
    assert "### Scene: B1. The Lift\n" in text


def test_the_rooms_of_a_plain_text_list_are_marked_with_one_answer_each():
    review = review_of(
        "Doors:\n"
        "o - A pantry full of bees, which hum in time\n    with the clock.\n"
        "o - The cook guards a pie.\n    Cook\n    HP 12\n    AC 10\n"
        "o - A pantry full of bees.\n"
    )
    for line in (2, 4, 8):
        review.choose(line, "scene")
    text = review.outcome.text
    assert titles(text, "scene") == [
        "A pantry full of bees",
        "The cook guards a pie",
        "A pantry full of bees 2",
    ]
    assert keys(text, "foes") == ["Foe: Cook"]


def test_one_rating_serves_every_foe_of_its_kind_and_can_be_undone():
    review = review_of(SALT_MINE)
    assert [foe.needs_rating for foe in review.foes()] == [True, True, True]
    review.rate("miner", "Novice")
    assert keys(review.outcome.text, "foes") == [
        "Foe: 3 miners, Novice",
        "Foe: Salt hound",
        "Foe: 2 miners, Novice",
    ]
    review.undo()
    assert review.outcome.text == marked(SALT_MINE)


def test_a_written_foe_is_rated_on_its_own_line_and_one_from_the_cast_is_not_asked_about():
    review = review_of(
        "## Scene: Pier\n- **Foe:** 2 stokers, 3 wounds\n- Foe: Grice\n", cast=["Alderman Grice"]
    )
    assert [foe.needs_rating for foe in review.foes()] == [True, False]
    review.rate("stoker", "Elite")
    assert keys(review.outcome.text, "foes") == ["- Foe: 2 stokers, Elite, 3 wounds", "- Foe: Grice"]


def test_refusing_a_scene_withdraws_its_foes():
    review = review_of(SALT_MINE)
    review.decline(line_of(review, "B1. The Lift"))
    assert keys(review.outcome.text, "foes") == ["Foe: 2 miners"]


def test_a_note_that_would_print_as_a_key_of_a_new_handout_can_be_kept_private():
    review = review_of("# T\n\n## Letter\nFrom: Lydia, really\n\nCome.\n")
    review.choose(3, "handout")
    review.choose(4, "note")
    review.set_key(3, 0, Key("Title", "To a friend"))
    assert for_players(review.outcome.text) == ["Title: To a friend", "Come."]


@settings(max_examples=300)
@given(documents(), ANSWERS)
def test_no_answers_lose_a_word(text, answers):
    assert set(words(text) - words(answered(text, answers).outcome.text)) <= set(MARK_WORDS)


@settings(max_examples=300)
@given(documents(), ANSWERS)
def test_the_players_get_just_what_the_review_shows_as_theirs(text, answers):
    outcome = answered(text, answers).outcome
    theirs = words(" ".join(for_players(outcome.text)))
    for block, mark, *_ in outcome.entries.values():
        own = {word for word in words(" ".join(block.lines)) if word.startswith("zq")}
        if mark.kind in ("note", "clue") and not outcome.read_as(block).for_players:
            assert not own & set(theirs)
        elif mark.kind == "players":
            assert own <= set(theirs)


@settings(max_examples=300)
@given(documents(), ANSWERS)
def test_the_build_reads_each_section_that_the_review_shows(text, answers):
    outcome = answered(text, answers).outcome
    for kind in ("scene", "handout"):
        shown = [entry for entry in outcome.entries.values() if entry.mark.kind == kind]
        assert len(titles(outcome.text, kind)) == len(shown)


def test_a_paragraph_that_is_made_a_foe_brings_on_the_person_whom_it_names():
    cast = "## Person: Lord Ashby\nRating: elite\n\n## Person: Tom Barrow\nVoice: slow.\n\n"
    review = review_of(f"{cast}## Scene: The Van\n\nAshby is in the hamper, behind a barrow.\n")
    review.choose(line_of(review, "hamper"), "foe")
    assert keys(review.outcome.text, "foes") == ["Foe: Lord Ashby"]
