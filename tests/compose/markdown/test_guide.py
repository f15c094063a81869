"""The bundled guide is printed for every campaign, and must be true for each."""

import re
from itertools import product

import pytest

from generator.bundled import BUNDLED

RULINGS = {
    "natural_bonus": {"ranked": "The higher gives +2", "half": "divide it by 2 and round up"},
    "hero_points": {"one_per_roll": "only one point on any roll", "stacking": "Whatever it takes"},
    "free_point": {"dot": "the free point counts as a dot here", "bonus": "use the first row"},
    "contest_tie": {
        "reroll": "Both sides roll again,",
        "hero": "The hero wins.",
        "opponent": "opponent wins.",
    },
}
CHANGED = {
    "test": {"dice": "3d8", "target": 17},
    "skills": {"max_dots": 7, "free_point": 2, "difficult": -3, "default": ["Listen"], "untrained": ["Swim"]},
    "consequence": {"dice": "1d4", "trouble_from": 3},
    "perception": {"skill": "Listen", "dice": "2d4", "most_from": 4, "all_from": 7},
    "advancement": {"points_per_cover": 25, "new_skill_covers": 2, "covers_per_dot": 3},
    "hero_points": {"bonus": 2},
    "healing": {"piercing_days": 9},
}


@pytest.mark.parametrize("choices", list(product(*RULINGS.values())), ids="-".join)
def test_it_teaches_the_rulings_in_force(press_with, choices):
    rulings = dict(zip(RULINGS, choices, strict=True))
    press = press_with(rulings=rulings)
    press.book()
    words = press.words
    assert press.problems == []
    for ruling, sentences in RULINGS.items():
        assert [choice for choice, sentence in sentences.items() if sentence in words] == [rulings[ruling]]


def test_changed_numbers_leave_no_trace_of_the_old(press_with):
    press = press_with(**CHANGED)
    press.book()
    assert press.problems == []
    assert not re.findall(
        r"2d10|1d6|12 or more|against 12: [sf]|10 dots|7 days|Pick Lock|Ride\b", press.words
    )
    for sentence in ("17 or more", "On 3–4, something goes wrong", "worth 25 experience", "costs 2 covers"):
        assert sentence in press.words


@pytest.mark.parametrize(
    ("test", "told", "untold"),
    [
        ({"dice": "1d2", "target": 1000}, "The arch is narrower", "like a letter through a door"),
        ({"dice": "10d6", "target": 1}, "never loses it", "sardine boat"),
    ],
)
def test_its_stories_follow_the_dice(press_with, test, told, untold):
    press = press_with(test=test, skills={"max_dots": 1}, signature_move={"hero_points": 9})
    press.book()
    assert (press.problems, told in press.words, untold in press.words) == ([], True, False)


def test_its_prose_types_no_number_of_the_game():
    for path in (BUNDLED / "content" / "guide").glob("*.md"):
        text = re.sub(r"(?m)^::: example.*\n(.+\n)+|^:::.*|^ *\d\. ", "", path.read_text(encoding="utf-8"))
        text = re.sub(r":\w+\[.*?\]", "", text)
        assert set(re.findall(r"\S*\d\S*", text)) <= {"+2"}, path.name  # a bonus chosen for illustration
