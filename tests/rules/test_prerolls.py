"""The strips of dice that are rolled in advance for a card."""

from collections import Counter
from itertools import islice, pairwise

import pytest

from generator.model.encounter import Encounter
from generator.model.scene import rated, scene
from generator.rules.dice import Dice, rolls
from generator.rules.prerolls import Prerolls

TOUGHS = {
    "id": "stage-door-toughs",
    "title": "Stage Door Toughs",
    "challenge": "very_difficult",
    "foes": [{"name": "Tough", "count": 2, "rating": "skilled"}, {"name": "Boss", "rating": -1}],
}


def card(rules, seed="1938", **keys):
    return scene(rules, seed, Encounter(**TOUGHS | keys))


def strips(scene):
    every = [scene.contest, scene.consequences, *(opponent.tests for opponent in scene.opponents)]
    return [[face for roll in strip for face in roll.dice] for strip in every]


def even(outcomes, kinds):
    """Return whether chi-squared is within four standard deviations of what fair dice give."""
    counts = Counter(outcomes)
    expected = counts.total() / kinds
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and spread < kinds - 1 + 4 * (2 * (kinds - 1)) ** 0.5


def test_printed_cards_keep_their_dice_in_every_release(rules):
    assert strips(card(rules))[:3] == [
        [4, 9, 3, 9, 1, 10, 1, 5, 5, 6, 8, 2, 5, 8, 8, 3],
        [5, 6, 6, 6, 5, 2, 4, 3],
        [8, 6, 4, 2, 2, 7, 3, 8, 6, 6, 10, 8, 2, 5, 8, 4],
    ]


def test_totals_and_marks(rules):
    toughs = card(rules)
    assert [roll.total for roll in toughs.contest[:3]] == [17, 16, 15]
    assert [roll[1:] for roll in toughs.opponents[0].tests[:3]] == [(16, True), (8, False), (11, False)]
    assert [roll.marked for roll in toughs.consequences[:2]] == [False, True]


def test_rewording_and_adding_foes_changes_no_die(rules):
    foes = [{"name": "Thug", "count": 9, "rating": 5}, {"name": "Chief", "rating": 0}, {"name": "Dog"}]
    edited = card(rules, title="Alley", text="Rain.", challenge=0, foes=foes)
    assert strips(edited)[:4] == strips(card(rules))


@pytest.mark.parametrize("change", [{"seed": "1939"}, {"id": "other"}, {"reroll": 1}])
def test_seed_id_and_reroll_change_every_strip(rules, change):
    pairs = zip(strips(card(rules)), strips(card(rules, **change)), strict=True)
    assert all(before != after for before, after in pairs)


def test_parts_of_the_key_do_not_run_together(rules):
    assert strips(card(rules, seed="1", id="23")) != strips(card(rules, seed="12", id="3"))


def test_an_id_has_the_same_dice_however_its_accents_are_stored(rules):
    assert strips(card(rules, id="café")) == strips(card(rules, id="cafe\u0301"))


def test_a_longer_strip_begins_with_the_shorter(rules):
    assert Prerolls(rules, "s", "a", length=90).contest(0)[:8] == Prerolls(rules, "s", "a").contest(0)


@pytest.mark.parametrize("sides", [6, 10, 100])
def test_faces_are_fair(sides):
    assert even(islice(rolls(Dice(1, sides), "fair"), 60_000), sides)


def test_a_die_says_nothing_of_the_next():
    assert even(pairwise(islice(rolls(Dice(1, 10), "next"), 20_000)), 100)


def test_strips_and_cards_are_independent(rules):
    cards = [Prerolls(rules, "1938", f"scene-{number}", length=1) for number in range(3000)]
    firsts = [[strip[0].dice[0] for strip in (c.contest(0), c.tests(1, 0), c.tests(2, 0))] for c in cards]
    assert even(((contest, foe) for contest, foe, _ in firsts), 100)
    assert even(((foe, other) for _, foe, other in firsts), 100)
    assert even(pairwise(contest for contest, _, _ in firsts), 100)


def test_ratings_by_name_or_number(rules):
    ratings = [rated(rating, rules.challenges) for rating in ("VERY-difficult", 8, 3)]
    assert ratings == [("Very difficult", 4), ("Extreme", 8), ("", 3)]
