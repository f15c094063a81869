"""Every printed number follows the campaign's rules.yaml."""

import pytest

from tests.pdfs import squeezed, text_of

HERO = "name: Ada\nstrength: 5\nwillpower: 2\nwounds: 9\nhero_points: 4\nexperience: 25\nskills: {Fly: 3, Ranged Weapon: 1}\n"
SCENE = "title: Alley\nchallenge: difficult\nconsequence: Ouch.\nperception: {all: Seen.}\nfoes: [{name: Tough, rating: skilled}]\n"
FILES = {
    "sheet": "sheets/ada.pdf",
    "cheat": "cheat-sheet.pdf",
    "cards": "cards.pdf",
    "blank": "blank-sheet.pdf",
}

CASES = {
    "test: {target: 14}": [
        ("sheet", "Fly +3 9+ 72%", "Fly +3 11+ 55%"),
        ("blank", "12 or more succeeds", "14 or more succeeds"),
        ("cheat", "+0 12+ 45% 75%", "+0 14+ 28% 54%"),
    ],
    "test: {dice: 3d6}": [("cheat", "2d10", "3d6"), ("sheet", "2d10", "3d6")],
    "rulings: {natural_bonus: half}": [
        ("sheet", "natural +2", "natural +3"),
        ("cheat", "+2 from the higher", "half the attribute, rounded up"),
    ],
    "rulings: {hero_points: stacking}": [
        ("sheet", "one a roll", "any number"),
        ("cheat", "one a roll", "any number"),
    ],
    "rulings: {free_point: bonus}": [
        ("sheet", "Range: a room", "Range: a table top"),
        ("cheat", "counts as a dot", "adds to rolls only"),
    ],
    "rulings: {contest_tie: hero}": [
        ("cheat", "a tie is rolled again", "a tie goes to the hero"),
        ("cards", "must beat", "must match"),
    ],
    "challenges: {difficult: 3}": [
        ("cards", "Difficult +2", "Difficult +3"),
        ("cheat", "+2 for the opponent", "+3 for the opponent"),
    ],
    "consequence: {trouble_from: 5}": [
        ("cards", "On a 6", "On a 5–6"),
        ("cheat", "1d6 1–5 6", "1d6 1–4 5–6"),
    ],
    "perception: {all_from: 6}": [("cards", "5–6 Seen.", "6 Seen."), ("cheat", "1–2 3–4 5–6", "1–2 3–5 6")],
    "foe_ratings: {skilled: 3}": [("cards", "skilled +2", "skilled +3"), ("cheat", "−2 +2 +5", "−2 +3 +5")],
    "advancement: {points_per_cover: 8}": [
        ("sheet", "2 covers", "3 covers"),
        ("cheat", "(10 points)", "(8 points)"),
    ],
    "healing: {piercing_days: 10}": [("cheat", "one a week", "one every 10 days")],
}


def printed(folder):
    folder.run("build", "sheets", "blank-sheet", "cheat-sheet", "cards")
    return {name: squeezed(text_of(folder.output / file)) for name, file in FILES.items()}


@pytest.mark.parametrize("rules", CASES)
def test_a_changed_rule_changes_the_page(folder, rules):
    folder.write("characters/ada.yaml", HERO)
    folder.write("encounters/alley.yaml", SCENE)
    before = printed(folder)
    folder.write("rules.yaml", rules)
    after = printed(folder)
    for file, old, new in CASES[rules]:
        assert squeezed(old) in before[file]
        assert squeezed(old) not in after[file]
        assert squeezed(new) in after[file]


def test_the_cheat_sheet_opens_with_the_kinds_and_ends_with_the_party(folder):
    folder.write("characters/ada.yaml", HERO)
    folder.write("encounters/alley.yaml", SCENE)
    folder.write("house-rules.md", "Every *fumble* needs a sound effect.\n")
    text = printed(folder)["cheat"]
    parts = [
        "Which kind of skill is this?",
        "Did it work?",
        "Two traps",
        "Every fumble needs a sound effect.",
    ]
    places = [
        text.index(squeezed(part)) for part in [*parts, "Ada 5 (+2) 2 (+1) +1 55% Fly +3, Ranged Weapon +2"]
    ]
    assert places == sorted(places)
